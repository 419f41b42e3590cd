"""The places where the bearer was born, lives or is based."""

from disambig.facts.clause import PREPOSITIONS, SEPARATORS, Clause
from disambig.facts.phrases import Phrase
from disambig.facts.values import place_value

_REGIONS = ("region", "code", "country")
_BEFORE_HOME = {"comma", "number", "suffix", "open", "close", "copula", "aged", "years_old", "of"}
_MOST_PLACES = 3  # town, region and country; more are a list of something else


def claim_place(clause: Clause, phrase: Phrase) -> None:
    relation = "birth" if clause.topic == "born" else ""
    if sum(claim.kind == "place" for claim in clause.claims) < _MOST_PLACES + bool(relation):
        clause.claim("place", phrase, place_value(clause.written(phrase), clause.words), relation)


def follows_name(clause: Clause) -> bool:
    """As in "Ana Ruiz, 42, of Roundhay" and "Ana Ruiz is from Leeds"."""
    lead = clause.phrases[: max(clause.at - 1, 0)]
    is_direct = all(phrase.kind in _BEFORE_HOME for phrase in lead)
    is_title = clause.written(clause.near(-1))[:1].isupper()  # "From Gutenberg to ..."
    return clause.kind(-1) in ("of", "from") and is_direct and not is_title


def read_place(clause: Clause, phrase: Phrase) -> None:
    """A name that the gazetteer knows. A small town's may as well be a word or a surname."""
    before = clause.kind_before("article")
    is_well_known = phrase.value not in ("town", "code")
    if clause.topic in ("born", "lives"):
        is_theirs = before in (*PREPOSITIONS, *SEPARATORS, "on", "lives", "") or is_well_known
    elif clause.topic == "is" or (clause.topic == "works" and clause.is_defining):
        is_located = before in ("in", "from") or (before == "of" and is_well_known)
        is_located &= clause.topic == "works" or clause.role != "" or clause.has("organisation")
        is_past_post = not clause.is_defining and clause.has("organisation")
        is_theirs = is_located or follows_name(clause) or _is_address(clause, phrase)
        is_theirs &= not is_past_post
    else:
        is_theirs = clause.topic == "works" and before == "in" and not clause.has("organisation")
    if is_theirs and clause.kind(1) != "owner":
        claim_place(clause, phrase)


def _is_address(clause: Clause, phrase: Phrase) -> bool:
    before, after = clause.kind(-1), clause.kind(1)
    if (
        before == "comma"
        and clause.kind(-2) in ("place", "body", "name", "occasion")
        and clause.claims
    ):
        return True
    if phrase.value == "country":
        return before in SEPARATORS and after in ("", "close", "line", "dash")
    if after == "comma" and clause.near(2).value in _REGIONS:
        return True
    stands_alone = before in ("", *SEPARATORS) and after in ("", "close", *SEPARATORS)
    return phrase.value in ("city", "region") and (stands_alone or after == "occupation")


def is_unlisted_place(clause: Clause, phrase: Phrase) -> bool:
    written, before = clause.written(phrase), clause.kind(-1)
    if written.isupper() or written.count(" ") > 2:
        return False
    in_region = clause.kind(1) in ("comma", "in") and clause.kind(2) == "place"
    if phrase.value == "common" and not in_region:
        return False
    if clause.topic in ("born", "lives"):
        return before in ("in", "at", "from") or in_region or clause.kind(-2) == "lives"
    if clause.topic != "is" or not clause.is_defining:
        return False
    is_home = follows_name(clause) and " " not in written
    follows_claim = bool(clause.claims) and clause.claims[-1].end == clause.near(-2).end
    is_workplace = before == "in" and follows_claim and clause.words.adjectives_first
    is_town = in_region and clause.kind(1) == "comma" and clause.near(2).value in ("region", "code")
    is_town |= in_region and before == "line" and clause.near(2).value == "country"
    return is_home or is_workplace or is_town

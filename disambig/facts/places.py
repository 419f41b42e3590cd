"""The places where the bearer was born, lives or is based."""

from disambig.facts.clause import PREPOSITIONS, SEPARATORS, Clause
from disambig.facts.gazetteer import is_common_word
from disambig.facts.lexemes import Phrase
from disambig.facts.values import place_value
from disambig.text.names import given_names

_REGIONS = ("region", "code", "country")
_BEFORE_HOME = {
    "comma", "number", "suffix", "open", "close", "copula", "aged", "years_old", "of", "date",
    "dash",
}  # fmt: skip
_LOCAL = ("priest", "mayor", "councillor")  # "vicar of Totnes"
_IN_ADDRESS = ("place", "name", "comma")
_IN_NOUN = ("word", "modifier", "field", "inhabitant")
_LONGEST_APPOSITION = 6  # phrases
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
    is_title |= (clause.kind(-2), clause.kind(-1)) == ("dash", "from")  # a link's source
    is_from = clause.kind(-1) in ("of", "from") and clause.near(-1).value != "with"
    return is_from and is_direct and not is_title


def read_place(clause: Clause, phrase: Phrase) -> None:
    """A name that the gazetteer knows. A small town's may as well be a word or a surname."""
    before = clause.kind_before("article")
    is_well_known = phrase.value not in ("town", "code")
    if clause.topic in ("born", "lives"):
        if (clause.kind(-2), before) == ("word", "of") and clause.has("place"):
            return  # "in Brookline, a suburb of Boston"
        is_theirs = before in (*PREPOSITIONS, *SEPARATORS, "on", "lives", "") or is_well_known
        is_theirs |= _has_region(clause)
    elif clause.topic == "is" or (clause.topic == "works" and clause.is_defining):
        is_located = before in ("in", "from") or (before == "of" and is_well_known)
        is_located |= before == "of" and (clause.has("age") or _has_region(clause))
        is_located &= is_well_known or _has_region(clause) or not _is_word(clause)
        is_located &= clause.topic == "works" or clause.role != "" or clause.has("organisation")
        is_past_post = not clause.is_defining and clause.has("organisation")
        is_theirs = is_located or follows_name(clause) or _is_address(clause, phrase)
        is_theirs &= not is_past_post
    else:
        is_theirs = clause.topic == "works" and before == "in" and not clause.has("organisation")
    is_theirs |= _is_long_stay(clause) or _is_workplace(clause) or _is_origin(clause)
    is_theirs |= _is_apposed_origin(clause)
    # "Baltimore: Hopkins" is an imprint.
    is_imprint = clause.kind(-1) in ("open", "dash") and clause.kind(1) == "colon"
    if is_theirs and clause.kind(1) != "owner" and not is_imprint:
        claim_place(clause, phrase)


def _is_origin(clause: Clause) -> bool:
    """As in "a Dayton native" and "a Leeds-based writer"."""
    is_marked = clause.kind(1) == "origin" or clause.near(1).value in ("native", "resident")
    return is_marked and clause.topic == "is" and clause.kind(-1) not in PREPOSITIONS


def _is_apposed_origin(clause: Clause) -> bool:
    """Whatever the noun, as in "Ana Ruiz, a newcomer from Australia"."""
    if clause.kind(-1) != "from" or not 3 < clause.at <= _LONGEST_APPOSITION:
        return False
    mark, article, *noun = clause.phrases[: clause.at - 1]
    is_apposed = (mark.kind, article.value) == ("comma", "indefinite") and clause.is_opening
    is_noun = all(clause.written(phrase).islower() and phrase.kind in _IN_NOUN for phrase in noun)
    return is_apposed and is_noun and not clause.written(noun[-1]).endswith(("ed", "ing"))


def _is_word(clause: Clause) -> bool:
    return is_common_word(clause.written(clause.near(0)))


def _is_scene(clause: Clause) -> bool:
    """After a date or the bare name, "in Rosenfeld, Manitoba" is only where something happened."""
    earlier = [p.kind for p in clause.phrases[: clause.at] if p.kind not in _IN_ADDRESS]
    if earlier in (["in"], ["copula", "in"]):
        return not (clause.role or clause.claims)
    return earlier[-2:] in (["date", "in"], ["date", "dash"]) and not clause.has("born")


def _has_region(clause: Clause) -> bool:
    ahead = 2 if clause.kind(1) == "comma" else 1
    region = clause.near(ahead)
    # Before a ZIP code, "MD" is Maryland and not a degree.
    is_zipped = region.value == "md" and clause.kind(ahead + 1) == "number"
    return is_zipped or (region.kind == "place" and region.value in _REGIONS)


def _is_long_stay(clause: Clause) -> bool:
    """Whatever the verb, as in "has tracked vultures in Laikipia since 2008"."""
    ahead = 4 if _has_region(clause) else 1
    is_lasting = clause.near(ahead).value == "since"
    return is_lasting and clause.kind(-1) == "in" and clause.is_opening and not clause.relation


def is_trading_town(clause: Clause) -> bool:
    """As in "vende fincas en Artà". A firm's name would seldom be one word there."""
    has_trade = any(phrase.kind == "plies" for phrase in clause.phrases[: clause.at])
    is_word = " " not in clause.written(clause.near(0)) and clause.words.language != "en"
    return has_trade and is_word and clause.topic == "works" and clause.kind(-1) == "in"


def is_branch(clause: Clause) -> bool:
    """As in "joined our Galway surgery" and "bought the Lewiston funeral home"."""
    ahead = 2 if clause.kind(1) in ("origin", "field", "modifier") else 1  # "Leeds law firm"
    has_noun = clause.kind(1) == "word" or clause.near(ahead).value == "business"
    is_run = clause.topic == "works" and clause.kind(-1) == "article" and has_noun
    is_own = clause.near(-1).value == "our" or (is_run and clause.near(0).value != "country")
    return is_own and clause.is_opening and not clause.relation


def _is_workplace(clause: Clause) -> bool:
    """As in "is a surgeon at Mercy Ridge in Springfield, Missouri"."""
    employers = [claim.end for claim in clause.claims if claim.relation != "education"]
    follows_employer = clause.kind(-1) == "in" and clause.near(-2).end in employers[-1:]
    is_visit = any(phrase.value == "visiting" for phrase in clause.phrases[: clause.at])
    is_post = clause.topic in ("is", "works") and not is_visit
    return follows_employer and is_post and _has_region(clause)


def _is_address(clause: Clause, phrase: Phrase) -> bool:
    before, after = clause.kind(-1), clause.kind(1)
    if _is_scene(clause):
        return False
    if before == "place" and clause.claims and clause.claims[-1].end == clause.near(-1).end:
        return phrase.value in _REGIONS  # "Scranton PA"
    if (
        before == "comma"
        and clause.kind(-2) in ("place", "body", "name", "occasion")
        and clause.claims
        and not (clause.kind(-2) == "name" and clause.written(phrase).title() in given_names())
    ):
        return True
    if phrase.value == "country":
        is_set_off = before in SEPARATORS or (before == "number" and clause.has("organisation"))
        return is_set_off and after in ("", "close", "line", "dash")
    if _has_region(clause):
        return True
    stands_alone = before in ("", *SEPARATORS) and after in ("", "close", *SEPARATORS)
    # In an address below the employer, a postcode may stand on either side of the town.
    is_posted = (before, after) in (("line", "number"), ("number", "line"))
    stands_alone |= is_posted and clause.has("organisation")
    if phrase.value == "town" and not is_common_word(clause.written(phrase)):
        ends_post = (clause.kind(-2), before) == ("occupation", "comma") and after in ("", "line")
        opens_role = clause.kind_before("adverb") == "article" and after == "occupation"
        # As in "nurse, Dubuque" and "a retired Kirkcaldy miner".
        return ends_post or opens_role or _is_signature(clause)
    # As in "a Dallas nightclub owner".
    opens_role = (before, after, clause.kind(2)) == ("article", "word", "occupation")
    opens_role |= after == "occupation"
    return phrase.value in ("city", "region") and (stands_alone or opens_role)


def _is_signature(clause: Clause) -> bool:
    """As below a letter or in a list of results: "Ana Ruiz, Telgte", "Ana Ruiz, 34 (Joliet)"."""
    is_first = all(phrase.kind in _BEFORE_HOME for phrase in clause.phrases[: clause.at])
    is_last = clause.kind(1) in ("", "line", "semicolon") and clause.kind(-1) == "comma"
    return is_first and is_last and clause.written(clause.near(0)) not in given_names()


def is_unlisted_place(clause: Clause, phrase: Phrase) -> bool:
    written, before = clause.written(phrase), clause.kind(-1)
    if written.isupper() or written.count(" ") > 2:
        return False
    in_region = clause.kind(1) in ("comma", "in") and clause.kind(2) == "place"
    if phrase.value == "common" and not in_region:
        return False
    if clause.topic in ("born", "lives"):
        return before in ("in", "at", "from") or in_region or clause.kind(-2) == "lives"
    if _is_long_stay(clause) or is_trading_town(clause):
        return True
    if clause.topic != "is" or not clause.is_defining:
        return False
    is_home = follows_name(clause) and (" " not in written or clause.has("age"))
    is_role_home = before in ("of", "from") and clause.words.language == "en"
    is_home |= is_role_home and (clause.has("age") or clause.role in _LOCAL) and " " not in written
    follows_claim = bool(clause.claims) and clause.claims[-1].end == clause.near(-2).end
    is_workplace = before == "in" and follows_claim
    is_last = clause.kind(3) in ("", "line", "dash")
    is_town = in_region and clause.kind(1) == "comma" and clause.near(2).value in ("region", "code")
    is_town &= not _is_scene(clause)
    is_town |= in_region and before == "line" and clause.near(2).value == "country" and is_last
    return is_home or is_workplace or is_town

"""The organisations that the bearer belongs to, and the places where they were born or live."""

from disambig.facts.clause import PREPOSITIONS, SEPARATORS, Clause
from disambig.facts.phrases import Phrase
from disambig.facts.values import organisation_value, place_value
from disambig.text.names import given_names

# After these, "of" names a body; after "professor" it names a subject.
_HEADS = {
    "director", "chief executive", "president", "vice president", "chair", "founder", "owner",
    "partner", "manager", "treasurer", "secretary", "spokesperson", "head", "chief", "cfo", "cto",
    "coo", "controller", "trustee", "leader", "coach", "officer", "executive", "principal",
}  # fmt: skip
_TOPICS = ("is", "works", "studied")
_REGIONS = ("region", "code", "country")
_LEAD_INS = (*SEPARATORS, *PREPOSITIONS, "and", "occupation", "field", "works", "studied", "")
_DEMONYMS = ("an", "ist", "ish", "ese", "ic", "ing", "ed", "al", "born", "based", "se", "sche")
_BEFORE_HOME = {"comma", "number", "suffix", "open", "close", "copula", "aged", "years_old", "of"}
_MOST_PLACES = 3  # town, region and country; more are a list of something else


def read_body(clause: Clause, phrase: Phrase) -> None:
    before = clause.kind_before("article", "adverb")
    if clause.topic in ("works", "studied"):
        is_theirs = True
    elif clause.topic == "is":
        is_theirs = before in (*_LEAD_INS, "body") or clause.kind(1) == "occupation"
        is_theirs |= before == "word" and clause.role != "" and clause.words.has_cases
    else:
        is_theirs = (
            before == "at" and not clause.topic and clause.is_opening and not clause.relation
        )
    if is_theirs:
        claim_body(clause, phrase)


def claim_body(clause: Clause, phrase: Phrase) -> None:
    value = organisation_value(clause.written(phrase), clause.words)
    clause.claim("organisation", phrase, value, "education" if clause.topic == "studied" else "")
    clause.patience = max(clause.patience, 1)


def claim_place(clause: Clause, phrase: Phrase) -> None:
    relation = {"born": "birth", "died": "death"}.get(clause.topic, "")
    if sum(claim.kind == "place" for claim in clause.claims) < _MOST_PLACES + bool(relation):
        clause.claim("place", phrase, place_value(clause.written(phrase), clause.words), relation)


def _is_employer(clause: Clause) -> bool:
    """Whether the cues make the name in hand an organisation's, whatever else it could be."""
    before = clause.kind_before("article")
    if before == "at":
        return clause.topic in _TOPICS
    if clause.topic == "studied":
        return before in ("from", "studied")
    follows_verb = clause.kind_before("article", "of", "function", "adverb") == "works"
    return clause.topic == "works" and (follows_verb or not before)


def _is_home(clause: Clause) -> bool:
    """As in "Ana Ruiz, 42, of Roundhay" and "Ana Ruiz is from Leeds"."""
    lead = clause.phrases[: max(clause.at - 1, 0)]
    is_direct = all(phrase.kind in _BEFORE_HOME for phrase in lead)
    is_title = clause.written(clause.near(-1))[:1].isupper()  # "From Gutenberg to ..."
    return clause.kind(-1) in ("of", "from", "in") and is_direct and not is_title


def read_place(clause: Clause, phrase: Phrase) -> None:
    before = clause.kind_before("article")
    if _is_employer(clause):
        claim_body(clause, phrase)  # "at Stanford", "plays for Leeds"
        return
    continues = before == "comma" and clause.kind(-2) in ("place", "body", "name")
    continues &= bool(clause.claims)
    in_address = continues or (clause.kind(1) == "comma" and clause.near(2).value in _REGIONS)
    in_address &= phrase.value != "country" or continues  # not a list of countries
    is_well_known = phrase.value not in ("town", "code")
    stands_alone = before in ("", *SEPARATORS) and clause.kind(1) in ("", "close", *SEPARATORS)
    if clause.topic in ("born", "died", "lives"):
        is_theirs = before in (*PREPOSITIONS, *SEPARATORS, "on", "lives", "") or is_well_known
    elif clause.topic == "is" or (clause.topic == "works" and clause.is_defining):
        is_located = before in ("in", "from") or (before == "of" and is_well_known)
        is_located = _is_home(clause) or (is_located and clause.has("occupation", "organisation"))
        is_located |= before in ("in", "from") and clause.topic == "works"
        is_home = is_well_known and (stands_alone or clause.kind(1) == "occupation")
        is_home &= phrase.value != "country" or clause.kind(1) not in ("comma", "occupation")
        is_past_post = not clause.is_defining and clause.has("organisation")
        is_theirs = (is_located or in_address or is_home) and not is_past_post
    else:
        is_theirs = clause.topic == "works" and before == "in" and not clause.has("organisation")
    if is_theirs:
        claim_place(clause, phrase)


def read_name(clause: Clause, phrase: Phrase) -> None:
    """A proper name that no list knows is what its cue says it is."""
    if not clause.topic:
        return
    written = clause.written(phrase)
    if _is_employer(clause) or _is_acronym(clause, written) or _goes_with_role(clause, written):
        claim_body(clause, phrase)
    elif _is_unlisted_place(clause, written):
        claim_place(clause, phrase)
    elif (
        clause.kind(-1) == "in"
        and not clause.words.adjectives_first
        and (clause.role or clause.topic == "works")
    ):
        claim_body(clause, phrase)  # "trabaja en Acme", where English has "at"
    elif _is_home(clause) and clause.kind(-1) != "in":
        claim_body(clause, phrase)  # "Ana Ruiz of Desert Smiles"
    elif clause.topic == "is" and clause.kind(1) not in ("occupation", "modifier", "field"):
        is_listed = clause.kind(-1) in ("comma", "and", "semicolon", "colon") and not clause.role
        if " " in written and (is_listed or clause.has("organisation", "place")):
            clause.stop()  # the next person in a list, or the title of a work
        elif not clause.role and clause.kind(-1) not in ("article", "copula"):
            clause.turn_to("")


def _is_acronym(clause: Clause, written: str) -> bool:
    if not (written.isupper() and written.isalpha() and 2 < len(written) < 6):
        return False
    is_shouted = clause.text[clause.near(-1).start : clause.near(2).end].isupper()
    is_word = (is_shouted and clause.kind(1) == "name") or written.title() in given_names()
    is_set_off = clause.kind_before("article") in ("comma", "and", "of", "from", "line", "open")
    # Straight after the name it is a degree or an honour as often as an employer.
    is_honour = clause.at <= 1 and clause.kind(-1) == "comma" and clause.kind(1) == "comma"
    return clause.topic in ("is", "works") and is_set_off and not is_word and not is_honour


def _goes_with_role(clause: Clause, written: str) -> bool:
    """As in "chair of Acme", "Director, Acme Freight" and "a Tufts professor"."""
    if clause.topic != "is":
        return False
    if clause.kind(1) == "occupation" or (clause.kind(1), clause.kind(2)) == (
        "modifier",
        "occupation",
    ):
        return is_employer_like(written) and clause.words.adjectives_first
    before = clause.kind_before("article", "quote", "organisation")
    if before == "of" or (before == "occupation" and clause.words.has_cases):
        return clause.role in _HEADS or (clause.role != "" and written.isupper())
    is_set_off = before in ("comma", "dash") and clause.kind(-2) == "occupation"
    return is_set_off and clause.role in _HEADS and " " in written


def is_employer_like(written: str) -> bool:
    """Before an occupation, "Tufts" is an employer and "Victorian" is not."""
    return len(written) > 2 and not written.endswith(_DEMONYMS)


def _is_unlisted_place(clause: Clause, written: str) -> bool:
    if written.isupper() or written.count(" ") > 2:
        return False
    before = clause.kind(-1)
    is_followed = clause.kind(1) in ("comma", "in") and clause.kind(2) == "place"
    if clause.topic in ("born", "died", "lives"):
        return (
            before in ("in", "at", "from")
            or is_followed
            or (before, clause.topic) == ("of", "lives")
        )
    if clause.topic != "is" or not clause.is_defining:
        return False
    is_home = _is_home(clause) and " " not in written and before != "in"
    after_claim = bool(clause.claims) and clause.claims[-1].end == clause.near(-2).end
    is_workplace = before == "in" and after_claim and clause.words.adjectives_first
    in_region = is_followed and clause.near(2).value in ("region", "code")
    return is_home or is_workplace or in_region

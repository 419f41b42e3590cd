"""What a proper name in a statement is: a relative, an employer, a home, or someone else."""

from itertools import count

from disambig.facts import organisations, places, relatives
from disambig.facts.clause import Clause
from disambig.facts.lexemes import Phrase
from disambig.facts.values import plain

_AFTER_QUALIFIER = ("occupation", "modifier", "field", "owner", "origin", "praise")
_BYLINE = {"person", "name", "comma", "and"}
_RENAMED = ("formerly", "previously", "now", "later")
_DONORS = ("person", "name", "place", "and", "modifier")


def read_person(clause: Clause, phrase: Phrase) -> None:
    if clause.topic in ("kin", "alias"):
        relatives.read_name(clause, phrase)
    elif clause.words.verb_last and clause.kind(1) == "kin_of" and clause.kind(-1) == "function":
        clause.relation = clause.near(1).value  # "war mit Karl Braun verheiratet"
        relatives.read_name(clause, phrase)
    elif clause.topic == "born" == clause.kind(-1) or _is_renamed(clause):
        # As in "Born Ana Maria Lee in Leeds".
        clause.claim("variant", phrase, plain(clause.written(phrase)), "alias")
    elif clause.topic == "studied" and clause.written(clause.near(-1)) in ("with", "under"):
        return  # a teacher
    elif clause.topic == "is" and _names_chair(clause):
        return
    elif clause.kind(-1) == "at" or (clause.kind(-1) == "in" and clause.topic == "born"):
        read_name(clause, phrase)
    elif _is_byline(clause):
        clause.turn_to("is")
    else:
        clause.stop()


def _is_renamed(clause: Clause) -> bool:
    """As in "Ana Ruiz, formerly Ana Cole," and "Ana Ruiz (now Ana Cole)"."""
    is_aside = clause.at == 2 and clause.kind(-2) in ("comma", "open")
    return is_aside and clause.near(-1).value in _RENAMED and clause.kind(1) in ("comma", "close")


def _names_chair(clause: Clause) -> bool:
    """As in "is the Tom and Mary Lee Professor of Law"."""
    following = (p for p in clause.phrases[clause.at :] if p.kind not in _DONORS)
    role = next(following, clause.near(0))
    is_chair = role.value in ("professor", "chair") and clause.written(role).istitle()
    return is_chair and clause.kind_before(*_DONORS) == "article"


def _is_byline(clause: Clause) -> bool:
    """Whether the other names so far are co-authors who share the address below them."""
    if not _BYLINE.issuperset(phrase.kind for phrase in clause.phrases[: clause.at]):
        return False
    end = next(offset for offset in count(1) if clause.kind(offset) not in _BYLINE)
    after = [clause.near(offset) for offset in range(end, end + 4)]
    lead_in, body, *_ = [p for p in after if p.kind not in ("article", "adverb")] + after
    is_joined = any(phrase.kind == "and" for phrase in clause.phrases[: clause.at + end])
    if lead_in.kind == "body":
        return is_joined and clause.kind(end - 1) == "comma"
    if lead_in.kind == "line":
        return body.kind == "body" or clause.written(body).isupper()  # an acronym
    return body.kind == "body" and (lead_in.kind == "open" or (lead_in.kind == "of" and is_joined))


def read_place(clause: Clause, phrase: Phrase) -> None:
    if clause.topic in ("kin", "alias"):
        relatives.read_name(clause, phrase)
    elif places.is_branch(clause):
        places.claim_place(clause, phrase)
    elif organisations.is_sought(clause):
        return
    elif organisations.is_employer(clause) and phrase.value not in ("country", "code"):
        organisations.claim_body(clause, phrase)  # "at Stanford", "plays for Leeds"
    else:
        places.read_place(clause, phrase)


def read_name(clause: Clause, phrase: Phrase) -> None:
    """A proper name that no list knows is what its cue says it is."""
    is_with = clause.near(-1).value == "with" and clause.kind(-2) == "copula"
    is_single = " " not in clause.written(phrase)
    if clause.topic in ("kin", "alias"):
        relatives.read_name(clause, phrase)
    elif clause.topic == "born" == clause.kind(-1) and clause.words.language != "en" and is_single:
        clause.claim("variant", phrase, plain(clause.written(phrase)), "alias")  # "née Martin"
    elif clause.near(-1).value == "our":
        return  # "our Oban farm" is not the farm's name
    elif organisations.is_unlisted_body(clause, phrase):
        organisations.claim_body(clause, phrase)
    elif places.is_unlisted_place(clause, phrase):
        places.claim_place(clause, phrase)
    elif clause.topic == "is" and not is_single and (places.follows_name(clause) or is_with):
        organisations.claim_body(clause, phrase)  # "Ana Ruiz of Desert Smiles"
    elif phrase.value == "personal" and _is_byline(clause):
        clause.turn_to("is")
    elif (
        clause.topic == "is" and clause.kind(1) not in _AFTER_QUALIFIER and not _names_chair(clause)
    ):
        _pass_unknown_name(clause, phrase)


def _pass_unknown_name(clause: Clause, phrase: Phrase) -> None:
    """It may be the next person in a list, or the title of a work."""
    is_item = clause.kind(-1) in ("comma", "and", "semicolon", "colon", "line")
    is_item &= not clause.has("occupation")
    is_item |= phrase.value == "personal" and clause.kind(-1) in ("semicolon", "close", "line")
    is_late = clause.has("organisation", "place") and phrase.value != "common"
    if " " in clause.written(phrase) and (is_item or is_late):
        clause.stop()
    elif phrase.value == "common" and (clause.kind(1), clause.kind(2)) == ("word", "occupation"):
        return  # "Air traffic controller"
    elif not clause.role and clause.kind(-1) not in ("article", "copula"):
        clause.turn_to("")

"""What a proper name in a statement is: a relative, an employer, a home, or someone else."""

from disambig.facts import organisations, places, relatives
from disambig.facts.clause import Clause
from disambig.facts.phrases import Phrase

_BYLINE = ("person", "name", "comma", "and")


def read_person(clause: Clause, phrase: Phrase) -> None:
    if clause.topic in ("kin", "alias"):
        relatives.read_name(clause, phrase)
    elif clause.words.verb_last and clause.kind(1) == "kin_of" and clause.kind(-1) == "function":
        clause.relation = clause.near(1).value  # "war mit Karl Braun verheiratet"
        relatives.read_name(clause, phrase)
    elif clause.kind(-1) == "at" or (clause.kind(-1) == "in" and clause.topic == "born"):
        read_name(clause, phrase)
    elif _is_byline(clause):
        clause.turn_to("is")
    else:
        clause.stop()


def _is_byline(clause: Clause) -> bool:
    """Whether the other names so far are co-authors who share the address below them."""
    kinds = [phrase.kind for phrase in clause.phrases] + ["line"]
    end = next(at for at, kind in enumerate(kinds) if kind not in _BYLINE)
    following = [kind for kind in kinds[end : end + 3] if kind != "article"][:2]
    if following[0] == "body" and kinds[end - 1] == "comma":
        following.insert(0, "line")
    has_address = following[:2] in (["line", "body"], ["open", "body"], ["of", "body"])
    return clause.at < end and has_address and ("and" in kinds[:end] or following[0] == "open")


def read_place(clause: Clause, phrase: Phrase) -> None:
    if clause.topic in ("kin", "alias"):
        relatives.read_name(clause, phrase)
    elif places.is_branch(clause):
        places.claim_place(clause, phrase)
    elif organisations.is_employer(clause) and phrase.value != "country":
        organisations.claim_body(clause, phrase)  # "at Stanford", "plays for Leeds"
    else:
        places.read_place(clause, phrase)


def read_name(clause: Clause, phrase: Phrase) -> None:
    """A proper name that no list knows is what its cue says it is."""
    is_single = " " not in clause.written(phrase)
    if clause.topic in ("kin", "alias"):
        relatives.read_name(clause, phrase)
    elif clause.near(-1).value == "our":
        return  # "our Oban farm" is not the farm's name
    elif organisations.is_unlisted_body(clause, phrase):
        organisations.claim_body(clause, phrase)
    elif places.is_unlisted_place(clause, phrase):
        places.claim_place(clause, phrase)
    elif clause.topic == "is" and places.follows_name(clause) and not is_single:
        organisations.claim_body(clause, phrase)  # "Ana Ruiz of Desert Smiles"
    elif phrase.value == "personal" and _is_byline(clause):
        clause.turn_to("is")
    elif clause.topic == "is" and clause.kind(1) not in ("occupation", "modifier", "field"):
        _pass_unknown_name(clause, phrase)


def _pass_unknown_name(clause: Clause, phrase: Phrase) -> None:
    """It may be the next person in a list, or the title of a work."""
    is_item = clause.kind(-1) in ("comma", "and", "semicolon", "colon", "line")
    is_item &= not clause.has("occupation")
    is_late = clause.has("organisation", "place") and phrase.value != "common"
    if " " in clause.written(phrase) and (is_item or is_late):
        clause.stop()
    elif phrase.value == "common" and (clause.kind(1), clause.kind(2)) == ("word", "occupation"):
        return  # "Air traffic controller"
    elif not clause.role and clause.kind(-1) not in ("article", "copula"):
        clause.turn_to("")

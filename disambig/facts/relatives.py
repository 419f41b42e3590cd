"""The bearer's relatives, and the bearer's other names."""

from disambig.facts import places
from disambig.facts.clause import Clause
from disambig.facts.lexemes import Phrase
from disambig.facts.values import person_value, plain
from disambig.text.names import given_names

_ADJECTIVES = ("word", "modifier", "adverb", "number", "dash", "years_old")
_NICKNAMED = 4  # phrases from a given name to the surname, past a nickname and its quotation marks


def read_kin(clause: Clause, phrase: Phrase) -> None:
    """A cue such as "wife". In "the king's wife Helen" she is not the bearer's."""
    before = clause.kind_before(*_ADJECTIVES)
    is_listed = clause.relation and before in ("and", "comma", "article", "semicolon")
    is_own = before in ("", "kin_of") or (before == "possessive" and clause.is_opening)
    # As in "has a daughter, Lucy" and "vive con la moglie Anna".
    is_had = before == "article" and clause.kind(1) in ("comma", "person", "name")
    is_own |= clause.words.has_cases and before == "comma" and clause.is_opening
    # As in "Ana Ruiz and husband Tom" and "lives with husband Tom".
    is_own |= clause.is_opening and before == "and" and clause.at == 1
    is_own |= clause.is_opening and before == "of" and clause.topic == "lives"
    # In "his brother Tom and his wife Ann" she is Tom's.
    is_in_law = clause.relation and (clause.kind(-2), before) == ("and", "possessive")
    if is_in_law and phrase.value in ("wife", "husband") and clause.has("family"):
        list_relatives(clause, "in-law")
    elif is_own or is_listed or (is_had and clause.is_opening):
        list_relatives(clause, phrase.value)


def read_kin_of(clause: Clause, phrase: Phrase) -> None:
    """A cue such as "son of". After one relative's name, it gives that relative's family."""
    if clause.relation and clause.kind_before("comma", "article") in ("person", "name"):
        clause.stop()
    elif clause.written(phrase)[0].isupper() and clause.kind(-1) in ("name", "number", "word"):
        clause.stop()  # a title in a list of books
    elif clause.relation and clause.kind(-1) == "kin":
        clause.stop()  # "her father married Eva Lee"
    elif clause.written(phrase) == "related to":
        return  # In prose it is a guess or a topic; a directory's list opens with a capital.
    elif clause.owns_verb() or clause.topic:
        clause.claim_gender(phrase)
        list_relatives(clause, phrase.value)


def list_relatives(clause: Clause, relation: str) -> None:
    clause.relation = relation
    clause.turn_to("kin")


def _has_nickname(clause: Clause) -> bool:
    """As in 'Emmanuel "Mike" Lee', which is one relative."""
    is_quoted = (clause.kind(1), clause.kind(3)) == ("quote", "quote")
    return is_quoted and clause.kind(_NICKNAMED) in ("name", "person", "place")


def read_name(clause: Clause, phrase: Phrase) -> None:
    written = clause.written(phrase)
    if clause.topic == "alias":
        clause.claim("variant", phrase, plain(written), "alias")
        clause.turn_to("")
        return
    before = clause.kind(-1)
    is_place = before in ("in", "at", "from") or clause.kind(1) == "occupation"
    is_place |= before in ("of", "comma") and clause.kind(-2) in ("place", "in")
    is_place |= before == "of" and clause.kind(-2) in ("person", "name", "comma")
    is_place |= before == "of" and clause.kind(-2) == "works"  # "her son signed with Jackson State"
    is_household = any(p.kind == "lives" for p in clause.phrases[: clause.at]) and clause.is_opening
    if before == "in" and phrase.kind == "place" and is_household:  # "lives with Tom in Leeds"
        clause.turn_to("lives")
        places.claim_place(clause, phrase)
        return
    is_named = phrase.kind == "person" or written.title() in given_names()
    # "The father of P-Funk" has no such child.
    may_be_name = phrase.value == "personal" or (before == "kin" and phrase.value == "")
    may_be_name |= clause.words.language != "en"
    is_introduced = clause.kind_before("comma", "colon", "dash") in ("kin", "kin_of", "")
    is_owner = clause.kind(1) == "owner" and not is_introduced  # "the wedding of Tom Lee's son"
    if not (is_place or is_owner) and (is_named or (may_be_name and is_introduced)):
        if _has_nickname(clause):
            clause.at += _NICKNAMED
            phrase = Phrase("person", phrase.start, clause.near(0).end)
        value = person_value(clause.written(phrase), clause.words)
        clause.claim("family", phrase, value, clause.relation)
        clause.patience = 0
        clause.is_subject = False
        if clause.kind(1) == "open":  # the relative's own dates
            while clause.kind(0) not in ("close", ""):
                clause.at += 1

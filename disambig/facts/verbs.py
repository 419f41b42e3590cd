"""Whether a verb or a pronoun is the bearer's, and the topic that it then sets."""

from disambig.facts import roles
from disambig.facts.clause import PREPOSITIONS, SEPARATORS, Clause
from disambig.facts.lexemes import Phrase


def read_copula(clause: Clause, phrase: Phrase) -> None:
    if clause.topic in ("kin", "born") and clause.kind(-1) == clause.topic:
        return  # "his mother was the actress Eva Lee", "geboren wurde sie 1968"
    # One may also put someone else forward "to the post of".
    is_career = clause.is_own_career() and not phrase.value.startswith("на ")
    is_career |= clause.topic not in ("", "kin")
    if clause.owns_verb() or (phrase.kind == "as" and is_career):
        if clause.kind(-1) == "comma":
            clause.in_aside = False
        if clause.is_opening:
            clause.claim_gender(phrase)
        clause.turn_to("is")
        clause.is_subject, clause.relation = True, ""
    else:
        clause.turn_to("")


def read_verb(clause: Clause, phrase: Phrase) -> None:
    """A cue such as "lives" or "graduated"."""
    if roles.is_one_of(clause) or (phrase.value == "leading" and clause.topic == "is"):
        return  # "one of the best living poets", "a leading poet"
    if _is_billing(clause, phrase):
        clause.stop()
        return
    is_apposed = clause.topic == "is" and clause.kind_before("article") in SEPARATORS
    if is_apposed and phrase.kind == "studied" and clause.kind(1) not in PREPOSITIONS:
        return  # "Ana Ruiz, PhD, ..."
    is_degree = phrase.kind == "studied" and not clause.relation
    is_household = phrase.kind == "lives" and clause.is_opening and clause.kind(-1) == "comma"
    if clause.relation and phrase.value in ("native", "resident"):
        clause.stop()  # It is the relative's home.
        return
    is_wed = phrase.kind == "alias" and clause.is_opening and clause.kind_before("adverb") == "and"
    if clause.owns_verb() or clause.topic not in ("", "kin") or is_degree or is_household or is_wed:
        if clause.is_subject:
            clause.claim_gender(phrase)
        clause.is_defining &= clause.topic == "is" or clause.at == 0
        clause.turn_to(phrase.kind)
        clause.relation = ""


def _is_billing(clause: Clause, phrase: Phrase) -> bool:
    """Of one person the verb would end in "s", so "Ana Ruiz live in Paris" is a concert."""
    if not clause.is_defining or phrase.value not in ("live", "work"):
        return False
    return clause.kind(-1) in ("dash", "colon") or (clause.at == 0 and not clause.is_joined)


def read_pronoun(clause: Clause, phrase: Phrase) -> None:
    if phrase.kind == "possessive" and clause.topic == "is" and clause.kind(-1) in PREPOSITIONS:
        clause.turn_to("")  # "in his rocking chair"
    if clause.relation or clause.is_speaker or not clause.is_opening:
        return
    if clause.words.pronouns_are_personal and not clause.follows_someone():
        clause.claim_gender(phrase)
    is_inverted = clause.words.verb_last and clause.at == 1 and clause.topic != ""  # "ist sie"
    if phrase.kind == "pronoun" and clause.kind(-2) != "born" and not is_inverted:
        clause.is_subject, clause.is_defining = True, False
        clause.turn_to("")


def read_speaker(clause: Clause, _: Phrase) -> None:
    """As in "She was the scholar and I was the librarian"."""
    if clause.claims and not clause.is_speaker and clause.kind(1) == "copula":
        clause.stop()


def read_relative_pronoun(clause: Clause, phrase: Phrase) -> None:
    """In "a nurse who lives in Leeds" it is the bearer; in "met a nurse who" it is not."""
    if not clause.relation and (clause.is_defining or (clause.topic == "is" and clause.role)):
        clause.is_subject = clause.is_opening = True
        clause.turn_to("")
    else:
        clause.stop()

"""Occupations, with the field or the seat that goes with them."""

from dataclasses import replace
from itertools import islice, takewhile

from disambig.facts import places
from disambig.facts.clause import PREPOSITIONS, Clause
from disambig.facts.lexemes import Phrase
from disambig.facts.values import place_value, plain

# What anyone may be for a day or a paper. Such a role counts only where it defines the person.
PASSING = {"author", "candidate", "expert", "leader", "specialist", "presenter", "publisher"}
# Whoever deals with the bearer in a report is called by one of these.
BYSTANDERS = {
    "judge", "prosecutor", "lawyer", "spokesperson", "police officer", "officer", "coroner",
    "author", "physician", "referee", "mayor",
}  # fmt: skip
_OFFICES = {
    "president", "vice president", "prime minister", "chancellor", "governor", "senator", "mayor",
    "legislator", "bishop", "archbishop", "ambassador", "minister", "head", "leader", "secretary",
}  # fmt: skip
DEGREES = {
    "dds": "dentist",
    "dmd": "dentist",
    "dvm": "veterinarian",
    "rn": "nurse",
    "cpa": "accountant",
    "rdh": "hygienist",
    "aia": "architect",
    "mrcvs": "veterinarian",
}
_SURNAMES = {
    "archer", "baker", "barber", "bishop", "brewer", "butcher", "carpenter", "carver", "cook",
    "dean", "draper", "farmer", "foreman", "mason", "porter", "potter", "shearer", "shepherd",
    "slater", "steward", "weaver",
}  # fmt: skip
# These qualify any noun as often as they are a post: "general interests", "head office".
_RANKS = ("assistant", "associate", "chief", "executive", "general", "head", "principal", "deputy")
_FIGURATIVE = ("advocate", "ambassador", "architect", "critic", "driver")
_MODALS = ("must", "should", "will", "would", "can")
_QUALIFIERS = ("modifier", "field", "occupation")
_MOST_QUALIFIERS = 3
_ENDS_NOUN_PHRASE = {"article", "line", "function", "as", "like", "copula", "saying", *PREPOSITIONS}
_IN_NOUN_PHRASE = {"article", "word", "modifier", "field", "and"}
_BEFORE_PEERS = {
    *_IN_NOUN_PHRASE, "nationality", "place", "owner", "praise", "adverb", "noise", "lives",
}  # fmt: skip
_IN_COMPLEMENT = {*_IN_NOUN_PHRASE, *PREPOSITIONS, "name", "organisation"}
_LONGEST_COMPLEMENT = 8  # phrases


def read_occupation(clause: Clause, phrase: Phrase) -> None:
    if qualifies_next(clause) or is_one_of(clause):
        return
    is_label = clause.kind(1) == "colon"  # "Director: Tom Lee"
    is_title = clause.kind(1) in ("person", "title") or clause.near(1).value == "personal"
    if (
        (is_title and clause.words.adjectives_first)
        or clause.kind(1) in ("person", "owner")
        or is_label
    ):
        if clause.topic != "kin":
            clause.stop()
    elif clause.kind_before("article") in PREPOSITIONS and clause.topic == "is":
        clause.stop()  # "an adviser of the president"
    elif _is_anothers(clause, phrase):
        clause.stop()
    elif clause.near(-1).value == "guest":
        clause.turn_to("")  # Their host is no employer.
    elif _describes(clause) and not _is_passing(clause, phrase) and not _begins_name(clause):
        claim_role(clause, phrase)


def _is_anothers(clause: Clause, phrase: Phrase) -> bool:
    if clause.kind(-1) == "name" and clause.near(-1).value != "common":
        return phrase.value in _SURNAMES and clause.written(phrase).istitle()  # "Mitch Porter"
    if (clause.kind(-1), clause.kind(1), clause.kind(2)) == ("semicolon", "comma", "person"):
        return True  # "treasurer, Ana Ruiz; secretary, Tom Lee"
    if clause.words.has_cases and clause.at == 0 and clause.is_defining:
        return True  # With no comma before it, it is the verb's object: "Руис губернатора ранил".
    is_subject = clause.kind(1) == "word" and clause.written(clause.near(1)).endswith("ed")
    is_subject &= clause.kind(2) in ("function", "article", "possessive")
    # "Ana Ruiz wept as a judge sentenced her."
    return is_subject and clause.kind_before("article", "place", "word", *_QUALIFIERS) == "like"


def _describes(clause: Clause) -> bool:
    """After "is", or further on in its list: "is a member of Acme and a fellow of ..."."""
    is_listed = (
        clause.kind_before("modifier") == "article"
        and clause.kind_before("modifier", "article") == "and"
    )
    if clause.topic == "is" or _is_next_post(clause):
        return True
    is_listed &= any(phrase.kind == "copula" for phrase in clause.phrases[: clause.at])
    return is_listed and clause.is_subject and clause.topic in ("works", "studied")


def _is_next_post(clause: Clause) -> bool:
    """As in "Ana Ruiz, a clerk during the war and now a judge"."""
    earlier = (p for p in reversed(clause.phrases[: clause.at]) if p.kind != "modifier")
    lead = [phrase.value for phrase in islice(earlier, 3)][::-1]
    is_later = lead in (["and", "now", "indefinite"], ["and", "later", "indefinite"])
    return is_later and clause.role != "" and clause.is_opening and not clause.follows_someone()


def leads_to_role(clause: Clause, after: int = 0) -> bool:
    """Whether the word in hand opens a noun phrase that ends in a role: "top female climber"."""
    if is_one_of(clause):
        return True
    if not (clause.words.adjectives_first or clause.words.has_cases):
        return after > 0 and clause.kind(after + 1) == "occupation"
    # After an article it cannot be a verb, so it may be further from its noun.
    is_noun_phrase = "article" in (clause.kind(after), clause.kind_before("word", "praise"))
    for offset in range(after + 1, after + (6 if is_noun_phrase else 4)):
        if clause.kind(offset) == "occupation" or clause.kind(offset) in _ENDS_NOUN_PHRASE:
            return clause.kind(offset) == "occupation"
    return False


def is_one_of(clause: Clause) -> bool:
    return clause.kind_before(*_BEFORE_PEERS) == "among"


def is_in_complement(clause: Clause) -> bool:
    """Whether the word in hand still tells of the role: "a partner in the probate team at Acme"."""
    if not clause.role:
        return False
    if clause.kind(-1) in ("occupation", *PREPOSITIONS):
        return True
    if clause.kind(-1) == "and":  # A verb may follow it, but not one with a capital.
        return clause.words.capitalises_nouns and clause.written(clause.near(0)).istitle()
    earlier = clause.phrases[max(clause.at - _LONGEST_COMPLEMENT, 0) : clause.at]
    run = list(takewhile(lambda phrase: phrase.kind in _IN_COMPLEMENT, reversed(earlier)))
    is_attached = bool(run) and run[-1].kind in PREPOSITIONS
    is_verb = clause.written(clause.near(0)).endswith(("ed", "ing")) or clause.kind(-1) == "name"
    is_verb |= clause.kind(-1) == clause.kind(-2) == "word"
    return is_attached and clause.kind(-len(run) - 1) == "occupation" and not is_verb


def read_degree(clause: Clause, phrase: Phrase) -> None:
    """Some letters after a name stand for a profession: "Ana Ruiz, DDS"."""
    if clause.at <= 1 and clause.is_defining and phrase.value in DEGREES:
        clause.claim("occupation", phrase, DEGREES[phrase.value])


def _is_passing(clause: Clause, phrase: Phrase) -> bool:
    before = clause.kind_before("modifier", "field", "word")
    if before == "pastime":
        return True  # "a keen runner"
    if (before, clause.kind(1)) == ("open", "close") and phrase.value in ("editor", "translator"):
        return True  # a credit for one book
    if _is_figurative(clause, phrase) or _is_headline(clause):
        return True
    if phrase.value == "fellow" and clause.kind(1) in ("word", "nationality"):
        return True
    if phrase.value in _RANKS and before != "article" and _qualifies_noun(clause):
        return True
    if clause.idle_lines > 1 and not clause.claims and not clause.is_own_page:
        return True  # In a list, a line this far below the name is another entry's.
    if clause.idle_lines > 1 and before != "line":
        return True  # It is in a menu or a shop's form: "Home | CEO Network".
    is_loose = not clause.is_defining or clause.idle_lines > 1 or before in ("", "line", "dash")
    return phrase.value in PASSING and is_loose


def _is_figurative(clause: Clause, phrase: Phrase) -> bool:
    """As in "an advocate of reform", "the architect of the plan" and "a key player"."""
    if phrase.value == "player":
        return clause.written(clause.near(-1)) in ("key", "major")
    if phrase.value not in _FIGURATIVE or clause.near(1).value not in ("of", "for"):
        return False
    noun = clause.near(3 if clause.kind(2) == "article" else 2)
    return noun.kind != "organisation" and clause.written(noun).islower()


def _is_headline(clause: Clause) -> bool:
    """As in "Ana Ruiz: Mayor must go", and in a book's title: "Ana Ruiz - The Runner"."""
    if clause.role or clause.kind_before("article") not in ("colon", "dash"):
        return False
    is_subject = clause.kind(1) == "copula" or clause.written(clause.near(1)) in _MODALS
    is_title = clause.kind(-1) == "article" and clause.kind(1) in ("", "line", "dash", "open")
    is_title &= clause.near(-1).value == "the" and clause.written(clause.near(0)).istitle()
    return clause.words.language == "en" and (is_subject or is_title)


def _qualifies_noun(clause: Clause) -> bool:
    is_joined = clause.kind(1) == "word" and clause.near(1).start - clause.near(0).end == 1
    return is_joined and clause.words.adjectives_first and clause.kind(-1) not in _QUALIFIERS


def _begins_name(clause: Clause) -> bool:
    """As in the headings "Player Profile" and "Ana Ruiz - student report"."""
    is_bare = clause.kind(-1) not in _QUALIFIERS and clause.words.adjectives_first
    is_bare &= not clause.words.capitalises_nouns
    is_joined = clause.near(1).start - clause.near(0).end == 1
    is_word = clause.kind(1) == "name" and not clause.written(clause.near(1)).isupper()
    is_word |= clause.kind(1) == "word" and clause.kind_before("article") == "dash"
    is_inner = clause.kind(1) == "body" and clause.kind(-1) == "name"  # "Lee Student Health Center"
    return is_bare and is_joined and (clause.kind(1) == "noise" or is_word or is_inner)


def qualifies_next(clause: Clause) -> bool:
    """True of the first word of "assistant professor" and of "consultant knee surgeon"."""
    ahead = 2 if clause.kind(1) in ("modifier", "field", "word") else 1
    between = clause.text[clause.near(0).end : clause.near(ahead).start]
    is_followed = clause.kind(ahead) == "occupation" and "." not in between
    return is_followed and clause.words.adjectives_first


def claim_role(clause: Clause, phrase: Phrase) -> None:
    whole = widened(clause)
    is_general = "general" in (clause.near(-1).value, clause.near(1).value)
    if phrase.value == "secretary" and is_general and clause.words.has_cases:
        phrase = replace(phrase, value="secretary general")
    elif clause.near(-1).value == "deputy" and phrase.value in (*_OFFICES, "chair"):
        phrase = replace(phrase, value=f"deputy {phrase.value}")
    clause.claim("occupation", whole, phrase.value)
    clause.claim_gender(phrase)
    clause.role = phrase.value
    clause.turn_to("is")
    if phrase.value in _OFFICES and (seat := _seat(clause)):
        place = clause.near(seat)
        value = f"{phrase.value} of {place_value(clause.written(place), clause.words)}"
        clause.claim("office", Phrase("office", whole.start, place.end), value)
        if place.value in ("country", "region"):
            clause.at += seat  # it is what they govern, which says little of where they live
        elif place.value == "town" and phrase.value == "mayor":
            places.claim_place(clause, place)


def _seat(clause: Clause) -> int:
    """How far ahead the place is in "mayor of Leeds" or "президент России"; 0 if none is."""
    ahead = 1
    while clause.kind(ahead) in ("of", "article", "field", "word") and ahead < 4:
        ahead += 1
    is_joined = clause.kind(1) == "of" or clause.words.has_cases
    is_plain = clause.words.has_cases or clause.kind(ahead - 1) in ("of", "article")
    return ahead if is_joined and is_plain and clause.kind(ahead) == "place" else 0


def widened(clause: Clause) -> Phrase:
    """The occupation in hand with what narrows it: "military historian", "professor of law"."""
    words, first, last = clause.words, 0, 0
    while -first < _MOST_QUALIFIERS and clause.near(first).start - clause.near(first - 1).end == 1:
        previous = clause.near(first - 1)
        is_adjective = previous.kind == "word" and first == 0
        is_adjective &= clause.written(previous).endswith(words.adjective_endings)
        if not (previous.kind in _QUALIFIERS or is_adjective):
            break
        first -= 1
    if clause.kind(1) in ("of", "in") and clause.kind(2) == "field":
        last = 0 if clause.near(0).value == "chair" or clause.kind(0) == "occupations" else 2
    elif clause.kind(1) in ("modifier", "field") and not words.adjectives_first:
        last = 1
    return Phrase("occupation", clause.near(first).start, clause.near(last).end)


def read_field(clause: Clause, phrase: Phrase) -> None:
    if clause.topic == "is" and (clause.role or clause.kind(1) == "occupation"):
        clause.claim("field", phrase, phrase.value or plain(clause.written(phrase)))

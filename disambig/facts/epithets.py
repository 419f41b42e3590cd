"""What stands before the name: "Leeds nurse Ana Ruiz", "el presidente de Acme, Ana Ruiz"."""

import re
from dataclasses import replace

from disambig.facts import lifetimes, organisations, places, roles
from disambig.facts.claims import Claim
from disambig.facts.clause import PREPOSITIONS, Clause
from disambig.facts.gazetteer import is_common_word
from disambig.facts.lexemes import Phrase
from disambig.facts.lexicon import Lexicon
from disambig.facts.predicates import read_on
from disambig.facts.values import person_value, town_of_adjective
from disambig.text.mentions import Mention
from disambig.text.name_words import Form

_COMPLEMENTS = {
    *PREPOSITIONS, "article", "body", "place", "name", "field", "modifier", "nationality",
    "organisation", "quote", "adverb",
}  # fmt: skip
_OPENS_DESCRIPTION = (
    "born",
    "article",
    "kin_of",
    "occupation",
    "studied",
    "as",
    "works",
    "lives",
    "copula",
    "among",
)
_VERB_ENDING = re.compile("(?:ed|ing|(?<![su])(?<!ic|th)s)$")
_APPOINTED = ("named", "appointed", "elected", "hired")
# These are mostly a page's furniture, but before a role they are the firm.
_SITES = ("amazon", "google", "facebook", "instagram", "twitter", "linkedin", "youtube", "github")
_MOST_UNKNOWN = 3  # words between an occupation and the name
_LONGEST, _LONGEST_LEAD = 9, 5  # phrases
_AFTER_AGE = {"occupation", "modifier", "nationality", "place", "lives", "comma"}
_GENITIVE = ("а", "я", "ы")  # endings of a Russian name
# The "у" of "адвокату" is a dative's, and that of "главу" or "певицу" an accusative's.
_NOT_GENITIVE = re.compile("(?:[оеё]м|[ое]й|е|[тргкн]у)$")
_BEFORE_ROLE = ("adverb", "modifier", "nationality", "field")


def epithet_claims(
    text: str, phrases: list[Phrase], words: Lexicon, mention: Mention
) -> list[Claim]:
    """`phrases` are those of the sentence up to the name."""
    is_declined = mention.form is Form.DECLINED
    clause = Clause(text=text, phrases=list(phrases), words=words, is_defining=True)
    while clause.phrases and clause.phrases[-1].kind == "title":
        clause.claim_gender(clause.phrases.pop())
    if not clause.phrases:
        return clause.claims
    if clause.phrases[-1].kind == "kin" and not words.has_cases:
        clause.claim_gender(clause.phrases[-1])  # "his wife Ana Ruiz"
    if clause.phrases[-1].kind == "late":
        clause.claim("deceased", clause.phrases[-1], "deceased")
    if not is_declined:
        lifetimes.read_death_notice(clause)
    _read_age(clause)
    _read_relative(clause)
    if (head := _head(clause)) is not None:
        # In "спикер президента Анна Руис" only a declined name goes with the nearer noun.
        clause.at = head
        owner = clause.kind_before("modifier", "nationality", "adverb")
        is_nearer = not words.has_cases or is_declined or owner not in ("occupation", "kin")
        if is_nearer and not _is_possessor(clause, mention):
            _read_role(clause, head)
    elif clause.phrases[-1].kind in ("owner", "inhabitant"):  # "Acme's" or "Leeds woman"
        clause.at = len(clause.phrases) - 1
        clause.claim_gender(clause.near(0))
        if clause.kind(0) == "owner" or clause.kind(-1) == "place":
            _read_affiliation(clause, clause.near(-1))
    elif is_appointment(text, clause.phrases):
        _read_appointer(clause)
    elif words.has_cases and [p.kind for p in clause.phrases[-2:]] == ["lives", "place"]:
        places.claim_place(clause, clause.phrases[-1])  # "жительница Твери"
    elif role := _shared_role(clause):
        clause.claim("occupation", role, role.value)
    elif body := _led_body(clause):
        organisations.claim_body(clause, body)
    elif _is_staff_title(clause):
        organisations.claim_body(clause, clause.phrases[0])
    return clause.claims + fronted_claims(text, phrases, words)


def fronted_claims(text: str, phrases: list[Phrase], words: Lexicon) -> list[Claim]:
    """A description before the subject: "Born in Waco in 1968, she", "The son of Tom Lee, he"."""
    kinds = [phrase.kind for phrase in phrases]
    opening = next((kind for kind in kinds if kind not in ("adverb", "function")), "")
    if (
        kinds[:2] == ["like", "article"] and phrases[1].value == "indefinite"
    ):  # "As a senator, Ruiz"
        opening = "article"
    is_gerund = kinds[:2] == ["function", "as"] and kinds[-1] == "occupation"  # "After serving as"
    if not ("comma" in kinds or is_gerund) or opening not in _OPENS_DESCRIPTION:
        return []
    end = len(kinds) - (kinds[::-1].index("comma") if "comma" in kinds else 0)
    if not {"occupation", "modifier", "nationality", "party", "title"}.issuperset(kinds[end:]):
        return []
    clause = Clause(text=text, phrases=phrases[:end], words=words)
    clause.turn_to("is")
    clause.at = kinds.index(opening)
    claims = read_on(clause)
    # "The mayor of Leeds, Ana Ruiz" and "The mayor said, Ana Ruiz" are left to `_head`.
    is_noun = opening in ("article", "occupation")
    has_others = "person" in kinds and "kin_of" not in kinds
    if is_noun and (has_others or "copula" in kinds or not clause.is_subject):
        return [claim for claim in claims if claim.kind == "family"]
    return claims


def lead_claims(text: str, phrases: list[Phrase], words: Lexicon) -> list[Claim]:
    """The role and the town in a sentence that opens with "A Leeds nurse"."""
    for head, phrase in enumerate(phrases[1:_LONGEST_LEAD], 1):
        if phrase.kind == "occupation":
            clause = Clause(text=text, phrases=phrases[: head + 1], words=words, at=head)
            is_qualifier = roles.qualifies_next(replace(clause, phrases=phrases))
            if phrase.value not in roles.BYSTANDERS and not is_qualifier:
                _read_role(clause, head)
                return clause.claims
        elif phrase.kind not in (*_BEFORE_ROLE, "place"):
            break
    return []


def is_appointment(text: str, before: list[Phrase]) -> bool:
    """As in "Acme today named Ana Ruiz treasurer", and not in "a nurse named Ana Ruiz"."""
    kinds = [phrase.kind for phrase in before if phrase.kind != "adverb"]
    if len(kinds) < 2 or kinds[-2] not in ("body", "name", "place"):
        return False
    verb = text[before[-1].start : before[-1].end].lower()
    return kinds[-1] == "appoints" or verb in _APPOINTED


def _is_staff_title(clause: Clause) -> bool:
    """As in "Acme College: Ana Ruiz"."""
    kinds = [phrase.kind for phrase in clause.phrases]
    is_heading = kinds in (["body", "dash"], ["body", "colon"])
    return is_heading and not organisations.is_showcase(clause.written(clause.phrases[0]))


def _shared_role(clause: Clause) -> Phrase | None:
    """As in "Senators Ana Ruiz and Tom Lee" and "the actors Tom Lee and Ana Ruiz"."""
    if clause.phrases[-1].kind not in ("occupations", "and", "comma"):
        return None
    names = ("person", "and", "comma")
    at = max((at for at, p in enumerate(clause.phrases) if p.kind not in names), default=0)
    role, after = clause.phrases[at], [phrase.kind for phrase in clause.phrases[at + 1 : at + 2]]
    is_plain = role.value not in (*roles.PASSING, "editor", "player") and after in ([], ["person"])
    # After "and" the list has ended: "an aide to senators Tom Lee and Eva Cole, Ana Ruiz".
    is_plain &= all(phrase.kind != "and" for phrase in clause.phrases[at:-1])
    return role if role.kind == "occupations" and is_plain else None


def _led_body(clause: Clause) -> Phrase | None:
    """As in "Acme Ltd, founded by Ana Ruiz" and "the Marsh Group is led by Ana Ruiz"."""
    content = [p for p in clause.phrases if p.kind not in ("comma", "copula", "adverb")][-3:]
    is_passive = [phrase.kind for phrase in content] == ["body", "works", "function"]
    return content[0] if is_passive and clause.written(content[2]) == "by" else None


def _read_appointer(clause: Clause) -> None:
    subject = [phrase for phrase in clause.phrases if phrase.kind != "adverb"][-2]
    if subject.kind == "place":
        _read_affiliation(clause, subject)
    elif subject.kind == "body" or " " in clause.written(subject):
        organisations.claim_body(clause, subject)


def _head(clause: Clause) -> int | None:
    """Where the occupation stands that describes the name, if one does."""
    phrases, words = clause.phrases, clause.words
    is_set_off = phrases[-1].kind in ("comma", "colon", "dash")
    last = len(phrases) - 1 - is_set_off
    if last < 0 or phrases[last].kind in (*PREPOSITIONS, "article"):
        return None  # "the biographer of Ana Ruiz"
    allows_words = words.has_cases or not words.adjectives_first
    unknown = 0
    for at in range(last, max(last - _LONGEST, -1), -1):
        phrase = phrases[at]
        if phrase.kind == "occupation":
            is_theirs = not is_set_off or _is_apposed(phrases, at)
            return at if is_theirs and not _ends_title(clause, at) else None
        if phrase.kind == "studied" and words.has_cases:
            return at  # "выпускница МГУ Анна Руис"
        if phrase.kind == "word":
            unknown += 1
            is_verb = words.verb(clause.written(phrase)) is not None
            if is_verb or unknown > _MOST_UNKNOWN or not allows_words:
                return None
        elif phrase.kind not in _COMPLEMENTS:
            return None
    return None


def _is_possessor(clause: Clause, mention: Mention) -> bool:
    """Whether the role in hand is in another case than the name, and so is someone else's.

    "Адвокат Анны Руис" and "der Anwalt Ana Bergers" are her lawyer.
    """
    words, role = clause.words, clause.written(clause.near(0)).lower()
    if not mention.is_declined:
        return False
    if words.capitalises_nouns:  # Without an article it is hers: "Anwältin Ana Bergers Rede".
        return clause.kind_before(*_BEFORE_ROLE, "word") == "article"
    if not words.titles_agree:
        return False
    if mention.written.split()[0].endswith(_GENITIVE) and _NOT_GENITIVE.search(role):
        return True
    return words.is_nominative(role)


def _ends_title(clause: Clause, head: int) -> bool:
    """True in a list of books: "Up Against the Dealer Ana Ruiz", "12 The Runner Ana Ruiz"."""
    if head < 2 or clause.words.language != "en" or clause.phrases[head - 1].kind != "article":
        return False
    earlier, article, role = map(clause.written, clause.phrases[head - 2 : head + 1])
    is_heading = clause.phrases[head - 2].kind == "function" and earlier.istitle() and head > 2
    is_heading |= earlier.istitle() and clause.phrases[head - 2].kind == "name"
    is_listed = article.istitle() and earlier[-1].isalnum()
    return role.istitle() and (is_heading or is_listed)


def _is_apposed(phrases: list[Phrase], head: int) -> bool:
    """In "Tom Lee, director, Ana Ruiz, treasurer" the director is Tom."""
    earlier = [phrase.kind for phrase in phrases[:head]]
    if earlier[-1:] == ["semicolon"]:
        return phrases[-1].kind == "comma"  # "chair, Tom Lee; treasurer, Ana Ruiz"
    if "person" in earlier:
        return False
    if phrases[-1].kind in ("colon", "dash"):
        is_passing = phrases[head].value in (*roles.PASSING, "chair")
        is_choice = earlier[-2:] == ["occupation", "and"]  # a shop's "Author or Artist:"
        is_label = phrases[-1].kind == "colon" or set(earlier) <= {*_BEFORE_ROLE, "place"}
        is_whole = all(phrase.kind == "modifier" for phrase in phrases[head + 1 : -1])
        return is_whole and is_label and not (is_passing or is_choice)
    has_determiner = not {"article", "possessive", "owner", "nationality"}.isdisjoint(earlier[-3:])
    has_complement = phrases[head + 1].kind in PREPOSITIONS
    return earlier[-1:] != ["comma"] and (has_determiner or has_complement)


def _read_role(clause: Clause, head: int) -> None:
    clause.at, phrase = head, clause.phrases[head]
    if phrase.kind == "studied":
        clause.turn_to("studied")
        clause.claim_gender(phrase)
    else:
        start = roles.widened(clause).start
        earlier = [other for other in clause.phrases[:head] if other.end < start]
        _read_earlier(replace(clause, phrases=earlier, at=len(earlier)), phrase.value)
        roles.claim_role(clause, phrase)
    clause.at += 1
    read_on(clause)


def _read_earlier(clause: Clause, role: str) -> None:
    """What comes before a role: "singer and actor", "Acme's director", "Leeds nurse"."""
    if (clause.kind(-2), clause.kind(-1)) == ("occupation", "and"):
        _read_role(replace(clause, phrases=clause.phrases[:-1]), clause.at - 2)
    elif clause.words.adjectives_first:
        while clause.kind(-1) in ("owner", "adverb", "origin", "praise", "nationality"):
            clause.at -= 1
        if _is_qualifier(clause, clause.near(-1)):  # "Pueblo chile grower"
            clause.at -= 1
        clause.at -= (clause.kind(-3), clause.kind(-2), clause.kind(-1)) == ("", "body", "dash")
        _read_affiliation(clause, clause.near(-1), role)


def _is_qualifier(clause: Clause, phrase: Phrase) -> bool:
    """A noun that narrows a role, unlike the verb of "Leeds sacked coach Ana Ruiz"."""
    written = clause.written(phrase)
    is_noun = written.islower() and not _VERB_ENDING.search(written)
    is_english = clause.words.language == "en"
    return is_english and is_noun and phrase.kind in ("word", "organisation", "occasion")


def _read_affiliation(clause: Clause, phrase: Phrase, role: str = "") -> None:
    written = clause.written(phrase)
    if phrase.kind == "place" and phrase.value != "country":
        if phrase.value != "town" or not is_common_word(written):  # not "Young winemaker"
            places.claim_place(clause, phrase)
    elif phrase.kind in ("body", "party") or (phrase.value in _SITES and clause.kind(0) != "owner"):
        organisations.claim_body(clause, phrase)
    elif phrase.kind == "name" and (town := town_of_adjective(written, clause.words)):
        clause.claim("place", phrase, town)  # "die Passauer Ärztin"
    elif phrase.kind == "name" and not clause.words.capitalises_nouns:
        # A sentence's first word has a capital whether or not it is a name.
        is_inside = clause.kind(-2) not in ("", "quote") or clause.kind(-3) == "comma"
        is_proper = is_inside or not written[1:].islower()
        if is_inside and _is_marked_as_name(clause):
            phrase = replace(phrase, value="")
        if is_proper and organisations.is_employer_like(clause, phrase, role):
            organisations.claim_body(clause, phrase)


def _is_marked_as_name(clause: Clause) -> bool:
    """Amid lower-case words, capitals make a name of everyday ones: "said Wild coach Ana Ruiz"."""
    name = clause.near(-1)
    is_amid = clause.kind(-2) in ("comma", "quote") or clause.written(clause.near(-2)).islower()
    return is_amid and name.value == "common" and clause.text[name.end + 1].islower()


def _read_age(clause: Clause) -> None:
    """As in "the 56-year-old nurse Ana Ruiz"."""
    last = [phrase for phrase in clause.phrases[-7:] if phrase.kind != "dash"]
    kinds = [phrase.kind for phrase in last]
    if "years_old" in kinds[1:]:
        at = kinds.index("years_old", 1)
        describes = _AFTER_AGE.issuperset(kinds[at + 1 :])
        is_adjective = "-" in clause.text[last[at - 1].end : last[at].end]
        # As in "dopo 46 anni".
        is_duration = at > 1 and kinds[at - 2] in ("word", "name", "function", "adverb")
        is_duration |= at > 1 and kinds[at - 2] == "of" and kinds[-1] == "comma"
        if kinds[at - 1] == "number" and describes and (is_adjective or not is_duration):
            clause.claim("age", last[at - 1], clause.written(last[at - 1]))


def _read_relative(clause: Clause) -> None:
    """As in "Tom Lee, son of Ana Ruiz" and "Tom Lee and his wife Ana Ruiz"."""
    small = ("comma", "article", "and", "possessive", "copula", "owner", "adverb", "occupation")
    content = [phrase for phrase in clause.phrases if phrase.kind not in small][-2:]
    if [phrase.kind for phrase in content] in (["person", "kin_of"], ["person", "kin"]):
        clause.claim("family", content[0], person_value(clause.written(content[0]), clause.words))

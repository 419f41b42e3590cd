"""The organisations that the bearer belongs to, or studied at."""

import re

from disambig.facts import places
from disambig.facts.clause import PREPOSITIONS, SEPARATORS, Clause
from disambig.facts.gazetteer import is_common_word
from disambig.facts.lexemes import Phrase
from disambig.facts.sentences import title_end
from disambig.facts.values import organisation_value
from disambig.text.names import given_names

# After these, "of" names a body; after "professor" it names a subject.
_HEADS = {
    "director", "chief executive", "president", "vice president", "chair", "founder", "owner",
    "partner", "manager", "treasurer", "secretary", "spokesperson", "head", "chief", "cfo", "cto",
    "coo", "controller", "trustee", "leader", "coach", "officer", "executive", "principal",
    "bandleader", "editor", "deputy chair", "secretary general",
}  # fmt: skip
_LEAD_INS = (
    *SEPARATORS,
    *PREPOSITIONS,
    "and",
    "occupation",
    "field",
    "works",
    "studied",
    "body",
    "",
)
_NATIONAL = {
    "army", "navy", "air force", "senate", "congress", "parliament", "cabinet",
    "house of representatives", "house of commons", "house of lords",
}  # fmt: skip
_ENDS_ITEM = ("", "close", "and", *SEPARATORS)
_DEMONYMS = (
    "an", "ist", "ish", "ese", "ic", "ing", "ed", "al", "se", "sche", "th", "first", "second",
    "third",
)  # fmt: skip
_QUALIFIED_ROLE = ("modifier", "occupation")
_PUBLISHER = re.compile(r"\b(?:Publish|Books\b|Pr\b)")
_SHOWCASE = re.compile(r"\b(?:Gallery|Museum|Library|Record(?:ing)?s|Studios?|Shop|Trading)\b")
# After these, "of" and everyday words name a duty: "director of Product Management".
_MANAGERS = ("vice president", "director", "head", "manager", "officer", "chief")
# After these, "for" names a seat.
_ELECTED = ("legislator", "representative", "senator", "councillor", "minister", "candidate")
# Before these, a name is a work, a style or a grant: "Star Wars actor", "Fulbright scholar".
_FREELANCE = (
    "actor", "artist", "author", "composer", "expert", "painter", "photographer", "poet", "scholar",
)  # fmt: skip
_VENUE = re.compile(r"\b(?:Theat(?:re|er)|Gallery|Hotel|Club|Caf[eé])\b")
_ACADEMIC = re.compile("Univ|College|School")
_ANY_BOARD = re.compile("Board of (?:Directors|Trustees|Governors)", re.IGNORECASE)
_GRADUATES = ("graduate", "alumnus", "alumna")
_LONGEST_ACRONYM = 6


def read_body(clause: Clause, phrase: Phrase) -> None:
    """A name with a word such as "University" or "Ltd" in it."""
    # As in "joined the Bristol firm Acme".
    origins = ("place", "origin", "nationality") if phrase.value == "business" else ()
    before = clause.kind_before("article", "adverb", "number", *origins)
    if clause.kind(1) in ("noise", "owner") and clause.near(1).start <= phrase.end + 1:
        is_theirs = clause.kind(1) == "owner" and before in PREPOSITIONS and clause.topic != ""
        is_theirs |= clause.topic == "is" and clause.kind(1) == "owner" and _owns_role(clause)
    elif is_tied(clause):
        is_theirs = True
    elif clause.topic in ("works", "studied"):
        is_theirs = before in (*_LEAD_INS, "function", "date") or clause.words.has_cases
    elif clause.topic == "is":
        is_theirs = before in _LEAD_INS or clause.kind(1) in ("occupation", "studied")
        is_theirs |= before == "on" and clause.kind_before("on", "article", "adverb") == "copula"
        is_theirs |= before == "word" and clause.role != "" and clause.words.has_cases
        is_theirs &= not (_is_title(clause) or _is_rank(clause, phrase) or _is_credit(clause))
        is_theirs &= not (names_duty(clause) or is_sought(clause))
    elif clause.topic == "lives":
        is_theirs = clause.near(-1).value == "formerly of" or clause.near(-2).value == "based"
        is_theirs &= clause.kind(-1) != "in"
    else:
        is_theirs = before == "at" and (_is_academic(clause) or clause.at <= 2)
        is_theirs &= not clause.topic and clause.is_opening and not clause.relation
        is_theirs = is_theirs and not _is_visit(clause)
    if is_theirs and not _ANY_BOARD.fullmatch(clause.written(phrase)):
        claim_body(clause, phrase)


def is_tied(clause: Clause) -> bool:
    """As in "began her career at Acme" and "returned to Acme College"."""
    if not clause.is_opening or clause.relation:
        return False
    text, start, words = clause.text, clause.near(0).start, clause.words
    is_enrolled = text.endswith(words.school_ties, 0, start) and _is_academic(clause)
    has_tie = (is_enrolled and not _is_visit(clause)) or text.endswith(words.work_ties, 0, start)
    return has_tie and not clause.follows_someone()


def _is_academic(clause: Clause) -> bool:
    return _ACADEMIC.search(clause.written(clause.near(0))) is not None


def _is_visit(clause: Clause) -> bool:
    """As in "spoke at", "gave a lecture at" and "gave an address at"."""
    # The purpose may follow: "came to Acme College to speak".
    stop = clause.at + (3 if clause.near(1).value == "to" else 0)
    nearby = (clause.written(phrase).lower() for phrase in clause.phrases[:stop])
    is_event = clause.kind_before("article", "at") in ("occasion", "noise")
    return is_event or not clause.words.visits.isdisjoint(nearby)


def is_sought(clause: Clause) -> bool:
    """A candidate "for Congress" is not in it."""
    return clause.role == "candidate" and any(
        phrase.value == "for" for phrase in clause.phrases[max(clause.at - 3, 0) : clause.at]
    )


def names_duty(clause: Clause) -> bool:
    """True of the first two words of "Technical Services Manager"."""
    if clause.kind(1) != "occupation" or clause.near(1).value not in ("manager", "supervisor"):
        return False
    is_plain = all(map(is_common_word, clause.written(clause.near(0)).split()))
    return is_plain and clause.written(clause.near(1)).istitle()


def is_showcase(name: str) -> bool:
    """Whether such a body mostly names people whose work it shows or sells."""
    return _SHOWCASE.search(name) is not None


def is_venue(name: str) -> bool:
    """Whether such a body mostly names people who appear there for an evening."""
    return _VENUE.search(name) is not None


def _is_credit(clause: Clause) -> bool:
    """As in "Ana Ruiz - Lakeside Gallery", "[Library of Congress]" and "at the Roxy Theatre"."""
    before, name = clause.kind_before("article"), clause.written(clause.near(0))
    if clause.role or before not in ("dash", "colon", "semicolon", "open", "at"):
        return False
    if before == "at":
        return clause.at <= 2 and is_venue(name)
    if clause.kind(-1) == "open":
        return clause.written(clause.near(-1)) == "[" or name.endswith(" Records")
    return is_showcase(name)


def _is_rank(clause: Clause, phrase: Phrase) -> bool:
    """True of the first two words of "Associate University Librarian"."""
    opener = clause.words.look_up(clause.written(phrase).split()[0])
    is_pair = clause.written(phrase).count(" ") == 1 and clause.kind(1) == "occupation"
    return is_pair and opener is not None and opener.value in ("associate", "assistant", "deputy")


def _owns_role(clause: Clause) -> bool:
    """As in "Ana Ruiz, Acme's finance director"."""
    return clause.kind(2) == "occupation" or (clause.kind(2), clause.kind(3)) == _QUALIFIED_ROLE


def _is_title(clause: Clause) -> bool:
    """A line that goes on after the body's name is a headline, and a publisher is a book's."""
    opens_line = clause.kind_before("article") in ("line", "colon")
    if not clause.role and _PUBLISHER.search(clause.written(clause.near(0))):
        return True
    if opens_line and clause.kind(1) == "colon":
        return True  # a label, such as "Political Party:"
    return opens_line and clause.kind(1) in ("word", "function", "copula", "on") and not clause.role


def read_noun(clause: Clause, phrase: Phrase) -> None:
    """A country has one of some bodies, so the noun is their name: "served in the Navy"."""
    is_name = phrase.value in _NATIONAL and clause.written(phrase)[0].isupper()
    is_name &= not (clause.at == 1 and clause.near(-1).value == "for")  # "Ana Ruiz for Senate"
    if is_name and (clause.topic or is_tied(clause)) and clause.kind(1) != "colon":
        read_body(clause, phrase)


def read_party(clause: Clause, phrase: Phrase) -> None:
    """As in "a Labour politician", "a lifelong Democrat" and "Party: Labour"."""
    is_qualifier = "occupation" in (clause.kind(1), clause.kind(2))
    is_qualifier |= clause.near(1).value == "member"
    is_noun = clause.kind_before("adverb", "praise") == "article"
    is_noun &= clause.kind(1) in (*_ENDS_ITEM, "from", "relative")
    is_named = is_qualifier or (is_noun and clause.written(phrase).istitle())
    if (clause.topic == "is" and is_named) or (clause.topic == "works" and clause.at == 0):
        claim_body(clause, phrase)


def claim_body(clause: Clause, phrase: Phrase) -> None:
    is_party = phrase.kind == "party"
    value = phrase.value if is_party else organisation_value(clause.written(phrase), clause.words)
    is_school = clause.topic == "studied" or clause.near(1).value in _GRADUATES
    clause.claim("organisation", phrase, value, "education" if is_school else "")
    clause.patience = max(clause.patience, 1)


def is_employer(clause: Clause) -> bool:
    """Whether the cues make the name in hand an organisation's, whatever else it could be."""
    before = clause.kind_before("article")
    if before == "at":
        return clause.topic in ("works", "studied") or (clause.topic == "is" and clause.role != "")
    if before != "studied" and clause.kind(1) == "studied" and clause.topic in ("is", "lives"):
        return clause.kind_before("number", "date") == "article"  # "a Baylor graduate"
    if clause.topic == "studied":
        takes_school = clause.words.adjectives_first or clause.words.has_cases
        takes_school &= clause.near(-1).value not in ("studied", "studying")  # "studied Arabic"
        if (clause.kind(-1), clause.kind(1)) == ("article", "word"):
            takes_school = False  # "a Quaker boarding school"
        return before in ("from", "") or (before == "studied" and takes_school)
    follows_verb = clause.kind_before("article", "of", "function", "adverb") == "works"
    follows_verb &= clause.near(-1).value not in ("indefinite", "member", "members", "directed")
    return clause.topic == "works" and (follows_verb or not before)


def is_unlisted_body(clause: Clause, phrase: Phrase) -> bool:
    """Whether a name without a word such as "University" is an organisation's."""
    written = clause.written(phrase)
    is_word = phrase.value == "common" and " " not in written
    is_word &= not (written.isupper() and clause.kind(-1) == "works")  # "joined PAR"
    is_degree = written.isupper() and written.startswith(("B.", "M.S", "M.A"))
    is_chair = clause.near(1).value == "professorship"
    if len(written) < 2 or is_degree or is_chair or clause.kind(1) == "noise":
        return False
    if not is_word and is_tied(clause):
        return True
    if is_employer(clause):
        return not is_word or clause.kind(-1) == "at"
    if is_word or clause.topic not in ("is", "works"):
        return False
    is_placed = _goes_with_role(clause, phrase) or _has_country(clause) or _is_second(clause)
    return is_placed or _is_acronym(clause, written)


def _is_second(clause: Clause) -> bool:
    """As in "the founder of Paper Owls and Night Ferry"."""
    if not (clause.claims and clause.kind(-1) == "and" and clause.kind(-3) in PREPOSITIONS):
        return False
    last, name = clause.claims[-1], clause.near(0)
    follows_body = last.kind == "organisation" and last.end == clause.near(-2).end
    is_impersonal = clause.kind(-2) == "name" and name.value not in ("personal", "given")
    return follows_body and is_impersonal and clause.kind(1) in ("", "comma")


def _is_acronym(clause: Clause, written: str) -> bool:
    first = max(written.split(), key=str.isupper)
    if not (first.isupper() and first.isalpha() and 2 < len(first) <= _LONGEST_ACRONYM):
        return False
    is_shouted = (written != first and written.isupper()) or first.title() in given_names()
    # Lists of authors may have "Guo Dong REN".
    *given, last = written.split()
    is_shouted |= last == first and 0 < len(given) < 3 and clause.near(0).value == "personal"
    before = clause.kind_before("article")
    # After a dash or in square brackets, it is more often the site's own name.
    is_in_title = clause.near(0).start < title_end(clause.text)
    is_site = before == "dash" and not clause.role and (is_in_title or clause.kind(-2) == "line")
    is_site |= clause.written(clause.near(-1)) == "["
    is_set_off = before in ("comma", "and", "line", "open", "dash", "semicolon") and not is_site
    is_item = is_set_off and clause.kind(1) in (*_ENDS_ITEM, "place", "occupation")
    is_item &= clause.kind(1) != "colon"
    is_item &= (clause.kind(-3), clause.kind(-2)) != ("date", "close")  # a cited work's title
    is_item &= bool(clause.role or clause.claims) or not _follows_title(clause)
    # In "Ana Ruiz, BA, DSc, FSDC" it is one more degree.
    degrees = sum(phrase.kind in ("suffix", "studied") for phrase in clause.phrases[: clause.at])
    is_item &= degrees < (2 if clause.kind(2) == "place" or before != "comma" else 1)
    is_genitive = before == "occupation" and clause.words.has_cases  # "профессор МГУ"
    return not is_shouted and (is_item or is_genitive or before in ("of", "from", "at"))


def _follows_title(clause: Clause) -> bool:
    """In "Ana Ruiz - Greatest Hits (EMI)" the acronym goes with the work."""
    is_titled = clause.phrases[0].kind in ("dash", "colon") and clause.at > 1
    return is_titled and clause.phrases[1].kind in ("name", "article")


def _goes_with_role(clause: Clause, phrase: Phrase) -> bool:
    """As in "chair of Acme", "Director, Acme Freight" and "a Tufts professor"."""
    ahead = 2 if clause.kind(1) == "modifier" else 1
    if clause.kind(ahead) == "occupation" or (clause.kind(1) == "owner" and _owns_role(clause)):
        # A line's first word has a capital whether or not it is a name.
        is_proper = clause.kind(-1) != "line" and clause.kind(1) != "owner"
        is_proper |= " " in clause.written(phrase) or clause.written(phrase).isupper()
        # As in "Regius Professor" and "Fulbright Scholar".
        is_chair = clause.written(clause.near(ahead)).istitle() and clause.written(phrase).istitle()
        is_chair &= " " not in clause.written(phrase) and clause.near(ahead).value not in _HEADS
        is_english_order = clause.words.adjectives_first
        is_employed = is_employer_like(clause, phrase, clause.near(ahead).value)
        return is_english_order and is_proper and not is_chair and is_employed
    before = clause.kind_before("article", "quote", "organisation")
    if before == "of" or (before == "occupation" and clause.words.has_cases):
        preposition = clause.near(-2 if clause.kind(-1) == "article" else -1)
        is_plain = preposition.value in ("for", "with") and phrase.value != "common"
        is_duty = clause.role in _MANAGERS and phrase.value == "common"
        is_duty &= clause.near(-1).value == "of"
        if is_duty or clause.role in _ELECTED or clause.kind(-2) == "place":
            return False
        return clause.role in _HEADS or (clause.role != "" and is_plain)
    if before == "in" and not clause.words.adjectives_first:
        is_town = clause.written(clause.near(-1)) in ("à", "a") or places.is_trading_town(clause)
        return not is_town and (clause.role != "" or clause.topic == "works")  # "trabaja en Acme"
    follows_role = before in ("comma", "dash", "line") and clause.kind(-2) == "occupation"
    is_impersonal = phrase.value != "personal" or before != "line"
    is_impersonal &= " " in clause.written(phrase) or before != "dash"  # not the site's name
    # "Architect, Boréal Télécom, Montréal" and "Adviser", then "Acme Freight, 2014 to present".
    is_post = clause.kind(1) == "comma" and (
        clause.near(2).value == "city" or clause.kind(2) == "date"
    )
    is_post &= " " in clause.written(phrase) and phrase.value != "given"
    if is_post and clause.role and (follows_role or before == "line"):
        return True
    return follows_role and clause.role in _HEADS and is_impersonal and clause.kind(1) in _ENDS_ITEM


def _has_country(clause: Clause) -> bool:
    """As in a committee's list: "Ana Ruiz (Telefónica, Spain)"."""
    is_first = clause.at == 1 and clause.kind(-1) in ("comma", "open")
    return is_first and clause.kind(1) in ("comma", "open") and clause.near(2).value == "country"


def is_employer_like(clause: Clause, phrase: Phrase, role: str) -> bool:
    """Before an occupation, "Tufts" is an employer, and "Victorian" and "Special" are not."""
    written = clause.written(phrase)
    is_name = phrase.value not in ("given", "common") and "." not in written
    is_name &= role not in _FREELANCE or written.isupper()
    return is_name and len(written) > 2 and not written.endswith(_DEMONYMS)

"""A stretch of text cut into phrases: names, dates, occupations, cue words and the rest."""

from collections.abc import Iterator

from disambig.facts.dates import date_at
from disambig.facts.gazetteer import is_common_word
from disambig.facts.lexemes import Lexeme, Phrase, lexemes_of
from disambig.facts.lexicon import Lexicon
from disambig.facts.name_spans import IN_NAMES, name_end
from disambig.facts.values import known_place, town_of_adjective
from disambig.text.name_words import is_known_given_name
from disambig.text.names import given_names

_OPENS_PHRASE = {"number", "month", "organisation"}
_INTRODUCING = ("band", "company", "firm", "charity", "agency", "studio")
_LONGEST_TOWN = 3  # words
_KNOWN_BODIES = (["employer"], ["employer", "modifier"])  # "Yale", "Microsoft Research"
_BEFORE_STATE = (", CA", ", Calif", ", NJ", ", N.J", ", New J")  # Stanford and Princeton are towns


def phrases_of(text: str, start: int, end: int, words: Lexicon) -> list[Phrase]:
    lexemes = lexemes_of(text, start, end, words)
    phrases: list[Phrase] = []
    taken = start
    for at, lexeme in enumerate(lexemes):
        if lexeme.start < taken:
            continue
        if lexeme.is_capitalised or lexeme.kind in _OPENS_PHRASE:
            phrases.append(_phrase_at(text, lexemes, at, words))
            taken = phrases[-1].end
        else:
            phrases.append(lexeme)
    return phrases


def phrases_by_line(text: str, start: int, end: int, words: Lexicon) -> Iterator[list[Phrase]]:
    """Each line is cut only when it is asked for, since most of a card's are never reached."""
    while start < end:
        stop = text.find("\n", start, end) + 1 or end
        yield phrases_of(text, start, stop, words)
        start = stop


def _phrase_at(text: str, lexemes: list[Lexeme], at: int, words: Lexicon) -> Phrase:
    lexeme = lexemes[at]
    if lexeme.kind in ("number", "month") and (date := date_at(text, lexeme.start, words)):
        return Phrase("date", lexeme.start, date.end, date.value)
    may_be_name = lexeme.is_capitalised or lexeme.kind == "organisation"
    if may_be_name and (end := name_end(lexemes, at, words)) > at:
        return _firm_by_town(text, lexemes[at:end], words) or _named(text, lexemes[at:end], words)
    return lexeme


def _firm_by_town(text: str, lexemes: list[Lexeme], words: Lexicon) -> Phrase | None:
    """The first phrase of "Bristol firm" or "empresa de Sevilla", which are no firm's name."""
    first = lexemes[0]
    noun = next((at for at, lexeme in enumerate(lexemes) if _is_business(lexeme, words)), None)
    if noun is None:
        return None
    if noun == 0:
        has_complement = len(lexemes) > 2 and lexemes[1].kind == "of"
        is_placed = has_complement and known_place(text[lexemes[2].start : lexemes[-1].end], words)
        return first if is_placed else None
    origin = text[first.start : lexemes[noun - 1].end]
    if known_place(origin, words):
        return _named(text, lexemes[:noun], words)
    is_adjective = noun == 1 and (first.kind == "nationality" or town_of_adjective(origin, words))
    return Phrase("nationality", first.start, first.end) if is_adjective else None


def _is_business(noun: Lexeme, words: Lexicon) -> bool:
    return noun.value == "business" and (words.capitalises_nouns or not noun.is_capitalised)


def _named(text: str, lexemes: list[Lexeme], words: Lexicon) -> Phrase:
    start, end = lexemes[0].start, lexemes[-1].end
    kinds = [lexeme.kind for lexeme in lexemes]
    if "occasion" in (kinds[0], kinds[-1]) or ("occasion" in kinds and "organisation" not in kinds):
        return Phrase("occasion", start, end)
    if kinds in _KNOWN_BODIES and not text.startswith(_BEFORE_STATE, end):
        return Phrase("body", start, end)
    place = known_place(text[start:end], words)
    if place is None and _is_body(lexemes, words):
        value = "business" if _is_business(lexemes[0], words) else ""  # "firm Acme"
        return Phrase("body", start, end + text.startswith("»", end), value)
    if place:
        return Phrase("place", start, end, place.level)
    if kinds[-1] == "settlement" and len(lexemes) <= _LONGEST_TOWN:
        return Phrase("place", start, end, "town")  # "Sable Creek"
    if kinds[-1] == "field" and len(lexemes) < 4:
        is_firm = not all(is_common_word(lexeme.text) or lexeme.cue for lexeme in lexemes)
        return Phrase("body" if is_firm and words.language == "en" else "field", start, end)
    opener = lexemes[0].text
    is_given = opener.title() in given_names() or (words.has_cases and is_known_given_name(opener))
    is_initial = len(opener) == 1 or "." in opener
    is_common = [is_common_word(lexeme.text) or lexeme.kind in IN_NAMES for lexeme in lexemes]
    has_surname = 1 < len(lexemes) <= 4 and len(lexemes[-1].text) > 1 and kinds[-1] not in IN_NAMES
    if has_surname and (is_given or (is_initial and not is_common[-1])):
        return Phrase("person", start, end)
    if all(is_common) and not is_given:
        return Phrase("name", start, end, "common")
    if has_surname and not any(is_common):
        return Phrase("name", start, end, "personal")
    return Phrase("name", start, end, "given" if is_given else "")


def _is_body(lexemes: list[Lexeme], words: Lexicon) -> bool:
    """True of "Lakeside Library" and "Library of Congress", and not of "Library Binding"."""
    kinds = [lexeme.kind for lexeme in lexemes]
    if "legal_form" in kinds[1:]:
        return True
    if "organisation" not in kinds:
        return False
    if lexemes[0].text in _INTRODUCING and lexemes[-1].is_capitalised:
        return True  # "the band Paper Owls"
    after = lexemes[len(kinds) - kinds[::-1].index("organisation") :]
    is_qualifier = bool(after) and after[0].kind != "of" and is_common_word(after[-1].text)
    return not (is_qualifier and words.language == "en" and after[-1].text[0].isupper())

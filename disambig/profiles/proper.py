"""Organisations, places and titles of things, among the capitalised words around the name."""

import re
from collections.abc import Iterator, Mapping

from disambig.profiles.vocabulary import Vocabulary, lists
from disambig.profiles.window import AFTER_CAPITAL, CAPITAL, PROPER_WORD, Clue, Window

_JOINS = r"(?: (?:of the|of|for|de la|de los|del|de|van|voor|&))?"
_PART = rf"(?:St\. )?{PROPER_WORD}"
# The same, starting with a set of letters, to which `re` skips quickly.
_FIRST_PART = rf"[{CAPITAL}](?<![\w.@/-].)(?:(?<=S)t\. [{CAPITAL}])?{AFTER_CAPITAL}"
_PROPER = re.compile(rf"{_FIRST_PART}(?:{_JOINS} {_PART}){{0,6}}(?!\w|\.\w)")
_REGION_FOLLOWS = re.compile(rf", ({PROPER_WORD}(?: {PROPER_WORD})?)")
_AND_MORE = re.compile(rf" and {PROPER_WORD}(?![\w ]{{2}})|(?: and {PROPER_WORD})(?= [a-z(])")
_WORKS_AT = frozenset({"at", "bij"})
_PARTS = frozenset({"department", "faculty", "school", "college", "departamento", "facultad"})
_SEATS = frozenset({"university", "universidad", "universiteit", "hospital", "ziekenhuis"})
_KINDS = frozenset({"high", "middle", "state", "research", "graduate", "health", "medical", "age"})
_LONGEST = 6  # words; longer runs are lists


def proper_names(window: Window, known: Mapping[str, int]) -> Iterator[Clue]:
    """`known` counts spellings, which tells common words from names."""
    text, words, places = window.text, window.words, lists("places")
    cities, regions, codes = places["cities"], places["regions"], places["state codes"]
    for run in (*_PROPER.finditer(text, 0, window.start), *_PROPER.finditer(text, window.end)):
        phrase, (start, end) = run[0], run.span()
        key = phrase.lower()
        parts = key.split()
        if len(parts) > 1 and not words.organisations.isdisjoint(parts):
            yield from _organisation(window, phrase.split(), start, end)
            continue
        lead = text[max(0, start - 24) : start]
        preposition = lead.rsplit(maxsplit=1)[-1] if lead.endswith(" ") and lead.strip() else ""
        region = _REGION_FOLLOWS.match(text, end) if len(parts) < 3 else None
        rare = 4 * known.get(parts[-1], 0) <= known.get(phrase.rpartition(" ")[2], 0)
        if phrase in cities or phrase in regions:
            kind, weight = "place", 2 if phrase in cities else 1.4
        elif len(phrase) < 3 or parts[0] in words.months or phrase in codes:
            continue
        elif region and (region[1] in regions or region[1] in codes):
            kind, weight = "place", 2.2
        elif phrase.isupper():
            word = not rare or phrase.title() in known or key in words.boilerplate
            honour = 0 <= start - window.end <= 2  # "Ana Ruiz, OBE"
            if word or honour or len(phrase) > 5 or not phrase.isalpha():
                continue
            kind, weight = "organisation", 1.5 if preposition in _WORKS_AT else 0.6
        elif preposition in words.at and rare and len(parts) < 3 and key not in words.cues:
            kind, weight = "place", 2.2 if len(parts) == 1 else 1
        elif not _names_something(parts[0], words) or not _names_something(parts[-1], words):
            continue
        elif preposition in _WORKS_AT:
            kind, weight = "organisation", 1.2
        elif 1 < len(parts) <= _LONGEST and not rare and len(parts[-1]) > 1:
            kind, weight = "phrase", 2 if _is_apposed(window, start, end) else 0.6
        else:
            continue
        if kind == "place" and "born " in lead:
            weight /= 2  # where they live tells more
        yield Clue(kind, key, phrase, weight * window.nearness(start, end))


def _organisation(window: Window, parts: list[str], start: int, end: int) -> Iterator[Clue]:
    """Without any job title that runs into it, as in "Director of Acme Inc"."""
    words, lower = window.words, [part.lower() for part in parts]
    noun = next(i for i, word in enumerate(lower) if word in words.organisations)
    first = max((i + 1 for i in range(noun) if not _names_something(lower[i], words)), default=0)
    last = len(parts)
    while last > noun + 1 and not _names_something(lower[last - 1], words):
        last -= 1
    own = [word for word in lower[first:last] if word not in words.organisations]
    if _KINDS.issuperset(own) or noun - first > 3:
        return
    phrase = " ".join(parts[first:last])
    if last == len(parts) and " of " in phrase and (more := _AND_MORE.match(window.text, end)):
        phrase += more[0]  # "Institute of Standards and Technology"
    whole = not _SEATS.isdisjoint(lower)
    weight = (
        2.8
        if whole
        else 1
        if not _PARTS.isdisjoint(lower[first : noun + 1]) and "of" in lower
        else 2.2
    )
    weight *= 1.5 if _is_apposed(window, start, end) else window.nearness(start, end)
    yield Clue("organisation", phrase.lower(), phrase, weight)


def _is_apposed(window: Window, start: int, end: int) -> bool:
    """As in "Ana Ruiz, Coastal Survey", but not in a list of names."""
    follows = start >= window.end and window.gap(start, end) in (", ", " of ", " (", " from ")
    return follows and not window.text.endswith(", ", 0, window.start)


def _names_something(word: str, words: Vocabulary) -> bool:
    idle = word in words.boilerplate or word in words.function_words
    return not (idle or word in words.roles or word in words.occupations)

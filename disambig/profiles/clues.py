"""What one page says near the name: occupations, fields, organisations, places, dates and kin."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from disambig.profiles.occupations import occupation
from disambig.profiles.proper import proper_names
from disambig.profiles.vocabulary import Vocabulary
from disambig.profiles.window import CAPITAL, PROPER_WORD, WORD, Clue, Window, quotable
from disambig.text.documents import Document
from disambig.text.mentions import mentions

_BEFORE, _AFTER = 70, 220  # characters read around a mention
_MENTIONS = 4

_YEAR = r"(?:1\d|20)\d\d"
_LIFE = re.compile(
    rf"[^\n(\d]{{0,12}}?\(?(?P<life>(?:[^\n()]{{0,22}}? )?(?P<born>{_YEAR}) ?[-–—]{{1,2}} ?"
    rf"(?:[^\n()]{{0,32}}? )?(?P<died>{_YEAR}))(?!\d)"
)
_EVENT = re.compile(rf"[.:]?:? (?:[\w.,]{{1,10}} ){{0,5}}?{_YEAR}(?!\d)")
_RELATIVE = re.compile(rf"(?: \w+)? {PROPER_WORD}(?: [{CAPITAL}]\.)?(?: {PROPER_WORD}){{1,2}}")
_SHORTEST_LIFE, _LONGEST_LIFE = 16, 110  # other spans of years are terms of office or eras


def page_clues(
    document: Document, name: str, words: Vocabulary, known: Mapping[str, int]
) -> list[Clue]:
    """The strongest of each clue. `known` counts each word as the name's pages spell it."""
    best: dict[tuple[str, str], Clue] = {}
    for window in _windows(quotable(document), name, words, document.language):
        for clue in (*_cued(window), *proper_names(window, known), *_life(window)):
            rival = best.get((clue.kind, clue.text))
            if rival is None or rival.weight < clue.weight:
                best[clue.kind, clue.text] = clue
    return list(best.values())


def _windows(text: str, name: str, words: Vocabulary, language: str) -> Iterator[Window]:
    """Around the first mentions, no further than the next one; and the title."""
    spans = list(islice(mentions(text, name), _MENTIONS + 1))
    title = text[: text.find("\n", 0, _AFTER) + 1]
    if not spans or spans[0][0] - _BEFORE > 0:
        lone = title + " " * 20
        yield Window(lone, len(lone), len(lone), words, language)
    ends = [0, *(end for _, end in spans)]
    starts = [*(start for start, _ in spans[1:]), len(text)]
    for (start, end), previous, following in zip(spans[:_MENTIONS], ends, starts, strict=False):
        first, last = max(previous, start - _BEFORE), min(following, end + _AFTER)
        if first > previous:
            first = text.find(" ", first, start) + 1 or start
        if last < following:
            last = max(end, text.rfind(" ", end, last))
        yield Window(text[first:last], start - first, end - first, words, language)


def _cued(window: Window) -> Iterator[Clue]:
    """Clues that start from a word of the vocabulary."""
    text, words = window.text, window.words
    lower = text.replace("İ", "I").lower()  # the one letter whose lower case is longer
    found = set(WORD.findall(lower))
    endings = words.occupation_endings
    for word in sorted(w for w in found if w in words.cues or w.endswith(endings)):
        for start, end in _places_of(word, lower):
            if window.start <= start < window.end:
                continue
            near = window.nearness(start, end)
            for field in words.long_fields.get(word, ()):
                if lower.endswith(field, 0, end):
                    yield Clue("field", field, text[end - len(field) : end], 2 * near)
            if word in words.fields:
                yield Clue("field", word, text[start:end], near)
            elif word in words.born or word in words.died:
                yield from _event(window, start, end)
            elif word in words.occupations or word in words.roles or word.endswith(endings):
                yield from filter(None, [occupation(window, start, end)])
            elif word not in words.long_fields:
                yield from _kin(window, start, end)


def _places_of(word: str, text: str) -> Iterator[tuple[int, int]]:
    end = 0
    while (start := text.find(word, end)) >= 0:
        end = start + len(word)
        if not text[start - 1 : start].isalnum() and not text[end : end + 1].isalnum():
            yield start, end


def _follows_name(window: Window, start: int, most: int) -> bool:
    """Whether nothing that could be another person stands between the name and `start`."""
    between = WORD.findall(window.text, window.end, start)
    named = sum(word.istitle() and word not in ("He", "She") for word in between)
    return start >= window.end and len(between) <= most and named < 2


def _event(window: Window, start: int, end: int) -> Iterator[Clue]:
    if (dated := _EVENT.match(window.text, end)) and _follows_name(window, start, 8):
        born = window.text[start:end].lower() in window.words.born
        key = f"{'born' if born else 'died'} {dated[0][-4:]}"
        yield Clue("dates", key, window.text[start : dated.end()], 2 if born else 1.8)


def _kin(window: Window, start: int, end: int) -> Iterator[Clue]:
    if (relative := _RELATIVE.match(window.text, end)) and _follows_name(window, start, 4):
        phrase = window.text[start : relative.end()]
        if any(phrase.lower().startswith(f"{kin} ") for kin in window.words.kin):
            yield Clue("family", phrase.lower(), phrase, 2)


def _life(window: Window) -> Iterator[Clue]:
    life = _LIFE.match(window.text, window.end)
    if life and _SHORTEST_LIFE <= int(life["died"]) - int(life["born"]) <= _LONGEST_LIFE:
        yield Clue("dates", f"{life['born']}–{life['died']}", life["life"].strip(" ,"), 3)

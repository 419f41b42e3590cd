"""Where a text mentions the name, however either is written.

Wherever a function here takes a `name`, aliases may follow it, each after `ALIAS_SEPARATOR`.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice

from disambig.records import ALIAS_SEPARATOR, fold
from disambig.text.content import tidy_lines
from disambig.text.language import detect_language, stop_words
from disambig.text.name_forms import (
    Match,
    Neighbour,
    attached_before,
    is_initials,
    is_name_word,
    is_patronymic,
    match_name,
    words_after,
    words_before,
)
from disambig.text.name_search import Reading, SoughtName
from disambig.text.name_words import STRENGTHS, Form, Likeness, may_be_given_name
from disambig.text.romanisation import script

_PROSE = 60  # characters on a line besides the name
_SEARCHED = 8_000  # characters in which prose is looked for
_DECLINING = frozenset("be bg bs cs hr mk pl ru sk sl sr uk".split())  # noqa: SIM905
_SPOUSE_TITLES = ("mrs", "lady", "mme", "frau", "sra")


@dataclass(frozen=True, kw_only=True)
class Mention:
    """One place where a text has the name. `written` is `text[start:end]`."""

    start: int
    end: int
    written: str
    form: Form
    strength: float  # from 0 to 1: how surely these words are the name
    given: str = ""  # the given name or its initial, as written
    middle: tuple[str, ...] = ()  # middle names and initials, as written


@lru_cache(maxsize=64)
def _sought(name: str) -> SoughtName:
    return SoughtName(name.split(ALIAS_SEPARATOR))


def forget_names() -> None:
    _sought.cache_clear()


def find_mentions(text: str, name: str) -> tuple[Mention, ...]:
    """Every mention in order, later references by the surname alone included. None overlap."""
    return tuple(_Scan(text, _sought(name)).mentions())


def mentions(text: str, name: str) -> Iterator[tuple[int, int]]:
    """The start and end of each mention that has more than a part of the name."""
    found = _Scan(text, _sought(name)).mentions()
    return ((mention.start, mention.end) for mention in found if mention.form is not Form.SURNAME)


def is_mentioned(text: str, name: str) -> bool:
    return next(mentions(text, name), None) is not None


def surname_mentions(text: str, name: str) -> Iterator[tuple[int, int]]:
    """The start and end of the surname, whoever bears it."""
    return ((place.start, place.end) for place in _sought(name).places(text))


class _Scan:
    """One pass through a text, which remembers who last bore the surname."""

    def __init__(self, text: str, sought: SoughtName) -> None:
        self._text = text
        self._sought = sought
        self._is_ours = False
        self._is_common_word: dict[str, bool] = {}

    @cached_property
    def _language(self) -> str:
        return detect_language(self._text)

    def mentions(self) -> Iterator[Mention]:
        done = 0
        for start, end, readings, whole in self._sought.places(self._text):
            match = Match(whole) if whole else self._match(start, end, readings)
            if match is None or start - match.before < done:
                continue
            start, done = start - match.before, end + match.after
            self._is_ours = True
            yield Mention(
                start=start,
                end=done,
                written=self._text[start:done],
                form=match.form,
                strength=STRENGTHS[match.form],
                given=match.given,
                middle=match.middle,
            )

    def _match(
        self, start: int, end: int, readings: Sequence[tuple[Reading, Likeness]]
    ) -> Match | None:
        word = self._text[start:end]
        before, after = words_before(self._text, start), words_after(self._text, end)
        for reading, surname in readings:
            if not reading.name.given:
                match = self._with_any_given_name(word, surname, before)
            else:
                match = match_name(reading.name, surname, before, after)
            if match is None or (match.needs_cases and not self._declines(word)):
                continue
            if match := reading.checked(match, word, after):
                return match
        reading, surname = readings[0]
        is_surname = surname.form is Form.FULL or self._declines(word)
        if reading.stands_alone and is_surname and word[0].isupper():
            return self._later_reference(before, after)
        return None

    def _declines(self, word: str) -> bool:
        return script(word) != "latin" or self._language in _DECLINING

    def _later_reference(
        self, before: Sequence[Neighbour], after: Sequence[Neighbour]
    ) -> Match | None:
        """The surname alone is whoever bore it last."""
        if not self._is_ours:
            return None
        if any(not self._is_common(n.word) for n in attached_before(before)[:1]):
            self._is_ours = False
            return None
        starts_other_name = after and after[0].gap in (" ", "-") and is_name_word(after[0].word)
        is_inverted = after and after[0].gap == ", " and is_initials(after[0].word)
        is_spouse = before and fold(before[0].word) in _SPOUSE_TITLES
        return None if starts_other_name or is_inverted or is_spouse else Match(Form.SURNAME)

    def _with_any_given_name(
        self, word: str, surname: Likeness, before: Sequence[Neighbour]
    ) -> Match | None:
        """For a name that is a surname alone: every bearer, with the given names beside it."""
        if word.islower() and not self._text.islower():
            return None
        names: list[Neighbour] = []
        for neighbour in attached_before(before):
            is_acronym = len(neighbour.word) > 1 and neighbour.word.isupper() and not word.isupper()
            if is_acronym or self._is_common(neighbour.word):
                break
            if names and not _is_earlier_name(neighbour, names[0].word):
                break
            names.insert(0, neighbour)
        given, *middle = [neighbour.word for neighbour in names] or [""]
        return Match(
            surname.form,
            before=names[0].reach if names else 0,
            given=given,
            middle=tuple(middle),
            needs_cases=bool(surname.declined_as),
        )

    def _is_common(self, word: str) -> bool:
        """Whether a capitalised word is no name, since it is also written in lower case."""
        if len(word) == 1:
            return not word.isascii() and f" {word.lower()} " in self._text
        if word not in self._is_common_word:
            is_stop_word = script(word) != "latin" and fold(word) in stop_words(self._language)
            self._is_common_word[word] = is_stop_word or f" {word.lower()} " in self._text
        return self._is_common_word[word]


def _is_earlier_name(neighbour: Neighbour, following: str) -> bool:
    """True of "Ruth" in "Ruth Bader Ginsburg", and not of "Britain" in "Britain Theresa May"."""
    if neighbour.gap == "-" or is_initials(following) or is_patronymic(following):
        return True
    return may_be_given_name(neighbour.word) and not may_be_given_name(following)


def passage(text: str, name: str, width: int = 280) -> str:
    """About `width` characters from where the text below the title first speaks of the name."""
    body = text.partition("\n")[2] or text
    start = _best_mention(body, name)
    line = body.rfind("\n", 0, start) + 1
    begin = max(line, start - width // 4)
    shown = body[begin : begin + width]
    cut_start, cut_end = begin > line, begin + width < len(body)
    # Only a short piece is a broken word; scripts without spaces have long ones.
    if cut_start:
        shown = re.sub(r"^\S{0,20}\s", "", shown)
    if cut_end:
        shown = re.sub(r"\s\S{0,20}$", "", shown)
    shown = re.sub(r"(?<![.!?:;,])\n", " · ", tidy_lines(shown)).replace("\n", " ")
    return "… " * cut_start + shown + " …" * cut_end


def _best_mention(body: str, name: str) -> int:
    """The first in a line of prose, rather than in a menu or heading."""
    first = None
    for start, end in islice(mentions(body[:_SEARCHED], name), 10):
        before = body[max(start - _PROSE, 0) : start].rpartition("\n")[2]
        if len(before) + len(body[end : end + _PROSE].partition("\n")[0]) >= _PROSE:
            return start
        first = start if first is None else first
    if first is not None:
        return first
    return (next(mentions(body, name), None) or next(surname_mentions(body, name), (0, 0)))[0]

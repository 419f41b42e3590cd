"""Where a text mentions the name, however either is written.

Wherever a function here takes a `name`, aliases may follow it, each after `ALIAS_SEPARATOR`.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice

from disambig import limits
from disambig.records import ALIAS_SEPARATOR, fold, name_key
from disambig.text.content import plain_letters, tidy_lines
from disambig.text.given_names import doubtful_names, names_before
from disambig.text.language import detect_language, stop_words
from disambig.text.name_forms import (
    NameMatch,
    Neighbour,
    attached_before,
    is_name_word,
    match_name,
    words_after,
    words_before,
)
from disambig.text.name_search import NameReading, SoughtName
from disambig.text.name_words import GENITIVE, STRENGTHS, Form, Likeness
from disambig.text.names import LONGEST_NAME, given_names, parse_name
from disambig.text.romanisation import script

_PROSE = 60  # characters on a line besides the name
_SEARCHED = 8_000  # characters in which prose is looked for
_MOST_TRIED = 10
_COMMON_WITHIN = 20_000  # characters in which a word is looked for in lower case
_DECLINING = frozenset("be bg bs cs hr mk pl ru sk sl sr uk".split())  # noqa: SIM905
_WEST_SLAVIC_LETTER = re.compile("[ąęěřů]")
_GENITIVE_IN_S = ("da", "de", "nl", "no", "sv")
_INSIDE_SENTENCE = re.compile(r"[\w,] ")
# Before a surname alone, these point to a spouse or to the whole family.
_NOT_THE_BEARER = ("mrs", "lady", "mme", "frau", "sra", "the")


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
    is_declined: bool = False  # it has a case ending, whatever its form


@lru_cache(maxsize=64)
def _sought(name: str) -> SoughtName:
    typed = [plain_letters(one[:LONGEST_NAME]) for one in name.split(ALIAS_SEPARATOR)]
    usual = SoughtName(typed)
    unusual = [one for one in typed if name_key(one) and not _finds_itself(one, usual)]
    return SoughtName(typed, verbatim=unusual) if unusual else usual


def _finds_itself(typed: str, sought: SoughtName) -> bool:
    """False for a name that the rules cannot take apart, such as "Ke$ha"."""
    name = parse_name(typed)
    written = (mention.written for mention in _Scan(typed, sought).mentions())
    return any(name.given in words and name.surname in words for words in written)


def forget_names() -> None:
    _sought.cache_clear()


def find_mentions(text: str, name: str) -> tuple[Mention, ...]:
    """Every mention in order, later references by the surname alone included. None overlap."""
    sought = _sought(name)
    found = tuple(_Scan(text, sought).mentions())
    return _without_chance_words(found, text) if sought.is_surname_alone else found


def _without_chance_words(found: tuple[Mention, ...], text: str) -> tuple[Mention, ...]:
    named = [mention for mention in found if mention.given]
    opens = [not _INSIDE_SENTENCE.match(text, max(m.start - 2, 0), m.start) for m in named]
    doubtful = doubtful_names([mention.given for mention in named], opens)
    return tuple(_surname_of(m) if m.given in doubtful else m for m in found)


def _surname_of(mention: Mention) -> Mention:
    surname = mention.written.replace("-", " ").split()[-1]
    return replace(mention, start=mention.end - len(surname), written=surname, given="", middle=())


def mentions(text: str, name: str) -> Iterator[tuple[int, int]]:
    """The start and end of each mention that has more than a part of the name."""
    found = _Scan(text, _sought(name)).mentions()
    return ((mention.start, mention.end) for mention in found if mention.form is not Form.SURNAME)


def is_mentioned(text: str, name: str) -> bool:
    return next(mentions(text, name), None) is not None


def surname_mentions(text: str, name: str) -> Iterator[tuple[int, int]]:
    """The start and end of the surname, whoever bears it."""
    return ((place.start, place.end) for place in _sought(name).places(text))


def _is_declined(match: NameMatch, readings: Sequence[tuple[NameReading, Likeness]]) -> bool:
    """After a given name as the lists have it, an ending may be a woman's: "Мария Воронцова"."""
    has_ending = bool(readings) and all(surname.declined_as for _, surname in readings)
    if has_ending and not readings[0][0].name.given:
        return match.given not in given_names()
    return has_ending or match.form is Form.DECLINED


class _Scan:
    """One pass through a text, which remembers who last bore the surname."""

    def __init__(self, text: str, sought: SoughtName) -> None:
        self._text = text
        self._sought = sought
        self._is_ours = False
        self._was_in_full = False
        self._others: set[str] = set()  # the initials of other people of the surname

    @cached_property
    def _language(self) -> str:
        return detect_language(self._text)

    def mentions(self) -> Iterator[Mention]:
        done = 0
        places = islice(self._sought.places(self._text), limits.PAGE_SURNAMES)
        for start, end, readings, whole in places:
            match = NameMatch(whole) if whole else self._match(start, end, readings)
            if match is None or start - match.before < done:
                continue
            is_initials = match.form is Form.INITIALS
            if is_initials and not self._was_in_full and match.given in self._others:
                continue  # "Walter Brackwater", and later "W. Brackwater"
            self._was_in_full |= not is_initials and match.form is not Form.SURNAME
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
                is_declined=_is_declined(match, readings),
            )

    def _match(
        self, start: int, end: int, readings: Sequence[tuple[NameReading, Likeness]]
    ) -> NameMatch | None:
        if match := self._as_typed(start, *readings[0]):
            return match
        word = self._text[start:end]
        before, after = words_before(self._text, start), words_after(self._text, end)
        for reading, surname in readings:
            if not reading.name.given:
                match = self._with_any_given_name(word, surname, before)
            else:
                match = match_name(reading.name, surname, before, after)
            if match is None:
                continue
            needs_cases = match.needs_cases or (surname.declined_as and not match.given[1:])
            if needs_cases and not self._declines(word, surname):
                continue
            if match := reading.checked(match, word, after):
                return match
        reading, surname = readings[0]
        is_surname = surname.form is Form.FULL or self._declines(word, surname)
        if reading.stands_alone and is_surname and word[0].isupper():
            return self._later_reference(before, after)
        return None

    def _as_typed(self, start: int, reading: NameReading, surname: Likeness) -> NameMatch | None:
        """Most mentions are just "Ana Ruiz", and these need no look at other words."""
        given = reading.name.given
        first = start - len(given) - 1
        is_plain = surname.form is reading.form is Form.FULL and reading.is_unconditional
        if not (is_plain and len(given) > 1 and self._text.endswith(f"{given} ", 0, start)):
            return None
        is_word = first == 0 or self._text[first - 1] in " \n"
        return NameMatch(Form.FULL, before=start - first, given=given) if is_word else None

    def _declines(self, word: str, surname: Likeness) -> bool:
        """Whether the text's language would give a name such an ending."""
        if surname.declined_as == GENITIVE:
            return self._language in _GENITIVE_IN_S
        is_slavic = script(word) != "latin" or _WEST_SLAVIC_LETTER.search(word)
        return bool(is_slavic) or self._language in _DECLINING

    def _later_reference(
        self, before: Sequence[Neighbour], after: Sequence[Neighbour]
    ) -> NameMatch | None:
        """The surname alone is whoever bore it last."""
        others = attached_before(before)
        if others and len(others[0].word) > 2:
            self._others.add(others[0].word[0])
        if not self._is_ours:
            return None
        if others and not self._is_common(others[0].word):
            self._is_ours = False
            return None
        starts_other_name = after and after[0].gap in (" ", "-") and is_name_word(after[0].word)
        is_inverted = after and after[0].gap == ", " and is_name_word(after[0].word)
        is_relative = before and fold(before[0].word) in _NOT_THE_BEARER
        return None if starts_other_name or is_inverted or is_relative else NameMatch(Form.SURNAME)

    def _with_any_given_name(
        self, word: str, surname: Likeness, before: Sequence[Neighbour]
    ) -> NameMatch | None:
        """For a name that is a surname alone: every bearer, with the given names beside it."""
        if word.islower() and not self._text.islower():
            return None
        names = names_before(word, before, self._is_common)
        given, *middle = [neighbour.word for neighbour in names] or [""]
        return NameMatch(
            surname.form,
            before=names[0].reach if names else 0,
            given=given,
            middle=tuple(middle),
            needs_cases=bool(surname.declined_as),
        )

    def _is_common(self, word: str) -> bool:
        """Whether a capitalised word is no name, since it is also written in lower case."""
        if len(word) == 1:
            return False
        is_stop_word = script(word) != "latin" and fold(word) in stop_words(self._language)
        return is_stop_word or self._text.find(f" {word.lower()} ", 0, _COMMON_WITHIN) >= 0


def passage(text: str, name: str, width: int = 280, found: Iterable[Mention] | None = None) -> str:
    """About `width` characters from where the text below the title first speaks of the name.

    `found` has the text's mentions, where they are known already.
    """
    body = text.partition("\n")[2] or text
    found = _Scan(text, _sought(name)).mentions() if found is None else found
    start = best_start(text, len(text) - len(body), name, found) - (len(text) - len(body))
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


def best_start(text: str, body: int, name: str, found: Iterable[Mention]) -> int:
    """Of the first mention in a line of prose from `body` on, rather than in a menu or heading."""
    first = None
    in_body = (m for m in found if m.start >= body and m.form is not Form.SURNAME)
    for mention in islice(in_body, _MOST_TRIED):
        start, end = mention.start, mention.end
        if first is not None and start > body + _SEARCHED:
            break
        before = text[max(start - _PROSE, body) : start].rpartition("\n")[2]
        if len(before) + len(text[end : end + _PROSE].partition("\n")[0]) >= _PROSE:
            return start
        first = start if first is None else first
    return body + next(surname_mentions(text[body:], name), (0, 0))[0] if first is None else first

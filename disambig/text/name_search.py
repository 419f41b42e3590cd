"""Finds the few words of a text that may be the surname, so that only those need a closer look."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from heapq import merge
from itertools import chain
from typing import NamedTuple

from anyascii import anyascii

from disambig.records import fold
from disambig.text.content import beyond_ascii
from disambig.text.name_forms import LETTER, NameMatch, Neighbour, is_name_word
from disambig.text.name_words import (
    STRENGTHS,
    Form,
    Likeness,
    is_known_given_name,
    likeness,
    openers,
)
from disambig.text.names import UNSPACED, Name, is_particle, listed, name_lists, parse_name
from disambig.text.romanisation import romanised, script

_JOINED_SCRIPT = re.compile(f"[{UNSPACED}\uac00-\ud7af]")
_HAN_OR_HANGUL = re.compile("[\u3400-\u9fff\uac00-\ud7af]{2,4}")
_SYLLABLE = "(?:[bpmfdtnlgkhjqxrzcsyw]|[zcs]h)[aeiou]{1,3}(?:ng?)?"
_TWO_SYLLABLES = re.compile(_SYLLABLE * 2)
_APOSTROPHE = re.compile("['’]")
_HAN = re.compile("[\u3400-\u9fff]")
_OTHER_INITIALS = "Ա-Ֆא-تث-يऀ-෿ა-ჿḀ-ỿ"  # any word that starts with these is looked at
_CAPITALS = (range(0xC0, 0x250), range(0x386, 0x3AC), range(0x400, 0x500))
_REST_OF_WORD = f"{LETTER}{{0,50}}(?:(?<=\\b[A-ZА-Яod])['’`´]{LETTER}{{1,50}})?"
_STABLE_CONSONANTS = "lmnrbd"  # every romanisation keeps these
_MOST_REMEMBERED = 20_000


@dataclass(frozen=True, kw_only=True)
class NameReading:
    """One way to read a typed name: "Ana Ruiz Gómez" is also "Ana Ruiz"."""

    name: Name
    form: Form = Form.FULL  # the surest that a mention of it can have
    stands_alone: bool = True  # whether its surname can refer back to the person
    is_shortened: bool = False  # it lacks the second surname
    is_whole: bool = False  # it is one word, and no other name goes with it
    needs_middle: bool = False

    @property
    def is_unconditional(self) -> bool:
        return not (self.is_shortened or self.is_whole or self.needs_middle)

    def checked(self, match: NameMatch, word: str, after: Sequence[Neighbour]) -> NameMatch | None:
        """The match as this reading allows it, given the surname as written and what follows."""
        goes_on = (self.is_shortened or self.is_whole) and _goes_on(after)
        if self.is_shortened and goes_on and not match.after:
            return None
        if self.is_whole and (goes_on or match.given):
            return None
        if self.needs_middle and (not match.middle or match.form is Form.OTHER_MIDDLE):
            return None
        if word.islower() and match.form is not Form.FULL:
            return None
        return (
            match._replace(form=self.form)
            if STRENGTHS[self.form] < STRENGTHS[match.form]
            else match
        )


def _goes_on(after: Sequence[Neighbour]) -> bool:
    """Whether another surname follows. Punctuation ends the name, even before a particle."""
    for word, gap, _ in after:
        if gap not in (" ", "-", "\xa0"):
            break
        if not is_particle(word):
            return gap == "-" or (gap == " " and is_name_word(word))
    return False


class Occurrence(NamedTuple):
    start: int
    end: int
    readings: Sequence[tuple[NameReading, Likeness]] = ()  # whose surname is here
    whole: Form | None = None  # set where the whole name is here, rather than its surname


class SoughtName:
    """A name and its aliases, prepared for searching many texts."""

    def __init__(self, typed: Sequence[str], verbatim: Container[str] = ()) -> None:
        """Those of the names that are in `verbatim` are also sought letter for letter."""
        self._readings: list[NameReading] = []
        self._whole_forms: list[Form] = []
        wholes: list[str] = []
        own = parse_name(typed[0])
        for place, one in enumerate(typed):
            name = parse_name(one)
            form = Form.ALIAS if place else Form.FULL
            if one in verbatim and not _JOINED_SCRIPT.search(one):
                wholes.append(f"({_verbatim_pattern(one)})")
                self._whole_forms.append(form)
            if _JOINED_SCRIPT.search(one):
                wholes.append(f"({'|'.join(_joined_patterns(name))})")
                self._whole_forms.append(form)
                self._readings += _romanised_readings("".join(one.split()))
            elif name.surname and own.given and not name.given:
                self._readings += _one_word_readings(own, name.surname)
            elif name.surname:
                self._readings += [replace(reading, form=form) for reading in _readings(name)]
        self.is_surname_alone = not own.given and not wholes
        self._whole = re.compile("|".join(wholes)) if wholes else None
        surnames = {reading.name.surname for reading in self._readings}
        self._words = _candidate_pattern(surnames) if surnames else None
        self._lower_case = {
            word for s in surnames for word in (s.lower(), fold(s)) if word.islower()
        }
        self._known: dict[str, list[tuple[NameReading, Likeness]]] = {}

    def places(self, text: str) -> Iterator[Occurrence]:
        """In order."""
        found = [self._capitalised(text)]
        found += [self._in_lower_case(text, word) for word in self._lower_case if word in text]
        if self._whole or not text.isascii():
            found.insert(0, self._whole_names(text))
        return merge(*found, key=lambda place: place.start) if len(found) > 1 else found[0]

    def _capitalised(self, text: str) -> Iterator[Occurrence]:
        for match in self._words.finditer(text) if self._words else ():
            if readings := self._readings_of(match[0]):
                yield Occurrence(*match.span(), readings)

    def _in_lower_case(self, text: str, word: str) -> Iterator[Occurrence]:
        for match in re.finditer(
            rf"{re.escape(word)}(?<![^\W\d_].{{{len(word)}}})(?![^\W\d_])", text
        ):
            yield Occurrence(*match.span(), self._readings_of(word))

    def _whole_names(self, text: str) -> Iterator[Occurrence]:
        if self._whole:
            for match in self._whole.finditer(text):
                yield Occurrence(*match.span(), whole=self._whole_forms[(match.lastindex or 1) - 1])
        elif self._readings and _HAN.search(beyond_ascii(text)):
            yield from _in_chinese(text, self._readings[0].name)

    def _readings_of(self, word: str) -> list[tuple[NameReading, Likeness]]:
        if word not in self._known:
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            found = ((r, likeness(r.name.surname, word)) for r in self._readings)
            self._known[word] = [(reading, like) for reading, like in found if like]
        return self._known[word]


def _readings(name: Name) -> list[NameReading]:
    readings = [NameReading(name=name, stands_alone=not name.has_two_surnames)]
    if name.particles:
        readings.append(
            NameReading(name=replace(name, surname=name.particles + name.surname.lower()))
        )
    if not name.middle and _is_in_chinese_order(name):
        turned = Name(given=name.surname, surname=name.given)
        readings.append(NameReading(name=turned, stands_alone=False))
    if name.has_two_surnames:
        shortened = replace(name, middle=name.middle[:-1], surname=name.middle[-1])
        readings.append(NameReading(name=shortened, is_shortened=True))
    if len(name.middle) == 1 and len(name.middle[0]) > 1:
        turned = Name(given=name.surname, middle=(name.given,), surname=name.middle[0])
        readings.append(NameReading(name=turned, stands_alone=False, needs_middle=True))
        if len(name.given) == 1:  # "J. Robert Oppenheimer" goes by Robert
            readings.append(NameReading(name=replace(name, given=name.middle[0], middle=())))
    return readings


def _is_in_chinese_order(name: Name) -> bool:
    """True of "Lin Shufen", whose second word is the given name and may be written "Shu-fen"."""
    is_given_name = _TWO_SYLLABLES.fullmatch(name.surname.lower())
    return bool(is_given_name) and name.given.lower() in _chinese_surnames()


@cache
def _chinese_surnames() -> frozenset[str]:
    return frozenset(map(romanised, "".join(listed("chinese_surnames"))))


def _one_word_readings(own: Name, alias: str) -> list[NameReading]:
    """An alias of one word is a nickname, another surname or a name on its own, like Banksy."""
    readings = [NameReading(name=replace(own, given=alias), form=Form.ALIAS, stands_alone=False)]
    if not is_known_given_name(alias):
        readings.append(NameReading(name=Name(given=own.given, surname=alias), form=Form.ALIAS))
        readings.append(NameReading(name=Name(surname=alias), form=Form.ALIAS, is_whole=True))
    return readings


def _joined_patterns(name: Name) -> list[str]:
    words = [name.given, *name.middle, name.surname]
    orders = ("".join(words), "".join(reversed(words)))
    return [r"[\s·・]?".join(map(re.escape, order)) for order in orders]


def _verbatim_pattern(typed: str) -> str:
    words = r"\s{1,3}".join(map(re.escape, typed.split()))
    return rf"(?<!\w)(?i:{_APOSTROPHE.sub(_APOSTROPHE.pattern, words)})(?!\w)"


def _romanised_readings(typed: str) -> list[NameReading]:
    """Wei Wang for 王伟."""
    if not _HAN_OR_HANGUL.fullmatch(typed):
        return []
    cut = 2 if len(typed) == 4 else 1  # 欧阳 is one surname.
    surname = name_lists()["korean_surnames"].get(typed[:cut]) or anyascii(typed[:cut]).capitalize()
    name = Name(given=anyascii(typed[cut:]).capitalize(), surname=surname)
    return [NameReading(name=name, form=Form.RESPELT)]


def _in_chinese(text: str, name: Name) -> Iterator[Occurrence]:
    """罗晓明 for Xiaoming Luo, typed in either order."""
    words = [fold(word) for word in (name.given, *name.middle, name.surname)]
    given_names = {words[-1]: "".join(words[:-1]), words[0]: "".join(words[1:])}
    characters = "".join(listed("chinese_surnames"))
    surnames = "".join(c for c in characters if given_names.get(romanised(c)))
    for match in re.finditer(f"[{surnames}]", text) if surnames else ():
        for end in (match.end() + 1, match.end() + 2):
            if romanised(text[match.end() : end]) == given_names[romanised(match[0])]:
                yield Occurrence(match.start(), end, whole=Form.RESPELT)
                break


@cache
def _romanised_capitals() -> dict[str, str]:
    """Accented Latin, Greek and Cyrillic capitals, each with the first letter of its sound."""
    capitals = filter(str.isupper, map(chr, chain(*_CAPITALS)))
    return {capital: romanised(capital)[:1] for capital in capitals}


def _capitals_heard_as(surname: str) -> str:
    wanted = openers(romanised(surname), by_ear=True)
    is_abjad = script(surname) == "abjad"
    return "".join(c for c, heard in _romanised_capitals().items() if is_abjad or heard in wanted)


def _candidate_pattern(surnames: set[str]) -> re.Pattern[str]:
    """Matches capitalised words, among them every form of the surnames and few others."""
    initials, outlines = "", []
    for surname in sorted(surnames):
        is_abjad, is_other = script(surname) == "abjad", script(surname) == "other"
        first = (
            "A-Z" if is_abjad else (openers(romanised(surname), by_ear=is_other) or "A-Z").upper()
        )
        kept = dict.fromkeys(c for c in romanised(surname)[1:] if c in _STABLE_CONSONANTS)
        inner = "".join(rf"[\w'’`´]{{0,12}}?[{c}{c.upper()}\x80-\u1fff]" for c in list(kept)[:2])
        initials += first + _capitals_heard_as(surname)
        outlines.append(f"(?<=[{first}]){'' if is_abjad else inner}")
    # `re` skips quickly to a leading set of letters, so the first letter is matched on its own.
    return re.compile(
        f"[{initials}{_OTHER_INITIALS}](?<!{LETTER}.)"
        f"(?=(?<![A-Z])|{'|'.join(outlines)}){_REST_OF_WORD}"
    )

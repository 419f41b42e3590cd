"""Finds the few words of a text that may be the surname, so that only those need a closer look."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import merge
from typing import NamedTuple

from anyascii import anyascii

from disambig.records import fold
from disambig.text.name_forms import LETTER, Match, Neighbour, is_name_word
from disambig.text.name_words import STRENGTHS, Form, Likeness, likeness
from disambig.text.names import UNSPACED, Name, is_particle, listed, name_lists, parse_name
from disambig.text.romanisation import romanised, script

_JOINED_SCRIPT = re.compile(f"[{UNSPACED}\uac00-\ud7af]")
_HAN_OR_HANGUL = re.compile("[\u3400-\u9fff\uac00-\ud7af]{2,3}")
_HAN = re.compile("[\u3400-\u9fff]")
_OTHER_INITIALS = "À-ÞĀ-ɏΆ-ΫЀ-ЯҐԱ-Ֆא-تث-يऀ-෿ა-ჿḀ-ỿ"
_REST_OF_WORD = f"{LETTER}*(?:(?<=\\b[ODLod])['’`´]{LETTER}+)?"
# Letters that may open the same name in two romanisations.
_OPENERS = ("ckqx", "cts", "hk", "eyji", "vw", "fp", "zsj", "gj", "ou", "dj", "ae")
_STABLE_CONSONANTS = "lmnrbd"  # every romanisation keeps these
_MOST_REMEMBERED = 20_000


@dataclass(frozen=True, kw_only=True)
class Reading:
    """One way to read a typed name: "Ana Ruiz Gómez" is also "Ana Ruiz"."""

    name: Name
    form: Form = Form.FULL  # the surest that a mention of it can have
    stands_alone: bool = True  # whether its surname can refer back to the person
    is_shortened: bool = False  # it lacks the second surname
    needs_middle: bool = False

    def checked(self, match: Match, word: str, after: Sequence[Neighbour]) -> Match | None:
        """The match as this reading allows it, given the surname as written and what follows."""
        following = next((n for n in after if not is_particle(n.word)), None)
        goes_on = following and following.gap in (" ", "-") and is_name_word(following.word)
        if self.is_shortened and goes_on and not match.after:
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


class Place(NamedTuple):
    start: int
    end: int
    readings: Sequence[tuple[Reading, Likeness]] = ()  # whose surname is here
    whole: Form | None = None  # set where the whole name is here, in a script without spaces


class SoughtName:
    """A name and its aliases, prepared for searching many texts."""

    def __init__(self, typed: Sequence[str]) -> None:
        self._readings: list[Reading] = []
        joined: list[str] = []
        for one in typed:
            name = parse_name(one)
            if _JOINED_SCRIPT.search(one):
                joined += _joined_patterns(name)
                self._readings += _romanised_readings("".join(one.split()))
            elif name.surname:
                self._readings += _readings(name)
        self._joined = re.compile("|".join(joined)) if joined else None
        surnames = {reading.name.surname for reading in self._readings}
        self._words = _candidate_pattern(surnames) if surnames else None
        self._lower_case = {
            word for s in surnames for word in (s.lower(), fold(s)) if word.islower()
        }
        self._known: dict[str, list[tuple[Reading, Likeness]]] = {}

    def places(self, text: str) -> Iterator[Place]:
        """In order."""
        found = [self._capitalised(text)]
        found += [self._in_lower_case(text, word) for word in self._lower_case if word in text]
        if not text.isascii():
            found.append(self._in_joined_script(text))
        return merge(*found, key=lambda place: place.start) if len(found) > 1 else found[0]

    def _capitalised(self, text: str) -> Iterator[Place]:
        for match in self._words.finditer(text) if self._words else ():
            if readings := self._readings_of(match[0]):
                yield Place(*match.span(), readings)

    def _in_lower_case(self, text: str, word: str) -> Iterator[Place]:
        for match in re.finditer(
            rf"{re.escape(word)}(?<![^\W\d_].{{{len(word)}}})(?![^\W\d_])", text
        ):
            yield Place(*match.span(), self._readings_of(word))

    def _in_joined_script(self, text: str) -> Iterator[Place]:
        if self._joined:
            for match in self._joined.finditer(text):
                yield Place(*match.span(), whole=Form.FULL)
        elif self._readings and _HAN.search(text):
            yield from _in_chinese(text, self._readings[0].name)

    def _readings_of(self, word: str) -> list[tuple[Reading, Likeness]]:
        if word not in self._known:
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            found = ((r, _surname_likeness(r.name.surname, word)) for r in self._readings)
            self._known[word] = [(reading, like) for reading, like in found if like]
        return self._known[word]


def _surname_likeness(surname: str, word: str) -> Likeness | None:
    if "abjad" not in (script(word), script(surname)):
        first = romanised(word[0])[:1]
        if first not in _openers(surname) + ("gu" if script(word) == "other" else ""):
            return None
    return likeness(surname, word)


def _readings(name: Name) -> list[Reading]:
    readings = [Reading(name=name, stands_alone=not name.has_two_surnames)]
    if name.particles:
        readings.append(Reading(name=replace(name, surname=name.particles + name.surname.lower())))
    if name.has_two_surnames:
        shortened = replace(name, middle=name.middle[:-1], surname=name.middle[-1])
        readings.append(Reading(name=shortened, is_shortened=True))
    if len(name.middle) == 1 and len(name.middle[0]) > 1:
        turned = Name(given=name.surname, middle=(name.given,), surname=name.middle[0])
        readings.append(Reading(name=turned, stands_alone=False, needs_middle=True))
        if len(name.given) == 1:  # "J. Robert Oppenheimer" goes by Robert
            readings.append(Reading(name=replace(name, given=name.middle[0], middle=())))
    return readings


def _joined_patterns(name: Name) -> list[str]:
    words = [name.given, *name.middle, name.surname]
    orders = ("".join(words), "".join(reversed(words)))
    return [r"[\s·・]?".join(map(re.escape, order)) for order in orders]


def _romanised_readings(typed: str) -> list[Reading]:
    """Wei Wang for 王伟."""
    if not _HAN_OR_HANGUL.fullmatch(typed):
        return []
    surname = name_lists()["korean_surnames"].get(typed[0]) or anyascii(typed[0])
    name = Name(given=anyascii(typed[1:]).capitalize(), surname=surname)
    return [Reading(name=name, form=Form.RESPELT)]


def _in_chinese(text: str, name: Name) -> Iterator[Place]:
    """罗晓明 for Xiaoming Luo, typed in either order."""
    words = [fold(word) for word in (name.given, *name.middle, name.surname)]
    given_names = {words[-1]: "".join(words[:-1]), words[0]: "".join(words[1:])}
    characters = "".join(listed("chinese_surnames"))
    surnames = "".join(c for c in characters if given_names.get(romanised(c)))
    for match in re.finditer(f"[{surnames}]", text) if surnames else ():
        for end in (match.end() + 1, match.end() + 2):
            if romanised(text[match.end() : end]) == given_names[romanised(match[0])]:
                yield Place(match.start(), end, whole=Form.RESPELT)
                break


def _openers(surname: str) -> str:
    first = romanised(surname)[:1] or surname[0]
    return first + "".join(group for group in _OPENERS if first in group)


def _candidate_pattern(surnames: set[str]) -> re.Pattern[str]:
    """Matches capitalised words, among them every form of the surnames and few others."""
    openers, outlines = "", []
    for surname in sorted(surnames):
        is_abjad = script(surname) == "abjad"
        first = "A-Z" if is_abjad else re.escape(_openers(surname).upper())
        kept = dict.fromkeys(c for c in romanised(surname)[1:] if c in _STABLE_CONSONANTS)
        inner = "".join(rf"[\w'’`´]*?[{c}{c.upper()}\x80-\u1fff]" for c in list(kept)[:2])
        openers += first
        outlines.append(f"(?<=[{first}]){'' if is_abjad else inner}")
    # `re` skips quickly to a leading set of letters, so the first letter is matched on its own.
    return re.compile(
        f"[{openers}{_OTHER_INITIALS}](?<!{LETTER}.)"
        f"(?=(?<![A-Z])|{'|'.join(outlines)}){_REST_OF_WORD}"
    )

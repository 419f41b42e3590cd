"""Whether two words are the same name."""

import re
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from disambig.records import fold
from disambig.text.names import given_names, is_particle, listed, name_lists, spellings
from disambig.text.romanisation import (
    bases,
    common_spelling,
    consonants,
    is_heard_as,
    romanised,
    script,
    sound,
)


class Form(StrEnum):
    """How a page has the name, from the surest form to the loosest."""

    FULL = "full"  # as typed, but for case, accents, order and added middle names
    DECLINED = "declined"
    ALIAS = "alias"  # one that the user gave
    RESPELT = "respelt"  # in another script or romanisation
    NICKNAME = "nickname"
    OTHER_NAME = "other name"  # one that another page gives, such as a married name
    INITIALS = "initials"
    OTHER_MIDDLE = "other middle name"  # than the one typed
    SURNAME = "surname"  # alone, after a fuller mention


STRENGTHS = dict(zip(Form, (1.0, 0.95, 0.9, 0.85, 0.7, 0.6, 0.5, 0.4, 0.3), strict=True))


GENITIVE = "s"  # as in the German "Merkels"


class Likeness(NamedTuple):
    form: Form
    declined_as: str = ""  # "m" or "f" for a Slavic case ending, or `GENITIVE`


_SHORTEST_RESPELT = 4  # Li and Lee, or Jan and Yan, are different names
_TELLING_CONSONANTS = 3  # with fewer, different names share a key
_KEPT_LETTERS = frozenset("bmnr")  # no romanisation or case ending takes these away
_OPENERS = ("ckqx", "cts", "hk", "eyji", "vw", "fp", "ou")
_OPENERS_BY_EAR = ("gh", "uw", "dgjz", "sz", "aeiouy", "ft")
_APOSTROPHES = re.compile("['’`´]")
_ARABIC_PREFIX = re.compile("^[وبلف]?ال|^لل")
_JOINED_ARTICLE = re.compile("^[ae]l(?=....)")
_DIMINUTIVE = re.compile("(?:ie|y)$")
_CASE_ENDING = re.compile(
    "(?<=...)(?:ov(?:á|é|ou|i)|owi|i?ego|i?emu|ého|ému|iej|ого|ому|ові)$"
    "|(?<=....)(?:j?[eo]m|[еоиы]м|(?<=sk)[iyý]m|(?<=r)j[au])$"
)
_LAST_VOWELS = re.compile("(?<=..)a(?=.a?$)|(?<=..)a$")
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")


@lru_cache(maxsize=16384)
def likeness(typed: str, written: str) -> Likeness | None:
    """How `written` is the name `typed`, if it is. Nicknames do not count here."""
    if _plain_spellings(typed) & _plain_spellings(written):
        return Likeness(Form.FULL)
    scripts = script(typed), script(written)
    if "abjad" in scripts:
        abjad, other = (typed, written) if scripts[0] == "abjad" else (written, typed)
        is_same = scripts[0] != scripts[1] and _has_consonants_of(abjad, romanised(other))
        return Likeness(Form.RESPELT) if is_same else None
    ours, theirs = romanised(typed), romanised(written)
    if not ours or theirs[:1] not in openers(ours, by_ear=scripts != ("latin", "latin")):
        return None
    if not _KEPT_LETTERS.intersection(ours).issubset(theirs):
        return None
    if _is_respelt(ours, theirs, scripts):
        return Likeness(Form.RESPELT)
    if theirs == f"{ours}s":
        return Likeness(Form.DECLINED, GENITIVE)
    declined = list(bases(theirs))
    if scripts[0] == scripts[1]:
        for base in declined:
            if base.word == ours:
                return Likeness(Form.DECLINED, base.gender)
        for base in bases(fold(written)):  # typed without its accents
            if base.word == fold(typed):
                return Likeness(Form.DECLINED, base.gender)
    for base in declined:
        if _is_respelt(ours, base.word, scripts):
            return Likeness(Form.RESPELT, base.gender)
    return None


def _has_consonants_of(abjad: str, latin: str) -> bool:
    """True of النجار with Najjar, with Alnajjar, and with Naggar as Egypt writes it."""
    stem = _ARABIC_PREFIX.sub("", abjad)
    if stem != abjad and not stem.startswith("ل"):
        latin = _JOINED_ARTICLE.sub("", latin)
    own = romanised(stem)
    keys = {consonants(own), consonants(own.replace("j", "g"))} - {""}
    return consonants(latin) in keys


@lru_cache(maxsize=256)
def openers(latin: str, *, by_ear: bool = False) -> str:
    """The letters with which another romanisation of the word may start."""
    groups = _OPENERS + _OPENERS_BY_EAR if by_ear else _OPENERS
    return latin[:1] + "".join(group for group in groups if latin[:1] in group)


def _plain_spellings(word: str) -> set[str]:
    if word.isascii() and word.isalpha():
        return {word.lower()}
    return spellings(_APOSTROPHES.sub("", word).replace("ĳ", "ij"))


def _is_respelt(ours: str, theirs: str, scripts: tuple[str, str]) -> bool:
    if scripts == ("latin", "other") and is_heard_as(ours, theirs):
        return True
    if scripts == ("other", "latin") and is_heard_as(theirs, ours):
        return True
    if min(len(ours), len(theirs)) < _SHORTEST_RESPELT:
        return False
    if not _KEPT_LETTERS.intersection(theirs).issubset(ours):
        return False  # this spares most words the slower comparison
    return _usual_spelling(ours) == _usual_spelling(theirs)


def _usual_spelling(latin: str) -> str:
    return common_spelling(_first_on_line("spellings").get(latin, latin))


@cache
def _first_on_line(key: str) -> dict[str, str]:
    """For each later word on a line of a list in `names.toml`, the first one."""
    lines = [line.split() for line in name_lists()[key].splitlines()]
    return {word: line[0] for line in lines for word in line[1:]}


@cache
def _nicknames() -> frozenset[tuple[str, str]]:
    """Pairs of a name and a nickname."""
    from nicknames import name_triplets

    return frozenset((name, nickname) for name, _, nickname in name_triplets())


@lru_cache(maxsize=4096)
def is_nickname(one: str, other: str) -> bool:
    """Whether either is short for the other, or both for the same name."""
    short, long = sorted((romanised(one), romanised(other)), key=len)
    full_names = _first_on_line("short_forms")
    if short in full_names or long in full_names:
        first, second = (_usual_spelling(full_names.get(word, word)) for word in (short, long))
        if first == second:
            return True
    # One letter more makes another name: Paula, Daniela.
    is_clipped = len(long) - len(short) > 1 and _DIMINUTIVE.sub("", short) in long
    return is_clipped and (long, short) in _nicknames()


@lru_cache(maxsize=16384)
def is_same_given_name(one: str, other: str) -> bool:
    """Whether one person could have both, in any scripts, cases and short forms, or as an initial.

    It is meant for telling people apart, so it gives the benefit of the doubt.
    """
    if not (one and other):
        return False
    if min(len(one), len(other)) == 1:
        return has_initial(one, other) if len(other) == 1 else has_initial(other, one)
    if likeness(one, other) or likeness(other, one):
        return True
    key = _word_key(one)
    if key == _word_key(other) and len(key.replace("a", "")) >= _TELLING_CONSONANTS:
        return True
    if is_nickname(one, other):
        return True
    return any(
        _is_one_name(first, second) for first in _nominatives(one) for second in _nominatives(other)
    )


def _nominatives(word: str) -> set[str]:
    """Romanised. The word itself is among them."""
    latin = romanised(word)
    return {latin, *(base.word for base in bases(latin))}


def _is_one_name(first: str, second: str) -> bool:
    """Either may have been romanised from a script that writes names by ear."""
    full_names = _first_on_line("short_forms")
    return (
        common_spelling(first) == common_spelling(second)
        or is_heard_as(first, second)
        or is_heard_as(second, first)
        or first == full_names.get(second)
        or second == full_names.get(first)
    )


def has_initial(name: str, initial: str) -> bool:
    if script(name) == script(initial):
        return fold(name[0]) == fold(initial)
    return sound(romanised(name))[:1] == sound(romanised(initial))[:1]


@cache
def _known_spellings() -> frozenset[str]:
    return frozenset(map(romanised, given_names())) | listed("short_forms") | listed("spellings")


@cache
def _english_names() -> dict[str, list[str]]:
    """By key. These are the names that other scripts most often write by ear."""
    by_key: dict[str, list[str]] = {}
    for name in {name for name, _ in _nicknames()} | listed("short_forms"):
        by_key.setdefault(_word_key(name), []).append(name)
    return by_key


@lru_cache(maxsize=4096)
def is_known_given_name(word: str) -> bool:
    """In any script or case."""
    if not _known_spellings().isdisjoint(_nominatives(word)):
        return True
    heard = _english_names().get(_word_key(word), ()) if script(word) == "other" else ()
    return any(likeness(name, word) for name in heard)


def sound_key(name: str) -> str:
    """Equal for a proper name across scripts, case endings, romanisations and nicknames.

    It keeps little of the vowels, so John and Jane share a key. A shared key is therefore a hint,
    to be weighed by its rarity; `is_same_given_name` tells the two apart.
    """
    words = _WORD.findall(name)
    return " ".join(_word_key(word) for word in words if len(words) == 1 or not is_particle(word))


@lru_cache(maxsize=65536)
def _word_key(word: str) -> str:
    latin = romanised(_CASE_ENDING.sub("", word.lower().removesuffix("'s").removesuffix("’s")))
    latin = _first_on_line("short_forms").get(latin, latin)
    latin = _first_on_line("spellings").get(latin, latin)
    return _LAST_VOWELS.sub("", sound(latin)) or fold(word)

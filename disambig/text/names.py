"""A typed name taken apart."""

import gzip
import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from disambig.records import fold
from disambig.text.content import plain_letters

PARTICLES = frozenset(
    "de del della di da das do dos du des la las le los y e i van von vd v d der den het ten ter "  # noqa: SIM905
    "te op in 't zu af al el bin ibn ben".split()
)
# Scripts whose words are not set off by spaces, or take endings without one.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"

GIVEN_NAMES = Path(__file__).with_name("given_names.txt.gz")  # from `benchmarks/gazetteer.py`

LONGEST_NAME = 200
_MOST_MIDDLE_NAMES = 4
_SPELT_OUT = str.maketrans(
    {"ä": "ae", "æ": "ae", "ö": "oe", "ø": "oe", "œ": "oe", "ü": "ue", "å": "aa"}
)
_WORD = re.compile(r"[^\s,.;_\-‐–\"“”()·・]+")
_REMARK = re.compile(r"(?<=\S) \([^()]*\)\s*$")  # "Ana Ruiz (lawyer)"
_HYPHENATED_START = re.compile(r"\s*\w+[-‐]")
# FRCPsych, M.Sc., Dipl.-Ing. and (Oxon), but not JoAnn.
_DEGREE = re.compile(
    r"(?!(?:[A-Z][a-z]+){2}$)(?:[A-Z][a-z]{0,4}\.?){2,8}(?:[-(].*)?|\w{2,}\..*|\(.*\)"
)


@cache
def name_lists() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@cache
def listed(key: str) -> frozenset[str]:
    """The words of one list in `names.toml`."""
    return frozenset(name_lists()[key].split())


@cache
def given_names() -> frozenset[str]:
    """Capitalised, in their own scripts."""
    return frozenset(gzip.decompress(GIVEN_NAMES.read_bytes()).decode().split("\n"))


@dataclass(frozen=True, kw_only=True)
class Name:
    given: str = ""  # "" for a surname alone
    middle: tuple[str, ...] = ()  # names and initials; may end with the first of two surnames
    particles: str = ""  # those just before the surname, joined: "vander"
    surname: str = ""
    has_two_surnames: bool = False


def parse_name(typed: str) -> Name:
    """Takes "Given Surname" or "Surname, Given", and leaves out titles and degrees."""
    first, *others = _REMARK.sub("", plain_letters(typed[:LONGEST_NAME])).split(",")
    # "Ruiz, A.M." has initials after its comma, and "RUIZ GÓMEZ, ANA" a given name.
    is_whole = len(_WORD.findall(first)) > 1 and not first.isupper()
    others = [part for part in others if not _is_degrees(part, after_whole_name=is_whole)]
    in_order = " ".join([*others[:1], first])
    words = _without_titles(_WORD.findall(re.sub(r"\b(Ph|M|J)\.D\b", r"\1D", in_order)))
    if not words:
        return Name()
    *before, surname = words
    particles = ""
    hyphenated = bool(_HYPHENATED_START.match(in_order))
    # "Al Gore" and "Ben Okri" have a given name; "Al-Zarfid" and "de Jong" have none.
    opens_with_particle = hyphenated or (words[0].islower() and not surname.islower())
    while before and is_particle(before[-1]) and (len(before) > 1 or opens_with_particle):
        particles = fold(before.pop()) + particles
    middle = [word for word in before[1:] if not is_particle(word)][:_MOST_MIDDLE_NAMES]
    has_two_surnames = (
        bool(middle)
        and len(middle[-1]) > 2
        and middle[-1].lower() != middle[-1].upper()  # not in a script without capitals
        and middle[-1].islower() == surname.islower()  # "Ban Ki-moon"
        and fold(middle[-1]) not in listed("second_given")
        and not (hyphenated and len(middle) == 1)
    )
    return Name(
        given=before[0] if before else "",
        middle=tuple(middle),
        particles=particles,
        surname=surname,
        has_two_surnames=has_two_surnames,
    )


def is_particle(word: str) -> bool:
    """A capital on its own is an initial."""
    return word.lower() in PARTICLES and (len(word) > 1 or word.islower())


def _is_degrees(part: str, *, after_whole_name: bool) -> bool:
    """Whether what follows a comma is "Ph.D." or "MD FRCS" rather than given names."""
    return all(
        fold(word.replace(".", "")) in listed("suffixes")
        or (after_whole_name and _DEGREE.fullmatch(word))
        for word in part.split()
    )


def _without_titles(words: list[str]) -> list[str]:
    """Leaves two words at least, since Major and Judge are names too."""
    while len(words) > 2 and fold(words[-1]) in listed("suffixes"):
        words = words[:-1]
    while len(words) > 2 and fold(words[0]) in listed("titles"):
        words = words[1:]
    if len(words) == 2 and fold(words[0]) in ("dr", "prof", "mr", "mrs", "ms") and words[1][1:]:
        return words[1:]
    return words


def spellings(word: str) -> set[str]:
    """Folded: `muller` and `mueller` for `Müller`."""
    return {fold(word), fold(word.lower().translate(_SPELT_OUT))}


def tidy_name(name: str) -> str:
    """`Marieke de Jong` for `MARIEKE_DE_JONG`; a name in mixed case keeps it."""
    name = " ".join(name.replace("_", " ").strip('"“” ').split())
    if not (name.isupper() or name.islower()):
        return name
    words = name.title().split()
    inner = [word.lower() if is_particle(word) or word == "Y" else word for word in words[1:-1]]
    return " ".join([*words[:1], *inner, *words[1:][-1:]])

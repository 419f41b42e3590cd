"""Known places, and words that name nothing. `benchmarks/gazetteer.py` builds the lists."""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("lists")


class Place(NamedTuple):
    level: str  # "country", "region", "code" (of a region), "city" or "town"
    english: str


def _lines(file: str) -> list[str]:
    return gzip.decompress((FOLDER / f"{file}.txt.gz").read_bytes()).decode().split("\n")


@cache
def places() -> dict[str, str]:
    """Each name with the rest of its line, which is split only for the few that are looked up."""
    return dict(line.split("\t", 1) for line in _lines("places"))


def find_place(name: str) -> Place | None:
    row = places().get(name)
    if row is None and len(name) > 3 and name.isupper():
        name = name.title()
        row = places().get(name)
    if row is None:
        return None
    level, english = row.split("\t")
    return Place(level, english or name)


@cache
def _common_words() -> frozenset[str]:
    return frozenset(_lines("common_words"))


def is_common_word(word: str) -> bool:
    """Whether it is an everyday English word that is not also a name."""
    return word.lower() in _common_words()

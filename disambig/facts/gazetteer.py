"""Known places, and words that name nothing. `benchmarks/gazetteer.py` builds the lists."""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("lists")
# American newspapers and reference books shorten the states' names like this.
_STATES = {
    "Ala": "Alabama", "Ariz": "Arizona", "Ark": "Arkansas", "Calif": "California",
    "Colo": "Colorado", "Conn": "Connecticut", "Fla": "Florida", "Ga": "Georgia", "Ill": "Illinois",
    "Ind": "Indiana", "Kan": "Kansas", "Ky": "Kentucky", "Md": "Maryland", "Mass": "Massachusetts",
    "Mich": "Michigan", "Minn": "Minnesota", "Mo": "Missouri", "Mont": "Montana", "Neb": "Nebraska",
    "Nev": "Nevada", "Okla": "Oklahoma", "Ore": "Oregon", "Pa": "Pennsylvania", "Tenn": "Tennessee",
    "Tex": "Texas", "Vt": "Vermont", "Va": "Virginia", "Wash": "Washington",
    "W.Va": "West Virginia", "Wis": "Wisconsin", "Wyo": "Wyoming",
}  # fmt: skip


class Place(NamedTuple):
    level: str  # "country", "region", "code" (of a region), "city" or "town"
    english: str


# The list has Western Australia, Grenada as Spanish writes it, and the District of Columbia.
_LIKELIER = {
    "WA": Place("code", "Washington"),
    "Granada": Place("city", "Granada"),
    "Вашингтон": Place("city", "Washington"),
}


def _lines(file: str) -> list[str]:
    return gzip.decompress((FOLDER / f"{file}.txt.gz").read_bytes()).decode().split("\n")


@cache
def places() -> dict[str, str]:
    """Each name with the rest of its line, which is split only for the few that are looked up."""
    return dict(line.split("\t", 1) for line in _lines("places"))


def find_place(name: str) -> Place | None:
    if name in _STATES:
        return Place("code", _STATES[name])
    if name in _LIKELIER:
        return _LIKELIER[name]
    row = places().get(name)
    if row is None and "." in name and name.isupper():
        row = places().get(name.replace(".", ""))  # "N.Y", "U.K"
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

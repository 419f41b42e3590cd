"""How common the name is: two John Smiths are less surprising than two Mirella Lapatas."""

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.clues.clue import Clue, Measure, Sign
from disambig.algorithms.evidence.rarity import RAREST, rarities
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.traits import Traits
from disambig.records import name_key

_FIGURES = ("given", "surname", "alone", "unlisted")
# A surname that the word list lacks may be common abroad, so it counts as neither rare nor common.
UNLISTED_NAME = (0.0, 0.0, 0.0, 1.0)


def _read(reading: SearchReading) -> dict[str, Array]:
    return {"name": np.tile(_figures(reading.corpus.name), (len(reading.corpus), 1))}


def _figures(name: str) -> tuple[float, ...]:
    words = [word for word in name_key(name.partition(",")[0]).split() if len(word) > 1]
    if len(words) < 2:
        return 0, 0, 1, 1
    given, surname = rarities([words[0], words[-1]], "en", thorough=True)
    if surname >= RAREST or not words[-1].isascii():
        return UNLISTED_NAME
    return given, surname, 0, 0


def _measure(figure: str) -> Measure:
    def compare(traits: Traits) -> Array:
        value = traits.array("name")[:, _FIGURES.index(figure)].mean()
        return np.broadcast_to(value, (traits.pages, traits.pages))

    return Measure(f"name.{figure}", compare, Sign.EITHER)


COMMONNESS = Clue(
    group="names",
    read=_read,
    says_for="Few people have this name",
    says_against="The name may belong to many people",
    measures=tuple(map(_measure, _FIGURES)),
)

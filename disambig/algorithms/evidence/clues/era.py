"""The times that two pages speak of."""

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.clues.clue import Clue, Measure, Sign
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.traits import Traits

_DECADES = np.arange(150, 204)
_BLUR = 2.5  # Decades this close still overlap.
_HALVING_DISTANCE = 15  # A year this many words from the name counts half.
_DOUBT = 0.5  # A page with few years says little about its era.


def _read(reading: SearchReading) -> dict[str, Array]:
    words = reading.words
    years = [int(s) if len(s) == 4 and s.isdecimal() else 0 for s in words.spellings]
    decade = np.array(years, np.int64)[words.spelling] // 10 - _DECADES[0]
    dated = (decade >= 0) & (decade < len(_DECADES))
    eras = np.zeros((words.pages, len(_DECADES)))
    weight = 1 / (1 + words.distance[dated] / _HALVING_DISTANCE)
    np.add.at(eras, (words.page[dated], decade[dated]), weight)
    blurred = eras @ np.exp(-((np.subtract.outer(_DECADES, _DECADES) / _BLUR) ** 2))
    blurred /= np.linalg.norm(blurred, axis=1, keepdims=True) + _DOUBT
    return {"era": blurred.astype(np.float32)}


def _apart(traits: Traits) -> Array:
    eras = traits.array("era")
    certainty = np.linalg.norm(eras, axis=1)
    apart: Array = np.outer(certainty, certainty) - eras @ eras.T
    return apart


ERA = Clue(
    group="years",
    read=_read,
    says_for="The years mentioned fit",
    says_against="The years mentioned do not fit",
    measures=(Measure("years.apart", _apart, Sign.AGAINST),),
)

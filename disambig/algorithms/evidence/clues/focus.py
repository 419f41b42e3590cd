"""How much each page says, and whether it is about the person or only lists them."""

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.clues.clue import Clue, Measure, of_both
from disambig.algorithms.evidence.reading import SearchReading

_NEAR = 30


def _read(reading: SearchReading) -> dict[str, Array]:
    words = reading.words

    def total(values: Array | None) -> Array:
        return np.bincount(words.page, values, words.pages)

    nearness = words.nearness(_NEAR)
    return {
        "length": np.log1p(total(None)) / 5,
        "mentions": np.log1p(words.in_full),
        "partial": np.log1p(words.in_part),
        "capitals": total(nearness * words.capitalised) / (total(nearness) + 1),
        "title": reading.titled,
        "nearness": total(nearness) / (total(None) + 1),
    }


def _measures(part: str) -> tuple[Measure, Measure]:
    return of_both(f"focus.{part}", lambda traits: traits.array(part))


FOCUS = Clue(
    group="focus",
    read=_read,
    says_for="How much each page says about the person",
    says_against="How much each page says about the person",
    measures=tuple(
        measure
        for part in ("length", "mentions", "partial", "capitals", "title", "nearness")
        for measure in _measures(part)
    ),
)

"""The pairs of adjacent words that two pages have in common."""

import numpy as np

from disambig.algorithms.evidence.bags import Array, Bag
from disambig.algorithms.evidence.clues.clue import (
    Clue,
    Measure,
    Sign,
    amount_shared,
    by_presence,
    likeness,
)
from disambig.algorithms.evidence.reading import SearchReading

_NEAR = 25


def _read(reading: SearchReading) -> dict[str, Bag]:
    words, phrases = reading.words, reading.phrases
    return {
        "phrases": phrases.bag(np.ones(len(words.term))),
        "capitalised phrases": phrases.bag(words.capitalised & np.roll(words.capitalised, 1)),
        "near phrases": phrases.bag(words.nearness(_NEAR)),
    }


def _distinctive(bag: Bag) -> Array:
    weights: Array = bag.rarity * bag.distinctiveness
    return weights


def _near_and_distinctive(bag: Bag) -> Array:
    weights: Array = by_presence(bag) * np.sqrt(bag.distinctiveness)
    return weights


PHRASES = Clue(
    group="words",
    read=_read,
    says_for="Shared phrases",
    says_against="Few shared phrases",
    measures=(
        Measure("phrases.all", amount_shared("phrases", _distinctive), Sign.FOR),
        Measure("phrases.proper", likeness("capitalised phrases", _distinctive), Sign.FOR),
        Measure("phrases.near", amount_shared("near phrases", _near_and_distinctive), Sign.FOR),
    ),
)

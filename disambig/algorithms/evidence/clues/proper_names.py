"""The particular people, places and organisations that two pages name, in any script.

Two dentists share their subject. Only one dentist's pages share a town and a practice too.
"""

import numpy as np

from disambig.algorithms.evidence.bags import Array, Bag
from disambig.algorithms.evidence.clues.clue import (
    Clue,
    Measure,
    Sign,
    amount_held,
    amount_shared,
    by_distinctiveness,
    by_presence,
    likeness,
    of_both,
)
from disambig.algorithms.evidence.reading import SearchReading

_NEAR = 15


def _read(reading: SearchReading) -> dict[str, Bag]:
    words = reading.words
    proper = words.items.proper[words.term]
    near = words.nearness(_NEAR) * proper
    return {
        "proper names": words.as_roots(words.bag(proper)),
        "near proper names": words.as_roots(words.bag(near)),
        "near full names": reading.phrases.bag(near * np.roll(proper, 1)),
    }


def _rarest(bag: Bag) -> Array:
    weights: Array = by_presence(bag) * bag.rarity * np.sqrt(bag.distinctiveness) / 4
    return weights


PROPER_NAMES = Clue(
    group="names",
    read=_read,
    says_for="The same people, places or organisations are named",
    says_against="Different people, places and organisations are named",
    measures=(
        Measure("proper.page", likeness("proper names", by_distinctiveness), Sign.FOR),
        Measure(
            "proper.near", likeness("near proper names", by_presence), Sign.FOR, identifies=True
        ),
        Measure(
            "proper.rare", amount_shared("near proper names", _rarest), Sign.FOR, identifies=True
        ),
        Measure("proper.full", amount_shared("near full names"), Sign.FOR, identifies=True),
        *of_both("proper.amount", amount_held("near proper names")),
    ),
)

"""How common the name is: two John Smiths are less surprising than two Mirella Lapatas.

The word list is English, and a name that is rare there may be common abroad. So a common name
counts against two pages, but a rare one is no reason to join them.
"""

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.clues.clue import Clue, Measure, Sign
from disambig.algorithms.evidence.rarity import rarities
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.traits import Traits
from disambig.records import name_key

_RARE = 6.5  # From this sum of a given name's and a surname's rarity on, a name is not common.


def _read(reading: SearchReading) -> dict[str, Array]:
    name, pages = reading.corpus.name.partition(",")[0], len(reading.corpus)
    words = [word for word in name_key(name).split() if len(word) > 1]
    rarity = _RARE
    if len(words) > 1:
        rarity = rarities([words[0], words[-1]], "en", thorough=True).sum()
    return {"commonness": np.full(pages, max(_RARE - rarity, 0.0))}


def _commonness(traits: Traits) -> Array:
    return np.broadcast_to(traits.array("commonness").mean(), (traits.pages, traits.pages))


COMMONNESS = Clue(
    group="names",
    read=_read,
    says_for="The name is not a common one",
    says_against="The name is a common one",
    measures=(Measure("name.common", _commonness, Sign.AGAINST),),
)

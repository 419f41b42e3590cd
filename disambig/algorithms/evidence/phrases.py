"""The pairs of adjacent words in a name's pages."""

import numpy as np

from disambig.algorithms.evidence.bags import Array, Bag, Items, summed
from disambig.algorithms.evidence.words import Words


class Phrases:
    def __init__(self, words: Words) -> None:
        self._pages, terms = words.pages, words.items
        self._second = second = np.flatnonzero(words.continues)
        self._page = words.page[second]
        keys = words.term[second - 1].astype(np.int64) * len(terms) + words.term[second]
        distinct, self._phrase = np.unique(keys, return_inverse=True)
        # (phrases,) the position in `Words` of the second word of one occurrence.
        self.example = np.zeros(len(distinct), np.int64)
        self.example[self._phrase] = second
        left, right = (terms.take(term) for term in np.divmod(distinct, max(len(terms), 1)))
        self.items = Items(
            code=left.code * np.uint64(3) + right.code,
            rarity=(left.rarity + right.rarity) / 2,
            proper=left.proper | right.proper,
        )

    def bag(self, counts: Array) -> Bag:
        """Each page's phrases, weighed by the `counts` of their second words."""
        own = counts[self._second]
        return summed(self._pages, self.items, page=self._page, item=self._phrase, count=own)

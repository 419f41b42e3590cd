"""The words, phrases and links that two pages have in common, to mark in their text."""

import numpy as np

from disambig.algorithms.evidence.bags import Array, Bag
from disambig.algorithms.evidence.reading import SearchReading
from disambig.decisions import Evidence
from disambig.features.link_graph import links_of

_MOST = 20
_NEAR, _FAR_WEIGHT = 30, 0.15
_PHRASE_BONUS = 1.5


class Highlights:
    def __init__(self, reading: SearchReading) -> None:
        self._reading, words = reading, reading.words
        nearness = _FAR_WEIGHT + words.nearness(_NEAR)
        self._terms = _Telling(words.bag(nearness), bonus=1)
        self._phrases = _Telling(reading.phrases.bag(nearness), bonus=_PHRASE_BONUS)

    def between(self, left: int, right: int) -> list[Evidence]:
        links = links_of(self._reading.corpus)
        originals = self._reading.words.original[[left, right]].tolist()
        shared = self._in_common(*originals)
        return shared + links.direct(left, right) + links.hubs(left, right)[:_MOST]

    def _in_common(self, left: int, right: int) -> list[Evidence]:
        words = self._reading.words
        own = np.flatnonzero(words.page == left)
        parts = {}
        for term, part in self._terms.strongest(left, right):
            parts[self._spelt(own[words.term[own] == term][0])] = part
        for phrase, part in self._phrases.strongest(left, right):
            second = self._reading.phrases.example[phrase]
            parts[f"{self._spelt(second - 1)} {self._spelt(second)}"] = part
        strongest, total = sorted(parts, key=parts.__getitem__, reverse=True), sum(parts.values())
        return [Evidence(text, parts[text] / total) for text in strongest[:_MOST]]

    def _spelt(self, place: int) -> str:
        words = self._reading.words
        return str(words.spellings[words.spelling[place]])


class _Telling:
    """A bag's items, weighed by how much they tell."""

    def __init__(self, bag: Bag, *, bonus: float) -> None:
        self._item = bag.item
        self._weight: Array = bonus * bag.damped * bag.rarity * np.sqrt(bag.distinctiveness)
        self._bounds = np.searchsorted(bag.page, np.arange(bag.pages + 1))

    def strongest(self, left: int, right: int) -> list[tuple[int, float]]:
        first, second = (slice(*self._bounds[page : page + 2]) for page in (left, right))
        shared, here, there = np.intersect1d(
            self._item[first], self._item[second], assume_unique=True, return_indices=True
        )
        both = self._weight[first][here] * self._weight[second][there]
        best = np.argsort(-both)[:_MOST]
        return list(zip(shared[best].tolist(), both[best].tolist(), strict=True))

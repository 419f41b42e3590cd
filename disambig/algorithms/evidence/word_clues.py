"""What two pages' words have in common."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from disambig.algorithms.evidence.matrices import (
    Matrix,
    Measures,
    cosine,
    distinctiveness,
    of_both,
    overlap,
    pages_with,
    reweighted,
)
from disambig.algorithms.evidence.words import Words

_DECADES = np.arange(150, 204)


@dataclass(frozen=True, eq=False)
class Phrases:
    """Pairs of adjacent words."""

    second: Matrix  # (occurrences,) the position of the second word in `Words`
    phrase: Matrix  # (occurrences,)
    example: Matrix  # (phrases,) the position of the second word of one occurrence
    rarity: Matrix  # (phrases,)

    def bag(self, words: Words, counts: Matrix) -> csr_array:
        """(pages, phrases): as `Words.bag`, but a phrase counts at most once."""
        kept = counts[self.second] > 0.02
        places = self.second[kept]
        cells = (words.page[places], self.phrase[kept])
        bag = csr_array((counts[places].astype(float), cells), (words.pages, len(self.rarity)))
        bag.data = np.minimum(bag.data, 1)
        return bag


def phrases_of(words: Words) -> Phrases:
    second = np.flatnonzero(words.continues)
    keys = words.term[second - 1].astype(np.int64) * len(words.rarity) + words.term[second]
    distinct, phrase = np.unique(keys, return_inverse=True)
    example = np.zeros(len(distinct), np.int64)
    example[phrase] = second
    rarity = (words.rarity[words.term[example - 1]] + words.rarity[words.term[example]]) / 2
    return Phrases(second, phrase, example, rarity)


def word_clues(words: Words) -> Measures:
    everything = words.bag(np.ones(len(words.term)))
    rarity, distinct = words.rarity, distinctiveness(everything)

    def alike(bag: csr_array, weights: Matrix) -> Matrix:
        return np.sqrt(cosine(reweighted(bag, np.log1p(bag.data), weights)))

    yield "page.all", alike(everything, rarity)
    yield "page.shared", alike(everything, rarity * distinct * (pages_with(everything) > 1))
    yield "page.rare", alike(everything, rarity**2 * distinct)
    yield "page.capitalised", alike(words.bag(words.capitalised), rarity * distinct)
    yield "near.close", alike(words.bag(np.exp(-words.distance / 8)), rarity)
    wide = words.bag(np.exp(-words.distance / 50))
    yield "near.wide", alike(wide, rarity)
    yield "near.distinct", alike(wide, rarity * distinct)
    roots = csr_array((rarity, words.root, np.arange(len(rarity) + 1)), (len(rarity),) * 2)
    cognates = reweighted(wide, np.log1p(wide.data), np.ones(len(rarity))) @ roots
    yield "near.cognates", np.sqrt(cosine(cognates))
    language = np.unique(words.languages, return_inverse=True)[1]
    yield "language.differs", language[:, None] != language


def phrase_clues(words: Words, phrases: Phrases) -> Measures:
    everything = phrases.bag(words, np.ones(len(words.term)))
    distinct = distinctiveness(everything)
    weights = phrases.rarity * distinct
    yield "phrases.all", np.log1p(overlap(reweighted(everything, 1, weights))) / 8
    proper = phrases.bag(words, words.capitalised & np.roll(words.capitalised, 1))
    yield "phrases.proper", np.sqrt(cosine(reweighted(proper, 1, weights)))
    near = phrases.bag(words, np.exp(-words.distance / 25))
    near = reweighted(near, near.data, phrases.rarity * np.sqrt(distinct))
    yield "phrases.near", np.log1p(overlap(near)) / 8


def era_clues(words: Words) -> Measures:
    """How far apart the years are that each page gives, those near the name above all."""
    years = [int(s) if len(s) == 4 and s.isdecimal() else 0 for s in words.spellings]
    decade = np.array(years, np.int64)[words.spelling] // 10 - _DECADES[0]
    dated = (decade >= 0) & (decade < len(_DECADES))
    eras = np.zeros((words.pages, len(_DECADES)))
    np.add.at(eras, (words.page[dated], decade[dated]), 1 / (1 + words.distance[dated] / 15))
    eras = eras @ np.exp(-((np.subtract.outer(_DECADES, _DECADES) / 2.5) ** 2))
    amount = np.linalg.norm(eras, axis=1)
    eras /= amount[:, None] + 0.5
    sure = amount / (amount + 0.5)
    yield "years.apart", np.outer(sure, sure) - eras @ eras.T


def focus_clues(words: Words) -> Measures:
    """How much each page says, and whether it is about the person or only lists them."""

    def total(values: Matrix | None) -> Matrix:
        return np.bincount(words.page, values, words.pages)

    nearness = np.exp(-words.distance / 30)
    yield from of_both("focus.length", np.log1p(total(None)) / 5)
    yield from of_both("focus.mentions", np.log1p(words.in_full))
    yield from of_both("focus.partial", np.log1p(words.in_part))
    yield from of_both(
        "focus.capitals", total(nearness * words.capitalised) / (total(nearness) + 1)
    )

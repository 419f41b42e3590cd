"""The words that two pages have in common, anywhere and near the name."""

import numpy as np

from disambig.algorithms.evidence.bags import Array, Bag
from disambig.algorithms.evidence.clues.clue import (
    Clue,
    Measure,
    Sign,
    by_distinctiveness,
    by_rarity,
    likeness,
)
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.traits import Traits

# A word's weight falls to a third over this many words from the name.
_CLOSE, _WIDE = 8, 50


def _read_page(reading: SearchReading) -> dict[str, Bag]:
    words = reading.words
    everything = words.bag(np.ones(len(words.term)))
    return {
        "words": everything,
        "capitalised words": words.bag(words.capitalised),
        "roots": words.as_roots(everything),
    }


def _read_near(reading: SearchReading) -> dict[str, Bag]:
    words = reading.words
    wide = words.bag(words.nearness(_WIDE))
    return {
        "close words": words.bag(words.nearness(_CLOSE)),
        "near words": wide,
        "near roots": words.as_roots(wide),
    }


def _only_shared(bag: Bag) -> Array:
    weights: Array = by_distinctiveness(bag) * (bag.spread[bag.item] > 1)
    return weights


def _rarest(bag: Bag) -> Array:
    weights: Array = by_distinctiveness(bag) * bag.rarity
    return weights


def _only_common_nouns(bag: Bag) -> Array:
    return np.where(bag.items.proper[bag.item], 0, by_rarity(bag))


def _languages_differ(traits: Traits) -> Array:
    language = traits.array("language")
    return np.not_equal.outer(language, language)


WHOLE_PAGE = Clue(
    group="words",
    read=_read_page,
    says_for="Similar words across both pages",
    says_against="Few telling words in common",
    measures=(
        Measure("page.all", likeness("words"), Sign.FOR),
        Measure("page.shared", likeness("words", _only_shared), Sign.FOR),
        Measure("page.rare", likeness("words", _rarest), Sign.FOR),
        Measure("page.capitalised", likeness("capitalised words", by_distinctiveness), Sign.FOR),
        Measure("page.cognates", likeness("roots", by_distinctiveness), Sign.FOR),
    ),
)

NEAR_THE_NAME = Clue(
    group="words",
    read=_read_near,
    says_for="Same words near the name",
    says_against="Few words in common near the name",
    measures=(
        Measure("near.close", likeness("close words"), Sign.FOR),
        Measure("near.wide", likeness("near words"), Sign.FOR),
        Measure("near.distinct", likeness("near words", by_distinctiveness), Sign.FOR),
        Measure("near.common", likeness("near words", _only_common_nouns), Sign.FOR),
        Measure("near.cognates", likeness("near roots"), Sign.FOR),
    ),
)

LANGUAGE = Clue(
    group="words",
    read=lambda reading: {"language": np.array(reading.corpus.languages, str)},
    measures=(
        # A shared language is no evidence, so this may only make up for the words that are lost.
        Measure(
            "language.differs",
            _languages_differ,
            Sign.FOR,
            says="Different languages, so fewer words can match",
        ),
    ),
)

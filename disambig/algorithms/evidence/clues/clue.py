"""What a clue is made of, and the comparisons that several clues use."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import IntEnum
from itertools import chain, product

import numpy as np

from disambig.algorithms.evidence.bags import Array, Bag
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.traits import Traits
from disambig.facts import agree, conflict

# Gives a (pages, pages) matrix, whose diagonal means nothing.
Comparison = Callable[[Traits], Array]


class Sign(IntEnum):
    """Which way a measure may speak, whatever the training data suggest."""

    AGAINST = -1
    EITHER = 0
    FOR = 1


# The log-odds of a fact that is seldom wrong, and of one that no likeness can outweigh.
STRONG, FORBIDDING = 2.0, -10.0

# The words of two pages, given by position, that a clue rests on.
Quoter = Callable[[SearchReading, int, int], tuple[str, ...]]


@dataclass(frozen=True)
class Measure:
    """One figure for each pair of pages."""

    key: str  # Weights files name the measure by this.
    compare: Comparison
    sign: Sign
    _: KW_ONLY
    identifies: bool = False  # It speaks of who a page is about, not merely of what.
    says: str = ""  # The clue's wording for a pair whose figure is not 0.
    # Log-odds that such a pair gets besides the fitted ones. Labelled pages state some facts too
    # seldom for their weight to be learned, though often enough to show that they are reliable.
    prior: float = 0

    @property
    def forbids(self) -> bool:
        """Whether such a pair is never one person, and neither are their groups."""
        return self.prior <= FORBIDDING


@dataclass(frozen=True, kw_only=True)
class Clue:
    """One kind of evidence, and one bar of an explanation."""

    group: str  # The setting `without` switches a group off.
    measures: tuple[Measure, ...]
    read: Callable[[SearchReading], Mapping[str, Bag | Array]] = lambda reading: {}
    # The wording, unless a measure says something more exact.
    says_for: str = ""
    says_against: str = ""
    quote: Quoter = lambda reading, left, right: ()


def quoting(*kinds: str) -> Quoter:
    """Quotes two facts of these kinds: a pair that conflicts or agrees, or else the first."""

    def quote(reading: SearchReading, left: int, right: int) -> tuple[str, ...]:
        pairs = list(product(reading.facts[left].of(*kinds), reading.facts[right].of(*kinds)))
        telling = (pair for relation in (conflict, agree) for pair in pairs if relation(*pair))
        return tuple(fact.quote or fact.text for fact in next(chain(telling, pairs), ()))

    return quote


Weighting = Callable[[Bag], Array]


def by_rarity(bag: Bag) -> Array:
    weights: Array = bag.damped * bag.rarity
    return weights


def by_distinctiveness(bag: Bag) -> Array:
    weights: Array = by_rarity(bag) * bag.distinctiveness
    return weights


def by_presence(bag: Bag) -> Array:
    """By rarity, with an item counting at most once."""
    weights: Array = np.minimum(bag.count, 1) * bag.rarity
    return weights


def likeness(part: str, weighting: Weighting = by_rarity) -> Comparison:
    """The root of the cosine, which spreads out the small values that most pairs have."""

    def compare(traits: Traits) -> Array:
        bag = traits.bag(part)
        return np.sqrt(bag.cosine(weighting(bag)))

    return compare


def amount_shared(part: str, weighting: Weighting = by_presence, scale: float = 8) -> Comparison:
    """How much two pages share, however much else they hold; `scale` brings it near 0 to 1."""

    def compare(traits: Traits) -> Array:
        bag = traits.bag(part)
        return np.log1p(bag.overlap(weighting(bag))) / scale

    return compare


def any_shared(part: str) -> Comparison:
    def compare(traits: Traits) -> Array:
        bag = traits.bag(part)
        return bag.overlap(bag.count) > 0

    return compare


def none_shared(part: str) -> Comparison:
    """Both pages have something of the kind, and nothing in common."""

    def compare(traits: Traits) -> Array:
        given = traits.bag(part).given
        return np.outer(given, given) & ~any_shared(part)(traits)

    return compare


def given_once(part: str) -> Comparison:
    def compare(traits: Traits) -> Array:
        given = traits.bag(part).given
        return np.not_equal.outer(given, given)

    return compare


def equal(codes: Array) -> Array:
    """(pages, pages) whether two pages have the same code. The code 0 equals nothing."""
    return np.equal.outer(codes, codes) & (codes != 0)


def amount_held(part: str) -> Callable[[Traits], Array]:
    """How much of the kind each page has, rare items counting for more."""

    def figure(traits: Traits) -> Array:
        bag = traits.bag(part)
        return np.log1p(bag.lengths(by_presence(bag)))

    return figure


def of_both(
    key: str, figure: Callable[[Traits], Array], sign: Sign = Sign.EITHER
) -> tuple[Measure, Measure]:
    """A figure of each page as two of each pair, which do not depend on the pair's order."""

    def measure(end: str, choose: np.ufunc) -> Measure:
        def compare(traits: Traits) -> Array:
            values = figure(traits).astype(np.float32)
            both: Array = choose.outer(values, values)
            return both

        return Measure(f"{key}_{end}", compare, sign)

    return measure("low", np.minimum), measure("high", np.maximum)

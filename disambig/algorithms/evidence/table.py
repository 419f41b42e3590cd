"""Every direct clue about every pair of some pages, as one table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import squareform

from disambig.algorithms.evidence.bags import Array, Bag, codes_of
from disambig.algorithms.evidence.clues import CLUES, MEASURES
from disambig.algorithms.evidence.clues.clue import Clue, Measure, equal
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.traits import Traits
from disambig.features.sites import known_sites

# Each measure's value for each pair, in SciPy's condensed order. Half precision keeps the table
# small, and rounds away the noise that the order of a sum leaves.
Columns = dict[str, NDArray[np.float16]]


@dataclass(frozen=True, eq=False, kw_only=True)
class PairTable:
    columns: Columns
    listing: Array  # (pages,) whether plainly about several people of the name.
    same_network: Array  # (pairs,) two profiles on one social network are not compared.
    proper_names: Bag | None  # None while that clue is switched off.

    @property
    def pages(self) -> int:
        return len(self.listing)

    def any_of(self, chosen: Callable[[Measure], object], *, above: float = 0) -> Array:
        """(pairs,) whether any of the chosen measures holds."""
        holds = np.zeros(len(self.same_network), bool)
        for key, values in self.columns.items():
            if chosen(MEASURES[key]):
                holds |= values > above
        return holds

    @cached_property
    def with_listing(self) -> Array:
        """(pairs,) whether either page is a listing."""
        return condensed(np.logical_or.outer(self.listing, self.listing))

    @cached_property
    def conflict(self) -> Array:
        """(pairs,) whether the pages state facts that cannot both be true of one person."""
        conflict: Array = self.any_of(lambda measure: measure.forbids) & ~self.with_listing
        return conflict

    @cached_property
    def prior(self) -> Array:
        """(pairs,) the log-odds that need no fitting."""
        prior = np.zeros(len(self.same_network), np.float32)
        for key, values in self.columns.items():
            if MEASURES[key].prior:
                prior[(values > 0) & ~self.with_listing] += MEASURES[key].prior
        return prior

    @cached_property
    def allowed(self) -> Array:
        allowed: Array = ~self.same_network & ~self.conflict
        return allowed


def condensed(matrix: Array) -> Array:
    """(pairs,) from (pages, pages)."""
    return matrix[_upper(len(matrix))]


def _upper(pages: int) -> Array:
    return ~np.tri(pages, dtype=bool)


def pair_number(left: int, right: int, pages: int) -> int:
    """The place of two different pages in the condensed order."""
    low, high = sorted((left, right))
    return low * pages - low * (low + 1) // 2 + high - low - 1


def square(values: Array) -> Array:
    """(pages, pages) from (pairs,), with 0 on the diagonal."""
    matrix: Array = squareform(values, "tomatrix", checks=False)
    return matrix


def read_traits(reading: SearchReading, clues: Sequence[Clue] = CLUES) -> Traits:
    urls = reading.corpus.urls
    networks = codes_of(map(known_sites().network, urls))
    parts: dict[str, Bag | Array] = {"network": networks, "listing": reading.listing}
    for read in dict.fromkeys(clue.read for clue in clues):
        parts.update(read(reading))
    return Traits(len(urls), parts)


def compared_pages(reading: SearchReading) -> Array:
    """The pages that have text and are no copies, by content, so that ranking cannot matter."""
    documents, urls = reading.corpus.documents, reading.corpus.urls
    pages = [page for page in np.unique(reading.words.original).tolist() if documents[page].text]
    return np.array(sorted(pages, key=lambda page: (documents[page].text, urls[page])), np.int64)


def shared_names(traits: Traits) -> Bag | None:
    return traits.bag("proper names").shared_only() if "proper names" in traits.parts else None


def compare_pages(traits: Traits, clues: Sequence[Clue] = CLUES) -> PairTable:
    upper = _upper(traits.pages)
    return PairTable(
        columns={
            measure.key: measure.compare(traits)[upper].astype(np.float16)
            for clue in clues
            for measure in clue.measures
        },
        proper_names=shared_names(traits),
        listing=traits.array("listing"),
        same_network=equal(traits.array("network"))[upper],
    )

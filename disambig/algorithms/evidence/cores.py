"""Groups of pages that surely go together, for measures that are taken between whole groups."""

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.table import condensed


class Cores:
    def __init__(self, core: Array) -> None:
        """`core` is (pages,): the number of each one's core."""
        self.size = np.bincount(core)
        self.members = np.equal.outer(np.arange(len(self.size)), core).astype(np.float32)
        self._order, self._starts = (
            np.argsort(core, kind="stable"),
            np.cumsum(self.size) - self.size,
        )
        self._cells = condensed(np.add.outer(core.astype(np.int64) * len(self.size), core))

    def best(self, matrix: Array) -> Array:
        """(cores, columns) the largest value among each core's rows."""
        return np.maximum.reduceat(matrix[self._order], self._starts)

    def sums(self, matrix: Array) -> Array:
        """(cores, cores) from (pages, pages)."""
        sums: Array = self.members @ matrix @ self.members.T
        return sums

    def means(self, matrix: Array) -> Array:
        """(cores, cores) over pairs of different pages, from (pages, pages)."""
        pairs = np.maximum(np.outer(self.size, self.size) - np.diag(self.size), 1)
        means: Array = self.sums(matrix) / pairs
        return means

    def by_pair(self, between: Array) -> Array:
        """(pairs,) from (cores, cores)."""
        return between.astype(np.float16).take(self._cells)

    def by_pair_apart(self, between: Array) -> Array:
        """The same, but 0 for two pages of one core."""
        return self.by_pair(np.where(np.eye(len(between), dtype=bool), 0, between))

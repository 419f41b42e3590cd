"""Clusters as centroids (thesis 5.3 to 5.8), kept up to date as clusters merge."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from disambig.decisions import Group


class Centroids:
    """Each cluster's features, their summed weights and how many of its pages have them."""

    def __init__(self, weights: csr_array, clusters: Sequence[Group]) -> None:
        self._width = weights.shape[1]
        bounds = weights.indptr[1:-1]
        features, sums = np.split(weights.indices, bounds), np.split(weights.data, bounds)
        pages = [(f, s, np.ones(len(f))) for f, s in zip(features, sums, strict=True)]
        self._rows = [_add([pages[page] for page in cluster]) for cluster in clusters]
        self._sizes = [len(cluster) for cluster in clusters]

    def merge(self, into: int, other: int) -> None:
        """Later clusters move up one place."""
        self._rows[into] = _add([self._rows[into], self._rows[other]])
        self._sizes[into] += self._sizes[other]
        del self._rows[other], self._sizes[other]

    def matrix(self, kind: str) -> csr_array:
        """(clusters, features), for `kind` "plain", "truncated" or "dficf"."""
        features, sums, pages = map(np.concatenate, zip(*self._rows, strict=True))
        lengths = np.array([len(row[0]) for row in self._rows])
        means = sums / np.repeat(self._sizes, lengths)
        bounds = np.concatenate([[0], np.cumsum(lengths)])
        if kind != "plain":
            icf = np.log(len(lengths) / np.maximum(np.bincount(features), 1))
            kept = _reach_median(pages * icf[features] if kind == "dficf" else means, bounds)
            features, means, bounds = features[kept], means[kept], np.searchsorted(kept, bounds)
        return csr_array((means, features, bounds), (len(lengths), self._width))


def merge_columns(matrix: csr_array, targets: NDArray[np.intp]) -> csr_array:
    """Move each column to its target, adding up those that meet."""
    moved = csr_array(
        (matrix.data, targets[matrix.indices], matrix.indptr), matrix.shape, copy=True
    )
    moved.sum_duplicates()
    return moved


_Row = tuple[NDArray[np.integer], NDArray[np.number], NDArray[np.number]]


def _add(rows: list[_Row]) -> _Row:
    if len(rows) == 1:
        return rows[0]
    features, sums, pages = map(np.concatenate, zip(*rows, strict=True))
    distinct, index = np.unique(features, return_inverse=True)
    return distinct, np.bincount(index, sums), np.bincount(index, pages)


def _reach_median(values: NDArray[np.float64], bounds: NDArray[np.int64]) -> NDArray[np.int64]:
    """Positions of the values that are not below the median of their row."""
    medians = np.zeros(len(bounds) - 1)
    for row, (start, end) in enumerate(pairwise(bounds.tolist())):
        if end > start:
            # No value lies between the two middle ones, so the upper one cuts like their mean.
            middle = (end - start) // 2
            medians[row] = np.partition(values[start:end], middle)[middle]
    # Values that are equal on paper can differ in the last digit.
    return np.flatnonzero(values >= np.repeat(medians * (1 - 1e-9), np.diff(bounds)))

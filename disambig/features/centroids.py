"""Clusters as centroids (thesis 5.3 to 5.8), kept up to date as clusters merge."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from disambig.decisions import Group

_ROUNDING = 1e-9  # Values that are equal on paper can differ in the last digit.


class _Row(NamedTuple):
    """One cluster. The three arrays run in parallel."""

    features: NDArray[np.integer]
    weight_sums: NDArray[np.number]
    page_counts: NDArray[np.number]


class Centroids:
    """Each cluster's features, their summed weights and how many of its pages have them."""

    def __init__(self, weights: csr_array, clusters: Sequence[Group]) -> None:
        self._width = weights.shape[1]
        bounds = weights.indptr[1:-1]
        features, sums = np.split(weights.indices, bounds), np.split(weights.data, bounds)
        pages = [_Row(f, s, np.ones(len(f))) for f, s in zip(features, sums, strict=True)]
        self._rows = [_add([pages[page] for page in cluster]) for cluster in clusters]
        self._sizes = [len(cluster) for cluster in clusters]

    def merge(self, into: int, other: int) -> None:
        """Add cluster `other` to cluster `into`. Those after `other` move up one place."""
        self._rows[into] = _add([self._rows[into], self._rows[other]])
        self._sizes[into] += self._sizes[other]
        del self._rows[other], self._sizes[other]

    def matrix(self, kind: str) -> csr_array:
        """The mean weights, with a row for each cluster and a column for each feature.

        A "plain" centroid keeps all features, a "truncated" one the heavier half, and a "dficf"
        one the half that is frequent in the cluster's pages and rare in other clusters.
        """
        features, sums, pages = map(np.concatenate, zip(*self._rows, strict=True))
        lengths = np.array([len(row.features) for row in self._rows])
        means = sums / np.repeat(self._sizes, lengths)
        bounds = np.concatenate([[0], np.cumsum(lengths)])
        if kind != "plain":
            inverse_cluster_frequency = np.log(len(lengths) / np.maximum(np.bincount(features), 1))
            merit = pages * inverse_cluster_frequency[features] if kind == "dficf" else means
            kept = _reach_median(merit, bounds)
            features, means, bounds = features[kept], means[kept], np.searchsorted(kept, bounds)
        return csr_array((means, features, bounds), (len(lengths), self._width))


def merge_columns(matrix: csr_array, targets: NDArray[np.intp]) -> csr_array:
    """Move each column to its target, adding up those that meet."""
    moved = csr_array(
        (matrix.data, targets[matrix.indices], matrix.indptr), matrix.shape, copy=True
    )
    moved.sum_duplicates()
    return moved


def _add(rows: list[_Row]) -> _Row:
    if len(rows) == 1:
        return rows[0]
    features, sums, pages = map(np.concatenate, zip(*rows, strict=True))
    distinct, index = np.unique(features, return_inverse=True)
    return _Row(distinct, np.bincount(index, sums), np.bincount(index, pages))


def _reach_median(values: NDArray[np.float64], bounds: NDArray[np.int64]) -> NDArray[np.int64]:
    """Positions of the values that are not below the median of their row."""
    medians = np.zeros(len(bounds) - 1)
    for row, (start, end) in enumerate(pairwise(bounds.tolist())):
        if end > start:
            # No value lies between the two middle ones, so the upper one cuts like their mean.
            middle = (end - start) // 2
            medians[row] = np.partition(values[start:end], middle)[middle]
    return np.flatnonzero(values >= np.repeat(medians * (1 - _ROUNDING), np.diff(bounds)))

"""Similarity and the adaptive threshold between pages or centroids, within and across languages.

Numbers in brackets are the thesis's formulas.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from disambig.features.weighting import with_values

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

_ROWS_AT_ONCE = 256


@dataclass(frozen=True, eq=False, kw_only=True)
class Languages:
    """The languages of each row and each feature. The masks have a column for each language."""

    policy: str  # "comparable" or "balanced"
    of_rows: NDArray[np.bool_]  # the languages of a page, or of a cluster's pages [7.11]
    of_features: NDArray[np.bool_]  # the languages of the pages that have the feature [7.8]


def one_hot(labels: Sequence[str]) -> NDArray[np.bool_]:
    """A row for each label and a column for each distinct one. An empty label is in no column."""
    distinct = sorted(set(labels) - {""})
    return np.array(labels, dtype=str)[:, None] == np.array(distinct, dtype=str)


def languages_of(counts: csr_array, page_languages: Sequence[str], policy: str) -> Languages | None:
    """Returns None if the policy ignores languages, or all pages are in the same one."""
    of_rows = one_hot(page_languages)
    if policy not in ("comparable", "balanced") or of_rows.shape[1] < 2:
        return None
    return Languages(
        policy=policy, of_rows=of_rows, of_features=counts.T @ of_rows.astype(float) > 0
    )


def ratio(top: Floats, bottom: Floats) -> Floats:
    """Divide, giving 0 where `bottom` is 0."""
    return top / np.where(bottom > 0, bottom, np.inf)


def adaptive_threshold(shared: Floats, left: Floats, right: Floats, words: float) -> Floats:
    """The similarity that two rows must beat, which falls as they share more [4.7 to 4.9].

    `shared`, which is at least 1, `left` and `right` count features; `words` is their length.
    """
    fewer, more = np.minimum(left, right), np.maximum(left, right)
    unshared = fewer - shared
    return (unshared / fewer + unshared / more) / (2 * words)


class Vectors:
    """Rows of feature weights, for pages or centroids, that can be compared with each other.

    `measure` is "cosine" or "jaccard". A row's size is its number of features, and its mass is
    the sum of their weights, squared for the cosine.
    """

    def __init__(
        self,
        weights: csr_array,
        measure: str,
        *,
        feature_length: float = 1,
        languages: Languages | None = None,
    ) -> None:
        self.weights, self.measure = weights, measure
        self.feature_length, self.languages = feature_length, languages
        self._present = with_values(weights, np.ones(weights.nnz))
        self._binary = bool((weights.data == 1).all())
        mass = with_values(weights, weights.data**2) if measure == "cosine" else weights
        # Shared features are always comparable, so languages change only each row's size and mass.
        # Column 0 counts all features; the others those comparable with one set of languages.
        counted = np.ones((weights.shape[1], 1))
        self._column = np.zeros(weights.shape[0], np.int64)
        if languages:
            sets, set_of_row = np.unique(languages.of_rows, axis=0, return_inverse=True)
            counted = np.hstack([counted, languages.of_features @ sets.T])
            self._column = set_of_row + 1
        self._size, self._mass = self._present @ counted, mass @ counted

    def compare(self, row: int | None = None) -> tuple[Floats, Floats]:
        """Returns the similarities and the adaptive thresholds of all pairs of rows.

        Both have the shape (rows, rows) or, if only `row` is compared, (1, rows).
        """
        count = self.weights.shape[0]
        wanted = range(count) if row is None else range(row, row + 1)
        similarity = np.zeros((len(wanted), count))
        threshold = np.full((len(wanted), count), 1 / self.feature_length)
        # A block at a time and only where something is shared, to spare memory and time.
        for start in range(0, len(wanted), _ROWS_AT_ONCE):
            rows = wanted[start : start + _ROWS_AT_ONCE]
            shared, overlap = self._overlaps(rows)
            left, right = np.nonzero(shared)
            measured = self._measure(
                left + rows[0], right, shared[left, right], overlap[left, right]
            )
            similarity[left + start, right], threshold[left + start, right] = measured
        return similarity, threshold

    def _measure(self, left: Indices, right: Indices, shared: Floats, overlap: Floats) -> Floats:
        """For some pairs of rows, a row of their similarities above one of their thresholds."""

        def by(of_left: Indices | int, of_right: Indices | int) -> tuple[Floats, Floats]:
            """The same by the features that these columns count, and how many those are."""
            sizes = self._size[left, of_left], self._size[right, of_right]
            one, other = self._mass[left, of_left], self._mass[right, of_right]
            whole = np.sqrt(one * other) if self.measure == "cosine" else one + other - overlap
            threshold = adaptive_threshold(shared, *sizes, self.feature_length)
            return np.stack([ratio(overlap, whole), threshold]), np.add(*sizes)

        by_all, size = by(0, 0)
        if not self.languages:
            return by_all
        by_comparable, comparable = by(self._column[right], self._column[left])  # [7.9, 7.10]
        if self.languages.policy == "comparable":
            return by_comparable
        return by_comparable + comparable / size * (by_all - by_comparable)  # [7.14 to 7.16]

    def _overlaps(self, rows: range) -> tuple[Floats, Floats]:
        """How many features these rows share with every row, and the measure's numerator.

        That is the dot product for the cosine, and the sum of the minima for Jaccard.
        """
        shared = _products(self._present, rows)
        if self._binary:
            return shared, shared
        if self.measure == "cosine":
            return shared, _products(self.weights, rows)
        return shared, np.array([self._minima(row) for row in rows])

    def _minima(self, row: int) -> Floats:
        entries = slice(self.weights.indptr[row], self.weights.indptr[row + 1])
        holders = self._by_feature[:, self.weights.indices[entries]]
        own = np.repeat(self.weights.data[entries], np.diff(holders.indptr))
        minima = np.minimum(own, holders.data)
        return np.bincount(holders.indices, minima, holders.shape[0]).astype(float)

    @cached_property
    def _by_feature(self) -> csc_array:
        return self.weights.tocsc()

    def shared(self, left: int, right: int) -> tuple[Indices, Floats]:
        """The features that two rows share, and what each adds to their overlap."""
        both = np.flatnonzero(_dense_row(self._present, left) * _dense_row(self._present, right))
        combine = np.multiply if self.measure == "cosine" else np.minimum
        return both, combine(_dense_row(self.weights, left), _dense_row(self.weights, right))[both]


def _dense_row(matrix: csr_array, row: int) -> Floats:
    entries = slice(matrix.indptr[row], matrix.indptr[row + 1])
    dense = np.zeros(matrix.shape[1])
    dense[matrix.indices[entries]] = matrix.data[entries]
    return dense


def _products(matrix: csr_array, rows: range) -> Floats:
    products: Floats
    if len(rows) == 1:
        products = (matrix @ _dense_row(matrix, rows[0]))[None]
    else:
        products = (matrix @ matrix[rows.start : rows.stop].T).toarray().T
    return products

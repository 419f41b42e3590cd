"""Similarity and the adaptive threshold between pages or centroids, within and across languages.

Numbers in brackets are the thesis's formulas.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from disambig.features.weighting import row_of_entries, with_values

Floats = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Languages:
    policy: str  # "comparable" or "balanced"
    of_rows: NDArray[np.bool_]  # (rows, languages) [7.11]
    of_features: NDArray[np.bool_]  # (features, languages) [7.8]


def one_hot(labels: Sequence[str]) -> NDArray[np.bool_]:
    """(labels, distinct labels); an empty label is in no column."""
    distinct = sorted(set(labels) - {""})
    return np.array(labels, dtype=str)[:, None] == np.array(distinct, dtype=str)


def languages_of(counts: csr_array, page_languages: Sequence[str], policy: str) -> Languages | None:
    """None where languages make no difference."""
    of_rows = one_hot(page_languages)
    if policy not in ("comparable", "balanced") or of_rows.shape[1] < 2:
        return None
    return Languages(policy, of_rows, counts.T @ of_rows.astype(float) > 0)


def ratio(top: Floats, bottom: Floats) -> Floats:
    """`top / bottom`, and 0 where `bottom` is."""
    return top / np.where(bottom > 0, bottom, np.inf)


def adaptive_threshold(shared: Floats, left: Floats, right: Floats, words: float) -> Floats:
    """[4.7 to 4.9], from how many features two rows share and how many each has."""
    fewer, more = np.minimum(left, right), np.maximum(left, right)
    unshared = fewer - shared
    return np.where(shared > 0, ratio(unshared, fewer) + ratio(unshared, more), 2) / (2 * words)


class Vectors:
    """Weighted rows that can be compared with each other. `words` is the length of a feature."""

    def __init__(
        self, weights: csr_array, measure: str, words: float = 1, languages: Languages | None = None
    ) -> None:
        self.weights, self.measure, self.words, self.languages = weights, measure, words, languages
        self._present = with_values(weights, np.ones(weights.nnz))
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
        """Similarities and adaptive thresholds: (rows, rows), or (1, rows) for one row."""
        rows = slice(None) if row is None else slice(row, row + 1)
        shared, overlap = _products(self._present, row), self._overlap(row)

        def measured(sizes: tuple[Floats, Floats], masses: tuple[Floats, Floats]) -> Floats:
            if self.measure == "cosine":
                similarity = ratio(overlap, np.sqrt(masses[0] * masses[1]))
            else:
                similarity = ratio(overlap, masses[0] + masses[1] - overlap)
            return np.stack([similarity, adaptive_threshold(shared, *sizes, self.words)])

        def whole(table: Floats) -> tuple[Floats, Floats]:
            return table[rows, :1], table[:, 0]

        def comparable(table: Floats) -> tuple[Floats, Floats]:
            return table[rows][:, self._column], table[:, self._column[rows]].T  # [7.9, 7.10]

        result = measured(whole(self._size), whole(self._mass))
        if self.languages:
            sizes = comparable(self._size)
            across = measured(sizes, comparable(self._mass))
            share = ratio(np.add(*sizes), np.add(*whole(self._size)))  # [7.14]
            balanced = self.languages.policy == "balanced"
            result = across + share * (result - across) if balanced else across  # [7.15, 7.16]
        return result[0], result[1]

    def _overlap(self, row: int | None) -> Floats:
        """Dot products for cosine; sums of minima for weighted Jaccard."""
        if self.measure == "cosine":
            return _products(self.weights, row)
        weights, count = self.weights, self.weights.shape[0]
        owner = row_of_entries(weights)
        minima = (
            np.minimum(weights.data, _dense_row(weights, i)[weights.indices])
            for i in (range(count) if row is None else [row])
        )
        return np.array([np.bincount(owner, values, count) for values in minima]).reshape(-1, count)

    def shared(self, left: int, right: int) -> tuple[NDArray[np.intp], Floats]:
        """The features that two rows share, and what each adds to their overlap."""
        both = np.flatnonzero(_dense_row(self._present, left) * _dense_row(self._present, right))
        combine = np.multiply if self.measure == "cosine" else np.minimum
        return both, combine(_dense_row(self.weights, left), _dense_row(self.weights, right))[both]


def _dense_row(matrix: csr_array, row: int) -> Floats:
    entries = slice(matrix.indptr[row], matrix.indptr[row + 1])
    dense = np.zeros(matrix.shape[1])
    dense[matrix.indices[entries]] = matrix.data[entries]
    return dense


def _products(matrix: csr_array, row: int | None) -> Floats:
    products: Floats = (
        (matrix @ matrix.T).toarray() if row is None else (matrix @ _dense_row(matrix, row))[None]
    )
    return products

"""Term weights (thesis 3.3 to 3.10). A weight of zero stays stored: the page has the feature."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

_NO_VARIANCE = 1e-12  # what rounding leaves when all pages have a feature equally often


def with_values(matrix: csr_array, values: NDArray[np.floating]) -> csr_array:
    """A matrix with the same stored entries, which hold other values."""
    return csr_array((values, matrix.indices, matrix.indptr), matrix.shape)


def row_of_entries(matrix: csr_array) -> NDArray[np.int64]:
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def _binary(counts: csr_array) -> NDArray[np.float64]:
    return np.ones(counts.nnz)


def _tf(counts: csr_array) -> NDArray[np.float64]:
    return counts.data / counts.sum(axis=1)[row_of_entries(counts)]


def _tfidf(counts: csr_array) -> NDArray[np.float64]:
    return _tf(counts) * np.log(counts.shape[0] / np.bincount(counts.indices)[counts.indices])


def _zscore(counts: csr_array) -> NDArray[np.float64]:
    pages, feature = counts.shape[0], counts.indices
    mean = np.bincount(feature, counts.data)[feature] / pages
    variance = np.bincount(feature, counts.data**2)[feature] / pages - mean**2
    # Shifted to start at 1, since the similarities need positive weights.
    scores = (counts.data - mean) / np.sqrt(np.where(variance > _NO_VARIANCE, variance, 1))
    return scores - scores.min(initial=np.inf) + 1


WEIGHTINGS: dict[str, Callable[[csr_array], NDArray[np.float64]]] = {
    "binary": _binary,
    "tf": _tf,
    "tfidf": _tfidf,
    "zscore": _zscore,
}


def weigh(counts: csr_array, weighting: str) -> csr_array:
    return with_values(counts, WEIGHTINGS[weighting](counts))

"""Sparse rows, one a page, and the (pages, pages) matrices made from them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Matrix = NDArray[Any]
# Each measure's key is "topic.detail"; an explanation adds up the measures of a topic.
Measures = Iterator[tuple[str, Matrix]]

_DENSE_FROM = 0.04  # a column that this share of the pages has is faster to multiply dense


def rows_of(items: Sequence[Iterable[Hashable]]) -> csr_array:
    """(pages, distinct items): 1 where the page has the item."""
    numbers: defaultdict[Hashable, int] = defaultdict(count().__next__)
    rows = [{numbers[item] for item in own} for own in items]
    columns = np.array([column for row in rows for column in row], np.int64)
    bounds = np.cumsum([0, *map(len, rows)])
    return csr_array((np.ones(len(columns)), columns, bounds), (len(rows), len(numbers)))


def pages_with(rows: csr_array) -> NDArray[np.int64]:
    return np.bincount(rows.indices, minlength=rows.shape[1])


def distinctiveness(rows: csr_array) -> Matrix:
    """(columns,) from near 0, for what every page has, to 1 for what one page has."""
    pages = rows.shape[0] + 1
    return np.log(pages / np.maximum(pages_with(rows), 1)) / np.log(pages)


def reweighted(rows: csr_array, values: Matrix | float, by_column: Matrix) -> csr_array:
    return csr_array((values * by_column[rows.indices], rows.indices, rows.indptr), rows.shape)


def overlap(rows: csr_array) -> Matrix:
    """The dot product of each two different rows; the diagonal means nothing."""
    spread = pages_with(rows)
    common = spread > max(_DENSE_FROM * rows.shape[0], 8)
    dense, sparse = rows[:, common].toarray(), rows[:, (spread > 1) & ~common]
    product: Matrix = (sparse @ sparse.T).toarray()
    product += dense @ dense.T
    return product


def cosine(rows: csr_array) -> Matrix:
    row = np.repeat(np.arange(rows.shape[0]), np.diff(rows.indptr))
    lengths = np.sqrt(np.bincount(row, rows.data**2, rows.shape[0])) + 1e-12
    return overlap(csr_array((rows.data / lengths[row], rows.indices, rows.indptr), rows.shape))


def of_both(key: str, values: Matrix) -> Measures:
    """A figure of each page as two of each pair, which do not depend on the pair's order."""
    values = values.astype(np.float32)
    yield f"{key}_low", np.minimum.outer(values, values)
    yield f"{key}_high", np.maximum.outer(values, values)

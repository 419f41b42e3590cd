"""Weighted items of each page, such as words or employers, and how far two pages share them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array
from xxhash import xxh3_64_intdigest

Array = NDArray[Any]

_NEGLIGIBLE = 0.02
# Beyond this many cells, only the items that many pages have are multiplied as a dense matrix.
_DENSE_CELLS = 100_000
_DENSE_SHARE = 0.05


@dataclass(frozen=True, eq=False, kw_only=True)
class Items:
    """What a bag can hold. Each array has the shape (items,)."""

    code: Array  # A hash, by which training recognises an item in another search.
    rarity: Array  # From 0.2 for an everyday item to 5 for one that is all but unique.
    proper: Array  # Whether it names a particular thing, as "Duluth" does and "dentist" does not.

    def __len__(self) -> int:
        return len(self.code)

    def take(self, chosen: Array) -> "Items":
        return Items(code=self.code[chosen], rarity=self.rarity[chosen], proper=self.proper[chosen])


@dataclass(frozen=True, eq=False, kw_only=True)
class Bag:
    """A sparse (pages, items) matrix. `page`, `item` and `count` list its cells, page by page."""

    pages: int
    items: Items
    page: Array
    item: Array
    count: Array

    @cached_property
    def spread(self) -> Array:
        """(items,) how many pages have each."""
        return np.bincount(self.item, minlength=len(self.items))

    @cached_property
    def rarity(self) -> Array:
        """(cells,) how rare each cell's item is in the world."""
        rarity: Array = self.items.rarity[self.item]
        return rarity

    @cached_property
    def distinctiveness(self) -> Array:
        """(cells,) from near 0, for an item that every page has, to 1 for what one page has."""
        by_spread = 1 - np.log(np.arange(1, self.pages + 1)) / np.log(self.pages + 1)
        distinctiveness: Array = by_spread.astype(np.float32)[self.spread[self.item] - 1]
        return distinctiveness

    @cached_property
    def damped(self) -> Array:
        """(cells,) the counts on a scale where the tenth occurrence adds less than the first."""
        damped: Array = np.log1p(self.count)
        return damped

    @cached_property
    def given(self) -> Array:
        """(pages,) whether each has any item."""
        return np.bincount(self.page, minlength=self.pages) > 0

    def lengths(self, weights: Array) -> Array:
        """(pages,) the Euclidean length of each page's `weights`, which are (cells,)."""
        return np.sqrt(np.bincount(self.page, weights * weights, self.pages)).astype(np.float32)

    def overlap(self, weights: Array, right_weights: Array | None = None) -> Array:
        """(pages, pages) the dot product of each two different pages' weights.

        With `right_weights`, the row's page has `weights` and the column's page has those.
        """
        dense, sparse = self._layout
        left = dense.filled(weights)
        product: Array = left @ (left if right_weights is None else dense.filled(right_weights)).T
        if len(sparse.cells):
            rows = sparse.compressed(weights)
            columns = rows if right_weights is None else sparse.compressed(right_weights)
            product += (rows @ columns.T).toarray()
        return product

    def cosine(self, weights: Array) -> Array:
        lengths = self.lengths(weights) + 1e-9
        cosine = self.overlap(weights)
        cosine /= np.outer(lengths, lengths)
        return cosine

    @cached_property
    def _layout(self) -> tuple["_Block", "_Block"]:
        """The items that are multiplied dense, and those that are multiplied sparse."""
        shared = dense = self.spread > 1
        if np.count_nonzero(shared) * self.pages > _DENSE_CELLS:
            dense = self.spread > max(_DENSE_SHARE * self.pages, 8)
        return self._block(dense), self._block(shared & ~dense)

    def _block(self, chosen: Array) -> "_Block":
        cells = np.flatnonzero(chosen[self.item])
        column = (np.cumsum(chosen, dtype=np.int32) - 1)[self.item[cells]]
        return _Block(cells, self.page[cells], column, (self.pages, int(chosen.sum())))

    def take(self, pages: Array) -> "Bag":
        """The bag of some pages, in the order given."""
        bounds = np.searchsorted(self.page, np.arange(self.pages + 1))
        sizes = np.diff(bounds)[pages]
        cells = np.repeat(bounds[pages] - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum())
        page = np.repeat(np.arange(len(pages), dtype=np.int32), sizes)
        return replace(
            self, pages=len(pages), page=page, item=self.item[cells], count=self.count[cells]
        )

    def shared_only(self) -> "Bag":
        """Without the items that no two pages share, which are most."""
        shared = self.spread > 1
        cells = shared[self.item]
        return Bag(
            pages=self.pages,
            items=self.items.take(shared),
            page=self.page[cells],
            item=(np.cumsum(shared, dtype=np.int32) - 1)[self.item[cells]],
            count=self.count[cells],
        )

    def mapped(self, mapping: csr_array, items: Items) -> "Bag":
        """A bag of other `items`. `mapping` says how much of each an item of this bag holds."""
        bounds = np.searchsorted(self.page, np.arange(self.pages + 1))
        rows = csr_array((self.count, self.item, bounds), (self.pages, len(self.items)))
        return _from_rows(rows @ mapping, items)


@dataclass(frozen=True, eq=False)
class _Block:
    """The cells of some of a bag's items, with those items numbered from 0."""

    cells: Array
    row: Array
    column: Array
    shape: tuple[int, int]

    def filled(self, weights: Array) -> Array:
        matrix = np.zeros(self.shape, np.float32)
        matrix[self.row, self.column] = weights[self.cells]
        return matrix

    def compressed(self, weights: Array) -> csr_array:
        bounds = np.searchsorted(self.row, np.arange(self.shape[0] + 1)).astype(np.int32)
        return csr_array((weights[self.cells].astype(np.float32), self.column, bounds), self.shape)


def summed(pages: int, items: Items, *, page: Array, item: Array, count: Array) -> Bag:
    """A bag from occurrences. The counts of a page's repeated item are added up."""
    kept = np.flatnonzero(count > _NEGLIGIBLE)
    places = (page[kept].astype(np.int32), item[kept].astype(np.int32))
    # By column first, because pages mostly come in order and so little needs sorting.
    columns = csc_array((count[kept].astype(np.float32), places), (pages, len(items)))
    return _from_rows(columns.tocsr(), items)


def _from_rows(rows: csr_array, items: Items) -> Bag:
    pages = rows.shape[0]
    page = np.repeat(np.arange(pages, dtype=np.int32), np.diff(rows.indptr))
    return Bag(pages=pages, items=items, page=page, item=rows.indices, count=rows.data)


def bag_of(values: Sequence[Iterable[str]], *, proper: bool = True) -> Bag:
    """A bag that counts each of a page's values once, all being equally rare."""
    own = [sorted(set(one)) for one in values]
    code, item = np.unique(codes_of(value for one in own for value in one), return_inverse=True)
    return Bag(
        pages=len(own),
        items=Items(
            code=code, rarity=np.ones(len(code), np.float32), proper=np.full(len(code), proper)
        ),
        page=np.repeat(np.arange(len(own), dtype=np.int32), [len(one) for one in own]),
        item=item,
        count=np.ones(len(item), np.float32),
    )


def codes_of(values: Iterable[str]) -> Array:
    """A hash of each value; 0 for an empty one."""
    codes = [xxh3_64_intdigest(one.encode("utf-8", "replace")) if one else 0 for one in values]
    return np.array(codes, np.uint64)

"""Binary K-means and Divisive Binary K-means (Marín and Branch 2008), on packed bits.

A row is the set of its terms. A centroid is the set of terms that at least the share
`acceptance` of its group's rows have. Rows go to the centroid with the best Jaccard index.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Bits = NDArray[np.uint64]  # one row of packed terms for each row or centroid
Indices = NDArray[np.intp]

UNGROUPED = -1
ACCEPTANCE = 0.2
_WORD_BITS = 64
_ROUNDING = 1e-9  # A share that is whole on paper must not be rounded up.
_BLOCK = 64  # rows unpacked at a time: keeps memory near that of the bits, and sums within a byte
_ATTEMPTS = 5  # failed splits after which a group is left whole


@dataclass(frozen=True, eq=False, kw_only=True)
class BitGroups:
    """Groups are numbered from 0, and none is empty."""

    labels: Indices  # each row's group, or UNGROUPED for a row without terms
    centroids: Bits  # one for each group

    def terms(self, group: int) -> Indices:
        """The columns that make up a group's centroid."""
        return np.flatnonzero(_unpack(self.centroids[group]))


def binary_kmeans(
    matrix: csr_array,
    groups: int,
    acceptance: float = ACCEPTANCE,
    seed: int = 0,
    iterations: int = 100,
) -> BitGroups:
    """Split the rows of `matrix`, whose stored entries are their terms, into at most `groups`."""
    bits, rows = pack(matrix), np.flatnonzero(np.diff(matrix.indptr))
    means = _Means(
        bits=bits, acceptance=acceptance, iterations=iterations, random=np.random.default_rng(seed)
    )
    return means.result(means.split(rows, groups) if len(rows) else [])


def divisive_binary_kmeans(
    matrix: csr_array,
    groups: int,
    acceptance: float = ACCEPTANCE,
    seed: int = 0,
    iterations: int = 100,
) -> BitGroups:
    """Like `binary_kmeans`, by halving one group at a time, which gives more even groups."""
    bits, rows = pack(matrix), np.flatnonzero(np.diff(matrix.indptr))
    random = np.random.default_rng(seed)
    means = _Means(bits=bits, acceptance=acceptance, iterations=iterations, random=random)
    parts = means.split(rows, 1) if len(rows) else []
    while len(parts) < groups and (candidates := [part for part in parts if part.divisible]):
        # The group to halve has many rows or a long centroid, weighed at random against each other.
        balance = random.random()
        chosen = max(
            candidates,
            key=lambda part: (
                balance * len(part.rows) / len(rows)
                + (1 - balance) * part.centroid_terms / matrix.shape[1]
            ),
        )
        halves = means.split(chosen.rows, 2)
        if len(halves) == 2:
            parts.remove(chosen)
            parts += halves
        else:
            chosen.failures += 1
    return means.result(parts)


def pack(matrix: csr_array) -> Bits:
    """Each row's stored entries as bits, 64 columns to a number."""
    bits = np.zeros((matrix.shape[0], math.ceil(matrix.shape[1] / _WORD_BITS)), np.uint64)
    for start in range(0, len(bits), _BLOCK):
        bounds = matrix.indptr[start : start + _BLOCK + 1]
        block = np.zeros((len(bounds) - 1, _WORD_BITS * bits.shape[1]), bool)
        owners = np.repeat(np.arange(len(block)), np.diff(bounds))
        block[owners, matrix.indices[bounds[0] : bounds[-1]]] = True
        bits[start : start + _BLOCK] = _pack(block)
    return bits


def jaccard(bits: Bits, centroids: Bits, sizes: Indices | None = None) -> NDArray[np.float64]:
    """The Jaccard index of each row with each centroid. `sizes` spares recounting the rows."""
    shared = np.stack([_count(bits & centroid) for centroid in centroids], axis=1)
    either = (_count(bits) if sizes is None else sizes)[:, None] + _count(centroids) - shared
    return shared / np.maximum(either, 1)


@dataclass(eq=False, kw_only=True)
class _Part:
    rows: Indices
    centroid: Bits
    centroid_terms: int
    failures: int = 0

    @property
    def divisible(self) -> bool:
        return len(self.rows) > 1 and self.failures < _ATTEMPTS


@dataclass(frozen=True, eq=False, kw_only=True)
class _Means:
    bits: Bits
    acceptance: float
    iterations: int
    random: np.random.Generator

    def split(self, rows: Indices, groups: int) -> list[_Part]:
        """Binary K-means on some rows. Groups that end up empty are left out."""
        bits, groups = self.bits[rows], min(groups, len(rows))
        sizes = _count(bits)
        centroids = bits[self.random.choice(len(bits), groups, replace=False)]
        labels = np.full(len(bits), UNGROUPED)
        holders = np.zeros((groups, _WORD_BITS * bits.shape[1]), np.int32)  # rows with each term
        seen = set()
        for _ in range(self.iterations):
            before, labels = labels, jaccard(bits, centroids, sizes).argmax(axis=1)
            moved = labels != before
            for group in range(groups):
                holders[group] += _holders(bits, moved & (labels == group))
                holders[group] -= _holders(bits, moved & (before == group))
            members = np.bincount(labels, minlength=groups)
            needed = np.maximum(np.ceil(members * self.acceptance - _ROUNDING), 1).astype(np.int32)
            centroids = _pack(holders >= needed[:, None])
            for group in np.flatnonzero(~centroids.any(axis=1)).tolist():
                centroids[group] = bits[self.random.integers(len(bits))]
            # Meeting centroids again means that they are settled, or going round in a cycle.
            if (state := centroids.tobytes()) in seen:
                break
            seen.add(state)
        labels = jaccard(bits, centroids, sizes).argmax(axis=1)
        return [
            _Part(
                rows=rows[labels == group],
                centroid=centroids[group],
                centroid_terms=int(_count(centroids[group])),
            )
            for group in np.unique(labels)
        ]

    def result(self, parts: list[_Part]) -> BitGroups:
        labels = np.full(len(self.bits), UNGROUPED)
        centroids = np.zeros((len(parts), self.bits.shape[1]), np.uint64)
        for label, part in enumerate(sorted(parts, key=lambda part: part.rows[0])):
            labels[part.rows], centroids[label] = label, part.centroid
        return BitGroups(labels=labels, centroids=centroids)


def _holders(bits: Bits, chosen: NDArray[np.bool_]) -> NDArray[np.int32]:
    """For each term, how many of the chosen rows have it."""
    rows, total = np.flatnonzero(chosen), np.zeros(_WORD_BITS * bits.shape[1], np.int32)
    for start in range(0, len(rows), _BLOCK):
        total += _unpack(bits[rows[start : start + _BLOCK]]).sum(axis=0, dtype=np.uint8)
    return total


def _count(bits: Bits) -> Indices:
    return np.bitwise_count(bits).sum(axis=-1, dtype=np.intp)


def _pack(marks: NDArray[np.bool_]) -> Bits:
    return np.packbits(marks, axis=-1).view(np.uint64)


def _unpack(bits: Bits) -> NDArray[np.uint8]:
    return np.unpackbits(bits.view(np.uint8), axis=-1)

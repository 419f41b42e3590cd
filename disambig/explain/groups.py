"""Questions about all of a stage's rows at once, whether they compare pages or clusters."""

from collections.abc import Collection, Sequence
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from disambig.decisions import Stage
from disambig.features.groups import membership

_MEMBERS: WeakKeyDictionary[Stage, csr_array] = WeakKeyDictionary()


def _members(stage: Stage, pages: int) -> csr_array:
    if stage not in _MEMBERS:
        _MEMBERS[stage] = membership(stage.groups, pages)
    return _MEMBERS[stage]


def rows_between(
    stage: Stage, pages: int, one: Collection[int], other: Collection[int]
) -> NDArray[np.intp]:
    """The rows with a page of `one` on one side and a page of `other` on the other."""
    touched = (_members(stage, pages) @ membership([one, other], pages).T).toarray() > 0
    # 1 for a group that touches only `one`, 2 only `other`: a row between them multiplies to 2.
    side = (touched @ np.array([1, 2])).astype(np.int8)
    return np.flatnonzero(side[stage.left] * side[stage.right] == 2)


def share_together(
    stage: Stage, pages: int, clusters: Sequence[Collection[int]]
) -> NDArray[np.float32]:
    """For each row, the share of the page pairs across it that `clusters` puts together.

    Pages in no cluster are left out; NaN where that leaves a side empty.
    """
    members, homes = _members(stage, pages), membership(clusters, pages)
    placed = members @ (homes.sum(axis=0) > 0).astype(np.float32)
    mixture = (members @ homes.T).toarray() / np.where(placed > 0, placed, np.nan)[:, None]

    def used(side: NDArray[np.int32]) -> tuple[NDArray[np.float32], NDArray[np.int32]]:
        present = np.bincount(side, minlength=len(placed)) > 0
        return mixture[present], (np.cumsum(present, dtype=np.int32) - 1)[side]

    (left, row), (right, column) = used(stage.left), used(stage.right)
    shares: NDArray[np.float32] = (left @ right.T)[row, column]
    shares[(placed == 0)[stage.left] | (placed == 0)[stage.right]] = np.nan
    return shares

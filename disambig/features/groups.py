"""Groups of pages as a matrix, so that sums over groups are products."""

from collections.abc import Collection, Sequence
from itertools import chain

import numpy as np
from scipy.sparse import csr_array


def membership(groups: Sequence[Collection[int]], pages: int) -> csr_array:
    """A matrix with a row for each group, which has a 1 in the column of each of its pages."""
    members = np.fromiter(chain.from_iterable(groups), np.int32)
    bounds = np.cumsum([0, *map(len, groups)])
    return csr_array((np.ones(len(members), np.float32), members, bounds), (len(groups), pages))

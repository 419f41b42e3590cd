"""The record of a stage that compares clusters, kept as the comparisons are made."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from disambig.decisions import Evidence, Group, Rule, Stage, singletons

# The types of the columns left, right, score, threshold, outcome and rule.
_TYPES = (np.int32, np.int32, np.float32, np.float32, np.int8, np.int8)


class StageRecorder:
    """Numbers the groups of pages as they form, and collects the comparisons between them.

    At the start, page n alone is group n.
    """

    def __init__(self, pages: int) -> None:
        self.groups = singletons(pages)
        self._columns: list[list[NDArray]] = [[np.empty(0, kind)] for kind in _TYPES]

    def group(self, pages: Sequence[int]) -> int:
        """Enter a group and give its number."""
        self.groups.append(tuple(sorted(pages)))
        return len(self.groups) - 1

    def join(self, left: int, right: int) -> int:
        return self.group(self.groups[left] + self.groups[right])

    def add(
        self,
        left: ArrayLike,
        right: ArrayLike,
        score: ArrayLike,
        threshold: ArrayLike,
        outcome: ArrayLike,
        rule: ArrayLike = Rule.NONE,
    ) -> None:
        """Record one comparison of two groups, or many from arrays that broadcast together."""
        values = np.broadcast_arrays(left, right, score, threshold, outcome, rule)
        for column, kind, value in zip(self._columns, _TYPES, values, strict=True):
            column.append(value.astype(kind).ravel())

    def stage(
        self,
        key: str,
        title: str,
        score_name: str,
        clusters: Sequence[Group],
        explain: Callable[[int, int], Sequence[Evidence]],
    ) -> Stage:
        """Finish the record. `explain` is given the numbers of the two groups compared."""
        left, right, score, threshold, outcome, rule = map(np.concatenate, self._columns)
        self._columns = []  # `explain` may keep this recorder alive
        return Stage(
            key=key,
            title=title,
            score_name=score_name,
            groups=self.groups,
            left=left,
            right=right,
            score=score,
            threshold=threshold,
            outcome=outcome,
            rule=rule,
            clusters=sorted(clusters),
            explain=lambda row: explain(int(left[row]), int(right[row])),
        )


def over_clusters(combine: np.ufunc, values: NDArray, clusters: Sequence[Group]) -> NDArray:
    """Turn a row for each page into a row for each cluster, by `combine`, such as `np.maximum`."""
    starts = np.cumsum([0, *map(len, clusters)])[:-1]
    pages = [page for cluster in clusters for page in cluster]
    return combine.reduceat(values[pages], starts, axis=0)

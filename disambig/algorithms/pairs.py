"""Stages that compare every pair of pages, and the evidence for a comparison."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from disambig.decisions import Evidence, Group, Outcome, Rule, Stage, groups_of, singletons
from disambig.features.ngrams import Features, Indices
from disambig.features.similarity import Vectors, ratio

# A score must beat its threshold by more than a rounding error.
TOLERANCE = 1e-9
_MOST_EVIDENCE = 40


@dataclass(frozen=True, eq=False, kw_only=True)
class Pairs:
    """Scores for all pairs of pages. Each array has the shape (pages, pages)."""

    key: str
    title: str
    score_name: str
    score: NDArray[np.number]
    threshold: NDArray[np.floating] | float
    rule: NDArray[np.int8]
    explain: Callable[[int, int], Sequence[Evidence]]

    def passing(self) -> NDArray[np.bool_]:
        """Whether each pair beats its threshold and no rule forbids it."""
        return (self.score > self.threshold + TOLERANCE) & (self.rule == Rule.NONE)

    def stage(self, outcome: NDArray[np.int8], clusters: Sequence[Group]) -> Stage:
        """Record each pair once. Only the part of `outcome` above the diagonal is read."""
        upper = ~np.tri(len(self.score), dtype=bool)

        def column(values: ArrayLike, dtype: DTypeLike) -> NDArray[Any]:
            return np.broadcast_to(values, upper.shape)[upper].astype(dtype, copy=False)

        pages = np.arange(len(upper), dtype=np.int32)
        left, right = column(pages[:, None], np.int32), column(pages, np.int32)
        rule, explain = self.rule[upper], self.explain
        return Stage(
            key=self.key,
            title=self.title,
            score_name=self.score_name,
            groups=singletons(len(upper)),
            left=left,
            right=right,
            score=column(self.score, np.float32),
            threshold=column(np.asarray(self.threshold, np.float32), np.float32),
            outcome=np.where(rule == Rule.NONE, column(outcome, np.int8), np.int8(Outcome.BLOCKED)),
            rule=rule,
            clusters=clusters,
            explain=lambda row: explain(int(left[row]), int(right[row])),
        )


def join_passing(pairs: Pairs, clusters: Sequence[Group]) -> Stage:
    """Merge the clusters of every pair that passes, in ranking order (algorithms 4.2 and 5.3)."""
    passing = np.triu(pairs.passing(), 1)
    outcome = np.where(passing, np.int8(Outcome.AGREED), np.int8(Outcome.APART))
    labels = np.empty(len(passing), np.int64)
    for label, cluster in enumerate(clusters):
        labels[list(cluster)] = label
    for page in np.flatnonzero(passing.any(axis=1)):
        for other in np.flatnonzero(passing[page] & (labels != labels[page])):
            if labels[other] != labels[page]:
                outcome[page, other] = Outcome.JOINED
                labels[labels == labels[other]] = labels[page]
    return pairs.stage(outcome, groups_of(labels))


def shared_features(features: Features, vectors: Vectors, left: int, right: int) -> list[Evidence]:
    """The features that add most to the similarity of two rows of `vectors`."""
    return strongest_features(features, *vectors.shared(left, right))


def strongest_features(
    features: Features, columns: Indices, contributions: NDArray[np.float64]
) -> list[Evidence]:
    """The features in `columns` that contribute most, each with its share of the total."""
    shares = ratio(contributions, contributions.sum())
    strongest = np.argsort(-shares, kind="stable")[:_MOST_EVIDENCE]
    return [Evidence(features.spell(columns[i]), float(shares[i])) for i in strongest if shares[i]]

"""A stage's comparisons as points: which were right, and which are worth drawing."""

from collections.abc import Collection, Iterable, Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from disambig.decisions import Outcome, Stage
from disambig.explain.groups import share_together
from disambig.explain.steps import CORRECTIONS

MOST_POINTS = 1_200


class Verdict(IntEnum):
    UNKNOWN = 0  # the gold does not place these pages
    RIGHT = 1
    WRONG = 2
    MADE_GOOD = 3  # it missed one person's pages, which other comparisons brought together


def verdicts(
    stage: Stage, pages: int, gold: Sequence[Collection[int]], final: Sequence[Collection[int]]
) -> NDArray[np.int8]:
    """Each row's Verdict. Two clusters are one person if at least half their page pairs are."""
    truth = share_together(stage, pages, gold)
    same = truth >= 0.5
    accepted = (stage.outcome == Outcome.JOINED) | (stage.outcome == Outcome.AGREED)
    judged = np.where(same == accepted, np.int8(Verdict.RIGHT), np.int8(Verdict.WRONG))
    judged[same & ~accepted & (share_together(stage, pages, final) >= 0.5)] = Verdict.MADE_GOOD
    judged[np.isnan(truth)] = Verdict.UNKNOWN
    return judged


def richest_stage(stages: Iterable[Stage]) -> Stage:
    """The one to show first: the largest, unless it only counts links or records corrections."""
    return max(stages, key=lambda s: (s.key != CORRECTIONS, s.key != "links", len(s)))


def has_one_threshold(stage: Stage) -> bool:
    return not len(stage) or not stage.threshold.max() > stage.threshold.min()


def spread(rows: NDArray[np.intp]) -> NDArray[np.float64]:
    """A fixed place from 0 to 1 for each row, to stand in for a threshold that never varies."""
    mixed = rows.astype(np.uint32) * np.uint32(2654435761)
    return (mixed ^ (mixed >> 15)) * np.uint32(2246822519) / 2.0**32


def thin(
    stage: Stage, rows: NDArray[np.intp], judged: NDArray[np.int8], most: int = MOST_POINTS
) -> NDArray[np.intp]:
    """All the merges among `rows`, and about `most` others: one of each kind from every patch.

    Unlike a random sample, this keeps the outliers, which are what one looks for.
    """
    if len(rows) <= most:
        return rows
    joined = rows[stage.outcome[rows] == Outcome.JOINED]
    x = _scaled(spread(rows) if has_one_threshold(stage) else stage.threshold[rows])
    y = _scaled(stage.score[rows])
    kind = stage.outcome[rows].astype(np.int32) * 2 + (judged[rows] == Verdict.WRONG)
    side = 256
    while len(rows) > most and side > 1:
        patch = (kind * side + (x * side).astype(np.int32)) * side + (y * side).astype(np.int32)
        holder = np.full(2 * len(Outcome) * side * side, -1)
        holder[patch] = np.arange(len(rows))
        kept = holder[holder >= 0]
        rows, x, y, kind = rows[kept], x[kept], y[kept], kind[kept]
        side = side * 3 // 4
    return np.union1d(rows, joined)


def _scaled(values: NDArray[np.floating]) -> NDArray[np.floating]:
    """From 0 to just under 1."""
    finite = np.where(np.isfinite(values), values, 0)
    scaled: NDArray[np.floating] = (finite - finite.min()) / (np.ptp(finite) * 1.001 or 1)
    return scaled

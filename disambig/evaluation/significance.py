"""Whether a difference between mean scores is more than the luck of which names were taken."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

import numpy as np

System = TypeVar("System")

LEVEL = 0.05
_RESAMPLES = 2_000


def confidence_interval(values: Sequence[float]) -> tuple[float, float]:
    """The 95% bootstrap interval of the mean of one score a name."""
    random, scores = np.random.default_rng(0), np.asarray(values, dtype=float)
    means = [
        scores[random.integers(len(scores), size=len(scores))].mean() for _ in range(_RESAMPLES)
    ]
    low, high = np.quantile(means, [LEVEL / 2, 1 - LEVEL / 2])
    return float(low), float(high)


def wilcoxon(first: Sequence[float], second: Sequence[float]) -> float:
    """The two-sided p-value of the signed-rank test on two scores for each name."""
    return _p_value(first, second, "two-sided")


def beats(first: Sequence[float], second: Sequence[float]) -> bool:
    """Whether the test finds a difference, and in the first one's favour.

    The higher mean does not tell: one disastrous name can outweigh many small gains.
    """
    return _p_value(first, second, "greater") < LEVEL / 2


def rank_groups(scores: Mapping[System, Sequence[float]]) -> dict[System, int]:
    """The thesis's (k) marks, from 1, for systems scored on the same names in the same order.

    Going down by mean, a system opens a new group when one in the current group beats it.
    """
    groups: list[list[System]] = [[]]
    for system in sorted(scores, key=lambda system: -np.mean(scores[system])):
        if any(beats(scores[higher], scores[system]) for higher in groups[-1]):
            groups.append([])
        groups[-1].append(system)
    marks = {system: mark for mark, group in enumerate(groups, 1) for system in group}
    return {system: marks[system] for system in scores}


def _p_value(first: Sequence[float], second: Sequence[float], alternative: str) -> float:
    from scipy import stats

    # Rounded, so that differences that are equal on paper tie.
    differences = np.subtract(first, second).round(12)
    differences = differences[differences != 0]
    if len(differences) < 2:
        return 1.0
    return float(stats.wilcoxon(differences, alternative=alternative).pvalue)

"""Whether a difference between mean scores is more than the luck of which names were taken."""

from collections.abc import Mapping, Sequence

import numpy as np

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
    from scipy import stats

    # Rounded, so that differences that are equal on paper tie.
    differences = np.subtract(first, second).round(12)
    differences = differences[differences != 0]
    return float(stats.wilcoxon(differences).pvalue) if len(differences) > 1 else 1.0


def rank_groups(scores: Mapping[str, Sequence[float]]) -> dict[str, int]:
    """The thesis's (k) marks, from 1, for systems scored on the same names in the same order.

    Going down by mean, a system opens a new group when it differs significantly from one in the
    current group. So no two systems with one mark differ significantly.
    """
    groups: list[list[str]] = [[]]
    for system in sorted(scores, key=lambda system: -np.mean(scores[system])):
        if any(wilcoxon(scores[better], scores[system]) < LEVEL for better in groups[-1]):
            groups.append([])
        groups[-1].append(system)
    marks = {system: mark for mark, group in enumerate(groups, 1) for system in group}
    return {system: marks[system] for system in scores}

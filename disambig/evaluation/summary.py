"""Systems side by side, as rows. Each has its scores on the same names in the same order."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean

from disambig.evaluation.scores import Scores, mean_scores
from disambig.evaluation.significance import beats, confidence_interval, rank_groups, wilcoxon

Row = dict[str, object]

# With fewer names, no signed-rank test can reach the 5% level.
FEWEST_NAMES_TO_TEST = 6
TOO_FEW_NAMES = f"With fewer than {FEWEST_NAMES_TO_TEST} names, no difference can be significant."


def mean_rows(scores: Mapping[str, Sequence[Scores]]) -> list[Row]:
    """Each system's means; with enough names, also the interval of its F and its rank group."""
    values = _f_values(scores)
    names = min(map(len, values.values()), default=0)
    groups = rank_groups(values) if names >= FEWEST_NAMES_TO_TEST else {}
    rows = []
    for system, own in scores.items():
        mean, (low, high) = mean_scores(own), confidence_interval(values[system])
        row: Row = {"Configuration": system, "F": mean.bcubed_f}
        row |= {"Precision": mean.bcubed_precision, "Recall": mean.bcubed_recall}
        row |= {"F from": low, "F to": high} if names > 1 else {}
        rows.append(row | ({"Rank group": groups[system]} if groups else {}))
    return rows


def pair_rows(scores: Mapping[str, Sequence[Scores]]) -> list[Row]:
    """The signed-rank test of each pair of systems, the one with the better mean F first."""
    values = _f_values(scores)
    rows: list[Row] = []
    for better, worse in combinations(sorted(values, key=lambda s: -fmean(values[s])), 2):
        gaps = [round(a - b, 12) for a, b in zip(values[better], values[worse], strict=True)]
        pair = ((better, worse), (worse, better))
        winners = [one for one, other in pair if beats(values[one], values[other])]
        rows.append(
            {
                "Higher mean": better,
                "Lower mean": worse,
                "Gap in F": fmean(gaps),
                "Names won": sum(gap > 0 for gap in gaps),
                "Names lost": sum(gap < 0 for gap in gaps),
                "p": wilcoxon(values[better], values[worse]),
                "Significantly better": winners[0] if winners else "neither",
            }
        )
    return rows


def _f_values(scores: Mapping[str, Sequence[Scores]]) -> dict[str, list[float]]:
    return {system: [one.bcubed_f for one in own] for system, own in scores.items()}

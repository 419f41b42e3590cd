"""HAC at every threshold. The best ones are picked with the gold: upper bounds, not results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from disambig.algorithms.hac import HacConfig, cuts
from disambig.evaluation.scores import Scores, mean_scores, score
from disambig.features.corpus import Corpus
from disambig.records import Gold

THRESHOLDS = tuple(step / 100 for step in range(101))


def threshold_curve(corpus: Corpus, config: HacConfig, gold: Gold) -> list[Scores]:
    """One name's scores at each of `THRESHOLDS`, for a `hac` configuration."""
    ids = corpus.ids
    by_count: dict[int, Scores] = {}  # cuts of one tree with as many clusters are the same cut
    curve = []
    for clusters in cuts(corpus, config, THRESHOLDS):
        if len(clusters) not in by_count:
            by_count[len(clusters)] = score([{ids[i] for i in group} for group in clusters], gold)
        curve.append(by_count[len(clusters)])
    return curve


@dataclass(frozen=True)
class Sweep:
    curves: Mapping[str, Sequence[Scores]]  # by name, from `threshold_curve`

    @property
    def mean_curve(self) -> list[Scores]:
        return [mean_scores(step) for step in zip(*self.curves.values(), strict=True)]

    @property
    def best_threshold(self) -> float:
        """The one with the best mean F; the lowest, of equals."""
        return _best(self.mean_curve)[0]

    def at(self, threshold: float) -> dict[str, Scores]:
        return {name: curve[THRESHOLDS.index(threshold)] for name, curve in self.curves.items()}

    @property
    def best_per_name(self) -> dict[str, tuple[float, Scores]]:
        """Each name's own best threshold, and its scores there."""
        return {name: _best(curve) for name, curve in self.curves.items()}


def _best(curve: Sequence[Scores]) -> tuple[float, Scores]:
    return max(zip(THRESHOLDS, curve, strict=True), key=lambda step: step[1].bcubed_f)

"""Hierarchical agglomerative clustering, cut at a fixed threshold (thesis 3.2.1)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from disambig.algorithms.base import Preset, StageHelp
from disambig.algorithms.pairs import TOLERANCE, Pairs, shared_features, strongest_features
from disambig.algorithms.recorder import StageRecorder, over_clusters
from disambig.algorithms.rules import page_rules
from disambig.algorithms.shared_settings import VectorConfig
from disambig.decisions import Evidence, Group, Grouping, Outcome, Rule, Stage, groups_of
from disambig.features.corpus import Corpus
from disambig.features.ngrams import Features
from disambig.features.similarity import Floats, Vectors, ratio

_KEY, _TITLE = "similarity", "Similar pages"

Threshold = Annotated[
    float,
    Field(ge=0, le=1, title="Threshold", description="Clusters more similar than this merge."),
]


class HacConfig(VectorConfig):
    presets = {"hac": Preset(summary="Similar words, with a fixed threshold")}

    algorithm: str = "hac"
    linkage: Literal["single", "average", "complete"] = Field(
        default="single",
        title="Linkage",
        description="Compare two clusters by their closest, average or farthest pages.",
    )
    threshold: Threshold = 0.13

    def cluster(self, corpus: Corpus) -> Grouping:
        stage = agglomerate(similarities(corpus, self), self)
        return Grouping(stage.clusters, [stage])

    def stage_help(self, stage: str) -> StageHelp:
        return StageHelp(
            words="The two most similar groups merge, again and again, until no two are more "
            "similar than the one fixed threshold.",
            formulas=(self.similarity_formula(),),
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class Similarities:
    """The similarity of every pair of pages, and the rule that forbids comparing it, if any."""

    features: Features
    vectors: Vectors
    measured: Floats
    rule: NDArray[np.int8]

    @property
    def allowed(self) -> Floats:
        """The similarities, with 0 for the pairs that a rule forbids comparing."""
        return np.where(self.rule == Rule.NONE, self.measured, 0)

    def pairs(self, key: str, title: str, threshold: Floats | float) -> Pairs:
        explain = partial(shared_features, self.features, self.vectors)
        return Pairs(
            key=key,
            title=title,
            score_name="similarity",
            score=self.measured,
            threshold=threshold,
            rule=self.rule,
            explain=explain,
        )


def similarities(corpus: Corpus, config: VectorConfig) -> Similarities:
    features, vectors = config.page_vectors(corpus)
    rules = page_rules(corpus.urls, config.social)
    return Similarities(
        features=features, vectors=vectors, measured=vectors.compare()[0], rule=rules
    )


def cuts(corpus: Corpus, config: HacConfig, thresholds: Sequence[float]) -> Iterator[list[Group]]:
    """The clusters that `hac` gives at each threshold, from one tree."""
    tree = _Dendrogram(similarities(corpus, config).allowed, config.linkage)
    return (tree.cut(threshold) for threshold in thresholds)


def agglomerate(pages: Similarities, config: HacConfig) -> Stage:
    tree = _Dendrogram(pages.allowed, config.linkage)
    if config.linkage == "single":
        return _record_pages(pages, tree, config)
    return _record_clusters(pages, tree, config)


class _Dendrogram:
    """The merges, most similar first. Pages are groups 0 to n - 1; merge i makes group n + i."""

    def __init__(self, similarity: Floats, linkage: str) -> None:
        from scipy.cluster import hierarchy

        self.similarity = similarity
        distances = (1 - similarity[~np.tri(len(similarity), dtype=bool)]).clip(0)
        self._tree = hierarchy.linkage(distances, linkage) if len(distances) else np.empty((0, 4))

    def merges(self, threshold: float) -> list[tuple[int, int, float]]:
        """The two groups and the similarity of each merge above the threshold."""
        made = self._tree[1 - self._tree[:, 2] > threshold + TOLERANCE].tolist()
        return [(int(left), int(right), 1 - distance) for left, right, distance, _ in made]

    def cut(self, threshold: float) -> list[Group]:
        merges, pages = self.merges(threshold), len(self.similarity)
        top = list(range(pages + len(merges)))  # the last group that each group ends up in
        for made, (left, right, _) in reversed(list(enumerate(merges, pages))):
            top[left] = top[right] = top[made]
        return groups_of(np.array(top[:pages]))


def deciding_pair(similarity: Floats, left: Group, right: Group, linkage: str) -> tuple[int, int]:
    """The two clusters' most similar pages or, for complete linkage, their least similar."""
    block = similarity[np.ix_(left, right)]
    row, column = divmod(
        int(block.argmin() if linkage == "complete" else block.argmax()), len(right)
    )
    return left[row], right[column]


def _record_pages(pages: Similarities, tree: _Dendrogram, config: HacConfig) -> Stage:
    """With single linkage, one pair of pages decides each merge."""
    pairs = pages.pairs(_KEY, _TITLE, config.threshold)
    outcome = np.where(pairs.passing(), np.int8(Outcome.AGREED), np.int8(Outcome.APART))
    recorder = StageRecorder(len(outcome))
    for left, right, _ in tree.merges(config.threshold):
        pair = deciding_pair(
            tree.similarity, recorder.groups[left], recorder.groups[right], "single"
        )
        outcome[min(pair), max(pair)] = Outcome.JOINED
        recorder.join(left, right)
    return pairs.stage(outcome, tree.cut(config.threshold))


def _record_clusters(pages: Similarities, tree: _Dendrogram, config: HacConfig) -> Stage:
    """Record the merges, and then why each pair of the remaining clusters stayed apart."""
    recorder, similarity = StageRecorder(len(tree.similarity)), tree.similarity
    alive = set(range(len(similarity)))
    for left, right, height in tree.merges(config.threshold):
        recorder.add(left, right, height, config.threshold, Outcome.JOINED)
        alive -= {left, right}
        alive.add(recorder.join(left, right))
    numbers = np.array(sorted(alive))
    clusters = [recorder.groups[number] for number in numbers]

    def between(combine: np.ufunc, values: NDArray) -> NDArray:
        return over_clusters(combine, over_clusters(combine, values, clusters).T, clusters)

    if config.linkage == "complete":  # one forbidden pair is enough to keep two clusters apart
        score, rule = between(np.minimum, pages.measured), between(np.maximum, pages.rule)
    else:
        sizes = [len(cluster) for cluster in clusters]
        rule = between(np.minimum, pages.rule)
        total = np.where(rule, between(np.add, pages.measured), between(np.add, similarity))
        score = total / np.outer(sizes, sizes)
    upper = np.triu_indices(len(clusters), 1)
    outcome = np.where(rule[upper] == Rule.NONE, Outcome.APART, Outcome.BLOCKED)
    recorder.add(
        numbers[upper[0]], numbers[upper[1]], score[upper], config.threshold, outcome, rule[upper]
    )

    def explain(left: int, right: int) -> list[Evidence]:
        one, other = recorder.groups[left], recorder.groups[right]
        if config.linkage == "average":
            return _mean_evidence(pages, one, other)
        pair = deciding_pair(pages.measured, one, other, "complete")
        return shared_features(pages.features, pages.vectors, *pair)

    return recorder.stage(_KEY, "Similar clusters", "similarity", clusters, explain)


def _mean_evidence(pages: Similarities, left: Group, right: Group) -> list[Evidence]:
    """The mean cosine of two clusters is the product of their summed unit vectors."""
    one, other = (
        rows.T @ ratio(np.ones(rows.shape[0]), np.sqrt((rows**2).sum(axis=1)))
        for rows in (pages.vectors.weights[list(group)] for group in (left, right))
    )
    both = np.flatnonzero(one * other)
    return strongest_features(pages.features, both, one[both] * other[both])

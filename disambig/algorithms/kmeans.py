"""The two binary K-means methods on a name's pages."""

import math
from collections.abc import Callable

import numpy as np
from pydantic import Field

from disambig.algorithms import bitmeans
from disambig.algorithms.base import Preset, StageHelp
from disambig.algorithms.pairs import strongest_features
from disambig.algorithms.recorder import StageRecorder
from disambig.algorithms.shared_settings import FeatureConfig, Iterations, Seed
from disambig.decisions import Evidence, Group, Grouping, Outcome, singletons
from disambig.features.corpus import Corpus


class _KMeansConfig(FeatureConfig):
    groups: int = Field(
        default=0,
        ge=0,
        le=500,
        title="Number of people",
        description="At most this many groups; 0 takes the square root of the number of pages.",
    )
    acceptance: float = Field(
        default=0.2,
        ge=0,
        le=1,
        title="Acceptance",
        description="A feature is in a centroid when this share of the group's pages has it.",
    )
    iterations: Iterations = 100
    seed: Seed = 0

    def stage_help(self, stage: str) -> StageHelp:
        return StageHelp(
            words="A group is the set of features that enough of its pages have. Each page joins "
            "the group whose set it overlaps most (Jaccard)."
        )


class BinaryKMeansConfig(_KMeansConfig):
    presets = {"binary-kmeans": Preset(summary="A set number of groups, by shared words")}

    algorithm: str = "binary-kmeans"

    def group(self, corpus: Corpus) -> Grouping:
        return _group(bitmeans.binary_kmeans, corpus, self)


class DivisiveKMeansConfig(_KMeansConfig):
    presets = {
        "divisive-kmeans": Preset(summary="A set number of groups, by halving again and again")
    }

    algorithm: str = "divisive-kmeans"

    def group(self, corpus: Corpus) -> Grouping:
        return _group(bitmeans.divisive_binary_kmeans, corpus, self)


def _group(
    method: Callable[..., bitmeans.BitGroups], corpus: Corpus, config: _KMeansConfig
) -> Grouping:
    features, pages = config.page_features(corpus), np.arange(len(corpus))
    groups = config.groups or round(math.sqrt(len(corpus)))
    found = method(
        features.counts,
        groups,
        acceptance=config.acceptance,
        seed=config.seed,
        iterations=config.iterations,
    )
    if not len(found.centroids):
        return Grouping(singletons(len(corpus)))
    similarity = bitmeans.jaccard(bitmeans.pack(features.counts), found.centroids)
    # A page that has nothing of its own group's centroid landed there by default.
    labels = np.where(similarity[pages, found.labels] > 0, found.labels, bitmeans.UNGROUPED)

    recorder = StageRecorder(len(corpus))
    clusters: list[Group] = [(page,) for page in pages[labels == bitmeans.UNGROUPED].tolist()]
    label_of = dict(enumerate(labels.tolist()))  # by the recorder's group number
    for label in np.unique(labels[labels != bitmeans.UNGROUPED]):
        # The pages of a group are recorded as joining it one by one, the most typical first.
        members, rest = pages[labels == label], pages[labels != label]
        so_far, *later = members[np.argsort(-similarity[members, label], kind="stable")].tolist()
        for page in later:
            recorder.add(page, so_far, similarity[page, label], 0, Outcome.JOINED)
            so_far = recorder.join(page, so_far)
            label_of[so_far] = label
        outcome = np.where(similarity[rest, label] > 0, Outcome.OUTDONE, Outcome.APART)
        recorder.add(rest, so_far, similarity[rest, label], 0, outcome)
        clusters.append(recorder.groups[so_far])

    def explain(page: int, group: int) -> list[Evidence]:
        both = np.intersect1d(features.counts[[page]].indices, found.terms(label_of[group]))
        return strongest_features(features, both, np.ones(len(both)))

    stage = recorder.stage("centroids", "Nearest group", "likeness to the group", clusters, explain)
    return Grouping(stage.clusters, [stage])

"""Affinity Propagation (Frey and Dueck 2007), set up as in section 3.2.2 of the thesis."""

import warnings

import numpy as np
from numpy.typing import NDArray

from disambig.algorithms.base import Preset, StageHelp
from disambig.algorithms.hac import similarities
from disambig.algorithms.pairs import TOLERANCE
from disambig.algorithms.shared_settings import Iterations, Seed, VectorConfig
from disambig.decisions import Grouping, Outcome, groups_of
from disambig.features.corpus import Corpus
from disambig.features.similarity import Floats


class AffinityConfig(VectorConfig):
    presets = {"affinity": Preset(summary="Affinity Propagation: pages gather round typical ones")}

    algorithm: str = "affinity"
    iterations: Iterations = 100
    seed: Seed = 0

    def cluster(self, corpus: Corpus) -> Grouping:
        return _propagate(corpus, self)

    def stage_help(self, stage: str) -> StageHelp:
        return StageHelp(
            words="Pages vote for typical pages, and each joins one. A page stays alone unless it "
            "is more like that page than its median similarity to all pages.",
            formulas=(self.similarity_formula(),),
        )


def _propagate(corpus: Corpus, config: AffinityConfig) -> Grouping:
    pages = similarities(corpus, config)
    similarity, count = pages.allowed, len(corpus)
    to_others = similarity[~np.eye(count, dtype=bool)].reshape(count, -1)
    # How much each page wants to be an exemplar itself.
    preference = np.median(to_others, axis=1)
    own, exemplar = np.arange(count), np.arange(count)
    related = np.flatnonzero(to_others.any(axis=1))
    if len(related):
        among = similarity[np.ix_(related, related)]
        chosen = _exemplars(among, preference[related], config)
        exemplar[related] = related[chosen]
    # That gives every page to some exemplar, even one with which it shares nothing.
    # A page that prefers itself stays alone, which only improves what the method maximises.
    exemplar = np.where(similarity[own, exemplar] > preference + TOLERANCE, exemplar, own)

    pairs = pages.pairs("exemplars", "Typical pages", np.minimum.outer(preference, preference))
    passed = np.where(exemplar[:, None] == exemplar, Outcome.AGREED, Outcome.OUTDONE)
    outcome = np.where(pairs.passing(), passed, Outcome.APART).astype(np.int8)
    outcome[own, exemplar] = outcome[exemplar, own] = Outcome.JOINED
    stage = pairs.stage(outcome, groups_of(exemplar))
    return Grouping(stage.clusters, [stage])


def _exemplars(similarity: Floats, preference: Floats, config: AffinityConfig) -> NDArray[np.intp]:
    """For each row, the index of its exemplar. It is the row's own where none was found."""
    from sklearn.cluster import affinity_propagation

    # It warns when the rounds run out, which is what the setting is for, and when all are alike.
    with warnings.catch_warnings(action="ignore"):
        centres, labels = affinity_propagation(
            similarity, preference=preference, max_iter=config.iterations, random_state=config.seed
        )
    if not len(centres):
        return np.arange(len(similarity))
    return np.asarray(centres)[labels]

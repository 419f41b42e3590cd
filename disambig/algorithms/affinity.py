"""Affinity Propagation (Frey and Dueck 2007), set up as in section 3.2.2 of the thesis."""

import warnings

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import affinity_propagation

from disambig.algorithms.hac import similarities
from disambig.algorithms.pairs import TOLERANCE
from disambig.config import Config
from disambig.decisions import Grouping, Outcome, groups_of
from disambig.features.corpus import Corpus
from disambig.features.similarity import Floats


def affinity(corpus: Corpus, config: Config) -> Grouping:
    pages = similarities(corpus, config, config.social)
    similarity, count = pages.allowed, len(corpus)
    others = similarity[~np.eye(count, dtype=bool)].reshape(count, -1)
    preference = np.median(others, axis=1)
    own, exemplar = np.arange(count), np.arange(count)
    related = np.flatnonzero(others.any(axis=1))
    if len(related):
        chosen = _exemplars(similarity[np.ix_(related, related)], preference[related], config)
        exemplar[related] = related[chosen]
    # The library gives every page to some exemplar, even one with which it shares nothing.
    # A page that prefers itself stays alone, which only improves what the method maximises.
    exemplar = np.where(similarity[own, exemplar] > preference + TOLERANCE, exemplar, own)

    pairs = pages.pairs("exemplars", "Typical pages", np.minimum.outer(preference, preference))
    passed = np.where(exemplar[:, None] == exemplar, Outcome.AGREED, Outcome.OUTDONE)
    outcome = np.where(pairs.passing(), passed, Outcome.APART).astype(np.int8)
    outcome[own, exemplar] = outcome[exemplar, own] = Outcome.JOINED
    stage = pairs.stage(outcome, groups_of(exemplar))
    return Grouping(stage.clusters, [stage])


def _exemplars(similarity: Floats, preference: Floats, config: Config) -> NDArray[np.intp]:
    """Each row's exemplar; itself where none was found."""
    with warnings.catch_warnings(action="ignore"):  # about stopping at the cap on rounds
        exemplars, labels = affinity_propagation(
            similarity, preference=preference, max_iter=config.iterations, random_state=config.seed
        )
    return np.asarray(exemplars)[labels] if len(exemplars) else np.arange(len(similarity))

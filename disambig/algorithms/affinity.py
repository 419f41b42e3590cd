"""Affinity Propagation (Frey and Dueck 2007), set up as in section 3.2.2 of the thesis."""

import numpy as np
from numpy.typing import NDArray

from disambig.algorithms.base import Preset, StageHelp
from disambig.algorithms.hac import similarities
from disambig.algorithms.pairs import TOLERANCE
from disambig.algorithms.shared_settings import Iterations, Seed, VectorConfig
from disambig.decisions import Grouping, Outcome, groups_of
from disambig.features.corpus import Corpus
from disambig.features.similarity import Floats

_SETTLED = 15  # rounds with the same exemplars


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
    others = similarity[~np.eye(count, dtype=bool)].reshape(count, -1)
    preference = np.median(others, axis=1)
    own, exemplar = np.arange(count), np.arange(count)
    related = np.flatnonzero(others.any(axis=1))
    if len(related):
        among = similarity[np.ix_(related, related)]
        chosen = exemplars(among, preference[related], config.iterations, config.seed)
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


def exemplars(similarity: Floats, preference: Floats, rounds: int, seed: int) -> NDArray[np.intp]:
    """Each row's exemplar; itself where none was found.

    scikit-learn has this too, but loading it takes longer than clustering a whole collection.
    """
    own = np.arange(len(similarity))
    likeness = similarity.copy()
    likeness[own, own] = preference
    # Without a little noise, two pages that suit each other equally never settle on one.
    likeness += 1e-12 * np.random.default_rng(seed).standard_normal(likeness.shape)
    responsibility, availability = np.zeros_like(likeness), np.zeros_like(likeness)
    chosen, unchanged = np.zeros(len(own), bool), 0
    for _ in range(rounds):
        _damp(responsibility, _responsibility(likeness, availability))
        _damp(availability, _availability(responsibility))
        before, chosen = chosen, responsibility[own, own] + availability[own, own] > 0
        unchanged = unchanged + 1 if chosen.any() and (chosen == before).all() else 0
        if unchanged == _SETTLED:
            break
    if not chosen.any():
        return own
    # Each cluster then takes the page that suits it best, as in the authors' own program.
    clusters = groups_of(_nearest(likeness, own[chosen]))
    best = [c[likeness[np.ix_(c, c)].sum(axis=0).argmax()] for c in clusters]
    return _nearest(likeness, np.array(best))


def _responsibility(likeness: Floats, availability: Floats) -> Floats:
    """How much better each candidate (column) suits a page than the best other one does."""
    own, offers = np.arange(len(likeness)), likeness + availability
    favourite = offers.argmax(axis=1)
    result: Floats = likeness - offers[own, favourite][:, None]
    offers[own, favourite] = -np.inf
    result[own, favourite] = likeness[own, favourite] - offers.max(axis=1)
    return result


def _availability(responsibility: Floats) -> Floats:
    """How much support each candidate (column) has from the other pages."""
    support = responsibility.clip(0)
    np.fill_diagonal(support, responsibility.diagonal())
    from_others = np.subtract(support.sum(axis=0), support, out=support)
    to_itself = from_others.diagonal().copy()
    np.minimum(from_others, 0, out=from_others)
    np.fill_diagonal(from_others, to_itself)
    return from_others


def _damp(messages: Floats, update: Floats) -> None:
    messages += update
    messages *= 0.5


def _nearest(likeness: Floats, candidates: NDArray[np.intp]) -> NDArray[np.intp]:
    nearest = candidates[likeness[:, candidates].argmax(axis=1)]
    nearest[candidates] = candidates
    return nearest

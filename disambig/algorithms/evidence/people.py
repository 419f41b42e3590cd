"""From the probability of each pair to people."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.judging import Estimates
from disambig.algorithms.evidence.table import condensed
from disambig.decisions import Group, Outcome, groups_of
from disambig.features.groups import membership

# A page also goes under a second person only if it fits well and the two are clearly distinct.
_ALSO, _DISTINCT = 0.6, 0.3


def find_people(estimates: Estimates, cut: float) -> list[Group]:
    """Average-link clusters, to which the pages about several people are then added."""
    probability, listing = estimates.probability, estimates.listing
    pages = len(probability)
    single = np.flatnonzero(~listing)
    labels = np.arange(pages) + pages + 1
    if len(single) > 1:
        # One conflict outweighs any number of likenesses, so no vague page can bridge it.
        distance = np.where(estimates.conflict, np.float32(pages * pages), 1 - probability)
        tree = linkage(condensed(distance[np.ix_(single, single)]), "average")
        labels[single] = fcluster(tree, 1 - cut, "distance")
    clusters = groups_of(labels)
    members = membership(clusters, pages)
    size, firsts = np.diff(members.indptr)[:, None], [cluster[0] for cluster in clusters]
    fit = members @ probability / size.astype(np.float32)  # (clusters, pages)
    to_own = (members @ fit.T / size.astype(np.float32)).T @ members
    also = (fit > max(cut, _ALSO)) & (size > 1) & (to_own < _DISTINCT)
    also[:, listing] = fit[:, listing] > cut
    also[listing[firsts]] = False
    also &= ~(members.astype(bool) @ estimates.conflict)
    placed = listing & also.any(axis=0)
    return [
        tuple(sorted({*cluster, *np.flatnonzero(added).tolist()}))
        for cluster, added in zip(clusters, also, strict=True)
        if not placed[cluster[0]]
    ]


def outcomes(probability: Array, clusters: list[Group], cut: float) -> Array:
    """(pages, pages). The pairs marked JOINED are each cluster's strongest connecting tree."""
    passing = probability > cut
    outcome = np.where(passing, np.int8(Outcome.OUTDONE), np.int8(Outcome.APART))
    shared = [cluster for cluster in clusters if len(cluster) > 1]
    for cluster in shared:
        block = np.ix_(cluster, cluster)
        outcome[block] = np.where(passing[block], Outcome.AGREED, Outcome.APART)
    for cluster in shared:
        for left, right in _strongest_tree(probability[np.ix_(cluster, cluster)]):
            outcome[cluster[left], cluster[right]] = Outcome.JOINED
            outcome[cluster[right], cluster[left]] = Outcome.JOINED
    return outcome


def _strongest_tree(strength: Array) -> list[tuple[int, int]]:
    """Prim's algorithm; SciPy's sorts all pairs first, which takes a second at 2,000 pages."""
    best, source = np.full(len(strength), -1.0), np.zeros(len(strength), np.int64)
    outside, page, edges = np.ones(len(strength), bool), 0, []
    for _ in range(len(strength) - 1):
        outside[page], best[page] = False, -2
        better = outside & (strength[page] > best)
        best[better], source[better] = strength[page, better], page
        page = int(best.argmax())
        edges.append((int(source[page]), page))
    return edges

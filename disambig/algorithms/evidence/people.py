"""From the probability of each pair to people."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from disambig.algorithms.evidence.clues import Clues, condense
from disambig.algorithms.evidence.matrices import Matrix
from disambig.decisions import Group, Outcome, groups_of
from disambig.features.groups import membership

# A page also goes under a second person only if it fits well and the two are clearly distinct.
_ALSO, _DISTINCT = 0.6, 0.3


def find_people(probability: Matrix, clues: Clues, cut: float) -> list[Group]:
    """Average-link clusters, to which the pages about several people are then added."""
    pages = len(probability)
    order = clues.order[~clues.listing[clues.order]]
    labels = np.arange(pages) + pages + 1
    if len(order) > 1:
        tree = linkage(1 - condense(probability[np.ix_(order, order)]), "average")
        labels[order] = fcluster(tree, 1 - cut, "distance")
    clusters = groups_of(labels)
    members = membership(clusters, pages)
    size, firsts = np.diff(members.indptr)[:, None], [cluster[0] for cluster in clusters]
    fit = members @ probability / size.astype(np.float32)  # (clusters, pages)
    to_own = (members @ fit.T / size.astype(np.float32)).T @ members
    also = (fit > max(cut, _ALSO)) & (size > 1) & (to_own < _DISTINCT)
    also[:, clues.listing] = fit[:, clues.listing] > cut
    also[clues.listing[firsts]] = False
    placed = clues.listing & also.any(axis=0)
    return [
        tuple(sorted({*cluster, *np.flatnonzero(added).tolist()}))
        for cluster, added in zip(clusters, also, strict=True)
        if not placed[cluster[0]]
    ]


def confidence(probability: Matrix, clusters: list[Group]) -> Matrix:
    """(pages,) that each belongs with its own person and not with the best of the others."""
    members = membership(clusters, len(probability))
    inside = members.toarray() > 0
    partners = inside.sum(axis=1, keepdims=True) - inside
    mean = members @ probability / np.maximum(partners, 1)
    own, rival = (mean * inside).max(axis=0), (mean * ~inside).max(axis=0)
    alone = (partners * inside).sum(axis=0) == 0
    # It cannot be both persons' page, so that case is left out of the odds.
    placed = own * (1 - rival) / np.maximum(1 - own * rival, 1e-6)
    return np.where(alone, 1 - rival, placed).astype(float)


def outcomes(probability: Matrix, clusters: list[Group], cut: float) -> Matrix:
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


def _strongest_tree(strength: Matrix) -> list[tuple[int, int]]:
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

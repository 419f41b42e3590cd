"""From the probability of each pair to people."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import coo_array, csr_array
from scipy.sparse.csgraph import connected_components

from disambig.algorithms.evidence.clues import condense
from disambig.algorithms.evidence.matrices import Matrix
from disambig.decisions import Constraints, Group, Outcome, groups_of

_NEVER = 1e9  # a distance that no average over a name's pairs brings below 1


def find_people(
    probability: Matrix, order: Matrix, cut: float, settled: Constraints
) -> list[Group]:
    """Average-link clusters. `order` has the pages with text; ties are broken by it."""
    pages = len(probability)
    distance = 2 - probability.astype(float)  # from 1, to leave room below for what is settled
    if settled.together or settled.apart or settled.unrelated:
        _settle(distance, settled)
    order = np.r_[order, np.setdiff1d(np.arange(pages), order)]
    tree = linkage(condense(distance[np.ix_(order, order)]), "average")
    labels = np.empty(pages, np.int64)
    labels[order] = fcluster(tree, 2 - cut, "distance")
    return groups_of(labels)


def _settle(distance: Matrix, settled: Constraints) -> None:
    for left, right in settled.apart:
        distance[left, right] = distance[right, left] = _NEVER
    left_pages, right_pages = np.array(settled.together, np.int64).reshape(-1, 2).T
    joins = coo_array((np.ones(len(left_pages)), (left_pages, right_pages)), distance.shape)
    person = connected_components(joins, directed=False)[1]
    distance[person[:, None] == person] = 0
    distance[list(settled.unrelated)] = distance[:, list(settled.unrelated)] = _NEVER


def membership(clusters: list[Group], pages: int) -> csr_array:
    """(clusters, pages)."""
    members = np.concatenate(clusters)
    bounds = np.cumsum([0, *map(len, clusters)])
    return csr_array((np.ones(len(members), np.float32), members, bounds), (len(clusters), pages))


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

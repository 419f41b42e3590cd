"""From the probability of each pair to people."""

from dataclasses import dataclass
from itertools import permutations

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.judging import Estimates
from disambig.algorithms.evidence.untied import without_untied_parts
from disambig.decisions import Group, Outcome, groups_of
from disambig.features.groups import membership

# A page also goes under a second person only if it fits well and the two are clearly distinct.
_ALSO, _DISTINCT = 0.6, 0.3
_LISTED = 0.7  # A listing goes under each person whom it fits this well and is tied to.
# Few pages state a middle initial or an age, so a pair that differs in one counts for many.
_DOUBT = 10
_LARGE, _OUTVOTED, _ALL_BUT_IDENTICAL = 5, 3, 0.8


@dataclass(frozen=True, eq=False, kw_only=True)
class People:
    clusters: list[Group]
    linked: Array  # (pages,) each one's group by probability alone,
    kept: Array  # (pages,) and after the untied parts have left.

    def parted(self) -> Array:
        """(pages, pages) whether two pages are apart only because nothing ties them."""
        return np.equal.outer(self.linked, self.linked) & np.not_equal.outer(self.kept, self.kept)


def find_people(estimates: Estimates, cut: float) -> People:
    """Average-link clusters less their untied parts, and then the pages about several people."""
    probability, linkable = estimates.probability, ~estimates.listing
    linked = _linked(estimates, linkable, cut)
    if doubted := _lone_dissenters(probability, estimates.conflict, linked):
        linkable[doubted] = False
        linked = _linked(estimates, linkable, cut)
    kept = without_untied_parts(estimates, linked, cut)
    return People(clusters=_with_shared_pages(estimates, kept, cut), linked=linked, kept=kept)


def _with_shared_pages(estimates: Estimates, labels: Array, cut: float) -> list[Group]:
    probability, listing, pages = estimates.probability, estimates.listing, len(labels)
    clusters = groups_of(labels)
    members = membership(clusters, pages)
    size, firsts = np.diff(members.indptr)[:, None], [cluster[0] for cluster in clusters]
    fit = members @ probability / size.astype(np.float32)  # (clusters, pages)
    to_own = (members @ fit.T / size.astype(np.float32)).T @ members
    also = (fit > max(cut, _ALSO)) & (size > 1) & (to_own < _DISTINCT)
    tied = members.astype(bool) @ estimates.tied[:, listing]
    also[:, listing] = (fit[:, listing] > max(cut, _LISTED)) & tied
    also[listing[firsts]] = False
    also &= ~(members.astype(bool) @ estimates.conflict)
    placed = listing & also.any(axis=0)
    return [
        tuple(sorted({*cluster, *np.flatnonzero(added).tolist()}))
        for cluster, added in zip(clusters, also, strict=True)
        if not placed[cluster[0]]
    ]


def _linked(estimates: Estimates, linkable: Array, cut: float) -> Array:
    """(pages,) each one's cluster. A page that is not `linkable` has one to itself."""
    pages, chosen = len(linkable), np.flatnonzero(linkable)
    labels = np.arange(pages) + pages + 1
    if len(chosen) > 1:
        pairs = np.triu(np.outer(linkable, linkable), 1)
        distance = (1 - estimates.probability[pairs]).astype(float)
        distance[estimates.doubt[pairs]] *= _DOUBT
        # One conflict outweighs any number of likenesses, so no vague page can bridge it.
        distance[estimates.conflict[pairs]] = np.float32(pages * pages)
        labels[chosen] = fcluster(linkage(distance, "average"), 1 - cut, "distance")
    return labels


def _lone_dissenters(probability: Array, conflict: Array, labels: Array) -> list[int]:
    """Each page whose fact alone keeps two large and all but identical groups apart.

    A slip on one page is likelier than that, so the page is left on its own instead.
    """
    dissenters = []
    in_conflict = np.asarray(conflict.any(axis=1))
    groups = map(list, groups_of(labels))
    large = [group for group in groups if len(group) >= _LARGE and in_conflict[group].any()]
    for own, other in permutations(large, 2):
        clashes = conflict[np.ix_(own, other)]
        stating, opposing = np.flatnonzero(clashes.any(axis=1)), clashes.any(axis=0).sum()
        is_outvoted = len(stating) == 1 and opposing >= _OUTVOTED
        if is_outvoted and probability[np.ix_(own, other)][~clashes].mean() > _ALL_BUT_IDENTICAL:
            dissenters.append(own[stating[0]])
    return dissenters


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

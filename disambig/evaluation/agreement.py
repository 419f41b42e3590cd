"""Where two clusterings of the same pages differ, for when there is no gold."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set

from disambig.evaluation.scores import score
from disambig.records import Gold

Clusters = Sequence[Set[str]]


def agreement(first: Clusters, second: Clusters) -> float:
    """B-Cubed F of one against the other: symmetric, and 1 when they are the same.

    A page that only one of them places counts as alone in the other.
    """
    omitted = _pages(first) - _pages(second)
    people = [frozenset(cluster) for cluster in second if cluster]
    people += [frozenset([page]) for page in sorted(omitted)]
    return score(first, Gold(tuple(people))).bcubed_f if people else 1.0


def disagreements(first: Clusters, second: Clusters) -> dict[str, float]:
    """The pages whose company differs, worst first: the share of it that only one side gives."""
    ours, theirs = _company(first), _company(second)
    shares = {}
    for page in sorted(ours.keys() | theirs.keys()):
        one, other = ours.get(page, {page}), theirs.get(page, {page})
        if disputed := len(one ^ other):
            shares[page] = disputed / (len(one | other) - 1)
    return dict(sorted(shares.items(), key=lambda item: -item[1]))


def _pages(clusters: Iterable[Set[str]]) -> frozenset[str]:
    return frozenset().union(*clusters)


def _company(clusters: Clusters) -> dict[str, Set[str]]:
    """For each page, the pages that share a cluster with it, itself included."""
    homes = defaultdict(list)
    for cluster in clusters:
        for page in cluster:
            homes[page].append(cluster)
    return {page: own[0] if len(own) == 1 else _pages(own) for page, own in homes.items()}

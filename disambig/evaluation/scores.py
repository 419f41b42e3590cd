"""Extended B-Cubed (Amigó et al. 2009), purity and inverse purity, as WePS scores them."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from disambig.records import Gold


@dataclass(frozen=True)
class Scores:
    bcubed_precision: float
    bcubed_recall: float
    bcubed_f: float
    purity: float
    inverse_purity: float
    bcubed_f_02: float  # alpha 0.2: recall counts more


def f_measure(precision: float, recall: float, alpha: float = 0.5) -> float:
    return 1 / (alpha / precision + (1 - alpha) / recall) if precision and recall else 0.0


def _membership(clusters: Sequence[Set[str]], row_of: dict[str, int]) -> NDArray[np.float32]:
    """A matrix of shape (pages, clusters), with 1 where the page is in the cluster."""
    matrix = np.zeros((len(row_of), len(clusters)), np.float32)
    for column, cluster in enumerate(clusters):
        matrix[[row_of[page] for page in cluster], column] = 1
    return matrix


def _bcubed(claimed: NDArray[np.float32], agreed: NDArray[np.float32]) -> NDArray[np.float64]:
    """For each page, the mean share of what is claimed about its partners that is agreed."""
    shares = (agreed / np.maximum(claimed, 1)).sum(axis=1, dtype=float)
    return np.divide(shares, np.count_nonzero(claimed, axis=1))


def _memberships(
    clusters: Iterable[Set[str]], gold: Gold
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The answer's and the gold's, with a row for each page that the gold assigns."""
    assigned = gold.pages
    found = [kept for cluster in clusters if (kept := assigned.intersection(cluster))]
    found += [frozenset([page]) for page in sorted(assigned.difference(*found))]
    row_of = {page: row for row, page in enumerate(sorted(assigned))}
    return _membership(found, row_of), _membership(gold.people, row_of)


def _by_page(
    ours: NDArray[np.float32], theirs: NDArray[np.float32]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each page's precision and recall."""
    together, truly = ours @ ours.T, theirs @ theirs.T
    agreed = np.minimum(together, truly)
    return _bcubed(together, agreed), _bcubed(truly, agreed)


def page_f_scores(clusters: Iterable[Set[str]], gold: Gold) -> list[float]:
    """The F of each page that the gold assigns, in the order of their ids."""
    precisions, recalls = _by_page(*_memberships(clusters, gold))
    return list(map(f_measure, precisions.tolist(), recalls.tolist()))


def score(clusters: Iterable[Set[str]], gold: Gold) -> Scores:
    """Only pages that the gold assigns count; one that `clusters` omits is alone."""
    ours, theirs = _memberships(clusters, gold)
    precision, recall = (float(values.mean()) for values in _by_page(ours, theirs))
    overlap = (ours.T @ theirs).astype(float)
    return Scores(
        precision,
        recall,
        f_measure(precision, recall),
        float(overlap.max(axis=1).sum()) / np.count_nonzero(ours),
        float(overlap.max(axis=0).sum()) / np.count_nonzero(theirs),
        f_measure(precision, recall, 0.2),
    )


def score_on(clusters: Iterable[Set[str]], gold: Gold, pages: Set[str]) -> Scores | None:
    """The scores as if there were only these pages; None if the gold assigns none of them."""
    people = tuple(kept for person in gold.people if (kept := person.intersection(pages)))
    return score(clusters, Gold(people)) if people else None


def mean_scores(scores: Sequence[Scores]) -> Scores:
    """Each figure averaged over names; so mean F is not the F of mean precision and recall."""
    return Scores(*np.mean([list(vars(one).values()) for one in scores], axis=0).tolist())


def misplaced(clusters: Sequence[Set[str]], gold: Gold) -> dict[str, str]:
    """The pages that are not where the gold would have them, each with the cause.

    A cluster stands for the gold person with most pages in it; of several clusters that stand
    for one person, the one with most of their pages is that person's place.
    """
    assigned, wrong, taken = gold.pages, dict[str, str](), set()
    matches = [(max(gold.people, key=lambda p: len(p & c)), c) for c in clusters if assigned & c]
    for person, cluster in sorted(matches, key=lambda match: -len(match[0] & match[1])):
        wrong |= dict.fromkeys((assigned & cluster) - person, "is about someone else")
        if person in taken:
            wrong |= dict.fromkeys(person & cluster, "belongs with other pages")
        taken.add(person)
    return wrong

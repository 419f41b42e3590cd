"""How the people that are found in an example compare with its gold."""

from collections.abc import Sequence

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.judging import judge
from disambig.algorithms.evidence.people import find_people
from disambig.algorithms.evidence.weights import Weights
from disambig.decisions import Group
from disambig.evaluation.scores import Scores, score
from disambig.records import Gold
from disambig.training.examples import Example


def scores_of(example: Example, weights: Weights) -> Scores:
    if example.table.pages < 2:
        return scores_at(example, [(0,)])
    return scores_at(
        example, find_people(judge(example.table, weights).estimates, weights.cut).clusters
    )


def scores_at(example: Example, clusters: Sequence[Group]) -> Scores:
    """`clusters` hold the table's pages, each of which brings its copies along."""
    pages_of: dict[int, list[str]] = {}
    for page, row in enumerate(example.row.tolist()):
        pages_of.setdefault(row, []).append(str(page))
    found = [{page for row in cluster for page in pages_of.get(row, ())} for cluster in clusters]
    people = (frozenset(map(str, np.flatnonzero(own).tolist())) for own in example.members)
    return score(found, Gold(tuple(people)))


def belongs(example: Example, clusters: Sequence[Group]) -> Array:
    """(table's pages,) 1 if about its cluster's main person, 0 if a stranger's, NaN if unknown."""
    members, right = example.members_by_row, np.zeros(example.table.pages)
    for cluster in sorted(clusters, key=len):
        own = members[:, list(cluster)]
        right[list(cluster)] = own[own.sum(axis=1).argmax()]
    return np.where(members.any(axis=0), right, np.nan)

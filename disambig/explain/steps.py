"""The clusters as they stood after each stage."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from disambig.decisions import Group, Grouping, singletons
from disambig.evaluation.scores import Scores, score
from disambig.records import Gold

CORRECTIONS = "corrections"  # the key of the stage that records the user's


@dataclass(frozen=True)
class Snapshot:
    key: str
    title: str
    clusters: Sequence[Group]
    scores: Scores | None = None  # never given for the user's corrections


def snapshots(
    own: Grouping, corrected: Grouping, ids: Sequence[str], gold: Gold | None
) -> list[Snapshot]:
    """The start, each of the algorithm's stages, and the result of any corrections."""

    def scored(key: str, title: str, clusters: Sequence[Group]) -> Snapshot:
        named = [{ids[page] for page in cluster} for cluster in clusters]
        scores = score(named, gold) if gold and gold.people else None
        return Snapshot(key, title, clusters, scores)

    taken = [scored("start", "Every page alone", singletons(len(ids)))]
    taken += [scored(stage.key, stage.title, stage.clusters) for stage in own.stages]
    if set(taken[-1].clusters) != set(own.clusters):
        taken.append(scored("result", "Result", own.clusters))
    if corrected is not own:
        taken.append(Snapshot(CORRECTIONS, "Your corrections", corrected.clusters))
    return taken


def nested_order(taken: Sequence[Snapshot], pages: int) -> list[int]:
    """The pages in an order that keeps each cluster of each snapshot in one run, where it can."""
    places = np.zeros((len(taken), pages), int)
    for row, snapshot in enumerate(taken):
        largest_first = sorted(snapshot.clusters, key=len, reverse=True)
        for place, cluster in reversed(list(enumerate(largest_first))):
            places[row, list(cluster)] = place
    order: list[int] = np.lexsort(places).tolist()
    return order

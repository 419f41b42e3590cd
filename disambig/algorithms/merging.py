"""Phase 3 of ATC: each cluster in turn takes in its most similar one (algorithms 5.4 and 5.5)."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from disambig.algorithms.pairs import TOLERANCE, shared_features
from disambig.algorithms.rules import networks_of, social_rules
from disambig.config import Config
from disambig.decisions import Evidence, Group, Outcome, Rule, Stage, singletons
from disambig.features.centroids import Centroids
from disambig.features.corpus import Corpus
from disambig.features.pages import words_of
from disambig.features.similarity import Vectors, languages_of
from disambig.features.weighting import weigh


def merge_clusters(corpus: Corpus, config: Config, clusters: Sequence[Group]) -> Stage:
    words = words_of(corpus)
    weights = weigh(words.counts, config.centroid_weighting)
    languages = languages_of(words.counts, corpus.languages, config.languages)
    page_networks = networks_of(corpus.urls)

    def vectors_of(centroids: Centroids, current: Sequence[Group]) -> Vectors:
        spoken = languages and replace(languages, of_rows=_any_page(languages.of_rows, current))
        return Vectors(centroids.matrix(config.centroid), config.similarity, 1, spoken)

    groups = singletons(len(corpus)) + list(clusters)
    alive = list(range(len(corpus), len(groups)))  # the current clusters, as indices into groups
    history = [tuple(alive)]  # the clusters after each merge
    columns: list[tuple[NDArray[np.generic], ...]] = []
    centroids = Centroids(weights, clusters)
    vectors, networks = vectors_of(centroids, clusters), _any_page(page_networks, clusters)
    for visited in history[0]:
        if visited not in alive:
            continue
        row = alive.index(visited)
        (similarity,), (threshold,) = vectors.compare(row)
        (rule,) = social_rules(networks[row : row + 1], networks, config.social)
        others = np.arange(len(alive)) != row
        passing = (similarity > threshold + TOLERANCE) & (rule == Rule.NONE) & others
        outcome = np.where(passing, Outcome.OUTDONE, Outcome.APART)
        outcome[rule != Rule.NONE] = Outcome.BLOCKED
        best = int(np.argmax(np.where(passing, similarity.round(9), -1)))
        if passing[best]:
            outcome[best] = Outcome.JOINED
        compared = (np.full(len(alive), visited), np.array(alive), similarity, threshold)
        columns.append(tuple(column[others] for column in (*compared, outcome, rule)))
        if passing[best]:
            groups.append(tuple(sorted(groups[visited] + groups[alive[best]])))
            alive[row] = len(groups) - 1
            del alive[best]
            centroids.merge(row, best)
            history.append(tuple(alive))
            current = [groups[group] for group in alive]
            vectors, networks = vectors_of(centroids, current), _any_page(page_networks, current)

    left, right, score, limit, outcomes, rules = map(np.concatenate, zip(*columns, strict=True))

    def explain(index: int) -> list[Evidence]:
        # Centroids change with every merge and are too large to keep: rebuild that moment's.
        then = history[np.count_nonzero(outcomes[left < left[index]] == Outcome.JOINED)]
        current = [groups[group] for group in then]
        compared = vectors_of(Centroids(weights, current), current)
        return shared_features(words, compared, then.index(left[index]), then.index(right[index]))

    return Stage(
        "clusters",
        "Similar clusters",
        "similarity",
        groups,
        left.astype(np.int32),
        right.astype(np.int32),
        score.astype(np.float32),
        limit.astype(np.float32),
        outcomes.astype(np.int8),
        rules,
        sorted(groups[group] for group in alive),
        explain,
    )


def _any_page(marks: NDArray[np.bool_], clusters: Sequence[Group]) -> NDArray[np.bool_]:
    """(clusters, columns): whether any page of the cluster has the mark."""
    starts = np.cumsum([0, *map(len, clusters)])[:-1]
    pages = [page for cluster in clusters for page in cluster]
    return np.logical_or.reduceat(marks[pages], starts, axis=0)

"""Phase 3 of ATC: each cluster in turn takes in its most similar one (algorithms 5.4 and 5.5)."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from disambig.algorithms.ledger import Ledger, over_clusters
from disambig.algorithms.pairs import TOLERANCE, shared_features
from disambig.algorithms.rules import social_rules
from disambig.algorithms.shared_settings import VectorConfig
from disambig.decisions import Evidence, Group, Outcome, Rule, Stage
from disambig.features.centroids import Centroids, merge_columns
from disambig.features.corpus import Corpus
from disambig.features.networks import networks_of
from disambig.features.similarity import Vectors, languages_of
from disambig.features.translation import translate_words
from disambig.features.weighting import weigh


def merge_clusters(
    corpus: Corpus,
    config: VectorConfig,
    clusters: Sequence[Group],
    *,
    centroid: str,
    weighting: str,
) -> Stage:
    words = config.page_words(corpus)
    weights = weigh(words.counts, weighting)
    languages = languages_of(words.counts, corpus.languages, config.languages)
    page_networks = networks_of(corpus.urls)
    translating = config.languages == "translate-centroids"
    translated = translate_words(corpus, words, config.translation_server) if translating else None

    def vectors_of(centroids: Centroids, current: Sequence[Group]) -> Vectors:
        matrix = centroids.matrix(centroid)
        if translated is not None:
            matrix = merge_columns(matrix, translated)
        spoken = languages and replace(
            languages, of_rows=over_clusters(np.logical_or, languages.of_rows, current)
        )
        return Vectors(matrix, config.similarity, 1, spoken)

    ledger = Ledger(len(corpus))
    groups = ledger.groups
    alive = [ledger.group(cluster) for cluster in clusters]
    turns = dict.fromkeys(alive, 0)  # how many merges came before each cluster's turn
    history = [np.array(alive)]  # the clusters after each merge
    centroids = Centroids(weights, clusters)
    vectors = vectors_of(centroids, clusters)
    networks = over_clusters(np.logical_or, page_networks, clusters)
    for visited in turns:
        if visited not in alive:
            continue
        row, turns[visited] = alive.index(visited), len(history) - 1
        (similarity,), (threshold,) = vectors.compare(row)
        (rule,) = social_rules(networks[row : row + 1], networks, config.social)
        others = history[-1] != visited
        passing = (similarity > threshold + TOLERANCE) & (rule == Rule.NONE) & others
        outcome = np.where(passing, Outcome.OUTDONE, Outcome.APART)
        outcome[rule != Rule.NONE] = Outcome.BLOCKED
        best = int(np.argmax(np.where(passing, similarity.round(9), -1)))
        if passing[best]:
            outcome[best] = Outcome.JOINED
        compared = (history[-1], similarity, threshold, outcome, rule)
        ledger.add(visited, *(column[others] for column in compared))
        if passing[best]:
            alive[row] = ledger.join(visited, alive[best])
            del alive[best]
            centroids.merge(row, best)
            history.append(np.array(alive))
            networks[row] |= networks[best]
            networks = np.delete(networks, best, axis=0)
            vectors = vectors_of(centroids, [groups[group] for group in alive])

    def explain(left: int, right: int) -> list[Evidence]:
        # Centroids change with every merge and are too large to keep: rebuild that moment's.
        then = history[turns[left]].tolist()
        current = [groups[group] for group in then]
        compared = vectors_of(Centroids(weights, current), current)
        return shared_features(words, compared, then.index(left), then.index(right))

    merged = [groups[group] for group in alive]
    return ledger.stage("clusters", "Similar clusters", "similarity", merged, explain)

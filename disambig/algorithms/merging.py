"""Phase 3 of ATC: each cluster in turn takes in its most similar one (algorithms 5.4 and 5.5)."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from disambig.algorithms.pairs import TOLERANCE, shared_features
from disambig.algorithms.recorder import StageRecorder, over_clusters
from disambig.algorithms.rules import social_rules
from disambig.algorithms.shared_settings import VectorConfig
from disambig.decisions import Evidence, Group, Outcome, Rule, Stage
from disambig.features.centroids import Centroids, merge_columns
from disambig.features.corpus import Corpus
from disambig.features.networks import networks_of
from disambig.features.similarity import Vectors, languages_of
from disambig.features.translation import translate_words
from disambig.features.weighting import weigh

_DIGITS = 9  # Similarities that agree to this many decimals are a tie, which the first one wins.


class _CentroidSpace:
    """Turns clusters into the vectors that phase 3 compares."""

    def __init__(self, corpus: Corpus, config: VectorConfig, centroid: str, weighting: str) -> None:
        self._centroid, self._measure = centroid, config.similarity
        self.words = config.page_words(corpus)
        self._weights = weigh(self.words.counts, weighting)
        self._languages = languages_of(self.words.counts, corpus.languages, config.languages)
        self._translated = None
        if config.languages == "translate-centroids":
            self._translated = translate_words(corpus, self.words, config.translation_server)

    def centroids(self, clusters: Sequence[Group]) -> Centroids:
        return Centroids(self._weights, clusters)

    def vectors(self, centroids: Centroids, clusters: Sequence[Group]) -> Vectors:
        matrix, languages = centroids.matrix(self._centroid), self._languages
        if self._translated is not None:
            matrix = merge_columns(matrix, self._translated)
        if languages is not None:
            of_clusters = over_clusters(np.logical_or, languages.of_rows, clusters)
            languages = replace(languages, of_rows=of_clusters)
        return Vectors(matrix, self._measure, languages=languages)


def merge_clusters(
    corpus: Corpus,
    config: VectorConfig,
    clusters: Sequence[Group],
    *,
    centroid: str,
    weighting: str,
) -> Stage:
    space = _CentroidSpace(corpus, config, centroid, weighting)
    recorder = StageRecorder(len(corpus))
    # The recorder's number for each row of `centroids`, `vectors` and `networks`.
    alive = [recorder.group(cluster) for cluster in clusters]
    centroids = space.centroids(clusters)
    vectors = space.vectors(centroids, clusters)
    networks = over_clusters(np.logical_or, networks_of(corpus.urls), clusters)
    alive_at_turn: dict[int, NDArray[np.int64]] = {}
    numbers = np.array(alive)
    for visited in alive.copy():
        if visited not in alive:  # An earlier cluster has taken it in.
            continue
        row = alive.index(visited)
        alive_at_turn[visited] = numbers
        (similarity,), (threshold,) = vectors.compare(row)
        (rule,) = social_rules(networks[row : row + 1], networks, config.social)
        others = numbers != visited
        passing = (similarity > threshold + TOLERANCE) & (rule == Rule.NONE) & others
        outcome = np.where(passing, Outcome.OUTDONE, Outcome.APART)
        outcome[rule != Rule.NONE] = Outcome.BLOCKED
        best = int(np.argmax(np.where(passing, similarity.round(_DIGITS), -1)))
        if passing[best]:
            outcome[best] = Outcome.JOINED
        compared = (numbers, similarity, threshold, outcome, rule)
        recorder.add(visited, *(column[others] for column in compared))
        if passing[best]:
            alive[row] = recorder.join(visited, alive[best])
            del alive[best]
            numbers = np.array(alive)
            centroids.merge(row, best)
            networks[row] |= networks[best]
            networks = np.delete(networks, best, axis=0)
            vectors = space.vectors(centroids, [recorder.groups[number] for number in alive])

    def explain(left: int, right: int) -> list[Evidence]:
        # Centroids change with every merge and are too large to keep, so that turn's are rebuilt.
        then = alive_at_turn[left].tolist()
        groups = [recorder.groups[number] for number in then]
        compared = space.vectors(space.centroids(groups), groups)
        return shared_features(space.words, compared, then.index(left), then.index(right))

    merged = [recorder.groups[number] for number in alive]
    return recorder.stage("clusters", "Similar clusters", "similarity", merged, explain)

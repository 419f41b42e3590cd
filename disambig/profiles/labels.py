"""A few words that set each person apart."""

from collections.abc import Sequence

import numpy as np

from disambig.decisions import Group
from disambig.features.centroids import Centroids
from disambig.features.corpus import Corpus
from disambig.features.pages import words_of
from disambig.features.weighting import weigh


def label_people(corpus: Corpus, clusters: Sequence[Group]) -> list[str]:
    if not clusters:
        return []
    words = words_of(corpus)
    centroids = Centroids(weigh(words.counts, "tfidf"), clusters).matrix("dficf").toarray()
    heaviest = np.argsort(-centroids, axis=1)[:, :3]
    return [
        ", ".join(words.spell(word) for word in best if weights[word] > 0)
        for best, weights in zip(heaviest, centroids, strict=True)
    ]

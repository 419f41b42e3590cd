"""When a person must be cut in two, which side the pages that no one placed belong to."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from disambig.decisions import Grouping
from disambig.features.corpus import Corpus
from disambig.features.page_features import words_of
from disambig.features.similarity import Vectors
from disambig.features.weighting import weigh


def likeness(corpus: Corpus, grouping: Grouping) -> NDArray[np.float32]:
    """(pages, pages): the algorithm's own probabilities, or else the similarity of the words."""
    if grouping.probability is not None:
        return grouping.probability

    def by_words() -> NDArray[np.float32]:
        vectors = Vectors(weigh(words_of(corpus).counts, "tfidf"), "cosine")
        return vectors.compare()[0].astype(np.float32)

    return corpus.remember("likeness", by_words)


def followers(
    alike: NDArray[np.float32],
    free: Sequence[Sequence[int]],
    *,
    staying: Sequence[int],
    leaving: Sequence[int],
) -> list[int]:
    """The pages of those `free` bundles that are on average more like the side that is leaving.

    The clearest bundle is placed first, and then counts as part of its side. A tie stays.
    """
    # (bundles, pages): each bundle's mean likeness to every page.
    rows = np.array([alike[list(bundle)].mean(axis=0) for bundle in free])
    totals = np.array([rows[:, list(side)].sum(axis=1) for side in (staying, leaving)])
    sizes = np.array([[len(staying)], [len(leaving)]])
    waiting = np.ones(len(free), bool)
    following: list[int] = []
    while waiting.any():
        to_staying, to_leaving = totals / sizes
        best = int(np.where(waiting, np.abs(to_leaving - to_staying), -1).argmax())
        leaves = bool(to_leaving[best] > to_staying[best])
        if leaves:
            following += free[best]
        totals[int(leaves)] += rows[:, list(free[best])].sum(axis=1)
        sizes[int(leaves)] += len(free[best])
        waiting[best] = False
    return following

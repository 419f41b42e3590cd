"""Counts of words and phrases, page by page."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from disambig.text.tokens import DROPPED, Tokens


@dataclass(frozen=True, eq=False)
class Features:
    counts: csr_array  # (pages, features); only features that two or more pages have
    examples: NDArray[np.int64]  # (features, 2): first and last word of one occurrence
    tokens: Tokens

    def spell(self, feature: int) -> str:
        """The feature as one page writes it, with any words that it leaves out."""
        first, last = self.examples[feature]
        return " ".join(self.tokens.spellings[i] for i in self.tokens.spelling[first : last + 1])


def ngrams(tokens: Tokens, size: int, capitalised: bool = False) -> Features:
    """Runs of `size` terms within a sentence, once stop words and the name are gone."""
    kept = tokens.term != DROPPED
    if capitalised:
        kept &= tokens.capitalised[tokens.spelling]
    words = np.flatnonzero(kept)
    runs = max(len(words) - size + 1, 0)
    grams = np.stack([words[offset : offset + runs] for offset in range(size)], axis=1)
    return count_grams(tokens, grams[tokens.sentence[grams[:, 0]] == tokens.sentence[grams[:, -1]]])


def count_grams(tokens: Tokens, grams: NDArray[np.int64]) -> Features:
    """Count `grams`: (occurrences, size) positions of words, where equal terms make one feature."""
    feature, distinct = tokens.term[grams[:, 0]].astype(np.int64), len(tokens.terms)
    for words in grams.T[1:]:
        keys, feature = np.unique(
            feature * len(tokens.terms) + tokens.term[words], return_inverse=True
        )
        distinct = len(keys)
    shape = (len(tokens.starts) - 1, distinct)
    counts = csr_array((np.ones(len(feature)), (tokens.page[grams[:, 0]], feature)), shape)
    example = np.zeros(distinct, np.int64)
    example[feature[::-1]] = np.arange(len(feature))[::-1]
    shared = np.flatnonzero(np.bincount(counts.indices, minlength=distinct) > 1)
    return Features(counts[:, shared], grams[example[shared]][:, [0, -1]], tokens)

"""Counts of words and phrases, page by page."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from disambig.text.tokens import DROPPED, Tokens

Indices = NDArray[np.intp]
Marks = NDArray[np.bool_]


@dataclass(frozen=True, eq=False, kw_only=True)
class Features:
    """How often each page has each feature. Only features of two or more pages are kept."""

    counts: csr_array  # a row for each page and a column for each feature
    examples: Indices  # for each feature, the first and the last word of one occurrence
    tokens: Tokens
    length: float  # the number of terms in a feature, or its mean where that varies

    def spell(self, feature: int) -> str:
        """The feature as one page writes it, with any words that it leaves out."""
        first, last = self.examples[feature]
        return " ".join(self.tokens.spellings[i] for i in self.tokens.spelling[first : last + 1])


def ngrams(
    tokens: Tokens,
    size: int,
    *,
    capitalised: bool = False,
    skip: int = 0,
    banned: Marks | None = None,
) -> Features:
    """Runs of `size` terms within a sentence, once stop words and the name are gone.

    A run may pass over `skip` terms in all. None contains a word that `banned` marks.
    """
    kept = tokens.term != DROPPED
    if capitalised:
        kept &= tokens.capitalised[tokens.spelling]
    words = np.flatnonzero(kept)
    term, page = tokens.term[words].astype(np.intp), tokens.page[words]
    usable = np.ones(len(words), bool) if banned is None else ~banned[words]
    usable[usable] = in_several_pages(term[usable], page[usable])
    # The sentence in which each word can continue a run; padded, for runs that reach the end.
    sentence = np.concatenate([np.where(usable, tokens.sentence[words], -1), np.full(skip + 1, -1)])

    # Runs grow a term at a time. One that is in a single page is dropped at once, since all that
    # could grow from it would be too: this is what makes skip-grams affordable.
    first = last = np.flatnonzero(usable)
    feature = term[first]
    for length in range(1, size):
        steps = np.arange(1, skip + 2)
        room, own = length + skip - (last - first), sentence[first]
        fits = [(step <= room) & (sentence[last + step] == own) for step in steps]
        run, step = np.nonzero(np.stack(fits, axis=1))
        first, last = first[run], last[run] + steps[step]
        feature = np.unique(feature[run] * len(tokens.terms) + term[last], return_inverse=True)[1]
        shared = in_several_pages(feature, page[first])
        first, last, feature = first[shared], last[shared], feature[shared]
    return count_features(tokens, feature, words[first], words[last], size)


def in_several_pages(feature: Indices, page: NDArray[np.integer]) -> Marks:
    """For each occurrence, whether its feature also occurs in another page."""
    some_page = np.zeros(feature.max(initial=0) + 1, page.dtype)
    some_page[feature] = page
    several = np.zeros(len(some_page), bool)
    several[feature[some_page[feature] != page]] = True
    return several[feature]


def count_features(
    tokens: Tokens, feature: Indices, first: Indices, last: Indices, length: float
) -> Features:
    """Count occurrences, each given by its feature's number and its first and last word."""
    occurs = np.bincount(feature) > 0
    column = (np.cumsum(occurs) - 1)[feature]
    shape = (len(tokens.starts) - 1, np.count_nonzero(occurs))
    # By column first, because pages come in order and so nothing needs sorting.
    counts = csc_array((np.ones(len(column)), (tokens.page[first], column)), shape).tocsr()
    example = np.zeros(shape[1], np.intp)
    example[column[::-1]] = np.arange(len(column))[::-1]
    return Features(
        counts=counts,
        examples=np.stack([first[example], last[example]], axis=1),
        tokens=tokens,
        length=length,
    )

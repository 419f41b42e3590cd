"""The words that a social network puts on all its pages (thesis 6.3.3)."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from disambig.features.similarity import one_hot
from disambig.features.sites import known_sites
from disambig.text.tokens import DROPPED, Tokens


def networks_of(urls: Sequence[str]) -> NDArray[np.bool_]:
    """A mask with a row for each page and a column for each social network that any is on."""
    return one_hot(list(map(known_sites().network, urls)))


def network_terms(tokens: Tokens, urls: Sequence[str], share: float) -> list[frozenset[str]]:
    """For each page, the terms that at least `share` of its network's pages have."""
    common: list[frozenset[str]] = [frozenset()] * len(urls)
    for pages in map(np.flatnonzero, networks_of(urls).T):
        if len(pages) > 1:
            own = [np.unique(tokens.term[_words(tokens, page)]) for page in pages.tolist()]
            terms, holders = np.unique(np.concatenate(own), return_counts=True)
            frequent = terms[(holders / len(pages) >= share) & (terms != DROPPED)]
            own_terms = frozenset(tokens.terms[term] for term in frequent)
            for page in pages:
                common[page] = own_terms
    return common


def words_with(tokens: Tokens, terms: Sequence[frozenset[str]]) -> NDArray[np.bool_]:
    """For each word of the corpus, whether its term is among those given for its page."""
    number = {term: index for index, term in enumerate(tokens.terms)}
    marked = np.zeros(len(tokens.term), bool)
    for page, own in enumerate(terms):
        if own:
            numbers = [number[term] for term in own if term in number]
            marked[_words(tokens, page)] = np.isin(tokens.term[_words(tokens, page)], numbers)
    return marked


def _words(tokens: Tokens, page: int) -> slice:
    return slice(tokens.starts[page], tokens.starts[page + 1])

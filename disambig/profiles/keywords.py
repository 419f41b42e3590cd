"""Words that set one person's pages apart."""

from collections.abc import Iterator, Sequence

import numpy as np

from disambig.features.corpus import Corpus
from disambig.profiles.terms import held_by, terms_of
from disambig.records import Fact
from disambig.text.urls import host

_CANDIDATES = 20
_FURTHER_PAGE = 0.2  # what a site's further pages count for: what one site repeats is its menu


def keywords(corpus: Corpus, pages: Sequence[int], *, least_sites: int = 1) -> Iterator[Fact]:
    """Words near the name on several of these pages and on few others, the best first."""
    if len(pages) < 2:
        return
    terms = terms_of(corpus)
    near, held = held_by(terms.near, pages), held_by(terms.anywhere, pages)
    one_a_site = {host(corpus.listings[page].url) or page: page for page in reversed(pages)}
    sites = held_by(terms.near, list(one_a_site.values()))
    shared = np.flatnonzero((near >= 2) & (sites >= least_sites))
    everywhere = (len(corpus) + 1) / np.exp(terms.rarity[shared]) - 0.5
    voices = sites[shared] + _FURTHER_PAGE * near[shared]
    merit = voices * (held[shared] / everywhere) * terms.telling[shared]
    for term in shared[np.argsort(-merit, kind="stable")][:_CANDIDATES].tolist():
        word, page = terms.spell(term, pages)
        if (start := corpus.documents[page].text.find(word)) >= 0:
            listing = corpus.listings[page]
            yield Fact("keyword", word, listing.id, value=word.lower(), quote=word, start=start)

"""Every direct clue about every pair of a name's pages, as one table."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import squareform

from disambig.algorithms.evidence.matrices import Matrix, Measures
from disambig.algorithms.evidence.meaning import meaning_clues
from disambig.algorithms.evidence.name_clues import Mentioned, find_mentions, name_clues
from disambig.algorithms.evidence.web_clues import web_clues
from disambig.algorithms.evidence.word_clues import (
    era_clues,
    focus_clues,
    phrase_clues,
    phrases_of,
    word_clues,
)
from disambig.algorithms.evidence.words import Words
from disambig.algorithms.rules import page_rules
from disambig.features.corpus import Corpus
from disambig.features.sites import known_sites

# Each measure's value for each pair, in SciPy's condensed order. Half precision keeps 2,000 pages
# small, and rounds away the noise that the order of a sum leaves.
Table = dict[str, NDArray[np.float16]]


@dataclass(frozen=True, eq=False)
class Clues:
    """The table has only pages with text, ordered by content, so the ranking cannot matter."""

    pages: int  # in the search
    order: Matrix  # the search's position of each page of the table
    table: Table
    rule: NDArray[np.int8]  # (pages, pages), by the search's positions
    listing: Matrix  # (pages,) plainly about several people of the name

    @cached_property
    def with_listing(self) -> Matrix:
        """(pairs,) of which a page is a listing."""
        return self.condensed(self.listing | self.listing[:, None])

    @cached_property
    def allowed(self) -> Matrix:
        """(pairs,) that no rule keeps apart."""
        return self.condensed(self.rule == 0)

    def condensed(self, matrix: Matrix) -> Matrix:
        """(pairs,) from a matrix by the search's positions."""
        return condense(matrix[np.ix_(self.order, self.order)])

    def square(self, values: Matrix) -> Matrix:
        """The reverse of `condensed`, with 0 for pages without text."""
        matrix = np.zeros((self.pages, self.pages), values.dtype)
        matrix[np.ix_(self.order, self.order)] = squareform(values)
        return matrix

    def pair(self, left: int, right: int) -> int | None:
        """The place in the table of two pages of the search, if both have text."""
        found = np.flatnonzero((self.order == left) | (self.order == right)).tolist()
        if len(found) < 2:
            return None
        low, high = found
        return int(low * len(self.order) - low * (low + 1) // 2 + high - low - 1)


def condense(matrix: Matrix) -> Matrix:
    values: Matrix = squareform(matrix, checks=False)
    return values


def gather_clues(corpus: Corpus, words: Words, meanings: Matrix | None) -> Clues:
    documents, urls = corpus.documents, corpus.urls
    readable = (page for page, document in enumerate(documents) if document.text)
    order = np.array(sorted(readable, key=lambda p: (documents[p].text, urls[p])), np.int64)
    low, high = np.triu_indices(len(order), 1)
    cells = order[low] * len(corpus) + order[high]
    pages = [find_mentions(document, corpus.name) for document in documents]
    measures = chain.from_iterable(_measures(corpus, pages, words, meanings))
    table = {key: matrix.take(cells).astype(np.float16) for key, matrix in measures}
    rule = page_rules(urls, "same-network")
    directory = map(known_sites().is_people_search, urls)
    listing = np.array(
        [d or page.lists_namesakes for d, page in zip(directory, pages, strict=True)]
    )
    return Clues(len(corpus), order, table, rule, listing)


def _measures(
    corpus: Corpus, pages: list[Mentioned], words: Words, meanings: Matrix | None
) -> Iterable[Measures]:
    if meanings is not None:
        yield meaning_clues(meanings)
    yield word_clues(words)
    yield phrase_clues(words, phrases_of(words))
    yield era_clues(words)
    yield focus_clues(words)
    yield name_clues(pages)
    yield web_clues(corpus, pages)

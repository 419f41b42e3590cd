"""Which words each page uses, leaving aside its menus: for keywords and topics."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from disambig.facts.lexicon import lexicon
from disambig.features.corpus import Corpus
from disambig.text.tokens import DROPPED, Tokens

_NEAR = 30  # words from the name
_PROSE = 8  # words in a sentence, some of them stop words


@dataclass(frozen=True, eq=False)
class Terms:
    """Matrices are (pages, terms), with 1 where the page has the term."""

    tokens: Tokens
    anywhere: csr_array
    near: csr_array  # near the name, and fit to show
    running: csr_array  # near the name or in running text, and fit to show
    rarity: NDArray[np.float64]  # (terms,)
    telling: NDArray[np.float64]  # (terms,) lower for names, which tell a stranger less than words

    def spell(self, term: int, pages: Sequence[int]) -> tuple[str, int]:
        """The term as these pages most often write it, and one that writes it so."""
        tokens, seen = self.tokens, Counter[int]()
        source: dict[int, int] = {}
        for page in pages:
            span = slice(tokens.starts[page], tokens.starts[page + 1])
            spellings = tokens.spelling[span][tokens.term[span] == term].tolist()
            seen.update(spellings)
            source = dict.fromkeys(spellings, page) | source
            if seen.total() >= 20:
                break
        usual = seen.most_common(1)[0][0]
        return tokens.spellings[usual], source[usual]


def terms_of(corpus: Corpus) -> Terms:
    return corpus.remember("profile terms", lambda: _terms(corpus))


def _terms(corpus: Corpus) -> Terms:
    tokens, page = corpus.tokens, corpus.tokens.page
    kept = tokens.term != DROPPED
    dull = frozenset().union(*(lexicon(language).dull_words for language in {*corpus.languages}))
    wordlike = [len(w) > 2 and w.isalpha() and w.lower() not in dull for w in tokens.spellings]
    showable = kept & np.array(wordlike, bool)[tokens.spelling]
    length = np.bincount(tokens.sentence)
    prose = (length >= _PROSE) & (np.bincount(tokens.sentence, ~kept) >= 0.2 * length)
    near = _near_name(tokens, page)

    def matrix(chosen: NDArray[np.bool_]) -> csr_array:
        cells = (page[chosen], tokens.term[chosen])
        # By column first, because pages come in order and so nothing needs sorting.
        held = csc_array((np.ones(len(cells[0]), bool), cells), (len(corpus), len(tokens.terms)))
        return held.tocsr().astype(np.float32)

    anywhere = matrix(kept)
    rarity = np.log((len(corpus) + 1) / (anywhere.sum(axis=0) + 0.5))
    common = np.array([w.islower() or (w.isupper() and len(w) < 6) for w in tokens.spellings], bool)
    telling = np.full(len(tokens.terms), 0.4)
    telling[tokens.term[kept & common[tokens.spelling]]] = 1
    running = showable & (near | prose[tokens.sentence])
    return Terms(tokens, anywhere, matrix(showable & near), matrix(running), rarity, telling)


def _near_name(tokens: Tokens, page: NDArray[np.int32]) -> NDArray[np.bool_]:
    """(words,) within reach of two words of the name together, or of the page's title."""
    named = tokens.in_name[tokens.spelling]
    pairs = np.flatnonzero(named[:-2] & (named[1:-1] | named[2:]))
    edges = np.zeros(len(named) + 1, np.int32)
    np.add.at(edges, np.maximum(pairs - _NEAR // 2, tokens.starts[page[pairs]]), 1)
    np.add.at(edges, np.minimum(pairs + _NEAR, tokens.starts[page[pairs] + 1]), -1)
    np.add.at(edges, tokens.starts[:-1], 1)
    np.add.at(edges, np.minimum(tokens.starts[:-1] + _PROSE, tokens.starts[1:]), -1)
    return np.cumsum(edges)[:-1] > 0


def held_by(matrix: csr_array, pages: Sequence[int]) -> NDArray[np.int64]:
    """(terms,) how many of these pages have each."""
    return np.bincount(matrix[list(pages)].indices, minlength=matrix.shape[1])

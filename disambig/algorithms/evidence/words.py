"""The words of a name's pages, each with its rarity and its distance from the name."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import count

import numpy as np
from anyascii import anyascii
from scipy.sparse import coo_array, csr_array
from scipy.sparse.csgraph import connected_components

from disambig.algorithms.evidence.boilerplate import boilerplate
from disambig.algorithms.evidence.matrices import Matrix
from disambig.algorithms.evidence.rarity import rarities
from disambig.features.corpus import Corpus
from disambig.text.documents import Document
from disambig.text.names import UNSPACED
from disambig.text.tokens import DROPPED, Tokens, tokenise
from disambig.text.urls import url_key

_ADDRESS_WORD = re.compile(r"[^\W\d_]{4,}")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_ROOT_LETTERS = 5
_SOUNDS = (("ph", "f"), ("th", "t"), ("k", "c"), ("y", "i"), ("w", "v"), ("z", "s"))
_FAR = 10**7  # more words than any page has


@dataclass(frozen=True, eq=False)
class Words:
    """Without stop words and the name. Arrays marked (words,) run in parallel."""

    languages: list[str]  # (pages,)
    spellings: list[str]
    rarity: Matrix  # (terms,) 0.2 for an everyday word, 5 for one that hardly anybody uses
    root: Matrix  # (terms,) shared with the same word in other languages, at best
    page: Matrix  # (words,)
    term: Matrix  # (words,)
    spelling: Matrix  # (words,) index into `spellings`
    capitalised: Matrix  # (words,)
    distance: Matrix  # (words,) from the nearest mention, in words
    continues: Matrix  # (words,) in the same sentence as the word before
    in_full: Matrix  # (pages,) mentions of the whole name
    in_part: Matrix  # (pages,) mentions of only a word of it

    @property
    def pages(self) -> int:
        return len(self.languages)

    def bag(self, counts: Matrix) -> csr_array:
        """(pages, terms): the sum of `counts`, which is (words,)."""
        kept = counts > 0.02
        shape = (self.pages, len(self.rarity))
        return csr_array((counts[kept].astype(float), (self.page[kept], self.term[kept])), shape)


def extra_snippet(document: Document) -> str:
    """The search engine's snippet, unless the text has it already."""
    return "" if document.snippet in document.text else document.snippet


def read_words(corpus: Corpus) -> Words:
    extras = list(map(_extra_text, corpus.documents, corpus.urls))
    tokens, page = _joined(corpus.tokens, tokenise(extras, corpus.languages, corpus.name))
    named = tokens.in_name[tokens.spelling]
    whole = _whole_names(tokens, named) if len(corpus.name.split()) > 1 else named
    in_full = np.bincount(page[whole], minlength=len(corpus))
    in_part = np.maximum(np.bincount(page[named], minlength=len(corpus)) - 2 * in_full, 0)
    distance = _distances(tokens, whole | (named & (in_full == 0)[page]))
    kept = (tokens.term != DROPPED) & ~boilerplate(tokens, page, distance, corpus.urls)
    if _UNSPACED.search(corpus.name):  # the character pairs on either side hold half of the name
        kept &= ~(np.roll(named, 1) | np.roll(named, -1))
    page, spelling = page[kept], tokens.spelling[kept]
    term = _across_languages(tokens.term[kept], spelling, len(tokens.terms))
    return Words(
        corpus.languages,
        tokens.spellings,
        _rarity(tokens, corpus.languages, page, term, spelling),
        _roots(tokens.terms),
        page,
        term,
        spelling,
        tokens.capitalised[spelling],
        distance[kept].astype(np.float32),
        np.diff(tokens.sentence[kept], prepend=-1) == 0,
        in_full,
        in_part,
    )


def _extra_text(document: Document, url: str) -> str:
    """The snippet, and the words of the address: other pages may name the site."""
    return "\n".join([extra_snippet(document), *_ADDRESS_WORD.findall(url_key(url)[:200])])


def _joined(texts: Tokens, snippets: Tokens) -> tuple[Tokens, Matrix]:
    """Both as one, the snippets after the texts, and the page of each word."""
    numbers = {term: number for number, term in enumerate(texts.terms)}
    terms = [*(numbers.setdefault(term, len(numbers)) for term in snippets.terms), DROPPED]
    joined = Tokens(
        texts.spellings + snippets.spellings,
        np.r_[texts.capitalised, snippets.capitalised],
        np.r_[texts.in_name, snippets.in_name],
        list(numbers),
        np.r_[texts.spelling, snippets.spelling + len(texts.spellings)],
        np.r_[texts.term, np.array(terms, np.int32)[snippets.term]],
        np.r_[texts.sentence, snippets.sentence + texts.sentence.max(initial=0) + 1],
        np.r_[texts.starts, snippets.starts[1:] + texts.starts[-1]],
    )
    return joined, np.r_[texts.page, snippets.page]


def _whole_names(tokens: Tokens, named: Matrix) -> Matrix:
    """(words,) where a word of the name follows another, with at most one between."""
    places = np.flatnonzero(named)
    close = (np.diff(places) <= 2) & (np.diff(tokens.page[places]) == 0)
    whole = np.zeros(len(named), bool)
    whole[places[1:][close & (np.diff(tokens.spelling[places]) != 0)]] = True
    return whole


def _distances(tokens: Tokens, mention: Matrix) -> Matrix:
    """(words,) a text without the name is taken to be about the person from its start."""
    text = tokens.page.astype(np.int64)
    position = np.arange(len(text)) - tokens.starts[text]
    place = position + text * 2 * _FAR
    marks = np.r_[-2 * _FAR, place[mention], np.iinfo(np.int64).max]
    following = np.searchsorted(marks, place)
    distance = np.minimum(marks[following] - place, place - marks[following - 1])
    return np.where(distance > _FAR, position + 10, distance)


def _across_languages(term: Matrix, spelling: Matrix, terms: int) -> Matrix:
    """Each language cuts a name to a different stem, so terms that share a spelling become one."""
    some_term = np.zeros(spelling.max(initial=0) + 1, term.dtype)
    some_term[spelling] = term
    other = some_term[spelling]
    differs = other != term
    if not differs.any():
        return term
    joins = coo_array((np.ones(differs.sum()), (term[differs], other[differs])), (terms, terms))
    _, first, merged = np.unique(
        connected_components(joins, directed=False)[1], return_index=True, return_inverse=True
    )
    return first[merged][term]


def _roots(terms: list[str]) -> Matrix:
    """Equal for cognates and transliterations, such as "cardiolog" and "кардиолог"."""
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    latin = "\n".join(t if t.isascii() else "".join(anyascii(t).split()) for t in terms).lower()
    for written, heard in _SOUNDS:
        latin = latin.replace(written, heard)
    roots = [numbers[word[:_ROOT_LETTERS]] for word in latin.split("\n") if terms]
    return np.array(roots, np.int64)


def _rarity(
    tokens: Tokens, languages: list[str], page: Matrix, term: Matrix, spelling: Matrix
) -> Matrix:
    """(terms,) that of each term's commonest spelling."""
    rarity = np.full(len(tokens.terms), np.inf)
    for language, pages in Counter(languages).items():
        written_in = np.array([one == language for one in languages])[page]
        term_of = np.full(len(tokens.spellings), DROPPED)
        term_of[spelling[written_in]] = term[written_in]
        used = np.flatnonzero(term_of != DROPPED)
        written = [tokens.spellings[i] for i in used.tolist()]
        np.minimum.at(
            rarity, term_of[used], rarities(written, language, 5 * pages > len(languages))
        )
    return np.nan_to_num(rarity, posinf=0)

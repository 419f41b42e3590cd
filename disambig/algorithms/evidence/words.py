"""The words of a name's pages, each with its rarity and its distance from the name."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import wordfreq
from scipy.sparse import csr_array

from disambig.algorithms.evidence.matrices import Matrix
from disambig.features.corpus import Corpus
from disambig.text.documents import Document
from disambig.text.tokens import DROPPED, Tokens, tokenise

_UNLISTED = 1e-8  # the frequency of a word that the language's list lacks
_FAR = 10**7  # more words than any page has


@dataclass(frozen=True, eq=False)
class Words:
    """Without stop words and the name. Arrays marked (words,) run in parallel."""

    pages: int
    spellings: list[str]
    rarity: Matrix  # (terms,) 0.2 for an everyday word, 5 for one that hardly anybody uses
    page: Matrix  # (words,)
    term: Matrix  # (words,)
    spelling: Matrix  # (words,) index into `spellings`
    capitalised: Matrix  # (words,)
    distance: Matrix  # (words,) from the nearest mention, in words
    continues: Matrix  # (words,) in the same sentence as the word before
    in_full: Matrix  # (pages,) mentions of the whole name
    in_part: Matrix  # (pages,) mentions of only a word of it

    def bag(self, counts: Matrix) -> csr_array:
        """(pages, terms): the sum of `counts`, which is (words,)."""
        kept = counts > 0.02
        shape = (self.pages, len(self.rarity))
        return csr_array((counts[kept].astype(float), (self.page[kept], self.term[kept])), shape)


def extra_snippet(document: Document) -> str:
    """The search engine's snippet, unless the text has it already."""
    return "" if document.snippet in document.text else document.snippet


def read_words(corpus: Corpus) -> Words:
    snippets = list(map(extra_snippet, corpus.documents))
    tokens, page = _joined(corpus.tokens, tokenise(snippets, corpus.languages, corpus.name))
    named = tokens.in_name[tokens.spelling]
    whole = _whole_names(tokens, named) if len(corpus.name.split()) > 1 else named
    in_full = np.bincount(page[whole], minlength=len(corpus))
    in_part = np.maximum(np.bincount(page[named], minlength=len(corpus)) - 2 * in_full, 0)
    distance = _distances(tokens, whole | (named & (in_full == 0)[page]))
    kept = tokens.term != DROPPED
    page, term, spelling = page[kept], tokens.term[kept], tokens.spelling[kept]
    return Words(
        len(corpus),
        tokens.spellings,
        _rarity(tokens, corpus.languages, page, term, spelling),
        page,
        term,
        spelling,
        tokens.capitalised[spelling],
        distance[kept].astype(np.float32),
        np.diff(tokens.sentence[kept], prepend=-1) == 0,
        in_full,
        in_part,
    )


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


def _rarity(
    tokens: Tokens, languages: list[str], page: Matrix, term: Matrix, spelling: Matrix
) -> Matrix:
    """By the language, not by these pages: most of those may be about the one person."""
    frequency = np.full(len(tokens.terms), _UNLISTED)
    english = _frequencies("en")  # menus and quotations are in English on pages of any language
    for language in set(languages):
        own = _frequencies(language)
        written_in = np.array([one == language for one in languages])[page]
        term_of = np.full(len(tokens.spellings), DROPPED)
        term_of[spelling[written_in]] = term[written_in]
        used = np.flatnonzero(term_of != DROPPED)
        lower = [tokens.spellings[i].lower() for i in used.tolist()]
        found = [own.get(word) or english.get(word) or _unlisted(word) for word in lower]
        np.maximum.at(frequency, term_of[used], found)
    return np.clip(-np.log10(frequency) - 2.5, 0.2, 5)


def _unlisted(word: str) -> float:
    """The lists leave numbers out. Small ones say little, years more, long ones much."""
    if not word.isdigit():
        return _UNLISTED
    return 1e-3 if len(word) < 4 else 3e-5 if len(word) == 4 else 1e-7


@lru_cache(maxsize=32)
def _frequencies(language: str) -> dict[str, float]:
    """Only English has its long list read: each takes a while, and stray languages are many."""
    size = "large" if language == "en" else "small"
    file = wordfreq.available_languages(size).get({"no": "nb"}.get(language, language))
    bands = wordfreq.read_cBpack(file) if file else []
    return {
        word: share for i, band in enumerate(bands) for share in [10 ** (-i / 100)] for word in band
    }

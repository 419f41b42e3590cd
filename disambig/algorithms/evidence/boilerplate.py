"""Menus, footers and templates: sentences that pages share whoever they are about."""

import numpy as np

from disambig.algorithms.evidence.matrices import Matrix
from disambig.text.tokens import Tokens
from disambig.text.urls import host

_PROSE = 20  # words; a template's sentences about the person are shorter


def boilerplate(tokens: Tokens, page: Matrix, distance: Matrix, urls: list[str]) -> Matrix:
    """(words,) repeated within one site, or on many pages of any site."""
    pages = len(urls)
    if not len(page):
        return np.zeros(0, bool)
    first = np.flatnonzero(np.diff(tokens.sentence, prepend=-1))
    length, owner = np.diff(first, append=len(page)), page[first]
    codes = np.random.default_rng(0).integers(2**62, size=len(tokens.spellings))
    code = np.add.reduceat(codes[tokens.spelling], first)
    nearest = np.minimum.reduceat(distance, first)

    sites = [host(url) or f"page {number}" for number, url in enumerate(urls)]
    site = np.unique(sites, return_inverse=True)[1]
    in_site = _pages_with(code + site[owner], owner, pages) > 1
    spread = _pages_with(code, owner, pages)
    widespread = spread >= max(3, pages / 10)
    in_text = first < tokens.starts[pages]

    def words_in(sentences: Matrix) -> Matrix:
        """(sentences,) how many words of those the sentence's page has."""
        return np.bincount(owner, length * (in_text & sentences), pages)[owner]

    # A short line that many pages have beside the name is more likely the person's employer.
    bulky = words_in(widespread & (nearest > 0)) >= _PROSE
    template = in_site | (widespread & bulky) | (spread >= max(5, pages / 2))
    # A copy of an article, such as its print version, repeats the very words that matter.
    copy = (words_in(~template) <= 2) | (
        words_in(template & (nearest == 0) & (length >= _PROSE)) > 0
    )
    dropped = (template & ~copy) | (widespread & (nearest > 15))
    beside_name = np.repeat(nearest == 0, length) & (distance <= 3)
    result: Matrix = np.repeat(dropped, length) & ~beside_name
    return result


def _pages_with(code: Matrix, owner: Matrix, pages: int) -> Matrix:
    """(sentences,) how many pages have a sentence with the same code."""
    kind = np.unique(code, return_inverse=True)[1]
    return np.bincount(np.unique(kind * pages + owner) // pages)[kind]

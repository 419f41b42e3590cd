"""Text that several pages repeat: copies of a page, and menus, footers and templates."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from disambig.algorithms.evidence.bags import Array, Items, summed
from disambig.features.corpus import Corpus
from disambig.text.tokens import Tokens
from disambig.text.urls import host

_PROSE = 20  # A template's sentences about the person have fewer words than this.
_COPY_SHARE = 0.9  # Near-copies have this much of their text in common, near the name above all.
_COPY_WORDS = 8  # Pages with less to say near the name are alike by chance.
_COPY_REACH = 40


@dataclass(frozen=True, eq=False, kw_only=True)
class Sentences:
    """Every sentence of every page. The (sentences,) arrays run in parallel."""

    pages: int
    kind: Array  # (sentences,) equal for sentences with the same words.
    page: Array  # (sentences,)
    length: Array  # (sentences,) in words.
    nearest: Array  # (sentences,) the distance of its nearest word from a mention.
    in_text: Array  # (sentences,) as opposed to a snippet or an address.
    distance: Array  # (words,)

    @classmethod
    def of(cls, tokens: Tokens, page: Array, distance: Array, *, pages: int) -> "Sentences":
        first = np.flatnonzero(np.diff(tokens.sentence, prepend=-1))
        codes = np.random.default_rng(0).integers(2**62, size=len(tokens.spellings))
        code = np.add.reduceat(codes[tokens.spelling], first)
        return cls(
            pages=pages,
            kind=np.unique(code, return_inverse=True)[1],
            page=page[first],
            length=np.diff(first, append=len(page)),
            nearest=np.minimum.reduceat(distance, first),
            in_text=first < tokens.starts[pages],
            distance=distance,
        )

    def by_word(self, values: Array) -> Array:
        """(words,) from (sentences,)."""
        return np.repeat(values, self.length)


def originals(sentences: Sentences, corpus: Corpus) -> Array:
    """(pages,) the page that stands for each: the longest of its near-copies."""
    kinds = np.zeros(sentences.kind.max(initial=0) + 1)
    weight = sentences.length * (0.05 + np.exp(-sentences.nearest / _COPY_REACH))
    bag = summed(
        sentences.pages,
        Items(code=kinds, rarity=kinds, proper=kinds),
        page=sentences.page,
        item=sentences.kind,
        count=weight * sentences.in_text,
    )
    total = np.bincount(bag.page, bag.count, bag.pages).astype(np.float32)
    named = np.array([document.mentioned for document in corpus.documents])
    within = bag.overlap(bag.count, np.ones(len(bag.count))) >= _COPY_SHARE * total[:, None]
    within &= (named & (total >= _COPY_WORDS))[:, None]
    count, family = connected_components(csr_array(within & within.T), directed=False)
    texts, urls = [document.text for document in corpus.documents], corpus.urls
    chosen = np.zeros(count, np.int64)
    for page in sorted(range(len(texts)), key=lambda p: (len(texts[p]), texts[p], urls[p], -p)):
        chosen[family[page]] = page
    original: Array = chosen[family]
    return original


def boilerplate(sentences: Sentences, urls: list[str], original: Array) -> Array:
    """(words,) whether repeated within one site, or on many pages of any site."""
    page, length, nearest = sentences.page, sentences.length, sentences.nearest
    counted = original[page] == page
    pages = len(np.unique(original))

    def pages_with(kind: Array) -> Array:
        """(sentences,) how many pages have a sentence of the same kind."""
        cells = np.sort(kind[counted] * sentences.pages + page[counted])
        distinct = cells[np.diff(cells, prepend=-1) > 0]  # Several times quicker than `np.unique`.
        return np.bincount(distinct // sentences.pages, minlength=len(kind))[kind]

    def words_in(chosen: Array) -> Array:
        """(sentences,) how many words of the chosen sentences each sentence's page has."""
        return np.bincount(page, length * (sentences.in_text & chosen), sentences.pages)[page]

    sites = [host(url) or f"page {number}" for number, url in enumerate(urls)]
    site = np.unique(sites, return_inverse=True)[1]
    kind_in_site = np.unique(sentences.kind * len(urls) + site[page], return_inverse=True)[1]
    spread = pages_with(sentences.kind)
    widespread = spread >= max(3, pages / 10)
    # A short line that many pages have beside the name is more likely the person's employer.
    bulky = words_in(widespread & (nearest > 0)) >= _PROSE
    template = (pages_with(kind_in_site) > 1) | (widespread & bulky) | (spread >= max(5, pages / 2))
    # Another version of an article, such as the one for printing, repeats the words that matter.
    repeats_prose = words_in(template & (nearest == 0) & (length >= _PROSE)) > 0
    version = repeats_prose | (words_in(~template) <= 2)
    dropped = (template & ~version) | (widespread & (nearest > 15))
    beside_name = sentences.by_word(nearest == 0) & (sentences.distance <= 3)
    result: Array = sentences.by_word(dropped) & ~beside_name
    return result

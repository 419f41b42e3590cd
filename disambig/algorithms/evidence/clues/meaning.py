"""What a sentence encoder makes of the words around the name."""

import numpy as np

from disambig import cache, limits
from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.clues.clue import Clue, Measure, Sign
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.traits import Traits
from disambig.algorithms.evidence.words import Words
from disambig.features.encoder import DIMENSIONS, load_encoder

# Encoding takes time in proportion to the word pieces read.
_PIECES = 48
_KEYWORDS = 30
_CENTRING_DOUBT = 10  # The mean of fewer pages than this says little about what is common.


def gists(words: Words) -> list[str]:
    """Each page's most telling words near the name, in the order written.

    Running text would spend most of its few word pieces on menus and stop words.
    """
    usable = np.array([len(word) > 1 and not word[0].isdigit() for word in words.spellings], bool)
    places = np.flatnonzero(usable[words.spelling])
    keys = words.page[places].astype(np.int64) * len(words.items) + words.term[places]
    _, first, kind = np.unique(keys, return_index=True, return_inverse=True)
    nearness = np.bincount(kind, 0.05 + words.nearness(25)[places])
    first = places[first]
    rarity = words.items.rarity[words.term[first]]
    # The encoder knows nothing of the rarest words, and they take many pieces.
    weight = np.log1p(2 * nearness) * np.where(rarity > 4, 2, np.minimum(rarity, 3.5))
    ranked = first[np.lexsort((first, -weight, words.page[first]))]
    starts = np.searchsorted(words.page[ranked], np.arange(1, words.pages))
    return [
        " ".join(words.spellings[i] for i in words.spelling[np.sort(own[:_KEYWORDS])])
        for own in np.split(ranked, starts)
    ]


def reads(encoder: str, language: str) -> bool:
    """To the English encoder, any two pages in Spanish look alike."""
    return encoder == "multilingual" or (encoder == "english" and language == "en")


def _read(reading: SearchReading) -> dict[str, Array]:
    """A page that the encoder cannot read has the vector 0."""
    corpus, encoder = reading.corpus, reading.encoder
    texts = [""] * len(corpus)
    if encoder != "none":
        pages = zip(gists(reading.words), corpus.languages, strict=True)
        texts = [gist if reads(encoder, language) else "" for gist, language in pages]
    return {
        "meaning": _encoded(texts, corpus.name, encoder),
        "is multilingual": np.full(len(corpus), encoder == "multilingual"),
    }


def _encoded(texts: list[str], name: str, encoder: str) -> Array:
    """(texts, dimensions). Only those texts are encoded that the cache lacks."""
    entry = cache.CacheEntry(name, f"meanings {encoder} {_PIECES}")
    known: dict[str, Array] = entry.read() or {}
    if new := list(set(texts).difference(known, [""])):
        vectors = load_encoder(encoder).encode(new, _PIECES).astype(np.float16)
        known.update(zip(new, vectors, strict=True))
        entry.write(dict(list(known.items())[-2 * limits.PAGES_PER_NAME :]))
    unread = np.zeros(DIMENSIONS, np.float16)
    return np.array([known.get(text, unread) for text in texts])


def _cosine(traits: Traits) -> Array:
    vectors = traits.array("meaning").astype(np.float32)
    cosine: Array = vectors @ vectors.T
    return cosine


def _centred_cosine(traits: Traits) -> Array:
    """Without what all the pages have in common, such as a genre or a language."""
    vectors = traits.array("meaning").astype(np.float32)
    read = vectors.any(axis=1)
    vectors[read] -= vectors.sum(axis=0) / (read.sum() + _CENTRING_DOUBT)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
    cosine: Array = vectors @ vectors.T
    return cosine


def _unread(traits: Traits) -> Array:
    read = traits.array("meaning").any(axis=1)
    return ~np.outer(read, read)


def _multilingual(traits: Traits) -> Array:
    """The two encoders' cosines have different scales."""
    read = traits.array("is multilingual") & traits.array("meaning").any(axis=1)
    return np.outer(read, read)


MEANING = Clue(
    group="meaning",
    read=_read,
    says_for="Similar subject around the name",
    says_against="Different subjects around the name",
    measures=(
        Measure("meaning.near", _cosine, Sign.FOR),
        Measure("meaning.centred", _centred_cosine, Sign.FOR),
        Measure("meaning.unread", _unread, Sign.EITHER, says="No language model read both pages"),
        Measure("meaning.multilingual", _multilingual, Sign.EITHER),
    ),
)

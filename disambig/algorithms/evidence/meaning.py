"""What a sentence encoder makes of the words around the name."""

import numpy as np

from disambig import cache
from disambig.algorithms.evidence.matrices import Matrix, Measures
from disambig.algorithms.evidence.words import Words
from disambig.features.encoder import DIMENSIONS, load_encoder
from disambig.records import digest

# Encoding is most of the algorithm's time, and grows with the word pieces read.
_PIECES = 48
_KEYWORDS = 30


def gists(words: Words) -> list[str]:
    """Each page's most telling words near the name, in the order written.

    Running text would spend most of its few word pieces on menus and stop words.
    """
    usable = np.array([len(word) > 1 and not word[0].isdigit() for word in words.spellings], bool)
    places = np.flatnonzero(usable[words.spelling])
    keys = words.page[places].astype(np.int64) * len(words.rarity) + words.term[places]
    _, first, kind = np.unique(keys, return_index=True, return_inverse=True)
    nearness = np.bincount(kind, 0.05 + np.exp(-words.distance[places] / 25))
    first = places[first]
    rarity = words.rarity[words.term[first]]
    # The encoder knows nothing of the rarest words, and they take many pieces.
    weight = np.log1p(2 * nearness) * np.where(rarity > 4, 2, np.minimum(rarity, 3.5))
    ranked = first[np.lexsort((first, -weight, words.page[first]))]
    starts = np.searchsorted(words.page[ranked], np.arange(1, words.pages))
    return [
        " ".join(words.spellings[i] for i in words.spelling[np.sort(own[:_KEYWORDS])])
        for own in np.split(ranked, starts)
    ]


def meanings(words: Words, name: str, encoder: str) -> Matrix | None:
    """(pages, dimensions), 0 for a page that the encoder cannot read; None without an encoder."""
    if encoder == "none":
        return None
    known = [reads(encoder, language) for language in words.languages]
    texts = [gist * readable for gist, readable in zip(gists(words), known, strict=True)]
    if not any(texts):
        return np.zeros((len(texts), DIMENSIONS), np.float32)
    key = digest("meaning", encoder, str(_PIECES), *texts)
    return cache.cached(name, key, lambda: load_encoder(encoder).encode(texts, _PIECES))


def reads(encoder: str, language: str) -> bool:
    """To the English encoder, any two pages in Spanish look alike."""
    return encoder != "english" or language == "en"


def meaning_clues(vectors: Matrix) -> Measures:
    vectors, read = vectors.astype(np.float64), vectors.any(axis=1)
    yield "meaning.near", vectors @ vectors.T
    yield "meaning.unread", ~np.outer(read, read)

"""What a sentence encoder makes of the words around the name."""

import numpy as np

from disambig import cache, limits
from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.clues.clue import Clue, Measure, Sign
from disambig.algorithms.evidence.gists import PIECES, Gist, gists
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.traits import Traits
from disambig.features.encoder import DIMENSIONS, load_encoder

_CENTRING_DOUBT = 10  # The mean of fewer pages than this says little about what is common.


def reads(encoder: str, language: str) -> bool:
    """To the English encoder, any two pages in Spanish look alike."""
    return encoder == "multilingual" or (encoder == "english" and language == "en")


def _read(reading: SearchReading) -> dict[str, Array]:
    """A copy, or a page that the encoder cannot read, has the vector 0."""
    corpus, encoder = reading.corpus, reading.encoder
    meanings = np.zeros((len(corpus), DIMENSIONS), np.float16)
    pages = [
        page
        for page, language in enumerate(corpus.languages)
        if reads(encoder, language) and reading.words.original[page] == page
    ]
    if pages:
        meanings[pages] = _encoded(gists(reading.words.placed, pages), corpus.name, encoder)
    return {"meaning": meanings, "is multilingual": np.full(len(corpus), encoder == "multilingual")}


def _encoded(wanted: list[Gist], name: str, kind: str) -> list[Array]:
    """Only those gists are encoded that the cache lacks."""
    entry = cache.CacheEntry(name, f"meanings {kind} {PIECES}")
    known: dict[str, Array] = entry.read() or {}
    if new := {gist.key: gist for gist in wanted if gist.key not in known}:
        encoder = load_encoder(kind)
        texts = [gist.text(encoder.count_pieces) for gist in new.values()]
        known.update(zip(new, encoder.encode(texts, PIECES).astype(np.float16), strict=True))
        entry.write(dict(list(known.items())[-2 * limits.PAGES_PER_NAME :]))
    return [known[gist.key] for gist in wanted]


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

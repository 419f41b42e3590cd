"""What a sentence encoder makes of the words around the name."""

import functools
from collections.abc import Sequence

import numpy as np

from disambig import cache, limits
from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.clues.clue import Clue, Measure, Sign, of_both
from disambig.algorithms.evidence.gists import Gist, gists
from disambig.algorithms.evidence.passages import Passage, passage_of
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.traits import Traits
from disambig.features.encoder import DIMENSIONS, load_encoder

# Encoding takes time in proportion to the word pieces. A short page gets more of them than a long
# one, because the other clues have little to go by there.
_PIECES_IF_LONG = {"english": 24, "multilingual": 36}
_PIECES_IF_SHORT = {"english": 48, "multilingual": 128}
_SHORT_CHARACTERS = 800
_CENTRING_DOUBT = 10  # The mean of fewer pages than this says little about what is common.
# Kinds of page on which anybody's name turns up once. Two of them are alike whoever is on them.
_ROLL_CALLS = (
    "genealogy family tree descendants born married died children census surname ancestors",
    "obituary funeral survived wife daughter son cemetery memorial service passed away",
    "race results finish time place runners age men women team score league",
    "directory listing address phone contact members staff list names email",
    "high school class alumni students reunion graduates",
)
_BY_CHANCE = 0.1  # The cosine of two texts that have nothing to do with each other.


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
    roll_call = np.zeros(len(corpus), np.float32)
    if pages:
        meanings[pages] = _encoded(_excerpts(reading, pages), corpus.name, encoder)
        # With these in the cache too, a name that was read before needs no encoder loaded.
        kinds = cache.cached(corpus.name, f"{encoder} {_ROLL_CALLS}", lambda: _roll_calls(encoder))
        roll_call = np.maximum(meanings @ kinds.T - _BY_CHANCE, 0).sum(axis=1)
    return {
        "meaning": meanings,
        "roll call": roll_call,
        "is multilingual": np.full(len(corpus), encoder == "multilingual"),
    }


@functools.cache
def _roll_calls(kind: str) -> Array:
    return load_encoder(kind).encode(_ROLL_CALLS)


def _excerpts(reading: SearchReading, pages: list[int]) -> Sequence[Gist | Passage]:
    documents, encoder = reading.corpus.documents, reading.encoder
    short, long = _PIECES_IF_SHORT[encoder], _PIECES_IF_LONG[encoder]
    pieces = {
        page: short if len(documents[page].text) <= _SHORT_CHARACTERS else long for page in pages
    }
    if encoder == "english":
        return gists(reading.words.placed, pieces)
    return [passage_of(documents[page], reading.corpus.name, room) for page, room in pieces.items()]


def _encoded(wanted: Sequence[Gist | Passage], name: str, kind: str) -> list[Array]:
    """Only those excerpts are encoded that the cache lacks."""
    entry = cache.CacheEntry(name, f"meanings {kind}")
    known: dict[str, Array] = entry.read() or {}
    if new := {excerpt.key: excerpt for excerpt in wanted if excerpt.key not in known}:
        encoder = load_encoder(kind)
        for key, excerpt in new.items():
            (vector,) = encoder.encode([excerpt.text(encoder.count_pieces)], excerpt.pieces)
            known[key] = vector.astype(np.float16)
        entry.write(dict(list(known.items())[-2 * limits.PAGES_PER_NAME :]))
    return [known[excerpt.key] for excerpt in wanted]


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

ROLL_CALL = Clue(
    group="meaning",
    read=_read,
    says_for="Neither page is a mere list of names",
    says_against="Anybody can be on a family tree, a directory or a list of results",
    measures=of_both("meaning.roll_call", lambda traits: traits.array("roll call"), Sign.AGAINST),
)

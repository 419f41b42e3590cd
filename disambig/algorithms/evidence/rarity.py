"""How rare a word is in its language.

The pages cannot tell: most of them may be about one person, whose words then look common.
"""

import gzip
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from itertools import chain
from pathlib import Path

import msgpack
import numpy as np
from xxhash import xxh3_64_intdigest

from disambig.algorithms.evidence.bags import Array

_UNLISTED = 1e-8
_LIST_NAMES = {"no": "nb", "hr": "sh", "sr": "sh"}


@dataclass(frozen=True, eq=False, kw_only=True)
class _WordList:
    """As a dictionary, a language would take ten times the memory, in every worker."""

    hashes: Array  # (words,) in ascending order.
    centibels: Array  # (words,) below a frequency of 1.

    def frequencies(self, hashes: Array) -> Array:
        """0 for a word that is not listed."""
        order = np.argsort(hashes)  # Searching in order is several times quicker.
        place = np.empty_like(order)
        place[order] = np.searchsorted(self.hashes[:-1], hashes[order])
        return np.where(self.hashes[place] == hashes, 10 ** (self.centibels[place] / -100), 0)


def rarities(words: list[str], language: str, *, thorough: bool) -> Array:
    """From 0.2 for an everyday word to 5 for one that hardly anybody uses.

    A language's long list takes a while to read, so a stray page makes do with the short one.
    """
    hashes = _hashes([word.lower().encode("utf-8", "replace") for word in words])
    found = np.zeros(len(words))
    # Menus and quotations are in English on pages of any language.
    own = None if language == "en" else _word_list(language, thorough=thorough)
    for listed in filter(None, (own, _word_list("en", thorough=True))):
        missing = np.flatnonzero(found == 0)
        found[missing] = listed.frequencies(hashes[missing])
    missing = np.flatnonzero(found == 0)
    found[missing] = [_unlisted(words[place]) for place in missing.tolist()]
    return np.clip(-np.log10(found) - 2.5, 0.2, 5)


def _hashes(words: Iterable[bytes]) -> Array:
    return np.fromiter(map(xxh3_64_intdigest, words), np.uint64)


def _unlisted(word: str) -> float:
    if word.isdigit():  # small numbers say little, years more, long numbers much
        return 1e-3 if len(word) < 4 else 3e-5 if len(word) == 4 else 1e-7
    # Unspaced scripts come as pairs of characters, and most pairs are two halves of plain words.
    return 1e-5 if len(word) <= 2 and not word.isascii() else _UNLISTED


@cache
def _word_list(language: str, *, thorough: bool) -> _WordList | None:
    """From the files of `wordfreq`, which takes longer to import than they take to read."""
    folder = Path(str(distribution("wordfreq").locate_file("wordfreq/data")))
    for size in ("large", "small") if thorough else ("small",):
        file = folder / f"{size}_{_LIST_NAMES.get(language, language)}.msgpack.gz"
        if file.exists():
            # After its header, a file has a list of words for each centibel.
            _, *bands = msgpack.unpackb(gzip.decompress(file.read_bytes()), raw=True)
            hashes = _hashes(chain.from_iterable(bands))
            centibels = np.repeat(np.arange(len(bands), dtype=np.int16), list(map(len, bands)))
            order = np.argsort(hashes)
            return _WordList(hashes=hashes[order], centibels=centibels[order])
    return None

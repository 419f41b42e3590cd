"""How rare a word is in its language.

The pages cannot tell: most of them may be about one person, whose words then look common.
"""

import gzip
from functools import lru_cache
from importlib.metadata import distribution
from itertools import chain, repeat
from pathlib import Path

import msgpack
import numpy as np

from disambig.algorithms.evidence.bags import Array

_UNLISTED = 1e-8
_LIST_NAMES = {"no": "nb", "hr": "sh", "sr": "sh"}


def rarities(spellings: list[str], language: str, *, thorough: bool) -> Array:
    """From 0.2 for an everyday word to 5 for one that hardly anybody uses.

    A language's long list takes a while to read, so a stray page makes do with the short one.
    """
    # Menus and quotations are in English on pages of any language.
    english = _frequencies("en", thorough=True)
    own = english if language == "en" else _frequencies(language, thorough=thorough)
    lower = map(str.lower, spellings)
    found = [own.get(word) or english.get(word) or _unlisted(word) for word in lower]
    return np.clip(-np.log10(found) - 2.5, 0.2, 5)


def _unlisted(word: str) -> float:
    if word.isdigit():  # small numbers say little, years more, long numbers much
        return 1e-3 if len(word) < 4 else 3e-5 if len(word) == 4 else 1e-7
    # Unspaced scripts come as pairs of characters, and most pairs are two halves of plain words.
    return 1e-5 if len(word) <= 2 and not word.isascii() else _UNLISTED


@lru_cache(maxsize=12)
def _frequencies(language: str, *, thorough: bool) -> dict[str, float]:
    """From the lists of `wordfreq`, which takes longer to import than they take to read."""
    folder = Path(str(distribution("wordfreq").locate_file("wordfreq/data")))
    for size in ("large", "small") if thorough else ("small",):
        file = folder / f"{size}_{_LIST_NAMES.get(language, language)}.msgpack.gz"
        if file.exists():
            # After its header, a list has the words of each centibel below a frequency of 1.
            _, *bands = msgpack.unpackb(gzip.decompress(file.read_bytes()))
            listed = (zip(band, repeat(10 ** (-n / 100))) for n, band in enumerate(bands))
            return dict(chain.from_iterable(listed))
    return {}

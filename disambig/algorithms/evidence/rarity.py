"""How rare a word is in its language.

The pages cannot tell: most of them may be about one person, whose words then look common.
"""

from functools import lru_cache

import numpy as np
import wordfreq

from disambig.algorithms.evidence.bags import Array

_UNLISTED = 1e-8


def rarities(spellings: list[str], language: str, *, thorough: bool) -> Array:
    """From 0.2 for an everyday word to 5 for one that hardly anybody uses.

    A language's long list takes a while to read, so a stray page makes do with the short one.
    """
    # Menus and quotations are in English on pages of any language.
    english = _frequencies("en", "best")
    own = english if language == "en" else _frequencies(language, "best" if thorough else "small")
    lower = map(str.lower, spellings)
    found = [own.get(word) or english.get(word) or _unlisted(word) for word in lower]
    return np.clip(-np.log10(found) - 2.5, 0.2, 5)


def _unlisted(word: str) -> float:
    if word.isdigit():  # small numbers say little, years more, long numbers much
        return 1e-3 if len(word) < 4 else 3e-5 if len(word) == 4 else 1e-7
    # Unspaced scripts come as pairs of characters, and most pairs are two halves of plain words.
    return 1e-5 if len(word) <= 2 and not word.isascii() else _UNLISTED


@lru_cache(maxsize=12)
def _frequencies(language: str, size: str) -> dict[str, float]:
    file = _lists(size).get({"no": "nb", "hr": "sh", "sr": "sh"}.get(language, language))
    frequencies: dict[str, float] = {}
    for centibels, band in enumerate(wordfreq.read_cBpack(file) if file else []):
        frequencies.update(dict.fromkeys(band, 10 ** (-centibels / 100)))
    return frequencies


_lists = lru_cache(wordfreq.available_languages)

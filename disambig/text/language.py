"""Which language a text is in, and that language's stop words and stems."""

import contextlib
from functools import cache

import pycld2
import Stemmer
import stopwordsiso

from disambig.records import fold

_SAMPLE = 4000
_ISO_CODES = {"iw": "he", "jw": "jv", "nb": "no"}


def language_code(label: str) -> str:
    """`es` for `ES`, `es-AR` or `ES,EN`."""
    code = label.lower().replace("_", "-").replace(",", "-").split("-")[0].strip()
    return _ISO_CODES.get(code, code)


def detect_language(text: str) -> str:
    """An ISO code, or "" where the text does not tell, as in a list of names."""
    with contextlib.suppress(pycld2.error, UnicodeError):
        reliable, _, guesses = pycld2.detect(text[:_SAMPLE], isPlainText=True)
        if reliable and guesses[0][1] != "un":
            return language_code(guesses[0][1])
    return ""


@cache
def stop_words(language: str) -> frozenset[str]:
    """Folded, like the words that they are compared with."""
    return frozenset(map(fold, stopwordsiso.stopwords(language)))


def stem(words: list[str], language: str) -> list[str]:
    """Stems of lower-case words; the words themselves where Snowball lacks the language."""
    try:
        stemmer = Stemmer.Stemmer(language, maxCacheSize=0)
    except KeyError:
        return words
    stems: list[str] = stemmer.stemWords(words)
    return stems

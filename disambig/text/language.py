"""Which language a text is in, and that language's stop words and stems."""

import contextlib
import re
from functools import cache

import pycld2
import Stemmer
import stopwordsiso

from disambig.records import fold, name_key

_SAMPLE = 2000
_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f]")  # CLD2 refuses text with these
_CODES = {
    "iw": "he", "jw": "jv", "nb": "no", "eng": "en", "spa": "es", "nld": "nl", "dut": "nl",
    "deu": "de", "ger": "de", "fra": "fr", "fre": "fr", "por": "pt", "ita": "it", "rus": "ru",
    "zho": "zh", "ingles": "en", "espanol": "es", "castellano": "es", "nederlands": "nl",
    "engels": "en", "deutsch": "de", "francais": "fr", "portugues": "pt", "italiano": "it",
}  # fmt: skip
_NAMED = {name.lower(): code for name, code in pycld2.LANGUAGES if len(code) == 2 and code != "un"}
_KNOWN = {code: code for code in _NAMED.values()} | _NAMED


def language_code(label: str) -> str:
    """`es` for `ES`, `es-AR`, `ES,EN` or `Spanish`; "" for a label that names no language."""
    word = name_key(label[:40]).partition(" ")[0]
    code = _KNOWN.get(word, word if word in _CODES or word in _CODES.values() else "")
    return _CODES.get(code, code)


def detect_language(text: str) -> str:
    """An ISO code, or "" where the text does not tell, as in a list of names."""
    # From the middle, since a page starts and ends with its site's menus.
    start = max(len(text) - _SAMPLE, 0) // 2
    sample = text[start : start + _SAMPLE]
    with contextlib.suppress(pycld2.error, UnicodeError):
        reliable, _, guesses = pycld2.detect(_CONTROL.sub(" ", sample), isPlainText=True)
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

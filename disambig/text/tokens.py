"""One name's pages as flat arrays of word numbers, so that the rest can be done in NumPy."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from disambig.records import fold
from disambig.text.language import stem, stop_words
from disambig.text.names import UNSPACED
from disambig.text.names import spellings as name_spellings

SENTENCE_END = "."
DROPPED = -1

_ASCII = bytes(
    byte if byte > 127 or chr(byte).isalnum() else ord("." if chr(byte) in ".!?\n|" else " ")
    for byte in range(256)
)
_OTHER_ENDS = re.compile("[…。！？।؟•·]")
_OTHER_MARKS = re.compile(
    "[\x80-\xa9\xab-\xb9\xbb-\xbf×÷،؛\u2000-\u2bff\u3000-\u303f\ue000-\uf8ff\ufe00-\ufe6f"
    "\ufeff\uff00-\uff0f\uff1a-\uff20\ufff0-\uffff\U0001f000-\U0001faff]"
)
# One pass finds the few stretches that the other three patterns need to see.
_NO_PLAIN_LETTER = "[^\x00-\x7fÀ-ÖØ-öø-ԯ]"
_UNUSUAL = re.compile(f"{_NO_PLAIN_LETTER}{_NO_PLAIN_LETTER}*")
_UNSPACED = re.compile(f"[{UNSPACED}]+")


def _character_pairs(run: re.Match[str]) -> str:
    text = run[0]
    return " " + " ".join(text[i : i + 2] for i in range(max(len(text) - 1, 1))) + " "


def _spaced(run: re.Match[str]) -> str:
    return _UNSPACED.sub(_character_pairs, _OTHER_MARKS.sub(" ", _OTHER_ENDS.sub(".", run[0])))


def _split(text: str) -> list[bytes]:
    if not text.isascii():
        text = _UNUSUAL.sub(_spaced, text)
    # Several times faster than a regular expression, and this is the hottest loop of all.
    return text.encode(errors="replace").translate(_ASCII).replace(b".", b" . ").split()


def split_words(text: str) -> list[str]:
    """Words as written, with `SENTENCE_END` between sentences.

    Scripts without spaces give overlapping pairs of characters.
    """
    return [word.decode() for word in _split(text)]


@dataclass(frozen=True, eq=False)
class Tokens:
    """Every word of every page, in order. Arrays marked (words,) run in parallel."""

    spellings: list[str]  # each distinct word as written
    capitalised: NDArray[np.bool_]  # (spellings,)
    in_name: NDArray[np.bool_]  # (spellings,) a word of the searched name
    terms: list[str]  # each distinct stem, folded
    spelling: NDArray[np.int32]  # (words,) index into `spellings`
    term: NDArray[np.int32]  # (words,) index into `terms`; DROPPED for stop words and the name
    sentence: NDArray[np.int32]  # (words,) never the same in two pages
    starts: NDArray[np.int64]  # (pages + 1,) where each page's words begin

    @property
    def page(self) -> NDArray[np.int32]:
        """(words,) the page of each word."""
        return np.repeat(np.arange(len(self.starts) - 1, dtype=np.int32), np.diff(self.starts))


def _mask(test: Callable[[str], bool], words: Iterable[str]) -> NDArray[np.bool_]:
    return np.fromiter(map(test, words), np.bool_)


def _folded(lower: list[str]) -> list[str]:
    folded = lower.copy()
    for i in np.flatnonzero(~_mask(str.isascii, lower)).tolist():
        folded[i] = fold(lower[i])
    return folded


def tokenise(texts: Sequence[str], languages: Sequence[str], name: str = "") -> Tokens:
    numbers: defaultdict[bytes, int] = defaultdict(count().__next__)
    end = numbers[SENTENCE_END.encode()]
    pages = [
        np.fromiter(map(numbers.__getitem__, words), np.int32, len(words))
        for words in (_split(text + SENTENCE_END) for text in texts)
    ]
    stream = np.concatenate([np.empty(0, np.int32), *pages])
    is_word = stream != end
    lengths = [np.count_nonzero(page != end) for page in pages]
    spelling = stream[is_word]
    joined = b" ".join(numbers).decode()
    spellings, lower = joined.split(" "), joined.lower().split(" ")
    folded = _folded(lower)
    name_words = {spelt for word in split_words(name) for spelt in name_spellings(word)}
    in_name = _mask(name_words.__contains__, folded)

    term_numbers: defaultdict[str, int] = defaultdict(count().__next__)
    term = np.empty_like(spelling)
    for language in dict.fromkeys(languages):
        written_in = np.repeat([own == language for own in languages], lengths)
        used = spelling[written_in]
        kept = np.flatnonzero((np.bincount(used, minlength=len(spellings)) > 0) & ~in_name)
        is_stop_word = stop_words(language).__contains__
        kept = kept[~_mask(is_stop_word, map(folded.__getitem__, kept.tolist()))]
        # Stemmers need the accents, so folding comes after.
        stems = _folded(stem(list(map(lower.__getitem__, kept.tolist())), language))
        term_of = np.full(len(spellings), DROPPED, np.int32)
        term_of[kept] = np.fromiter(map(term_numbers.__getitem__, stems), np.int32, len(stems))
        term[written_in] = term_of[used]

    return Tokens(
        spellings,
        _mask(str.isupper, map(itemgetter(0), spellings)),
        in_name,
        list(term_numbers),
        spelling,
        term,
        np.cumsum(~is_word, dtype=np.int32)[is_word],
        np.cumsum([0, *lengths]),
    )

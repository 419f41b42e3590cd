"""One name's pages as flat arrays of word numbers, so that the rest can be done in NumPy."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count, pairwise
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from disambig.records import fold
from disambig.text.language import stem, stop_words
from disambig.text.mentions import Mention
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
    # (mentions, 2) the first word of each mention and the word after its last, page after page.
    mention_words: NDArray[np.int64] = field(default_factory=lambda: np.empty((0, 2), np.int64))
    mention_strengths: tuple[float, ...] = ()  # (mentions,)

    @property
    def mention(self) -> NDArray[np.float32]:
        """(words,) the strength of the mention that each word is part of; 0 outside any."""
        strengths = np.zeros(len(self.spelling), np.float32)
        spans = self.mention_words.tolist()
        for (first, after), strength in zip(spans, self.mention_strengths, strict=True):
            strengths[first:after] = strength
        return strengths

    @property
    def page(self) -> NDArray[np.int32]:
        """(words,) the page of each word."""
        return np.repeat(np.arange(len(self.starts) - 1, dtype=np.int32), np.diff(self.starts))

    def only(self, words: NDArray[np.intp]) -> "Tokens":
        """Some of the words, in order, with just their spellings and terms, and no mentions."""
        spellings, spelling = _renumbered(self.spelling[words], len(self.spellings))
        terms, term = _renumbered(self.term[words], len(self.terms))
        return Tokens(
            list(map(self.spellings.__getitem__, spellings.tolist())),
            self.capitalised[spellings],
            self.in_name[spellings],
            list(map(self.terms.__getitem__, terms.tolist())),
            spelling,
            term,
            self.sentence[words],
            np.searchsorted(words, self.starts),
        )


def _renumbered(
    numbers: NDArray[np.int32], size: int
) -> tuple[NDArray[np.intp], NDArray[np.int32]]:
    """The numbers below `size` that occur, and each one's place among those. DROPPED stays."""
    occurs = np.zeros(size + 1, bool)
    occurs[numbers] = True
    place = np.cumsum(occurs, dtype=np.int32) - 1
    place[DROPPED] = DROPPED
    return np.flatnonzero(occurs[:size]), place.take(numbers)


def _mask(test: Callable[[str], bool], words: Iterable[str]) -> NDArray[np.bool_]:
    return np.fromiter(map(test, words), np.bool_)


def _folded(lower: list[str]) -> list[str]:
    folded = lower.copy()
    accented = np.flatnonzero(~_mask(str.isascii, lower)).tolist()
    together = fold("\n".join(map(lower.__getitem__, accented)))  # quicker than word by word
    for place, word in zip(accented, together.split("\n"), strict=False):
        folded[place] = word
    return folded


def _split_at(text: str, mentions: Sequence[Mention]) -> tuple[list[bytes], list[int]]:
    """The words, and how many of them come before each start and each end of a mention."""
    edges = [edge for mention in mentions for edge in (mention.start, mention.end)]
    words: list[bytes] = []
    counts = []
    for start, end in pairwise([0, *edges, len(text)]):
        words += _split(text[start:end])
        counts.append(len(words))
    return words, counts[:-1]


def tokenise(
    texts: Sequence[str],
    languages: Sequence[str],
    name: str = "",
    mentions: Sequence[Sequence[Mention]] = (),
) -> Tokens:
    """`mentions`, where given, has those of each text."""
    numbers: defaultdict[bytes, int] = defaultdict(count().__next__)
    end = numbers[SENTENCE_END.encode()]
    pages, edges, done = [], [], 0
    for text, found in zip(texts, mentions or [()] * len(texts), strict=True):
        words, counts = _split_at(text + SENTENCE_END, found)
        pages.append(np.fromiter(map(numbers.__getitem__, words), np.int32, len(words)))
        edges += [done + before for before in counts]
        done += len(words)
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

    sentence_ends = np.flatnonzero(~is_word)
    return Tokens(
        spellings,
        _mask(str.isupper, map(itemgetter(0), spellings)),
        in_name,
        list(term_numbers),
        spelling,
        term,
        np.cumsum(~is_word, dtype=np.int32)[is_word],
        np.cumsum([0, *lengths]),
        (np.array(edges, np.int64) - np.searchsorted(sentence_ends, edges)).reshape(-1, 2),
        tuple(mention.strength for found in mentions for mention in found),
    )

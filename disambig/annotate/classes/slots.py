"""The index of n-grams with a wildcard: which words fill which slots (Nazar 2013, 4.1)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from disambig.errors import InputError
from disambig.records import fold
from disambig.text.language import detect_language
from disambig.text.tokens import SENTENCE_END, split_words, tokenise

# Words before and after the wildcard, for every inner place of a 3-, 4- or 5-gram.
SHAPES = ((1, 1), (1, 2), (2, 1), (1, 3), (2, 2), (3, 1))
# A large odd multiplier and a shift mix the bits of a slot's hash.
_MULTIPLIER = 0x2545F4914F6CDD1D
_SHIFT = 29
# The language is guessed from the beginnings of a few texts.
_SAMPLED_TEXTS = 20
_SAMPLED_CHARACTERS = 500
Numbers = NDArray[np.int64]


@dataclass(frozen=True, kw_only=True)
class Filler:
    word: str
    count: int
    texts: tuple[int, ...]  # positions in the list of texts that was indexed


class SlotIndex:
    """A corpus as word numbers. No slot spans sentences.

    A slot's words ignore case and accents. A filler keeps its capital: "May" is not "may".
    """

    def __init__(self, texts: Sequence[str]) -> None:
        tokens = tokenise(texts, [""] * len(texts))
        sample = texts[:: len(texts) // _SAMPLED_TEXTS + 1]
        self.language = detect_language(" ".join(text[:_SAMPLED_CHARACTERS] for text in sample))
        self._numbers: dict[str, int] = {}
        word_of = np.array(
            [self._numbers.setdefault(fold(s), len(self._numbers)) for s in tokens.spellings]
        )
        # A filler is a word with or without its capital, so each word has two numbers to use.
        kinds, filler_of = np.unique(word_of * 2 + tokens.capitalised, return_inverse=True)
        self.word, self.filler = word_of[tokens.spelling], filler_of[tokens.spelling]
        self.sentence, self._starts = tokens.sentence, tokens.starts
        uses = np.bincount(tokens.spelling, minlength=len(word_of))
        self.frequency = np.bincount(self.filler, minlength=len(kinds))
        self.spellings = [""] * len(kinds)  # each filler as it is most often written
        for spelling in np.argsort(uses, kind="stable").tolist():
            self.spellings[filler_of[spelling]] = tokens.spellings[spelling]

    def __len__(self) -> int:
        return len(self.word)

    def places(self, before: int, after: int) -> Numbers:
        """The positions that have this many words of their sentence on either side."""
        span = before + after
        return np.flatnonzero(self.sentence[:-span] == self.sentence[span:]) + before

    def fillings(self) -> Iterator[tuple[Numbers, Numbers, tuple[int, int]]]:
        """For each shape: a slot number and a position for each distinct (slot, word), by slot.

        Slots are told apart by a 64-bit hash of their words, and those with one filler left out.
        """
        for before, after in SHAPES:
            places = self.places(before, after)
            slot = np.zeros(len(places), np.int64)
            for offset in (*range(-before, 0), *range(1, after + 1)):
                slot = (slot + self.word[places + offset]) * _MULTIPLIER
                slot ^= slot >> _SHIFT
            # The low bits give way to the filler, so that one sort orders by both.
            bits = len(self.spellings).bit_length()
            key = (slot >> bits << bits) | self.filler[places]
            order = np.argsort(key)
            key = key[order]
            distinct = np.diff(key, prepend=key[:1] - 1) != 0
            slot, places = key[distinct] >> bits, places[order[distinct]]
            number = np.cumsum(np.diff(slot, prepend=slot[:1]) != 0)
            shared = np.bincount(number)[number] > 1
            yield number[shared], places[shared], (before, after)

    def pattern(self, place: int, before: int, after: int) -> str:
        words = [self.spellings[w] for w in self.filler[place - before : place + after + 1]]
        return " ".join([*words[:before], "*", *words[before + 1 :]])

    def fillers(self, query: str) -> list[Filler]:
        """What stands for the `*` in a query such as `at * University`, commonest first."""
        sides = [
            [fold(word) for word in split_words(side) if word != SENTENCE_END]
            for side in query.split("*")
        ]
        if len(sides) != 2 or not any(sides):
            raise InputError(
                f'"{query}" needs some words and exactly one *, as in "at * University".'
            )
        before, after = sides
        places = self.places(len(before), len(after))
        for offset, word in (*enumerate(before, -len(before)), *enumerate(after, 1)):
            places = places[self.word[places + offset] == self._numbers.get(word, -1)]
        found: dict[int, list[int]] = {}
        texts = np.searchsorted(self._starts, places, side="right") - 1
        for number, text in zip(self.filler[places].tolist(), texts.tolist(), strict=True):
            found.setdefault(number, []).append(text)
        fillers = [
            Filler(word=self.spellings[number], count=len(where), texts=tuple(dict.fromkeys(where)))
            for number, where in found.items()
        ]
        return sorted(fillers, key=lambda filler: (-filler.count, filler.word))

"""Terms as they sound, so that "cardiologist", "kardiolog" and "кардиолог" can match."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from anyascii import anyascii
from scipy.sparse import csr_array

from disambig.algorithms.evidence.bags import Array, Bag, Items

_ROOT_LETTERS = 5
_RUN_LETTERS = 4
_MOST_LETTERS = 16
# Spellings that differ between languages and romanisations, in the order replaced.
_SOUNDS = (
    *(("'", ""), ("ph", "f"), ("th", "t"), ("shch", "sc"), ("sch", "s"), ("sh", "s")),
    *(("sz", "s"), ("cz", "c"), ("rz", "r"), ("zh", "s"), ("kh", "c"), ("ch", "c")),
    *(("ts", "c"), ("x", "cs"), ("k", "c"), ("q", "c"), ("y", "i"), ("j", "i"), ("w", "v")),
    *(("z", "s"), ("h", "g"), ("ie", "e")),
    *((letter * 2, letter) for letter in "cefilmnprst"),
)


class Sounds:
    """Turns a bag of terms into bags of their roots, or of their runs of letters."""

    def __init__(self, terms: Sequence[str], items: Items) -> None:
        self._items = items
        latin = "\n".join(t if t.isascii() else "".join(anyascii(t).split()) for t in terms).lower()
        for written, heard in _SOUNDS:
            latin = latin.replace(written, heard)
        spelt = np.array(latin.split("\n")[: len(terms)], f"S{_MOST_LETTERS}")
        self._letters = spelt.view(np.uint8).reshape(len(terms), _MOST_LETTERS)

    def roots(self, terms: Bag) -> Bag:
        return terms.mapped(*self._roots)

    def letters(self, terms: Bag) -> Bag:
        """Runs of letters also match inside a word, as in "Energieminister" and "ministro"."""
        used = np.flatnonzero(terms.spread)
        spaced = np.pad(self._letters[used], ((0, 0), (1, 0)), constant_values=ord(" "))
        runs = np.lib.stride_tricks.sliding_window_view(spaced, _RUN_LETTERS, axis=1)
        whole = runs[:, :, -1] != 0
        whole[:, 0] = True  # A very short term is one run.
        term, start = np.nonzero(whole)
        return terms.mapped(*self._mapping(used[term], runs[term, start]))

    @cached_property
    def _roots(self) -> tuple[csr_array, Items]:
        used = np.flatnonzero(self._items.rarity)
        return self._mapping(used, self._letters[used, :_ROOT_LETTERS])

    def _mapping(self, term: Array, letters: Array) -> tuple[csr_array, Items]:
        """From terms to their pieces. Row n of `letters` spells a piece of `term[n]`."""
        packed = np.pad(letters, ((0, 0), (0, 8 - letters.shape[1]))).view(np.uint64).ravel()
        code, piece = np.unique(packed, return_inverse=True)
        # A piece is only as rare, and as much a name, as the plainest term that has it.
        rarity, proper = np.full(len(code), np.inf, np.float32), np.ones(len(code), bool)
        np.minimum.at(rarity, piece, self._items.rarity[term])
        proper[piece[~self._items.proper[term]]] = False
        cells = (np.ones(len(term), np.float32), (term.astype(np.int32), piece.astype(np.int32)))
        mapping = csr_array(cells, (len(self._items), len(code)))
        return mapping, Items(code=code, rarity=rarity, proper=proper)

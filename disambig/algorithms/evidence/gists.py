"""Each page's most telling words near the name, for a sentence encoder to read.

Running text would spend most of its few word pieces on menus and stop words. A gist depends on
its own page alone, so that a search can grow without any old page being encoded again.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.placed_words import PlacedWords, nearness
from disambig.records import digest

_MARKS = 2  # The encoder adds a piece at each end.
_CANDIDATES_A_PIECE = 1.25
_REACH = 25
_ANYWHERE = 0.05  # What a word counts for, however far it is from the name.
_HIGHEST_WORTH = 3.5
# The encoder knows little of words that are rarer than this.
_OBSCURE_RARITY, _OBSCURE_WORTH = 4, 2


@dataclass(frozen=True, eq=False, kw_only=True)
class Gist:
    words: list[str]  # In the order written.
    weights: Array  # (words,)
    pieces: int

    @cached_property
    def key(self) -> str:
        return digest(" ".join(self.words), self.weights.tobytes(), str(self.pieces))

    def text(self, count_pieces: Callable[[str], int]) -> str:
        """As many of the words as fit in `pieces`. Of two equals, the shorter goes in first."""
        pieces = [max(count_pieces(word), 1) for word in self.words]
        room, chosen = self.pieces - _MARKS, []
        for word in np.argsort(-self.weights / np.sqrt(pieces), kind="stable").tolist():
            if pieces[word] <= room:
                chosen.append(word)
                room -= pieces[word]
        return " ".join(self.words[word] for word in sorted(chosen))


def gists(placed: PlacedWords, pieces: Mapping[int, int]) -> list[Gist]:
    """`pieces` has the room that each of the wanted pages gets."""
    is_wordlike = (placed.lengths > 1) & ~np.strings.isdigit(placed.initials)
    usable = placed.telling & (placed.strength == 0) & is_wordlike.take(placed.tokens.spelling)
    places = np.flatnonzero(usable)
    # A page's words lie in two stretches: its text's, and its snippet's and address's.
    bounds = np.searchsorted(places, placed.tokens.starts).tolist()
    stretches = np.split(places, bounds[1:-1])
    extras = len(stretches) // 2
    return [
        _gist(placed, np.append(stretches[page], stretches[extras + page]), room)
        for page, room in pieces.items()
    ]


def _gist(placed: PlacedWords, places: Array, pieces: int) -> Gist:
    tokens = placed.tokens
    _, first, term = np.unique(tokens.term[places], return_index=True, return_inverse=True)
    presence = np.bincount(term, _ANYWHERE + nearness(placed.distance[places], _REACH))
    # From here on, a term's first occurrence stands for it.
    in_order = np.argsort(first)
    places, presence = places[first[in_order]], presence[in_order]
    rarity = placed.rarity[places]
    worth = np.where(rarity > _OBSCURE_RARITY, _OBSCURE_WORTH, np.minimum(rarity, _HIGHEST_WORTH))
    weights = np.log1p(2 * presence) * worth
    best = np.sort(np.argsort(-weights, kind="stable")[: int(pieces * _CANDIDATES_A_PIECE)])
    words = [tokens.spellings[one] for one in tokens.spelling[places[best]].tolist()]
    return Gist(words=words, weights=weights[best], pieces=pieces)

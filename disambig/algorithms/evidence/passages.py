"""The running text around the name, for the multilingual encoder, which reads keywords badly."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from disambig.records import digest
from disambig.text.documents import Document
from disambig.text.mentions import best_start

_CHARACTERS_A_PIECE = 6  # Few languages have more.


@dataclass(frozen=True, eq=False, kw_only=True)
class Passage:
    """It lacks the name, which all the pages share."""

    before: str
    after: str
    pieces: int

    @cached_property
    def key(self) -> str:
        return digest(self.before, self.after, str(self.pieces))

    def text(self, count_pieces: Callable[[str], int]) -> str:
        """With the name's place as near the middle of the first `pieces` as the page allows."""
        before, room = self.before, max(self.pieces // 2, self.pieces - count_pieces(self.after))
        while count_pieces(before) > room:
            before = _from_next_word(before[len(before) // 8 + 1 :])
        return before + self.after


def passage_of(document: Document, name: str, pieces: int) -> Passage:
    text = document.text
    middle = best_start(text, text.find("\n") + 1, name, document.mentions)
    reach = pieces * _CHARACTERS_A_PIECE
    return Passage(
        before=_without_name(document, max(middle - reach, 0), middle),
        after=_without_name(document, middle, middle + reach),
        pieces=pieces,
    )


def _without_name(document: Document, start: int, end: int) -> str:
    kept = []
    for mention in document.mentions:
        if mention.end > start and mention.start < end:
            kept.append(document.text[start : mention.start])
            start = mention.end
    return "".join([*kept, document.text[start:end]])


def _from_next_word(text: str) -> str:
    """Only a short piece is a broken word; scripts without spaces have long ones."""
    return text[text.find(" ", 0, 12) + 1 :]

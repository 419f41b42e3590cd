"""The words around a name on a page, in which a subject's facts can be looked up."""

import re
from collections.abc import Iterator
from functools import cached_property

from disambig.records import fold
from disambig.text.documents import Document

_MOST_MENTIONS = 12
_LONG_WORD = 30
_QUOTED = 5  # words on either side of what was found
# Small words are skipped, as people write "Institute for" where the page has "Institute of".
_WORD = re.compile(r"(?<![^\W_])(?!(?:of|for|the|and)\b)[^\W_]+", re.IGNORECASE)


def searchable(text: str) -> str:
    """Its words in lower case without accents, with a space on either side of each."""
    return f" {' '.join(_WORD.findall(fold(text)))} "


class Surroundings:
    """Some text, to be searched whatever its case, accents and punctuation."""

    def __init__(self, text: str) -> None:
        self._text, self._plain = text, searchable(text)
        self.has_capitals = not text.islower()

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        return [word.span() for word in _WORD.finditer(self._text)]

    def find(self, sought: str) -> Iterator[tuple[str, str]]:
        """Each place of some `searchable` words: as written, and with a few words around them."""
        at = self._plain.find(sought)
        while at >= 0:
            if len(self._spans) != self._plain.count(" ") - 1:  # A sign such as ½ became two words.
                yield sought.strip().title(), ""
                return
            first = self._plain.count(" ", 0, at)
            last = first + len(sought.split()) - 1
            yield self._stretch(first, last), self._stretch(first - _QUOTED, last + _QUOTED)
            at = self._plain.find(sought, at + 1)

    def _stretch(self, first: int, last: int) -> str:
        spans = self._spans[max(first, 0) : last + 1]
        return self._text[spans[0][0] : spans[-1][1]]


def surroundings_of_name(document: Document, reach: int) -> list[Surroundings]:
    """`reach` is in characters on either side. A page without the name has only its snippet."""
    if not document.mentions:
        return [Surroundings(f"{document.title}\n{document.snippet}")] if document.mentioned else []
    spans: list[tuple[int, int]] = []
    for mention in document.mentions[:_MOST_MENTIONS]:
        start = max(mention.start - reach, 0)
        if spans and start <= spans[-1][1]:
            start, _ = spans.pop()
        spans.append((start, mention.end + reach))
    text = document.text
    # Each starts at the beginning of a word.
    return [
        Surroundings(text[text.rfind(" ", max(start - _LONG_WORD, 0), start) + 1 or start : end])
        for start, end in spans
    ]

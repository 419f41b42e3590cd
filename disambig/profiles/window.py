"""The text around one mention of the name, and what it can yield."""

import re
from typing import NamedTuple

from disambig.profiles.vocabulary import Vocabulary
from disambig.text.documents import Document

CAPITAL = "A-ZÀ-ÖØ-ÞĀĆČĐŁŚŠŻŽΑ-ΩЀ-Я"
AFTER_CAPITAL = r"[\w'’‘ʻ&-]{0,30}"
PROPER_WORD = f"[{CAPITAL}]{AFTER_CAPITAL}"
WORD = re.compile(r"\w[\w'’-]*")


def quotable(document: Document) -> str:
    """A page's text, then the search engine's snippet, if that says what the text does not."""
    text, snippet = document.text, document.snippet
    return text if all(word in text for word in WORD.findall(snippet)) else f"{text}\n\n\n{snippet}"


class Clue(NamedTuple):
    kind: str
    key: str  # equal for clues that say the same
    text: str  # exactly as the page writes it
    weight: float  # about 3 where the page says it of this person, under 1 where it is only near


class Window(NamedTuple):
    text: str
    start: int  # of the name; both are past the end of a text that lacks it
    end: int
    words: Vocabulary
    language: str

    def gap(self, start: int, end: int) -> str:
        """What stands between the name and a span."""
        return self.text[self.end : start] if start >= self.end else self.text[end : self.start]

    def nearness(self, start: int, end: int) -> float:
        """From 1 just after the name down to about 0.2. Pages mostly describe after they name."""
        gap = self.gap(start, end)
        distance = len(gap) + 25 * gap.count("\n") + 40 * gap.count(". ")
        return 1 / (1 + distance / (150 if start >= self.end else 50))

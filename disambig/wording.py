"""Small helpers for text that people read."""

from collections.abc import Sequence
from math import isnan

# Marks the files that Disambig writes, so that they are never read as pages.
SIGNATURE = "Results written by Disambig"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def with_and(items: Sequence[str]) -> str:
    """As in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def for_some_names(note: str, names: int, of: int) -> str:
    return f"{note} ({names:,} of {of:,} names)" if of > 1 else note


def table_cell(column: str, value: object) -> str:
    """A figure to three decimals, and nothing for a missing one. A p-value is never 0.000."""
    if value is None or (isinstance(value, float) and isnan(value)):
        return ""
    if not isinstance(value, float):
        return str(value)
    return "<0.001" if column == "p" and value < 0.001 else f"{value:.3f}"


def signed(who: str, made: str) -> str:
    """Such as "by Eva on 2026-03-05", with whichever of the two is known."""
    return " ".join(filter(None, (who and f"by {who}", made and f"on {made[:10]}")))


def printable(text: str) -> str:
    """One line without control characters, which could drive a terminal or break XML."""
    if text.isprintable():
        return text
    joiners = "\u200c\u200d"  # part of the spelling in Persian and Indic scripts
    return "".join(c if c.isprintable() or c in joiners else " " for c in text)

"""Marking a quotation where it cuts a sentence short."""

import re

_BEGINS = re.compile(r"(?:\A|\n|[.!?…。！？][\"”’)»]?(?:\[\d+\])*)\s*\Z")
_ENDS = re.compile(r"[^\S\n]*(?:[\"”’)»]?[.!?…。！？]|\n|\Z)")
_LOOK_BACK = 30  # characters


def with_ellipses(quote: str, text: str) -> str:
    """As it is if `text` does not have it. Their white space may differ."""
    span = _span(quote, text)
    if span is None:
        return quote
    start, end = span
    begins = _BEGINS.search(text, max(start - _LOOK_BACK, 0), start)
    ends = _ENDS.match(text, end) or _ENDS.match(text, end - 1)
    return f"{'' if begins else '…'}{quote}{'' if ends else '…'}"


def _span(quote: str, text: str) -> tuple[int, int] | None:
    if not quote.strip():
        return None
    if (start := text.find(quote)) >= 0:  # This is the usual case, and needs no pattern compiled.
        return start, start + len(quote)
    found = re.search(r"\s+".join(map(re.escape, quote.split())), text)
    return found.span() if found else None

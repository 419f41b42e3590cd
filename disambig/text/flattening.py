"""Markup with so many tags that its tree would fill memory."""

import re

_MOST_TAGS = 200_000
_PIECE = 1_000_000  # characters substituted at once, since `sub` holds every match in memory
_KEPT = "a|base|title|script|style|template|noscript|iframe|textarea|noframes"
_OTHER_TAGS = rf"(?i)(?:</?(?!(?:{_KEPT})[\s/>])[a-z][^<>]*>)++"


def is_unwieldy(html: bytes) -> bool:
    return len(html) > 3 * _MOST_TAGS and html.count(b"<") > _MOST_TAGS


def flatten(html: str, inline: list[str], mark: str) -> str:
    """The same text and links, without the `inline` tags and with `mark` in place of the rest."""
    dropped = rf"(?i)</?(?!a\b)(?:{'|'.join(inline)})(?:[\s/][^<>]*)?>"
    pieces, start = [], 0
    while start < len(html):
        end = html.find("<", start + _PIECE)
        piece = html[start : end if end > 0 else None]
        pieces.append(re.sub(_OTHER_TAGS, mark, re.sub(dropped, "", piece)))
        start += len(piece)
    return "".join(pieces)

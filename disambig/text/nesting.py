"""Markup that would take a tree-building parser quadratic time or too much memory."""

import re

import numpy as np

_HARMLESS_TAGS = 1_500
_MOST_TAGS = 200_000
_DEEPEST = 500
_LETTERS = 4  # enough of a tag's name to tell it from the others
_LETTER = np.array([c % 32 if c < 128 and chr(c).isalpha() else 0 for c in range(256)], np.int32)
# Elements that are empty, or that the next of their kind closes.
_FLAT = (
    "a area base br col dd dt embed hr img input li link meta option p param source td th tr wbr"
)
_KEPT = "a|base|title|script|style|template|noscript|iframe|textarea|noframes"
_ENDLESS_TAG = re.compile(rb"<[A-Za-z](?:[^<> ]*+ ){5000}")  # each attribute is compared with all
_OTHER_TAGS = re.compile(rf"(?:</?(?!(?:{_KEPT})[\s/>])[a-z][^<>]*>)++".encode(), re.IGNORECASE)


def _number(tag: str) -> int:
    return sum(int(_LETTER[ord(c)]) << 5 * i for i, c in enumerate(tag[:_LETTERS]))


_NESTS = np.ones(1 << 5 * _LETTERS, np.bool_)
_NESTS[[0, *map(_number, _FLAT.split())]] = False


def is_unwieldy(html: bytes) -> bool:
    """Whether the tags are too many or too long, or may nest too deeply. Errs towards yes."""
    if len(html) > 200_000 and _ENDLESS_TAG.search(html):
        return True
    tags = html.count(b"<")
    if tags <= _HARMLESS_TAGS or tags > _MOST_TAGS:
        return tags > _MOST_TAGS
    raw = np.frombuffer(html + b" " * (_LETTERS + 2), np.uint8)
    at = np.flatnonzero(raw == ord("<")) + 1
    closes = raw[at] == ord("/")
    at += closes
    names, in_name = np.zeros(tags, np.int32), np.ones(tags, np.bool_)
    for i in range(_LETTERS):
        letter = _LETTER[raw[at + i]]
        in_name &= letter > 0
        names |= letter * in_name << 5 * i
    nests = _NESTS[names]
    steps = np.where(closes[nests], -1, 1)
    # Sorted by name as well, because a stray end tag closes nothing of another name.
    depths = (np.cumsum(steps), np.cumsum(steps[np.argsort(names[nests], kind="stable")]))
    return any((d - np.minimum.accumulate(d)).max(initial=0) > _DEEPEST for d in depths)


def flatten(html: bytes, mark: bytes) -> bytes:
    """The same text and links, with `mark` in place of the structure."""
    return without(_OTHER_TAGS, html, mark)


def without(tags: re.Pattern[bytes], html: bytes, mark: bytes = b"") -> bytes:
    """Substitutes piece by piece, since `sub` holds every match in memory at once."""
    pieces, start = [], 0
    while start < len(html):
        end = html.find(b"<", start + 1_000_000)
        piece = html[start : end if end > 0 else None]
        pieces.append(tags.sub(mark, piece))
        start += len(piece)
    return b"".join(pieces)

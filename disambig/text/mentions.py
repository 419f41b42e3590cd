"""Where a text mentions the name."""

import re
from collections.abc import Iterator
from functools import lru_cache


@lru_cache(maxsize=64)
def _pattern(name: str) -> re.Pattern[str]:
    first, *rest = map(re.escape, name.split() or [name])
    surname = r"\s+".join(rest)
    forms = rf"{first}(?:\s+\w+\.?)?\s+{surname}|{surname},\s*{first}" if rest else first
    return re.compile(rf"\b(?:{forms})\b", re.IGNORECASE)


def mentions(text: str, name: str) -> Iterator[tuple[int, int]]:
    """The start and end of each mention, in order."""
    return (match.span() for match in _pattern(name).finditer(text))


def passage(text: str, name: str, width: int = 280) -> str:
    """About `width` characters around the first mention after the title, cut at spaces."""
    body = text.partition("\n")[2] or text
    start, _ = next(mentions(body, name), (0, 0))
    begin = max(0, start - width // 4)
    words = body[begin : begin + width].split()
    cut_start, cut_end = begin > 0, begin + width < len(body)
    words = words[cut_start : len(words) - cut_end] or words
    return "… " * cut_start + " ".join(words) + " …" * cut_end

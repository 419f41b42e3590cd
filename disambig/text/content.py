"""What every format's reader gives."""

from dataclasses import dataclass
from itertools import repeat

_OTHER_SPACES = "\t\n\v\f\r\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(
    map(chr, range(0x2000, 0x200B))
)


@dataclass(frozen=True)
class Content:
    title: str = ""
    text: str = ""  # a line for each block
    links: tuple[str, ...] = ()  # each a `url_key`
    emails: tuple[str, ...] = ()
    scripted: bool = False  # a browser might have shown more


class Unreadable(Exception):
    """A page cannot be read. The message completes "Set aside: ..."."""


def tidy_lines(text: str, separator: str = "\n") -> str:
    """The parts between separators as lines, with single spaces and without the empty ones."""
    for space in _OTHER_SPACES.replace(separator, ""):  # quicker than splitting into words
        text = text.replace(space, " ")
    text = " ".join(filter(None, map(str.strip, text.split("  "), repeat(" "))))
    return "\n".join(filter(None, map(str.strip, text.split(separator))))

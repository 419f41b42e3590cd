"""What every format's reader gives."""

import re
import unicodedata
from dataclasses import dataclass

_OTHER_SPACES = "\t\n\v\f\r\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(
    map(chr, range(0x2000, 0x200B))
)
_SPACES = re.compile("  +")

# Soft hyphens, zero-width characters and marks of direction, and letters styled as bold or wide.
_UNTIDY = re.compile(
    "[\xad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\u2102-\u2112\u2115\u2119-\u211d"
    "\u2124\u212c-\u2134\u24b6-\u24e9\ufb00-\ufb06\uff21-\uff3a\uff41-\uff5a"
    "\U0001d400-\U0001d7ff\U0001f130-\U0001f149]"
)
_ASCII_BYTES = bytes(range(128))
_JOINERS = "\u200c\u200d"


@dataclass(frozen=True, kw_only=True)
class Property:
    """What a page's structured data, or its row in a table, says of a bearer of the name."""

    key: str  # a property of schema.org's Person, "coauthor", "publisher", "venue" or "year"
    value: str
    bearer: int = 0  # tells several people on one page apart


@dataclass(frozen=True, kw_only=True)
class Metadata:
    """What a page tells programs rather than readers."""

    title: str = ""
    description: str = ""
    body: str = ""
    published: str = ""  # an ISO date, or its year and month, or its year
    properties: tuple[Property, ...] = ()


@dataclass(frozen=True)
class Content:
    title: str = ""
    text: str = ""  # a line for each block
    links: tuple[str, ...] = ()  # each a `url_key`
    emails: tuple[str, ...] = ()
    scripted: bool = False  # a browser might have shown more
    metadata: Metadata = Metadata()


class Unreadable(Exception):
    """A page cannot be read. The message completes "Set aside: ..."."""


def beyond_ascii(text: str) -> str:
    """Only the other characters. In Latin text they are few, so searching them is quick."""
    return text.encode(errors="ignore").translate(None, _ASCII_BYTES).decode()


def plain_letters(text: str) -> str:
    """Composed, and without the invisible and styled characters that would hide a word."""
    if text.isascii():
        return text
    if _UNTIDY.search(beyond_ascii(text)):
        text = _UNTIDY.sub(_plain_letter, text)
    return unicodedata.normalize("NFC", text)


def _plain_letter(found: re.Match[str]) -> str:
    letter = found[0]
    if letter.isalnum() or unicodedata.category(letter) == "So":
        return unicodedata.normalize("NFKC", letter)
    if letter == "\xad" and found.string[found.start() - 1].isdigit():
        return "-"  # old pages have it for the dash in "1921-1988"
    # Persian, Indian scripts and emoji are spelt with joiners.
    is_spelling = letter in _JOINERS and found.string[found.start() - 1] >= "\u0600"
    return letter if is_spelling else ""


def tidy_lines(text: str, separator: str = "\n") -> str:
    """The parts between separators as lines, with single spaces and without the empty ones."""
    for space in _OTHER_SPACES.replace(separator, ""):  # quicker than splitting into words
        text = text.replace(space, " ")
    return "\n".join(filter(None, map(str.strip, _SPACES.sub(" ", text).split(separator))))

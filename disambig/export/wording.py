"""Words that every kind of result shares."""

import re

from disambig.config import PRESET_WORDS
from disambig.records import Clustering, digest

_NOT_IN_FILE_NAMES = re.compile(r"[^\w-]+")
_LONGEST_NAME = 60  # characters, of up to four bytes; file systems allow 255 bytes


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def printable(text: str) -> str:
    """One line without control characters, which could drive a terminal or break XML."""
    if text.isprintable():
        return text
    joiners = "\u200c\u200d"  # part of the spelling in Persian and Indic scripts
    return "".join(c if c.isprintable() or c in joiners else " " for c in text)


def file_stem(name: str) -> str:
    """`Ana_Ruiz`: safe as the name of a file, whatever the name holds."""
    return _NOT_IN_FILE_NAMES.sub("_", name).strip("_-")[:_LONGEST_NAME] or digest(name)[:8]


def overview(result: Clustering) -> str:
    """What was found, in one plain sentence."""
    pages, people = len(result.pages), len(result.people)
    if not people:
        return f"None of the {counted(pages, 'page')} could be put under a person."
    if pages == 1:
        return "There is only one page for this name."
    if people == 1:
        return f"The {pages:,} pages for this name seem to be about one person."
    return f"The {pages:,} pages for this name seem to be about {people:,} different people."


def method(result: Clustering) -> str:
    """The configuration that really ran, in plain words and by name."""
    words = PRESET_WORDS.get(result.config.partition(" ")[0])
    return f"{words} ({result.config})" if words else result.config


def language_name(code: str) -> str:
    from pycld2 import LANGUAGES

    return next((name.title() for name, own in LANGUAGES if own == code), code)


FACT_HEADINGS = {
    "variant": "Also written",
    "occupation": "Occupation",
    "field": "Subject",
    "organisation": "Organisations",
    "place": "Places",
    "dates": "Life dates",
    "family": "Family",
    "keyword": "Keywords",
}

"""Words that every kind of result shares."""

import re

from disambig.config import PRESET_WORDS
from disambig.records import Clustering, digest
from disambig.wording import counted

_NOT_IN_FILE_NAMES = re.compile(r"[^\w-]+")
_LONGEST_NAME = 60  # characters, of up to four bytes; file systems allow 255 bytes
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


def file_stem(name: str) -> str:
    """`Ana_Ruiz`: safe as the name of a file, whatever the name holds."""
    return _NOT_IN_FILE_NAMES.sub("_", name).strip("_-")[:_LONGEST_NAME] or digest(name)[:8]


def overview(result: Clustering) -> str:
    """What was found, in plain words."""
    aside, people = len(result.set_aside), len(result.people)
    pages = len(result.pages) - aside
    if not people:
        return f"None of the {counted(aside, 'page')} could be put under a person."
    who = f"belong to {people:,} different people" if people > 1 else "be about one person"
    found = (
        f"{pages:,} pages for this name seem to {who}" if pages > 1 else "One page has this name"
    )
    if aside:
        return f"{found}; {aside:,} more {'was' if aside == 1 else 'were'} set aside."
    return f"The {found}." if pages > 1 else f"{found}."


def method(result: Clustering) -> str:
    """The configuration that really ran, in plain words and by name."""
    words = PRESET_WORDS.get(result.config.partition(" ")[0])
    return f"{result.config}. {words}" if words else result.config


def language_name(code: str) -> str:
    from pycld2 import LANGUAGES

    return next((name.title() for name, own in LANGUAGES if own == code), code)

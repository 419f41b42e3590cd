"""Files that list links to pages, rather than being pages."""

import re
from dataclasses import replace

from disambig import limits
from disambig.account import Omission
from disambig.records import Page
from disambig.sources.entries import Entry
from disambig.sources.source_reading import SourceReading
from disambig.sources.tree import File
from disambig.text.content import Unreadable
from disambig.text.formats import is_plain_text, unwrapped

_LINK = re.compile(r"(?i)https?:?//|www\.")
_SENTENCE = re.compile(r"(?:\s\S++){4}(?<=[.!?])\s*$|。")
_SHORT_LINE = 12  # words
_SHARE_OF_LINES = 0.7
_PASTED_RESULTS = 3  # With this many links, the words between them may be titles and snippets.


def listed_entries(path: str, file: File, reading: SourceReading, *, alone: bool) -> list[Entry]:
    """The pages that a file lists; none if it is itself a page.

    A file that is given `alone` is likelier to be a list than one among other files.
    """
    from disambig.sources.web import listed_pages

    head = file.head()
    if head.startswith(b"%PDF"):
        return []
    data = file.read(limits.PAGE_BYTES, path)
    left_out: list[Omission] = []
    if head.startswith(b"PK\x03\x04"):
        pages = _in_word(data, left_out)
    elif is_plain_text(data):
        pages = _in_text(reading.decode(path, data), left_out, alone=alone)
    else:
        pages = listed_pages(unwrapped(data), left_out, title=path)
    for one in left_out if pages else ():
        place = f"{one.place} in {path}"
        reading.ledger.leave_out("link", place, one.reason, routine=one.routine)
    entries = []
    for page in pages:
        place = f"{page.url} in {path}"
        reading.ledger.give("link", place, within=path)
        listed = replace(page, id="")
        entries.append(Entry(name="", page=listed, wanted=True, where=path, origins=(place,)))
    return entries


def _in_text(text: str, left_out: list[Omission], *, alone: bool) -> list[Page]:
    from disambig.sources.web import listed_pages
    from disambig.sources.web.typos import mended

    lines = [line for line in text.splitlines() if line.strip()]
    linked = sum(
        bool(_LINK.search(mended(line))) and len(line.split()) < _SHORT_LINE for line in lines
    )
    is_list = linked >= _SHARE_OF_LINES * len(lines)
    pages = listed_pages(text.encode(), left_out) if is_list or alone else []
    is_terse = len(text.split()) < _SHORT_LINE * len(pages) and not _has_sentence(lines)
    return pages if is_list or is_terse or len(pages) >= _PASTED_RESULTS else []


def _has_sentence(lines: list[str]) -> bool:
    """Tells a note that gives its source from a list with a heading."""
    return any(_SENTENCE.search(line[-200:]) and not _LINK.search(line) for line in lines)


def _in_word(data: bytes, left_out: list[Omission]) -> list[Page]:
    """A list has a link in nearly every paragraph but a heading, spelt out or behind its words."""
    from disambig.sources.web.pasted import links_in, numbered
    from disambig.sources.web.typos import mended
    from disambig.text.docx import open_docx

    try:
        document = open_docx(data)
    except Unreadable:  # Read as a page, it is set aside with the reason.
        return []
    lines = document.text.splitlines()
    if any(len(line.split()) > 2 * _SHORT_LINE for line in lines):
        return []
    written = [line for line in lines if _LINK.search(mended(line))]
    pages = links_in("\n".join([*document.targets, *written]))
    if len(pages) < _PASTED_RESULTS and (_has_sentence(lines) or len(pages) + len(written) < 2):
        return []  # One link behind a word is a short page's.
    if len(pages) < _SHARE_OF_LINES * (len(lines) - 1):
        return []
    # Only the text is accounted for: Word also keeps a spelt-out link behind its own words, which
    # is no repeat. A site's name within a title, as in "Shop.com hires Ana", is no link.
    spelt_out = links_in(document.text, left_out)
    return numbered([*pages, *(one for one in spelt_out if "/" in one.url or one.url in lines)])

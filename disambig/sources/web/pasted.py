"""The links in text as people paste it: numbered, among words, without a scheme, repeated."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from disambig import limits
from disambig.errors import InputError
from disambig.records import Page
from disambig.sources.web.addresses import clean_address, has_scheme, page_key
from disambig.text.urls import host

if TYPE_CHECKING:
    from tldextract import TLDExtract

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
# What stands between two links, or a list's number and its link, where no space does.
_GLUE = re.compile(
    r"(?:[,;|]|\]\(|(?<!\S)\d{1,4}[.)-])(?=https?://|www\.)|(?<=[a-z])(?=https?://)", re.IGNORECASE
)
_REST = r"""[^\s<>"“”«»`\\|，。、；（）「」\x00-\x1f]"""
_LINK = re.compile(
    rf"(?:https?|ftps?|file)://{_REST}+"
    r"|(?<![\w@./\\-])(?P<host>(?:[^\W_][\w-]{0,62}\.){1,8}[\w-]{1,63}|localhost(?=:\d))"
    rf"(?![\w-]|[\w.+-]{{0,64}}@)(?P<rest>(?::\d{{2,5}})?(?:[/?]{_REST}*)?)",
    re.IGNORECASE,
)
# How results pages show an address: `https://example.org › staff › ana-ruiz`.
_BREADCRUMB = re.compile(r" › ")
_BULLET = re.compile(r"\W*(?:\d{1,4}\W+)?")
_IPV4 = re.compile(r"\d{1,3}(?:\.\d{1,3}){3}")
_FILE_ENDINGS = {"md", "py", "sh", "zip", "mov", "ps"}  # also top-level domains
_OPENER = {")": "(", "]": "[", "}": "{"}


def links_in(text: str) -> list[Page]:
    """A page for each different link, in order. A link keeps its lack of a scheme until fetched."""
    if len(text) > limits.PASTED_CHARACTERS:
        raise InputError(f"The list of links is over {limits.PASTED_CHARACTERS:,} characters long.")
    lines = _GLUE.sub(" ", _BREADCRUMB.sub("/", _INVISIBLE.sub("", text))).splitlines()
    urls = dict.fromkeys(
        url for line in dict.fromkeys(lines) for url in _links_in_line(line.strip())
    )
    # "Found on example.org: example.org/ana" names one page, not two.
    deeper = {host(url) for url in urls if "/" in page_key(url)}
    return numbered(Page("", url) for url in urls if has_scheme(url) or url.lower() not in deeper)


def numbered(pages: Iterable[Page]) -> list[Page]:
    """Each page once, with a clean address and ids from 1."""
    found: dict[str, Page] = {}
    for page in pages:
        key = page_key(page.url)
        if key not in found:
            found[key] = replace(page, id=str(len(found) + 1), url=clean_address(page.url))
        if len(found) > limits.PAGES_PER_NAME:
            raise InputError(f"The list has over {limits.PAGES_PER_NAME:,} links for one name.")
    return list(found.values())


def _links_in_line(line: str) -> Iterator[str]:
    for found in _LINK.finditer(line):
        alone = found.end() >= len(line) - 1 and _BULLET.fullmatch(line, 0, min(found.start(), 20))
        if found["host"] is None or _is_site(found["host"], found["rest"], bool(alone)):
            yield _without_punctuation(found[0])


def _is_site(name: str, rest: str, alone: bool) -> bool:
    """Tells `ana-ruiz.es` from `report.pdf`, `B.Sc` and `the end.It was`."""
    if name.lower().startswith("www.") or name == "localhost":
        return True
    if _IPV4.fullmatch(name):
        return bool(rest) or alone
    ending = name.rpartition(".")[2]
    if not (ending.islower() or alone) or (ending.lower() in _FILE_ENDINGS and not rest):
        return False
    parts = _suffixes()(name)
    return bool(parts.suffix and (parts.domain or rest))


@cache
def _suffixes() -> "TLDExtract":
    from tldextract import TLDExtract

    return TLDExtract(suffix_list_urls=(), cache_dir=None)


def _without_punctuation(url: str) -> str:
    """Drops the sentence's punctuation, but not the bracket of `/wiki/Ana_Ruiz_(actress)`."""
    if url.endswith("..."):
        return url  # cut short by whoever showed it, which fetching reports
    unopened = {closer: url.count(closer) - url.count(opener) for closer, opener in _OPENER.items()}
    end = len(url)
    while url[end - 1] in ".,;:!?'’*" or unopened.get(url[end - 1], 0) > 0:
        end -= 1
        if url[end] in unopened:
            unopened[url[end]] -= 1
    return url[:end]

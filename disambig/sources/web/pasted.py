"""The links in text as people paste it: numbered, among words, without a scheme, repeated."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from disambig import limits
from disambig.account import Omission
from disambig.errors import InputError
from disambig.passwords import without_password
from disambig.records import Page
from disambig.sources.web.addresses import clean_address, has_scheme, page_key
from disambig.sources.web.typos import mended
from disambig.text.urls import host, public_suffixes

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
# What stands between two links, or a list's number and its link, where no space does.
_GLUE = re.compile(
    r"(?:[,;|]|\]\(|(?<!\S)\d{1,4}[.)-])(?=https?://|www\.)|(?<=[a-z])(?<!\bh)(?=https?://)",
    re.IGNORECASE,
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
_MEANT_AS_LINK = re.compile(r"\b(?:https?|www)\b|://", re.IGNORECASE)
_QUOTED_CHARACTERS = 80
REPEAT = "it leads to a page that is already there"
_NO_LINK = "no link could be made of it"
_ONLY_A_SITE = "it names the site of another link"
_OPENER = {")": "(", "]": "[", "}": "{"}


def links_in(text: str, left_out: list[Omission] | None = None) -> list[Page]:
    """A page for each different link, in order. A link keeps its lack of a scheme until fetched.

    `left_out` gets the repeats, and the lines that seem to hold a link but do not.
    """
    if len(text) > limits.PASTED_CHARACTERS:
        raise InputError(f"The list of links is over {limits.PASTED_CHARACTERS:,} characters long.")
    unglued = _GLUE.sub(" ", _BREADCRUMB.sub("/", _INVISIBLE.sub("", text)))
    lines = [line.strip() for line in unglued.splitlines()]
    found = {line: list(_links_in_line(mended(line))) for line in dict.fromkeys(lines)}
    # "Found on example.org: example.org/ana" names one page, not two. So does a copied results
    # page, which has each site's name on a line of its own.
    deeper = {host(url) for urls in found.values() for url in urls if "/" in page_key(url)}
    pages = {url: Page("", url) for urls in found.values() for url in urls}
    sites = {url for url in pages if not has_scheme(url) and url.lower() in deeper}
    if left_out is not None:
        for number, line in enumerate(lines, 1):
            if not found[line] and _MEANT_AS_LINK.search(line):
                place = f"line {number} ({without_password(line)[:_QUOTED_CHARACTERS]})"
                left_out.append(Omission(kind="link", place=place, reason=_NO_LINK))
        left_out += [
            Omission(kind="link", place=site, reason=_ONLY_A_SITE, routine=True)
            for site in sorted(sites)
        ]
    listed = (pages[url] for line in lines for url in found[line] if url not in sites)
    return numbered(listed, left_out)


def numbered(pages: Iterable[Page], left_out: list[Omission] | None = None) -> list[Page]:
    """Each page once, with a clean address and ids from 1."""
    cleaned = cache(clean_address)  # a long list may repeat a few links over and over
    different = without_repeats((replace(page, url=cleaned(page.url)) for page in pages), left_out)
    return [replace(page, id=str(number)) for number, page in enumerate(different, 1)]


def without_repeats(pages: Iterable[Page], left_out: list[Omission] | None = None) -> list[Page]:
    """The first page at each address. After fetching, a short link and its target are repeats."""
    key_of = cache(page_key)
    found: dict[str, Page] = {}
    times: Counter[str] = Counter()
    for page in pages:
        key = key_of(page.url)
        times[key] += 1
        if key in found and left_out is not None:
            place = f"{page.url} (copy {times[key]})"
            left_out.append(Omission(kind="link", place=place, reason=REPEAT, routine=True))
        if key not in found or (page.body and not found[key].body):
            found[key] = page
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
    parts = public_suffixes()(name)
    return bool(parts.suffix and (parts.domain or rest))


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

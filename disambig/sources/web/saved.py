"""The links in a file: a text list, a browser's bookmarks, or a saved page of search results."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING
from urllib.parse import urljoin

from disambig import limits
from disambig.account import Omission
from disambig.errors import InputError
from disambig.records import Page
from disambig.sources.web.addresses import clean_address, is_results_address, page_key
from disambig.sources.web.pasted import links_in, numbered
from disambig.text.decoding import decode
from disambig.text.urls import host, is_web_address

if TYPE_CHECKING:
    from bs4 import BeautifulSoup, Tag

_HTML = re.compile(r"<(?:!doctype|html|head|body|title|a\s+href)\b", re.IGNORECASE)
# Google's export has no doctype.
_BOOKMARKS = re.compile(
    r"<!doctype netscape-bookmark|<dt><(?:a|h3)\s[^<>]*add_date=", re.IGNORECASE
)
_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(\S+)")
_TITLE = re.compile(r"<title[^<>]{0,200}>([^<]{0,500})", re.IGNORECASE)
_RESULTS_TITLE = re.compile(
    r"(?:[-–—|] (?:Google[ -](?:Search|Suche|Zoeken|zoeken|搜索|検索)"
    r"|(?:Buscar con|Búsqueda de|Recherche|Cerca con|Pesquisa(?: do)?|Поиск в) Google"
    r"|Bing|Brave Search|SearXNG|Ecosia|Yahoo Search Results)|at DuckDuckGo"
    r"|Startpage Search Results)\s*$"
)
_RESULTS_MARKUP = re.compile(
    r"""class=["'](?:b_algo|result__a)\b|id=["']rso["']|data-testid=["']result-title-a"""
    r"""|content=["']searxng/"""
)
_HEADLINES = "h2 a, h3 a, a:has(h2, h3, .title), a.result__a, a.result-link"
_FURNITURE = "nav, footer, header:has(form), [role=navigation], [role=contentinfo], #footer"
_ADVERTS = "#tads, #bottomads, .b_ad, .result--ad, [data-testid=ad], [data-type=ad]"
_ENGINE = re.compile(
    r"(?:^|\.)(?:(?<!sites\.)(?<!scholar\.)(?<!books\.)google(?:\.\w{2,3}){1,2}"
    r"|(?:googleusercontent|googleadservices|bing|go\.microsoft|duckduckgo|search\.yahoo|brave"
    r"|startpage)\.com|ecosia\.org)$"
)
_HEAD_CHARACTERS = 2_000
_TAGS_A_LINK = 10
_SNIPPET_CHARACTERS = 400
_WORDS_A_LINK = 80  # with more, text is an article that cites links rather than a list of them


class EmptyList(InputError):
    """The file is a list of links, and so no page to read, but it lists nothing."""


def listed_pages(
    data: bytes, left_out: list[Omission] | None = None, *, title: str = "The file"
) -> list[Page]:
    """The pages that a file lists, yet to be fetched. An ordinary page lists none.

    `left_out` gets what a list has besides them. A list with no pages raises `EmptyList`.
    """
    text, others = decode(data), list[Omission]()
    if not _HTML.search(text, 0, _HEAD_CHARACTERS):
        pages = links_in(text, others)
        if len(text.split()) > _WORDS_A_LINK * len(pages):
            return []
    elif _BOOKMARKS.search(text, 0, _HEAD_CHARACTERS):
        if _is_too_large(text):
            raise InputError(f"The bookmarks file has over {limits.PAGES_PER_NAME:,} links.")
        if not (pages := _bookmarks(_parse(text), others)):
            raise EmptyList(f"{title} has bookmarks, but none to a web page.")
    elif not _is_too_large(text) and _is_results_page(text):
        if not (pages := numbered(_results(_parse(text)))):
            raise EmptyList(f"{title} is a search engine's results page with no results.")
    else:
        return []
    if left_out is not None:
        left_out += others
    return pages


def _is_too_large(markup: str) -> bool:
    return markup.count("<") > _TAGS_A_LINK * limits.PAGES_PER_NAME


def _bookmarks(document: BeautifulSoup, left_out: list[Omission]) -> list[Page]:
    pages = []
    for number, link in enumerate(document.select("a"), 1):
        if url := _address(link):
            pages.append(Page("", url, _words(link)))
        else:
            place = f"bookmark {number} ({_words(link)})"
            left_out.append(Omission(kind="link", place=place, reason="it is not a web page"))
    return numbered(pages, left_out)


def _is_results_page(text: str) -> bool:
    origin, title = _SAVED_FROM.search(text, 0, _HEAD_CHARACTERS), _TITLE.search(text)
    return bool(
        (origin and is_results_address(origin[1]))
        or (title and _RESULTS_TITLE.search(title[1]))
        or _RESULTS_MARKUP.search(text)
    )


def _parse(text: str) -> BeautifulSoup:
    from bs4 import BeautifulSoup

    return BeautifulSoup(text, "lxml")


def _words(element: Tag) -> str:
    return " ".join(element.get_text(" ").split())


def _address(link: Tag) -> str:
    """Where the link leads, or "" unless that is a web page."""
    href = str(link.get("href", "")).strip()
    if href.startswith(("/url?", "/goto?", "//")):  # as Google and DuckDuckGo write redirects
        href = urljoin("https://www.google.com", href)
    url = clean_address(href)
    return url if is_web_address(url) else ""


def _results(document: BeautifulSoup) -> Iterator[Page]:
    """Engines rename their classes often, but a result stays a headline that leaves the engine."""
    for clutter in document.select(f"script, style, cite, {_FURNITURE}, {_ADVERTS}"):
        clutter.extract()
    results = _leaving_the_engine(document, _HEADLINES) or _leaving_the_engine(document, "a")
    inside = Counter(id(parent) for link, _ in results for parent in _boxes(link))
    for link, url in results:
        # The snippet is what else stands in the widest box that holds no other result.
        boxes = [box for box in _boxes(link) if inside[id(box)] == 1 and len(results) > 1]
        snippet = _words(boxes[-1]).partition(_words(link) or "\0")[2].strip() if boxes else ""
        title = _words(link.select_one("h2, h3, .title") or link)
        yield Page("", url, title, snippet[:_SNIPPET_CHARACTERS])


def _boxes(link: Tag) -> Iterator[Tag]:
    return islice(link.parents, 15)


def _leaving_the_engine(document: BeautifulSoup, selector: str) -> list[tuple[Tag, str]]:
    first: dict[str, tuple[Tag, str]] = {}
    for link in document.select(selector):
        if (url := _address(link)) and _words(link) and not _ENGINE.search(host(url)):
            first.setdefault(page_key(url), (link, url))
    return list(first.values())

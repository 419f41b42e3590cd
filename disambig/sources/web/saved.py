"""The links in a file: a text list, a browser's bookmarks, or a saved page of search results."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING
from urllib.parse import urljoin

from disambig import limits
from disambig.errors import InputError
from disambig.records import Page
from disambig.sources.web.addresses import clean_address, is_results_address, page_key, wrapped_in
from disambig.sources.web.pasted import links_in, numbered
from disambig.text.decoding import decode
from disambig.text.urls import host, is_web_address

if TYPE_CHECKING:
    from bs4 import BeautifulSoup, Tag

_HTML = re.compile(r"<(?:!doctype|html|head|body|title|a\s+href)\b", re.IGNORECASE)
_BOOKMARKS = re.compile(r"<!doctype netscape-bookmark", re.IGNORECASE)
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
_ADVERTS = "#tads, #bottomads, .b_ad, .result--ad, [data-testid=ad], [data-type=ad]"
_ENGINE = re.compile(
    r"(?:^|\.)(?:(?<!sites\.)(?<!scholar\.)(?<!books\.)google(?:\.\w{2,3}){1,2}"
    r"|(?:googleusercontent|googleadservices|bing|go\.microsoft|duckduckgo|search\.yahoo|brave"
    r"|startpage)\.com|ecosia\.org)$"
)
_SNIPPET_CHARACTERS = 400
_WORDS_A_LINK = 80  # with more, text is an article that cites links rather than a list of them


def listed_pages(data: bytes) -> list[Page]:
    """The pages that a file lists, yet to be fetched. An ordinary page lists none."""
    text = decode(data)
    if not _HTML.search(text, 0, 2_000):
        links = links_in(text)
        return links if len(text.split()) <= _WORDS_A_LINK * len(links) else []
    too_large = text.count("<") > 10 * limits.PAGES_PER_NAME  # a link takes a few tags
    if _BOOKMARKS.search(text, 0, 2_000):
        if too_large:
            raise InputError(f"The bookmarks file has over {limits.PAGES_PER_NAME:,} links.")
        marks = _links(_parse(text), "a")
        return numbered(Page("", url, _words(link)) for link, url in marks)
    return numbered(_results(_parse(text))) if not too_large and _is_results_page(text) else []


def _is_results_page(text: str) -> bool:
    origin, title = _SAVED_FROM.search(text, 0, 2_000), _TITLE.search(text)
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


def _links(document: BeautifulSoup, selector: str) -> Iterator[tuple[Tag, str]]:
    for link in document.select(selector):
        href = str(link.get("href", "")).strip()
        if href.startswith(("/url?", "//")):  # as Google and DuckDuckGo write their redirects
            href = wrapped_in(urljoin("https://google.com", href))
        if is_web_address(url := clean_address(href)):
            yield link, url


def _results(document: BeautifulSoup) -> Iterator[Page]:
    """Engines rename their classes often, but a result stays a headline that leaves the engine."""
    for clutter in document.select(f"script, style, cite, {_ADVERTS}"):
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
    for link, url in _links(document, selector):
        if not _ENGINE.search(host(url)):
            first.setdefault(page_key(url), (link, url))
    return list(first.values())

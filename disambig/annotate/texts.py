"""The texts to annotate, from any source that Disambig reads or from plain text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from disambig import limits
from disambig.errors import InputError
from disambig.records import Body, Page, Search
from disambig.sources import load
from disambig.text.documents import Document, decode, read_page

_UNNAMED = "texts"


@dataclass(frozen=True)
class Text:
    id: str
    text: str
    title: str = ""
    url: str = ""
    name: str = ""  # the name searched for, if the text is a search result
    snippet: str = ""
    body: Body | None = None

    def markup(self) -> str:
        """The page as it was saved, hyperlinks and all."""
        return decode(self.body.read()) if self.body and self.text else self.text

    @property
    def short(self) -> str:
        """What a search engine showed for the page, or else all of it."""
        return f"{self.title}\n{self.snippet}".strip() if self.snippet else self.text


def texts_of(search: Search, documents: Iterable[Document], prefix: str = "") -> list[Text]:
    name = "" if search.name == _UNNAMED else search.name
    return [
        Text(prefix + page.id, read.text, read.title, page.url, name, read.snippet, page.body)
        for page, read in zip(search.pages, documents, strict=True)
    ]


def plain_texts(text: str, title: str, by_line: bool = False) -> list[Text]:
    """One text; or a post for each line, whose id is what precedes a tab or else its number."""
    if len(text) > limits.PAGE_BYTES:
        raise InputError(f"{title} has more than {limits.PAGE_BYTES:,} characters; split it.")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise InputError(f"{title} has no text.")
    if not by_line:
        return [Text("1", text, title)]
    posts = []
    for number, line in enumerate(text.split("\n"), 1):
        first, _, rest = line.partition("\t")
        has_id = rest.strip() and len(first.split()) == 1
        if line.strip():
            posts.append(Text(first.strip(), rest) if has_id else Text(str(number), line))
    return posts


def read_texts(source: Path, name: str | None = None, by_line: bool = False) -> list[Text]:
    """The texts of a .txt file, or the pages of any other source. Nothing is fetched."""
    if source.suffix.lower() == ".txt" and source.is_file():
        with source.open("rb") as file:
            return plain_texts(decode(file.read(4 * limits.PAGE_BYTES)), source.name, by_line)
    collection = load(source, name, fetch="none", unnamed=_UNNAMED)
    return [
        text
        for search in collection
        for text in texts_of(
            search, map(read_page, search.pages), f"{search.name}/" * (len(collection) > 1)
        )
    ]


def fetch_titles(urls: Sequence[str]) -> dict[str, str]:
    """The titles of web pages, through the safe fetcher; a page that fails has none."""
    from disambig.sources.web import fetch_pages

    pages = [Page(str(number), url) for number, url in enumerate(dict.fromkeys(urls))]
    read = ((page.url, read_page(page)) for page in fetch_pages(_UNNAMED, pages))
    return {url: document.title for url, document in read if not document.problem}

"""The texts to annotate, from any source that Disambig reads or from plain text."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any

from disambig import limits
from disambig.errors import InputError
from disambig.records import Body, Page, Search
from disambig.sources import load
from disambig.sources.source_reading import SourceReading
from disambig.text.decoding import decode, known_encoding
from disambig.text.documents import Document, read_page

_UNNAMED = "texts"
_LONGEST_CHARACTER = 4  # bytes


@dataclass(frozen=True)
class Text:
    id: str
    text: str
    _: KW_ONLY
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


def plain_texts(text: str, title: str, by_line: bool = False) -> list[Text]:
    """The whole text as one or, `by_line`, each line as a post.

    A post's id is what precedes a tab, or else the number of its line.
    """
    if len(text) > limits.PAGE_BYTES:
        raise InputError(f"{title} has more than {limits.PAGE_BYTES:,} characters; split it.")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise InputError(f"{title} has no text.")
    if not by_line:
        return [Text("1", text, title=title)]
    posts = []
    for number, line in enumerate(text.split("\n"), 1):
        first, _, rest = line.partition("\t")
        has_id = rest.strip() and len(first.split()) == 1
        if line.strip():
            posts.append(Text(first.strip(), rest) if has_id else Text(str(number), line))
    return posts


def collection_texts(
    searches: Sequence[Search], read: Callable[[Search], Iterable[Document]]
) -> list[Text]:
    """Every page of the searches. With several names, a page's id starts with its name."""
    return [
        Text(
            f"{search.name}/{page.id}" if len(searches) > 1 else page.id,
            document.text,
            title=document.title,
            url=page.url,
            name="" if search.name == _UNNAMED else search.name,
            snippet=document.snippet,
            body=page.body,
        )
        for search in searches
        for page, document in zip(search.pages, read(search), strict=True)
    ]


def read_texts(
    source: Path,
    by_line: bool = False,
    tell: Callable[[str], None] = lambda note: None,
    **load_options: Any,
) -> list[Text]:
    """The texts of a .txt file, or the pages of any other source. Nothing is fetched."""
    if source.suffix.lower() == ".txt" and source.is_file():
        with source.open("rb") as file:
            data = file.read(_LONGEST_CHARACTER * limits.PAGE_BYTES)
        reading = SourceReading(encoding=known_encoding(load_options.get("encoding")))
        texts = plain_texts(reading.decode(source.name, data), source.name, by_line)
        for note in reading.notes:
            tell(note)
        return texts
    collection = load(source, fetch="none", unnamed=_UNNAMED, **load_options)
    for note in collection.notes:
        tell(note)
    texts = collection_texts(collection.searches, lambda search: map(read_page, search.pages))
    if not any(text.text for text in texts):
        raise InputError(f"{source.name} has no text to annotate.")
    return texts


def fetch_titles(urls: Sequence[str]) -> dict[str, str]:
    """The titles of web pages, through the safe fetcher; a page that fails has none."""
    from disambig.sources.web.fetch import fetch_pages, keeping_pages

    # These pages belong to no saved search, so deleting one would not remove them from the cache.
    with keeping_pages(False):
        pages = fetch_pages(_UNNAMED, [Page(str(n), url) for n, url in enumerate(urls)])
    read = ((url, read_page(page)) for url, page in zip(urls, pages, strict=True))
    return {url: document.title for url, document in read if not document.problem}

"""A page, whatever its source, as text that algorithms can compare."""

import html
from dataclasses import dataclass

from resiliparse.parse.encoding import bytes_to_str, detect_encoding

from disambig import limits
from disambig.records import Page
from disambig.text.html import Content, read_html
from disambig.text.language import detect_language, language_code

# Raise this when reading changes, so that cached pages are read again.
READER_VERSION = 1


@dataclass(frozen=True)
class Document:
    title: str
    text: str  # starts with the title; "" where there is nothing to go by
    links: tuple[str, ...]  # each a `url_key`
    emails: tuple[str, ...]
    language: str
    problem: str  # why the page itself was not used; its title and snippet then stand in


def decode(data: bytes) -> str:
    text: str = bytes_to_str(data, detect_encoding(data))
    return text


def read_page(page: Page) -> Document:
    content, problem = _content(page)
    title = html.unescape(page.title) or content.title
    body = content.text or html.unescape(page.snippet)
    text = f"{content.title or title}\n{body}".strip()[: limits.PAGE_CHARACTERS]
    language = language_code(page.language) or detect_language(text)
    return Document(title, text, content.links, content.emails, language, problem)


def _content(page: Page) -> tuple[Content, str]:
    if page.text.strip():
        return Content(text=page.text), ""
    if page.body is None:
        return Content(), page.problem or "no page was saved"
    data = page.body.read()
    if data.startswith(b"%PDF") or b"\0" in data[:1000]:
        return Content(), "not a text page"
    content = read_html(decode(data), page.url)
    return content, "" if content.text else "empty page"

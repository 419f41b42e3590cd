"""A page, whatever its source, as text that algorithms can compare."""

import html
import re
import unicodedata
from dataclasses import dataclass
from itertools import islice

from disambig import limits
from disambig.errors import InputError
from disambig.records import ALIAS_SEPARATOR, Page
from disambig.text.content import Content, Unreadable, tidy_lines
from disambig.text.formats import read_content
from disambig.text.language import detect_language, language_code
from disambig.text.mentions import Mention, find_mentions, is_mentioned, mentions
from disambig.text.walls import wall_reason, without_banners

# Raise this when reading changes, so that cached pages are read again.
READER_VERSION = 9

_HIGHLIGHT = re.compile("</?(?:b|em|strong)>")
_LONGEST_TITLE = 300


@dataclass(frozen=True)
class Document:
    title: str
    text: str  # its first line is the title, if any; "" where there is nothing to go by
    links: tuple[str, ...]  # each a `url_key`
    emails: tuple[str, ...]
    language: str
    problem: str  # why the page itself was not used; its title and snippet then stand in
    mentioned: bool = True  # whether the text or the result's title or snippet has the name
    snippet: str = ""  # the search engine's, even where the page has text
    mentions: tuple[Mention, ...] = ()  # in `text`, in order


def read_page(page: Page, name: str = "") -> Document:
    """Never fails: a page that cannot be used says why in `problem`.

    `name` may be a search's `all_names`.
    """
    title, snippet = _plain(page.title), _plain(page.snippet)
    content, problem = _content(page, name)
    listed = is_mentioned(title, name) or is_mentioned(snippet, name)
    if problem and not listed and wall_reason(Content(title, snippet), name):
        title_line = body = ""  # the search engine met the wall too
    elif content is None:
        title_line, body = title if snippet else "", snippet
    else:
        title_line = (content.title or title)[:_LONGEST_TITLE]
        body = _shortened(without_banners(content.text, name), name) or snippet
    content = content or Content()
    text = unicodedata.normalize("NFC", f"{title_line}\n{body}") if title_line or body else ""
    found = find_mentions(text, name)
    return Document(
        (title or content.title)[:_LONGEST_TITLE] or _opening(content.text),
        text,
        content.links,
        content.emails,
        language_code(page.language) or detect_language(text),
        problem,
        not name or listed or bool(found),
        snippet,
        found,
    )


def _content(page: Page, name: str) -> tuple[Content | None, str]:
    """What the page holds, None for a wall, and why it is of no use."""
    try:
        if page.text.strip():
            content = Content(text=page.text.strip().replace("\r\n", "\n"))
        elif page.body is None and page.is_publication:
            content = Content(text=_citation(page, name))
        elif page.body is None:
            return Content(), page.problem or "no page was saved"
        else:
            content = read_content(page.body.read(), page.url, name, page.content_type)
    except (Unreadable, InputError) as error:
        return Content(), str(error).rstrip(".")
    except (OSError, RecursionError, ValueError, LookupError):
        return Content(), "a damaged file"
    if reason := wall_reason(content, name):
        return None, reason
    return content, "" if content.text else "empty page"


def _citation(page: Page, name: str) -> str:
    """A publication's row as the lines of a reference. The name is one of its authors."""
    authors = [author.strip() for author in page.details.get("coauthors", "").split("|")]
    if not is_mentioned(", ".join(authors), name):
        authors.insert(0, name.partition(ALIAS_SEPARATOR)[0])
    where = [page.details.get("venue", ""), page.details.get("year", "")]
    lines = [authors, [page.details.get("affiliation", "")], where, [_plain(page.snippet)]]
    return tidy_lines("\n".join(", ".join(filter(None, line)) for line in lines))


def _plain(text: str) -> str:
    """Search engines give titles and snippets as HTML."""
    return " ".join(html.unescape(_HIGHLIGHT.sub("", text)).split())


def _opening(text: str) -> str:
    """In place of a title."""
    line = text[:200].partition("\n")[0].lstrip("# ")
    return line if len(line) <= 80 else line[:80].rsplit(" ", 1)[0] + " …"


def _shortened(text: str, name: str) -> str:
    """Of a very long text, the beginning and the surroundings of later mentions."""
    if len(text) <= limits.PAGE_CHARACTERS:
        return text
    reach, most = 500, 100
    end = limits.PAGE_CHARACTERS - most * 3 * reach
    kept, rest, done = [text[:end]], text[end:], 0
    for start, stop in islice(mentions(rest, name), most):
        kept.append(rest[max(start - reach, done) : stop + reach])
        done = stop + reach
    return "\n".join(filter(None, kept))

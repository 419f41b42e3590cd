"""A page, whatever its source, as text that algorithms can compare."""

import html
import re
from dataclasses import dataclass, replace
from itertools import islice

from disambig import limits
from disambig.errors import InputError
from disambig.passwords import without_passwords
from disambig.records import Page
from disambig.text.content import Content, Property, Unreadable, plain_letters, tidy_lines
from disambig.text.formats import read_content
from disambig.text.language import detect_language, language_code
from disambig.text.mentions import Mention, find_mentions, is_mentioned, mentions
from disambig.text.metadata import date_in_address, iso_date
from disambig.text.name_words import Form
from disambig.text.unseen import behind_wall, reference, row_properties, with_unseen_text
from disambig.text.walls import wall_reason, without_banners

# Raise this when reading changes, so that cached pages are read again.
READER_VERSION = 20

_HIGHLIGHT = re.compile("</?(?:b|em|strong)>")
_LONGEST_TITLE = 300
_DATE_COLUMNS = ("published", "publication date", "date published")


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
    published: str = ""  # an ISO date, or its year and month, or its year
    properties: tuple[Property, ...] = ()

    @property
    def appears_as(self) -> str:
        """The surest form of the name on the page, where that is not the name as typed."""
        best = max(self.mentions, key=lambda mention: mention.strength, default=None)
        if best is None or best.form in (Form.FULL, Form.DECLINED):
            return ""
        return " ".join(best.written.split())


def read_page(page: Page, name: str = "") -> Document:
    """Never fails: a page that cannot be used says why in `problem`.

    `name` may be a search's `all_names`.
    """
    title, snippet = _plain(page.title), _plain(page.snippet)
    content, problem = _content(page, name)
    listed = is_mentioned(title, name) or is_mentioned(snippet, name)
    if problem and not listed and wall_reason(Content(title, snippet), name):
        title_line = body = ""  # the search engine met the wall too
    elif content is None or (page.problem and not (content.text or listed)):
        title_line, body = title if snippet else "", snippet
    else:
        title_line = (content.title or title)[:_LONGEST_TITLE]
        body = _shortened(without_banners(content.text, name), name) or snippet
    content = content or Content()
    text = without_passwords(f"{title_line}\n{body}") if title_line or body else ""
    found, row = find_mentions(text, name), row_properties(page, name)
    return Document(
        title=_shown_title(title or content.title, content.text) or page.file_name,
        text=text,
        links=content.links,
        emails=content.emails,
        language=language_code(page.language) or detect_language(text),
        problem=problem,
        mentioned=not name or listed or bool(found),
        snippet=snippet,
        mentions=found,
        published=content.metadata.published or _row_date(page, row) or date_in_address(page.url),
        properties=content.metadata.properties + row,
    )


def _content(page: Page, name: str) -> tuple[Content | None, str]:
    """What the page holds, None for a wall, and why it is of no use."""
    try:
        if page.text.strip():
            content = Content(text=page.text.strip().replace("\r\n", "\n"))
            if page.is_publication and not is_mentioned(content.text, name):
                content = Content(text=f"{reference(page, name)}\n{content.text}")
        elif page.body is None and (cited := reference(page, name)):
            content = Content(text=tidy_lines(f"{cited}\n{_plain(page.snippet)}"))
        elif page.body is None:
            return Content(), page.problem or "no page was saved"
        else:
            content = read_content(page.body.read(), page.url, name, page.content_type)
    except (Unreadable, InputError) as error:
        return Content(), str(error).rstrip(".")
    except (OSError, RecursionError, ValueError, LookupError):
        return Content(), "a damaged file"
    content = replace(content, title=plain_letters(content.title), text=plain_letters(content.text))
    if reason := wall_reason(content, name):
        rescued = behind_wall(content, name)
        return rescued, "" if rescued else reason
    content = with_unseen_text(content, name)
    return content, "" if content.text else "empty page"


def _row_date(page: Page, row: tuple[Property, ...]) -> str:
    """In a row that is no publication, a year may be that of the person's degree."""
    columns = {column.lower(): cell for column, cell in page.details.items()}
    dates = [columns.get(column, "") for column in _DATE_COLUMNS]
    dates += [said.value for said in row if said.key == "year"]
    return next(filter(None, map(iso_date, dates)), "")


def _plain(text: str) -> str:
    """Search engines give titles and snippets as HTML."""
    return " ".join(plain_letters(html.unescape(_HIGHLIGHT.sub("", text))).split())


def _shown_title(title: str, text: str) -> str:
    """Without a title, the text's opening."""
    if title:
        return without_passwords(title)[:_LONGEST_TITLE]
    line = without_passwords(text[:1000]).partition("\n")[0].lstrip("# ")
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

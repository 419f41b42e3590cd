"""What a page is called outside its search, where its row or rank may have changed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from disambig.errors import InputError
from disambig.records import Page, Search, digest
from disambig.sources.rows import Row
from disambig.text.urls import is_web_address, route, url_key, written_key

_BY_CONTENT = "content:"
_DIGITS = 16


def fingerprint(page: Page) -> str:
    """The same for a page whatever its id or rank, and after it has been fetched again.

    Workspaces store these, so they must never change.
    """
    if page.url:
        return digest(written_key(page.url), route(page.url))
    return digest(page.title, page.snippet, page.text, page.body.digest() if page.body else "")


def fingerprints(pages: Sequence[Page]) -> dict[str, str]:
    """By page id. Copies of one page are numbered."""
    return _numbered({page.id: fingerprint(page) for page in pages})


def _content_name(page: Page) -> str:
    """From the bytes themselves, which are the same in a folder, a zip and a workspace."""
    data = b""
    with suppress(InputError, OSError):  # a file that cannot be read is saved without any
        data = page.body.read() if page.body else b""
    return _BY_CONTENT + digest(page.url, page.title, page.snippet, page.text, data)[:_DIGITS]


def _numbered(keys: dict[str, str]) -> dict[str, str]:
    seen: Counter[str] = Counter()
    numbered = {}
    for page, key in keys.items():
        seen[key] += 1
        numbered[page] = f"{key}.{seen[key]}"
    return numbered


def _spelling(given: str) -> str:
    """Equal for `007`, `7` and `7.0`, as spreadsheets make one of another, and for one URL."""
    whole = given.removesuffix(".0")
    return str(int(whole)) if whole.isdecimal() and len(whole) < 100 else url_key(given)


class PageNames:
    """The names of one search's pages in a table of corrections."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self.ids = {page.id: page for page in search.pages}
        self._spelled: dict[str, set[str]] = defaultdict(set)
        for page in search.pages:
            for name in filter(None, (page.id, page.url)):
                self._spelled[_spelling(name)].add(page.id)

    @cached_property
    def _by_content(self) -> dict[str, str]:
        """By page id, for those without an address of their own. Copies are numbered."""
        pages = (page for page in self._search.pages if not self._has_own_address(page))
        return _numbered({page.id: _content_name(page) for page in pages})

    def _has_own_address(self, page: Page) -> bool:
        return is_web_address(page.url) and len(self._spelled[_spelling(page.url)]) == 1

    @cached_property
    def _contents(self) -> dict[str, str]:
        return {name: page for page, name in self._by_content.items()}

    def of(self, page: str) -> str:
        """Its address, or if it has none of its own, a digest of its content. Never its id."""
        found = self.ids[page]
        return found.url if self._has_own_address(found) else self._by_content[page]

    def find(self, row: Row, column: str) -> str:
        """The id of the page that a cell names by its id, its address or its content."""
        given = row[column]
        if given in self.ids:
            return given
        if given.startswith(_BY_CONTENT) and given in self._contents:
            return self._contents[given]
        found = self._spelled.get(_spelling(given), set())
        if len(found) != 1:
            count = "several pages" if found else "no page"
            raise InputError(f'{row.where}: {self._search.name} has {count} "{given}" ({column}).')
        return min(found)

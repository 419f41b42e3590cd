"""Fetched pages in the cache."""

from datetime import date

from disambig import limits
from disambig.cache import CacheEntry
from disambig.sources.web.addresses import page_key
from disambig.sources.web.download import Download
from disambig.sources.web.guard import private_allowed
from disambig.text.content import Unreadable
from disambig.text.formats import is_document, read_content
from disambig.text.walls import wall_reason

_VERSION = 2


class KeptPage:
    """The cache's place for one of a name's links."""

    def __init__(self, name: str, url: str) -> None:
        self._name = name
        self._entry = CacheEntry(name, f"fetched {_VERSION} {private_allowed()} {page_key(url)}")

    def read(self) -> Download | None:
        page: Download | None = self._entry.read()
        return page if page and (date.today() - page.day).days < limits.FETCHED_DAYS else None

    def write(self, page: Download) -> None:
        """Walls and empty pages are not kept: the next visit may get the real page."""
        if is_document(page.data) or self._is_real(page):
            self._entry.write(page)

    def drop(self) -> None:
        self._entry.drop()

    def _is_real(self, page: Download) -> bool:
        try:
            content = read_content(page.data, page.url, self._name, page.content_type)
        except (Unreadable, RecursionError, ValueError, LookupError):
            return False
        return bool(content.text) and not wall_reason(content, self._name)

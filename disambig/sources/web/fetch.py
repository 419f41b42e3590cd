"""Many pages at once, gently for each site."""

import logging
import math
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import TYPE_CHECKING

from disambig import limits
from disambig.errors import InputError
from disambig.records import InMemory, Page
from disambig.sources.web import problems
from disambig.sources.web.addresses import clean_address, page_key
from disambig.sources.web.problems import Unavailable
from disambig.text.urls import url_key

if TYPE_CHECKING:
    from disambig.sources.web.download import Download

Progress = Callable[[int, int], None]

AT_ONCE = 32
AT_ONCE_FOR_A_SITE = 2
ATTEMPTS = 3
FIRST_PAUSE = 0.5  # seconds; it doubles with each attempt
LONGEST_PAUSE = 20
SILENCES = 4  # time-outs in a row after which a site counts as down

_log = logging.getLogger(__name__)
# When each site that asked us to wait may be visited again. It outlasts one run, so that
# "try again" honours Retry-After too.
_not_before: dict[str, float] = {}
_keeping = ContextVar("keeping", default=True)
_watcher: ContextVar[Callable[["Fetching"], None] | None] = ContextVar("watcher", default=None)


@contextmanager
def keeping_pages(keep: bool) -> Iterator[None]:
    """Whether fetching that starts within this block reads and fills the cache."""
    token = _keeping.set(keep)
    try:
        yield
    finally:
        _keeping.reset(token)


@contextmanager
def watching(watcher: Callable[["Fetching"], None]) -> Iterator[None]:
    """Hand `watcher` each fetch that starts within this block, to follow or to stop."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def fetch_pages(
    name: str | Sequence[str],
    pages: Sequence[Page],
    progress: Progress | None = None,
    *,
    afresh: bool = False,
) -> list[Page]:
    """The same pages, each with its body or with the reason that it has none.

    Links that lead to one page come back with one address. `afresh` goes past the cache.
    """
    fetching = Fetching(name, pages, afresh=afresh)
    if watcher := _watcher.get():
        watcher(fetching)
    try:
        while not fetching.wait(0.1):
            if progress:
                progress(len(fetching.finished), len(pages))
    finally:
        fetching.stop()
    if progress:
        progress(len(pages), len(pages))
    return fetching.pages()


class Fetching:
    """Starts at once, in the background. `name` is whose pages they are: one, or one for each."""

    def __init__(
        self, name: str | Sequence[str], pages: Sequence[Page], *, afresh: bool = False
    ) -> None:
        self._owners = [name] * len(pages) if isinstance(name, str) else name
        for owner, links in Counter(self._owners).most_common(1):
            if links > limits.PAGES_PER_NAME:
                raise InputError(f"{owner} has over {limits.PAGES_PER_NAME:,} links to fetch.")
        self.name = name if isinstance(name, str) else ""
        self.asked = tuple(pages)
        self.finished: dict[int, Page] = {}  # by position in `asked`
        self._downloads: dict[int, Download] = {}  # likewise
        self._keep, self._afresh = _keeping.get(), afresh
        self._over = threading.Event()
        self._lock = threading.Lock()
        self._silences: Counter[str] = Counter()
        self._bytes: Counter[str] = Counter()  # by name
        sites: dict[str, dict[tuple[str, str], list[int]]] = {}
        for position, (owner, page) in enumerate(zip(self._owners, pages, strict=True)):
            same_site = sites.setdefault(_site(clean_address(page.url)), {})
            same_site.setdefault((owner, page_key(page.url)), []).append(position)
        # A worker takes one site's queue, so none idles while waiting its turn at a busy site.
        queues = sorted((deque(site.values()) for site in sites.values()), key=len, reverse=True)
        self._lanes = deque(q for q in queues for _ in range(min(len(q), AT_ONCE_FOR_A_SITE)))
        for _ in range(min(AT_ONCE, len(self._lanes))):
            threading.Thread(target=self._work, daemon=True).start()
        if not pages:
            self.stop()

    def wait(self, seconds: float) -> bool:
        """Whether it is over."""
        return self._over.wait(seconds)

    def stop(self) -> None:
        self._over.set()

    def pages(self) -> list[Page]:
        with self._lock:
            pages = [
                self.finished.get(position) or replace(page, problem=problems.STOPPED)
                for position, page in enumerate(self.asked)
            ]
            downloads = sorted(self._downloads.items())
        # Two links are one page if their redirects are sure to meet, or met at the same content.
        first_with: dict[tuple[object, ...], int] = {}
        for position, got in downloads:
            owner = self._owners[position]
            signs = [(owner, page_key(got.canonical)), (owner, page_key(got.last), got.data)]
            first = next((first_with[sign] for sign in signs if sign in first_with), position)
            first_with.update(dict.fromkeys(signs, first))
            pages[position] = replace(pages[position], url=pages[first].url)
        return pages

    def _work(self) -> None:
        queue: deque[list[int]] = deque()
        while not self._over.is_set():
            with self._lock:
                while not queue and self._lanes:
                    queue = self._lanes.popleft()
                if not queue:
                    return
                positions = queue.popleft()
            first = positions[0]
            outcome = self._outcome(self._owners[first], clean_address(self.asked[first].url))
            with self._lock:
                self.finished.update({p: _filled(self.asked[p], outcome) for p in positions})
                if not isinstance(outcome, Unavailable):
                    self._downloads.update(dict.fromkeys(positions, outcome))
                if len(self.finished) == len(self.asked):
                    self.stop()

    def _outcome(self, name: str, url: str) -> "Download | Unavailable":
        try:
            return self._by_way_of_cache(name, url) if self._keep else self._with_retries(name, url)
        except Unavailable as problem:
            return problem
        except Exception as error:  # one page must never leave the rest waiting
            _log.debug("Fetching failed", exc_info=True)
            return Unavailable(f"the page could not be fetched ({type(error).__name__})")

    def _by_way_of_cache(self, name: str, url: str) -> "Download":
        from disambig.sources.web.kept import KeptPage

        kept = KeptPage(name, url)
        if not self._afresh and (page := kept.read()):
            return page
        kept.drop()
        page = self._with_retries(name, url)
        kept.write(page)
        return page

    def _with_retries(self, name: str, url: str) -> "Download":
        from disambig.sources.web.download import download

        site, attempt = _site(url), 0
        while True:
            self._await_turn(name, site)
            try:
                page = download(url)
            except Unavailable as problem:
                attempt += 1
                silent = str(problem) == problems.NO_ANSWER
                self._silences[site] = self._silences[site] + 1 if silent else 0
                if problem.wait:
                    _not_before[site] = time.monotonic() + problem.wait
                if problem.wait is None or attempt == ATTEMPTS:
                    raise
                if not problem.wait:
                    self._over.wait(FIRST_PAUSE * 2 ** (attempt - 1))
            else:
                if self._over.is_set():  # too late to keep: the name may have been deleted since
                    raise Unavailable(problems.STOPPED)
                with self._lock:
                    self._silences[site] = 0
                    self._bytes[name] += len(page.data)
                return page

    def _await_turn(self, name: str, site: str) -> None:
        while (pause := _not_before.get(site, -math.inf) - time.monotonic()) > 0:
            if pause > LONGEST_PAUSE:
                raise Unavailable(problems.asked_to_wait(pause))
            if self._over.wait(pause):
                break
        if self._over.is_set():
            raise Unavailable(problems.STOPPED)
        if self._silences[site] >= SILENCES:
            raise Unavailable(problems.NO_ANSWER)
        if self._bytes[name] > limits.FETCHED_BYTES:
            total = limits.FETCHED_BYTES // limits.MB
            raise Unavailable(f"the other pages already reached the limit of {total:,} MB")


def _site(url: str) -> str:
    return url_key(url).partition("/")[0].partition("?")[0]


def _filled(page: Page, outcome: "Download | Unavailable") -> Page:
    if isinstance(outcome, Unavailable):
        return replace(page, url=outcome.address or page.url, problem=str(outcome))
    return replace(
        page,
        url=outcome.url,
        text="",  # a row's own would be read instead of the page that was asked for
        body=InMemory(outcome.data),
        content_type=outcome.content_type,
        fetched=outcome.day.isoformat(),
        problem="",
    )

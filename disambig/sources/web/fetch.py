"""Many pages at once, gently for each site."""

import math
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import TYPE_CHECKING

from disambig import cache, limits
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
_KEPT_VERSION = 1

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
    """The same pages, each with its body or with the reason that it has none."""
    with keeping_pages(_keeping.get() and not afresh):
        fetching = Fetching(name, pages)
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

    def __init__(self, name: str | Sequence[str], pages: Sequence[Page]) -> None:
        self._owners = [name] * len(pages) if isinstance(name, str) else name
        for owner, links in Counter(self._owners).most_common(1):
            if links > limits.PAGES_PER_NAME:
                raise InputError(f"{owner} has over {limits.PAGES_PER_NAME:,} links to fetch.")
        self.name = name if isinstance(name, str) else ""
        self.asked, self._keep = tuple(pages), _keeping.get()
        self.finished: dict[int, Page] = {}  # by position in `asked`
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
        return [
            self.finished.get(position) or replace(page, problem=problems.STOPPED)
            for position, page in enumerate(self.asked)
        ]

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
                if len(self.finished) == len(self.asked):
                    self.stop()

    def _outcome(self, name: str, url: str) -> "Download | str":
        try:
            from disambig.sources.web.connection import private_allowed

            key = f"fetched {_KEPT_VERSION} {private_allowed()} {page_key(url)}"
            if self._keep:
                return cache.cached(name, key, lambda: self._with_retries(name, url))
            return self._with_retries(name, url)
        except Unavailable as problem:
            return str(problem)
        except Exception as error:  # one page must never leave the rest waiting
            return f"the page could not be fetched ({type(error).__name__})"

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


def _filled(page: Page, outcome: "Download | str") -> Page:
    if isinstance(outcome, str):
        return replace(page, problem=outcome)
    return replace(
        page,
        url=outcome.url,
        text="",  # a row's own would be read instead of the page that was asked for
        body=InMemory(outcome.data),
        content_type=outcome.content_type,
        fetched=outcome.day,
        problem="",
    )

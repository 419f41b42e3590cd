"""Let an interrupted batch carry on where it stopped."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from disambig.cache import CacheEntry
from disambig.records import Search
from disambig.runs.parallel import Failure, for_each

T = TypeVar("T")


def resumable(
    batch: str,
    work: Callable[[Search], T],
    searches: Sequence[Search],
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[T | Failure]:
    """Like `for_each`, but results are kept until the last is taken. `batch` identifies `work`."""
    entries = [CacheEntry(search.name, f"batch {batch}", keep_longest=True) for search in searches]
    done = [_is_done(entry, search) for entry, search in zip(entries, searches, strict=True)]
    waiting = [search for search, finished in zip(searches, done, strict=True) if not finished]
    fresh = for_each(partial(_with_digest, work), waiting, jobs, scheduler)
    for entry, search, finished in zip(entries, searches, done, strict=True):
        result = (entry.read() or _with_digest(work, search)) if finished else next(fresh)
        if isinstance(result, Failure):
            yield result
            continue
        if not finished:
            entry.write(result)
        yield result[1]
    next(fresh, None)  # lets it close its pool
    for entry in entries:
        entry.drop()


def _with_digest(work: Callable[[Search], T], search: Search) -> tuple[str, T]:
    return search.digest, work(search)


def _is_done(entry: CacheEntry, search: Search) -> bool:
    kept = entry.read()
    return kept is not None and kept[0] == search.digest

"""Let a batch carry on after its process was stopped, by keeping its results on disk."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from disambig.cache import CacheEntry
from disambig.errors import Failure
from disambig.records import Search, digest
from disambig.runs.parallel import attempt
from disambig.runs.tasks import Task, complete

T = TypeVar("T")


def resumable(
    key: str,
    work: Callable[[Search], T],
    searches: Sequence[Search],
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[T | Failure]:
    """Like `for_each`, but results are kept until the last is taken.

    `key` must change whenever `work` would answer otherwise for the same pages: see `run_key`.
    """
    task = _TaskOnDisk(work, key=key, reads=False)
    for (result,) in complete([task], searches, jobs=jobs, scheduler=scheduler):
        yield result
    for search in searches:
        task.entry(search).drop()


@dataclass(frozen=True, eq=False, kw_only=True)
class _TaskOnDisk(Task):
    """Each result is stored with the digest of its pages. A failure is tried again next time."""

    key: str

    def entry(self, search: Search) -> CacheEntry:
        # Results carry these two as well, which the digest of the pages leaves out.
        key = digest("batch", self.key, repr(search.details), search.answer_file)
        return CacheEntry(search.name, key, keep_longest=True)

    def is_done(self, search: Search) -> bool:
        kept = self.entry(search).read()
        return kept is not None and kept[0] == search.digest

    def recall(self, search: Search) -> Any:
        kept = self.entry(search).read()
        if kept is not None and kept[0] == search.digest:
            return kept[1]
        # The entry was dropped or replaced while the batch ran.
        return attempt(search.name, partial(self.compute, search))

    def keep(self, search: Search, pages_digest: str, result: Any) -> None:
        if not isinstance(result, Failure):
            self.entry(search).write((pages_digest, result))

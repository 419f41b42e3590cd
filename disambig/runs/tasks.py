"""Work out several things for many names, skipping what is done. Every run resumes through this."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from disambig.errors import Failure
from disambig.features.corpus import read_search
from disambig.records import Search
from disambig.runs.parallel import attempt, in_order, log_failure, with_places

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Task:
    """Something to work out for each name, with the results so far, which are kept in memory."""

    compute: Callable[[Any], Any]  # is given a name's Corpus, and can be pickled
    results: dict[str, Any] = field(default_factory=dict)  # by name; a value or a Failure
    reads: bool = field(default=True, kw_only=True)  # if not, `compute` is given the Search

    def is_done(self, search: Search) -> bool:
        return search.name in self.results

    def recall(self, search: Search) -> Any:
        return self.results[search.name]

    def keep(self, search: Search, pages_digest: str, result: Any) -> None:
        self.results[search.name] = result

    def values(self) -> dict[str, Any]:
        results = self.results.copy()  # Another thread may be adding to them.
        return {name: one for name, one in results.items() if not isinstance(one, Failure)}

    def failures(self) -> list[Failure]:
        return [result for result in self.results.copy().values() if isinstance(result, Failure)]


def unfinished(tasks: Sequence[Task], searches: Sequence[Search]) -> list[Search]:
    return [search for search in searches if not all(task.is_done(search) for task in tasks)]


def complete(
    tasks: Sequence[Task],
    searches: Sequence[Search],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[list[Any]]:
    """For each search in order, each task's result or Failure. Only missing ones are worked out."""
    waiting = unfinished(tasks, searches)
    _log.debug("%d of %d names are still to do.", len(waiting), len(searches))
    arriving = in_order(fill_in(tasks, waiting, jobs=jobs, scheduler=scheduler))
    awaited = set(map(id, waiting))
    for search in searches:
        fresh = next(arriving) if id(search) in awaited else {}
        yield [
            fresh[number] if number in fresh else task.recall(search)
            for number, task in enumerate(tasks)
        ]
    next(arriving, None)  # This lets it close its pool.


def fill_in(
    tasks: Sequence[Task],
    searches: Sequence[Search],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[tuple[int, dict[int, Any]]]:
    """Hand the tasks their missing results. Gives each search's place, and those by task number."""
    missing = [
        [number for number, task in enumerate(tasks) if not task.is_done(search)]
        for search in searches
    ]
    # The work is sent with every name, so it carries no results and lists only the exceptions.
    partly_done = {
        search.name: numbers
        for search, numbers in zip(searches, missing, strict=True)
        if len(numbers) < len(tasks)
    }
    work = partial(_work, [Task(task.compute, reads=task.reads) for task in tasks], partly_done)
    for place, arrived in with_places(work, searches, jobs, scheduler):
        yield place, _keep(tasks, searches[place], missing[place], arrived)


def _keep(
    tasks: Sequence[Task],
    search: Search,
    numbers: Sequence[int],
    arrived: tuple[str, dict[int, Any]] | Failure,
) -> dict[int, Any]:
    """Hand each task its result. If the name could not even be read, they all share the Failure."""
    if isinstance(arrived, Failure):
        pages_digest, results = "", dict.fromkeys(numbers, arrived)
    else:
        pages_digest, results = arrived
        for result in results.values():
            log_failure(result)
    for number, result in results.items():
        tasks[number].keep(search, pages_digest, result)
    return results


def _work(
    tasks: Sequence[Task], partly_done: Mapping[str, list[int]], search: Search
) -> tuple[str, dict[int, Any]]:
    """The digest is taken here, in the worker, since it may mean reading every page."""
    missing = partly_done.get(search.name, range(len(tasks)))
    wanted = {number: tasks[number] for number in missing}
    corpus = read_search(search) if any(task.reads for task in wanted.values()) else None
    return search.digest, {
        number: attempt(search.name, partial(task.compute, corpus if task.reads else search))
        for number, task in wanted.items()
    }

"""Work over a whole collection in the background: it can be watched, stopped and resumed."""

import threading
import time
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from disambig.features.corpus import Corpus, read_search
from disambig.records import Search
from disambig.runs.parallel import Failure, attempt, for_each

# The pool of processes is shared, and stopping one run would break another that was using it.
_ONE_AT_A_TIME = threading.Lock()
_ABANDONED_AFTER = 300  # seconds without being watched


@dataclass(frozen=True, eq=False)
class Task:
    """Something to work out for each name, and what is known so far."""

    compute: Callable[[Corpus], Any]  # can be pickled
    results: dict[str, Any] = field(default_factory=dict)  # by name; a value or a Failure

    def values(self) -> dict[str, Any]:
        return {n: r for n, r in self.results.copy().items() if not isinstance(r, Failure)}

    def failures(self) -> list[Failure]:
        return [result for result in self.results.copy().values() if isinstance(result, Failure)]


def unfinished(tasks: Sequence[Task], searches: Sequence[Search]) -> list[Search]:
    return [s for s in searches if any(s.name not in task.results for task in tasks)]


class Run:
    """Fills in the tasks' missing results, reading each name once."""

    def __init__(self, tasks: Sequence[Task], searches: Sequence[Search]) -> None:
        self.tasks, self._searches = tasks, unfinished(tasks, searches)
        self.stopped = False
        self.error = ""
        self._watched = time.monotonic()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self.stopped = True

    def finished(self, within: float = 0) -> bool:
        self._watched = time.monotonic()
        self._thread.join(within)
        return not self._thread.is_alive()

    def _run(self) -> None:
        try:
            with _ONE_AT_A_TIME:
                if not self.stopped:
                    self._collect()
        except Exception as error:  # such as a worker killed for want of memory
            self.error = f"{type(error).__name__}: {error}"

    def _collect(self) -> None:
        wanted = {
            search.name: [n for n, task in enumerate(self.tasks) if search.name not in task.results]
            for search in self._searches
        }
        work = partial(_work, [task.compute for task in self.tasks], wanted)
        warnings.filterwarnings("ignore", ".*tasks which were still being processed")
        warnings.filterwarnings("ignore", ".*tasks have been successfully executed")
        for search, found in zip(self._searches, for_each(work, self._searches), strict=True):
            for number in wanted[search.name]:
                result = found if isinstance(found, Failure) else found[number]
                self.tasks[number].results[search.name] = result
            if self.stopped or time.monotonic() - self._watched > _ABANDONED_AFTER:
                self.stop()
                return


def _work(
    computes: Sequence[Callable[[Corpus], Any]], wanted: Mapping[str, list[int]], search: Search
) -> dict[int, Any]:
    corpus = read_search(search)
    return {
        number: attempt(lambda _: computes[number](corpus), search)  # noqa: B023
        for number in wanted[search.name]
    }

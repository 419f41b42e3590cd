"""Do the same work for many names: on this machine's cores, or on a Dask cluster."""

import logging
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import TypeVar

from disambig import cache
from disambig.errors import Failure, InputError
from disambig.records import InMemory, Page, Search
from disambig.runs.head_start import has_head_start
from disambig.runs.lifeline import end_with, is_cut, lifeline

T = TypeVar("T")

# Below this, starting other processes takes longer than the work.
_PAGES_WORTH_A_POOL = 400
_LAST_NAMES_A_CORE = 4
_NAMES_BETWEEN_TRIMS = 100
_SCHEDULER_SECONDS = 10

_log = logging.getLogger(__name__)


def for_each(
    work: Callable[[Search], T],
    searches: Sequence[Search],
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[T | Failure]:
    """Each search's result, in order and as soon as it is ready. One failure stops no other."""
    return in_order(with_places(work, searches, jobs, scheduler))


def with_places(
    work: Callable[[Search], T],
    searches: Sequence[Search],
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[tuple[int, T | Failure]]:
    """As `for_each`, but in the order of the work, each with its search's place in `searches`."""
    small = len(searches) < 2 or sum(len(s.pages) for s in searches) < _PAGES_WORTH_A_POOL
    order = list(range(len(searches)))
    if scheduler:
        results = _on_cluster(work, searches, scheduler)
    elif jobs == 1 or (small and jobs is None):
        results = (_attempt_on(work, search) for search in searches)
    else:
        from joblib import cpu_count

        jobs = jobs or cpu_count()
        # The last few names are begun largest first, or one core would finish the batch alone.
        last = _LAST_NAMES_A_CORE * jobs
        order[-last:] = sorted(order[-last:], key=lambda place: -len(searches[place].pages))
        results = _on_cores(work, [searches[place] for place in order], jobs)
    for done, (place, result) in enumerate(zip(order, results, strict=True), 1):
        log_failure(result)
        yield place, result
        if done % _NAMES_BETWEEN_TRIMS == 0:
            cache.trim()
    cache.trim()


def in_order(placed: Iterable[tuple[int, T]]) -> Iterator[T]:
    """The values by their places, from 0 on. One that comes early waits for its turn."""
    early: dict[int, T] = {}
    due = 0
    for place, value in placed:
        early[place] = value
        while due in early:
            yield early.pop(due)
            due += 1


def attempt(name: str, work: Callable[[], T]) -> T | Failure:
    """The result of some work on a name or, whatever goes wrong, a Failure that says what."""
    try:
        return work()
    except Exception as error:
        return Failure(name, _reason(error), traceback=traceback.format_exc())


def log_failure(result: object) -> None:
    """Called where results arrive, since nobody sees a worker's own log."""
    if isinstance(result, Failure) and result.traceback:
        _log.debug("While working on %s:\n%s", result.name, result.traceback)


def _reason(error: Exception) -> str:
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, MemoryError):
        return "there was not enough memory"
    return f"{type(error).__name__}: {error}"


def _attempt_on(work: Callable[[Search], T], search: Search) -> T | Failure:
    return attempt(search.name, partial(work, search))


def _on_cores(
    work: Callable[[Search], T], searches: Sequence[Search], jobs: int
) -> Iterator[T | Failure]:
    from joblib import Parallel, delayed, parallel_config
    from joblib.externals.loky.backend.context import set_start_method
    from joblib.externals.loky.process_executor import TerminatedWorkerError

    if has_head_start():
        set_start_method("forkserver", force=True)
    start_up = {"initializer": _start_worker, "initargs": (lifeline(),)}
    with parallel_config("loky", inner_max_num_threads=1, **start_up):
        pool = Parallel(jobs, return_as="generator", batch_size=1, max_nbytes=None)
    # Stopping early is no mistake here, but joblib would warn of it.
    warnings.filterwarnings("ignore", ".*tasks which were still being processed")
    warnings.filterwarnings("ignore", ".*tasks have been successfully executed")
    # A worker that dies takes the pool with it. The next name then runs alone, to find the cause.
    done, alone = 0, False
    while done < len(searches):
        waiting = searches[done : done + 1] if alone else searches[done:]
        try:
            for result in pool(delayed(_attempt_on)(work, search) for search in waiting):
                done += 1
                yield result
            alone = False
        except TerminatedWorkerError:
            if is_cut():
                raise
            if alone:
                yield Failure(searches[done].name, "its process died, perhaps for lack of memory")
                done += 1
            alone = not alone


def _start_worker(owners_lifeline: object) -> None:
    from joblib.externals.loky import process_executor

    end_with(owners_lifeline)
    # Where psutil is installed, loky takes a language model for a leak and replaces the worker,
    # whose successor must load it again. It has no option for this.
    process_executor._MAX_MEMORY_LEAK_SIZE = sys.maxsize


def _on_cluster(
    work: Callable[[Search], T], searches: Sequence[Search], scheduler: str
) -> Iterator[T | Failure]:
    from joblib import Parallel, delayed, parallel_config

    with ExitStack() as stack:
        try:
            from distributed import Client

            stack.enter_context(Client(scheduler, timeout=_SCHEDULER_SECONDS))
        except ImportError:
            raise InputError('A scheduler needs the dask extra: pip install ".[dask]".') from None
        except (OSError, ValueError):
            raise InputError(f"No Dask scheduler answers at {scheduler}.") from None
        # Each task carries its pages on purpose.
        warnings.filterwarnings("ignore", "Sending large graph")
        stack.enter_context(parallel_config("dask"))
        pool = Parallel(-1, return_as="generator", batch_size=1)
        yield from pool(delayed(_attempt_on)(work, _portable(search)) for search in searches)


def _portable(search: Search) -> Search:
    """With its pages' bytes inside, since other machines cannot see this one's files."""
    return replace(search, pages=tuple(map(_with_bytes, search.pages)))


def _with_bytes(page: Page) -> Page:
    try:
        return replace(page, body=InMemory(page.body.read())) if page.body else page
    except InputError as error:  # too large or damaged: the page's problem, not the batch's
        return replace(page, body=None, problem=str(error).rstrip("."))

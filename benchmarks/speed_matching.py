"""What matching 100 subjects costs, against clustering the same pages.

Both start from an empty cache, in one process. Half of the subjects are records and half free text.
"""

import time
from collections.abc import Callable, Iterable
from itertools import chain, islice, zip_longest
from pathlib import Path

from benchmarks.matching import extracts, openings
from benchmarks.stopwatch import empty_cache
from disambig import cluster_all, load, match_all
from disambig.records import Collection
from disambig.subjects import Subject

SUBJECTS = 100


def subjects_for(collection: Collection) -> list[Subject]:
    """Names take turns, so that each has a subject."""
    each = [[*extracts(one).values()][:2] + [*openings(one).values()][-2:] for one in collection]
    mixed = [own[::-1] if number % 2 else own for number, own in enumerate(each)]
    return list(islice(filter(None, chain.from_iterable(zip_longest(*mixed))), SUBJECTS))


def _seconds(work: Callable[[], Iterable[object]]) -> float:
    with empty_cache():
        start = time.process_time()
        list(work())
        return time.process_time() - start


def seconds_to_cluster_and_match(source: Path) -> tuple[float, float]:
    """In processor time."""
    collection = load(source, fetch="none")
    subjects = subjects_for(collection)
    collection = collection.only(dict.fromkeys(subject.name for subject in subjects))
    # Otherwise whichever came first would pay for loading the libraries and the model.
    _seconds(lambda: cluster_all(collection.only(collection.names[:1]), jobs=1))
    return (
        _seconds(lambda: cluster_all(collection, jobs=1)),
        _seconds(lambda: match_all(collection, subjects, jobs=1)),
    )

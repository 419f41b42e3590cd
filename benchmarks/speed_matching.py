"""What matching 100 subjects costs, against clustering the same pages.

Usage: python -m benchmarks.speed_matching DATA

Both start from an empty cache, in one process, and take turns. Half of the subjects are records
and half free text.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from itertools import chain, islice, zip_longest
from pathlib import Path

from benchmarks.matching import extracts, openings
from disambig import cluster_all, load, match_all
from disambig.records import Collection
from disambig.subjects import Subject

SUBJECTS, ROUNDS = 100, 2


def subjects_for(collection: Collection) -> list[Subject]:
    """Names take turns, so that each has a subject."""
    each = [[*extracts(one).values()][:2] + [*openings(one).values()][-2:] for one in collection]
    mixed = [own[::-1] if number % 2 else own for number, own in enumerate(each)]
    return list(islice(filter(None, chain.from_iterable(zip_longest(*mixed))), SUBJECTS))


def seconds(work: Callable[[], Iterable[object]]) -> float:
    with tempfile.TemporaryDirectory() as home:
        os.environ["DISAMBIG_HOME"] = home
        start = time.process_time()
        list(work())
        return time.process_time() - start


def main(data: Path) -> None:
    collection = load(data / "weps1-train.zip", fetch="none")
    subjects = subjects_for(collection)
    collection = collection.only(dict.fromkeys(subject.name for subject in subjects))
    works = {
        "cluster": lambda: cluster_all(collection, jobs=1),
        "match": lambda: match_all(collection, subjects, jobs=1),
    }
    times = [{key: seconds(work) for key, work in works.items()} for _ in range(ROUNDS)]
    cluster, match = (min(one[key] for one in times) for key in works)
    print(f"{len(subjects)} subjects of {len(collection)} names, in processor time")
    print(f"cluster {cluster:.1f} s, match {match:.1f} s, ratio {match / cluster:.2f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""Writing a batch's results as they arrive, with progress, notes and failures."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING

from disambig.cli.common import progress_bar, report_failures, tell
from disambig.cli.destination import Destination
from disambig.errors import Failure
from disambig.wording import for_some_names

if TYPE_CHECKING:
    from disambig.export import Result
    from disambig.facts.listed import NameFacts


def write_batch(
    batch: Iterable[Result | NameFacts | Failure], to: Destination, *, title: str, total: int
) -> None:
    failures: list[Failure] = []
    notes: Counter[str] = Counter()

    def results() -> Iterator[Result | NameFacts]:
        on_screen = to.out is None and sys.stdout.isatty()  # the results are their own progress
        with progress_bar(title, shown=not on_screen) as progress:
            for done, result in enumerate(batch, 1):
                progress(done, total)
                if isinstance(result, Failure):
                    failures.append(result)
                else:
                    notes.update(result.notes)
                    yield result

    arriving = results()
    try:
        if first := next(arriving, None):
            to.write(chain([first], arriving))
    except KeyboardInterrupt:
        tell("Stopped. The same command carries on after the names that were done.")
        raise
    for note, names in notes.items():
        tell(for_some_names(note, names, total))
    report_failures(failures, total)

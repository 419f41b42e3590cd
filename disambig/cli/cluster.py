"""`disambig cluster`."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from disambig.cli import inputs
from disambig.cli.common import (
    Jobs,
    Names,
    Scheduler,
    Settings,
    Source,
    progress_bar,
    report_failures,
    tell,
)
from disambig.cli.destination import Destination, Format, Out, destination
from disambig.errors import InputError
from disambig.wording import for_some_names

if TYPE_CHECKING:
    from disambig.config import Config
    from disambig.corrections.records import Correction
    from disambig.records import Clustering, Collection


def cluster(
    source: Source,
    names: Names = None,
    config: inputs.ConfigName = "evidence",
    settings: Settings = None,
    corrections: Annotated[
        Path | None, typer.Option(help="A table with the columns name, page_a, page_b, same.")
    ] = None,
    kind: Format = None,
    out: Out = None,
    part: inputs.Part = None,
    columns: inputs.Columns = None,
    metadata: inputs.Metadata = None,
    fetch: inputs.Fetch = "missing",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Separate the people in each name's pages. Run again, an interrupted batch resumes."""
    inputs.expect_workers(source, names, jobs, scheduler)
    (chosen,) = inputs.read_configs([config], settings)
    for given in filter(None, (source, corrections, metadata, Path(config))):
        if out and out.exists() and given.exists() and out.samefile(given):
            raise InputError(f"{out} is one of the inputs; choose another place for --out.")
    to = destination(kind, out)
    collection = inputs.open_source(source, names, part, columns, metadata, fetch=fetch)
    if to.one_xml_file and len(collection) > 1:
        raise InputError("WePS XML has a file for each name: add --out FOLDER or --out FILE.zip.")
    settled = None
    if corrections:
        from disambig.corrections.table import read_corrections

        settled = read_corrections(corrections, collection, others=bool(names))
    try:
        cluster_collection(collection, chosen, to, settled, jobs, scheduler)
    except KeyboardInterrupt:
        tell("Stopped. The same command carries on after the names that were done.")
        raise


def cluster_collection(
    collection: Collection,
    config: Config,
    to: Destination,
    corrections: Mapping[str, Sequence[Correction]] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> None:
    """Cluster every name and write each result as it arrives."""
    from disambig.errors import Failure
    from disambig.export import FORMATS
    from disambig.runs.batch import cluster_all

    inputs.fetch_models([config])
    failures: list[Failure] = []
    notes: Counter[str] = Counter()

    def results() -> Iterator[Clustering]:
        on_screen = to.out is None and sys.stdout.isatty()  # the results are their own progress
        with progress_bar("Separating people", shown=not on_screen) as progress:
            batch = cluster_all(
                collection,
                config,
                corrections=corrections,
                profiles=FORMATS[to.kind].profiles,
                jobs=jobs,
                scheduler=scheduler,
            )
            for done, result in enumerate(batch, 1):
                progress(done, len(collection))
                if isinstance(result, Failure):
                    failures.append(result)
                else:
                    notes.update(result.notes)
                    yield result

    arriving = results()
    if first := next(arriving, None):
        to.write(chain([first], arriving))
    for note, names in notes.items():
        tell(for_some_names(note, names, len(collection)))
    report_failures(failures, len(collection))

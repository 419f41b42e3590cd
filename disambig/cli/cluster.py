"""`disambig cluster`."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from disambig.cli import inputs
from disambig.cli.common import (
    Jobs,
    Name,
    Scheduler,
    Settings,
    Source,
    progress_bar,
    report_failures,
)
from disambig.errors import InputError

if TYPE_CHECKING:
    from disambig.config import Config
    from disambig.records import Clustering, Collection

Format = Annotated[
    Literal["text", "json", "csv", "xlsx", "weps", "html"] | None,
    typer.Option("--format", help="[default: by the ending of --out, or else text]"),
]
Out = Annotated[
    Path | None, typer.Option(help="A file; for weps also a folder. [default: standard output]")
]


def cluster(
    source: Source,
    name: Name = None,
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
    (chosen,) = inputs.read_configs([config], settings)
    for given in filter(None, (source, corrections, metadata, Path(config))):
        if out and out.exists() and given.exists() and out.samefile(given):
            raise InputError(f"{out} is one of the inputs; choose another place for --out.")
    collection = inputs.open_source(source, name, part, columns, metadata, fetch=fetch)
    cluster_collection(collection, chosen, kind, out, corrections, bool(name), jobs, scheduler)


def cluster_collection(
    collection: Collection,
    config: Config,
    kind: str | None,
    out: Path | None,
    corrections: Path | None = None,
    one_of_many: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> None:
    """Cluster every name and write each result as it arrives."""
    from disambig.batch import cluster_all
    from disambig.export import FORMATS
    from disambig.parallel import Failure

    endings = {form.suffix: key for key, form in FORMATS.items()} | {".xml": "weps"}
    kind = kind or endings.get(out.suffix.lower() if out else "", "text")
    _check_destination(kind, out, len(collection))
    settled = {}
    if corrections:
        from disambig.workspace.table import read_corrections

        settled = read_corrections(corrections, collection, others=one_of_many)
    (config,) = inputs.with_models([config])
    failures: list[Failure] = []

    def results() -> Iterator[Clustering]:
        on_screen = out is None and sys.stdout.isatty()  # the results are their own progress
        with progress_bar("Separating people", shown=not on_screen) as progress:
            batch = cluster_all(
                collection,
                config,
                corrections=settled,
                profiles=FORMATS[kind].profiles,
                jobs=jobs,
                scheduler=scheduler,
            )
            for done, result in enumerate(batch, 1):
                progress(done, len(collection))
                if isinstance(result, Failure):
                    failures.append(result)
                else:
                    yield result

    arriving = results()
    # An earlier file is not touched until there is something to put in its place.
    if first := next(arriving, None):
        _write(chain([first], arriving), kind, out)
    report_failures(failures, len(collection))


def _check_destination(kind: str, out: Path | None, names: int) -> None:
    if out and not out.parent.is_dir():
        raise InputError(f"{out} cannot be written: there is no folder {out.parent}.")
    if kind == "xlsx" and out is None and sys.stdout.isatty():
        raise InputError("An Excel file needs a place to go: add --out FILE.xlsx.")
    if kind == "weps" and names > 1 and (out is None or out.suffix.lower() == ".xml"):
        raise InputError("WePS XML has a file for each name: add --out FOLDER or --out FILE.zip.")


def _write(results: Iterable[Clustering], kind: str, out: Path | None) -> None:
    from disambig.export import export, weps

    ending = out.suffix.lower() if out else ".xml"
    if kind == "weps" and out and ending not in (".xml", ".zip"):
        out.mkdir(exist_ok=True)
        for file, xml in weps.weps_files(results):
            (out / file).write_bytes(xml)
        return
    single_xml = kind == "weps" and ending == ".xml"
    with out.open("wb") if out else nullcontext(sys.stdout.buffer) as stream:
        for piece in map(weps.as_weps, results) if single_xml else export(results, kind):
            stream.write(piece)
            stream.flush()

"""`disambig facts`."""

from typing import Annotated, Literal

import typer

from disambig.cli import inputs
from disambig.cli.batches import write_batch
from disambig.cli.common import Jobs, Names, Scheduler, Source
from disambig.cli.destination import Out, destination
from disambig.errors import InputError

FactsFormat = Annotated[
    Literal["text", "json", "csv"] | None,
    typer.Option("--format", help="[default: by the ending of --out, or else text]"),
]


def facts(
    source: Source,
    names: Names = None,
    aliases: inputs.Aliases = None,
    kind: FactsFormat = None,
    out: Out = None,
    part: inputs.Part = None,
    columns: inputs.Columns = None,
    encoding: inputs.Encoding = None,
    metadata: inputs.Metadata = None,
    fetch: inputs.Fetch = "missing",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """List what each page states about the name's bearer: birth, trade, employer and more."""
    inputs.expect_workers(source, names, jobs, scheduler)
    to = destination(kind, out)
    if to.kind not in ("text", "json", "csv"):
        raise InputError(f"Facts cannot be written to {out}: use .csv, .json or .txt.")
    collection = inputs.open_source(
        source, names, part, columns, metadata, fetch=fetch, encoding=encoding
    )
    collection = inputs.with_aliases(collection, aliases)
    from disambig.runs.fact_lists import find_all_facts

    batch = find_all_facts(collection, jobs=jobs, scheduler=scheduler)
    write_batch(batch, to, title="Reading facts", total=len(collection))
    inputs.tell_account(collection)

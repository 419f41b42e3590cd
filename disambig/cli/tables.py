"""`disambig tables`."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Literal

import typer

from disambig.cli import inputs
from disambig.cli.common import (
    Jobs,
    Names,
    Scheduler,
    Source,
    progress_bar,
    report_failures,
    tell,
    write,
)
from disambig.cli.layout import Rows, laid_out
from disambig.errors import InputError


def tables(
    source: Source,
    names: Names = None,
    numbers: Annotated[
        list[str] | None,
        typer.Option("--table", metavar="NUMBER", help="Only this table; can be repeated."),
    ] = None,
    entities: Annotated[
        bool, typer.Option("--entities", help="Add table 4.1's named entities, which are slow.")
    ] = False,
    kind: Annotated[Literal["text", "markdown", "csv", "latex"], typer.Option("--format")] = "text",
    part: inputs.Part = None,
    columns: inputs.Columns = None,
    metadata: inputs.Metadata = None,
    gold: inputs.GoldFiles = None,
    fetch: inputs.Fetch = "missing",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Repeat the experiments of Delgado's thesis. Tables: 4.1 to 4.4, 5.1, 5.3 and 5.5."""
    inputs.expect_workers(source, names, jobs, scheduler)
    from disambig.evaluation.tables import measure, table_rows
    from disambig.evaluation.thesis import thesis_tables
    from disambig.runs.parallel import Failure, for_each

    known = thesis_tables(entities)
    for number in set(numbers or ()) - known.keys():
        raise InputError(f'There is no table "{number}"; there are {", ".join(known)}.')
    chosen = {number: known[number] for number in numbers or known}
    collection = inputs.open_source(source, names, part, columns, metadata, gold, fetch)
    searches = collection.labelled()

    experiments = [one for table in chosen.values() for one in table.experiments]
    work = partial(measure, experiments, collection.gold)
    results, failures = {}, []
    with progress_bar("Running experiments") as progress:
        answers = zip(searches, for_each(work, searches, jobs, scheduler), strict=True)
        for done, (search, answer) in enumerate(answers, 1):
            if isinstance(answer, Failure):
                failures.append(answer)
            else:
                results[search.name] = answer
            progress(done, len(searches))
    if not results:
        report_failures(failures, len(searches))

    rows = {number: table_rows(table, results) for number, table in chosen.items()}
    if kind == "csv":
        write(_csv(rows).encode())
    else:
        scope = f"{len(results)} of {len(collection)} names of {collection.title}"
        captions = (
            f"Table {number}. {table.title}: {scope}; the thesis's F is {table.source}."
            for number, table in chosen.items()
        )
        shown = zip(rows.values(), captions, strict=True)
        write("\n".join(laid_out(own, kind, caption) for own, caption in shown).encode())
    tell("Thresholds are picked with the gold. A new rank starts at a significant drop.")
    report_failures(failures, len(searches))


def _csv(tables: Mapping[str, Rows]) -> str:
    """One sheet, with the columns of all tables."""
    from disambig.export.spreadsheet import to_csv

    rows = [{"table": number, **row} for number, own in tables.items() for row in own]
    blank: dict[str, object] = {column: "" for row in rows for column in row}
    return to_csv([blank | row for row in rows])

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
    server: Annotated[
        str,
        typer.Option(
            "--translation-server",
            metavar="URL",
            help="Run chapter 7's translations, sending the pages to this LibreTranslate server.",
        ),
    ] = "",
    kind: Annotated[Literal["text", "markdown", "csv", "latex"], typer.Option("--format")] = "text",
    part: inputs.Part = None,
    columns: inputs.Columns = None,
    encoding: inputs.Encoding = None,
    metadata: inputs.Metadata = None,
    gold: inputs.GoldFiles = None,
    fetch: inputs.Fetch = "missing",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Repeat the experiments of Delgado's thesis. Tables: 4.1 to 7.6, but for 5.4."""
    inputs.expect_workers(source, names, jobs, scheduler)
    from disambig.errors import Failure
    from disambig.evaluation.thesis.catalogue import thesis_tables
    from disambig.evaluation.thesis.measures import read_and_take
    from disambig.evaluation.thesis.table import run_notes
    from disambig.runs.parallel import for_each

    known = thesis_tables(entities=entities, translation_server=server)
    for number in set(numbers or ()) - known.keys():
        raise InputError(f'There is no table "{number}"; there are {", ".join(known)}.')
    chosen = {number: known[number] for number in numbers or known}
    collection = inputs.open_source(
        source, names, part, columns, metadata, gold, fetch, encoding=encoding
    )
    searches = collection.labelled()

    measures = [one for table in chosen.values() for one in table.measures()]
    work = partial(read_and_take, measures, collection.gold)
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

    rows = {number: table.rows(results) for number, table in chosen.items()}
    if kind == "csv":
        write(_csv(rows, {n: table.quotation(n) for n, table in chosen.items()}).encode())
        for remark in dict.fromkeys(r for table in chosen.values() for r in table.remarks(results)):
            tell(remark)
    else:
        captions = (table.caption(number, collection, results) for number, table in chosen.items())
        shown = zip(rows.values(), captions, strict=True)
        write("\n".join(laid_out(own, kind, caption) for own, caption in shown).encode())
    for note in ["A new rank starts at a significant drop.", *run_notes(results)]:
        tell(note)
    report_failures(failures, len(searches))


def _csv(tables: Mapping[str, Rows], quotations: Mapping[str, str]) -> str:
    """One sheet, with the columns of all tables."""
    from disambig.export.spreadsheet import to_csv

    rows = [{"table": number, **row} for number, own in tables.items() for row in own]
    blank: dict[str, object] = {column: "" for row in rows for column in row}
    return to_csv([blank | row | {"quoted": quotations[str(row["table"])]} for row in rows])

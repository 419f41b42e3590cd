"""`disambig evaluate` and `disambig score`."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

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
    write,
)
from disambig.cli.layout import Rows, laid_out
from disambig.errors import InputError

if TYPE_CHECKING:
    from disambig.evaluation.scoring import Evaluation

Format = Annotated[Literal["text", "json", "csv", "markdown", "latex"], typer.Option("--format")]

_HEADINGS = {
    "bcubed_precision": "P",
    "bcubed_recall": "R",
    "bcubed_f": "F",
    "bcubed_f_02": "F0.2",
    "inverse_purity": "inverse purity",
}


def evaluate(
    source: Source,
    names: Names = None,
    configs: Annotated[
        list[str] | None,
        typer.Option(
            "--config",
            metavar="PRESET|FILE.toml|MODULE:FUNCTION",
            help='Repeat to compare several. One may have its own settings: "hac threshold=0.2".',
        ),
    ] = None,
    settings: Settings = None,
    sweeps: Annotated[
        list[str] | None,
        typer.Option("--sweep", metavar="KEY=A,B,C", help="Try each of these values of a setting."),
    ] = None,
    show: Annotated[
        Literal["names", "means", "tests"],
        typer.Option(
            help="Each name's scores; means with 95% intervals and rank groups; "
            "or the significance test of each pair."
        ),
    ] = "names",
    kind: Format = "text",
    part: inputs.Part = None,
    columns: inputs.Columns = None,
    encoding: inputs.Encoding = None,
    metadata: inputs.Metadata = None,
    gold: inputs.GoldFiles = None,
    fetch: inputs.Fetch = "missing",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Score configurations against a collection's gold."""
    inputs.expect_workers(source, names, jobs, scheduler, runs_default=not configs)
    from disambig.runs import batch

    chosen = inputs.swept(inputs.read_configs(configs or ["evidence"], settings), sweeps)
    if show == "tests" and len(set(chosen)) < 2:
        raise InputError("A test compares two configurations: repeat --config, or add --sweep.")
    collection = inputs.open_source(
        source, names, part, columns, metadata, gold, fetch, encoding=encoding
    )
    labelled = len(collection.labelled())
    inputs.fetch_models(chosen)
    with progress_bar("Scoring names") as progress:
        result = batch.evaluate(
            collection, chosen, jobs=jobs, scheduler=scheduler, progress=progress
        )
    if show == "names":
        means = [{"config": c, "name": "mean", **asdict(m)} for c, m in result.means().items()]
        _report({"names": result.rows(), "means": means}, kind, result.notes)
    else:
        rows, notes = _summary(result, show)
        _report({show: rows}, kind, [*result.notes, *notes])
    report_failures(result.failures, labelled)


def _summary(result: Evaluation, show: str) -> tuple[Rows, list[str]]:
    """On the names that every configuration was scored on, so that all figures are paired."""
    from disambig.evaluation.summary import (
        FEWEST_NAMES_TO_TEST,
        TOO_FEW_NAMES,
        mean_rows,
        pair_rows,
    )

    shared = result.shared_names()
    if not shared:
        raise InputError(f"No name was scored by all of {', '.join(result.scores)}.")
    paired = result.paired()
    notes = [TOO_FEW_NAMES] if len(paired) > 1 and len(shared) < FEWEST_NAMES_TO_TEST else []
    return (mean_rows if show == "means" else pair_rows)(paired), notes


def score(
    gold_dir: Annotated[
        Path, typer.Argument(metavar="GOLD", help="WePS gold files: a folder, a zip or one file.")
    ],
    answer_dir: Annotated[
        Path, typer.Argument(metavar="ANSWERS", help="The system's files, in the same form.")
    ],
    kind: Format = "text",
) -> None:
    """Score a system's WePS answer files against gold files."""
    from disambig.evaluation import scores
    from disambig.evaluation.outside_answers import matched_answers
    from disambig.sources import load_clusterings

    golds = {name: gold for name, gold in load_clusterings(gold_dir).items() if gold.people}
    files = {name: one.people for name, one in load_clusterings(answer_dir).items()}
    pages = {name: gold.pages | gold.discarded for name, gold in golds.items()}
    answers = matched_answers(files, pages, all_pages=False)
    found = {name: scores.score(answers[name].clusters, golds[name]) for name in sorted(golds)}
    rows = [{"name": name, **asdict(one)} for name, one in found.items()]
    mean = {"name": "mean", **asdict(scores.mean_scores([*found.values()]))}
    if kind == "csv":  # the official scorer's columns
        rows = [{k: v for k, v in row.items() if k != "bcubed_f_02"} for row in rows]
    notes = [f"{name}: {note}" for name, answer in answers.items() for note in answer.notes]
    _report({"names": rows, "means": [mean]}, kind, notes)


def _report(parts: Mapping[str, Rows], kind: str, notes: Sequence[str]) -> None:
    """CSV holds the first part alone, so that all its rows are of one kind."""
    from disambig.export.spreadsheet import to_csv

    first, *others = parts.values()
    if kind == "json":
        write(json.dumps({**parts, "notes": notes}, ensure_ascii=False, indent=1).encode() + b"\n")
    elif kind == "csv":
        write(to_csv(first).encode())
    elif first:
        rows = [*first, *(row for part in others for row in ({}, *part))]
        write(laid_out(list(map(_for_reading, rows)), kind).encode())
    for note in notes:
        tell(note)


def _for_reading(row: Mapping[str, object]) -> dict[str, object]:
    return {_HEADINGS.get(key, key): value for key, value in row.items()}

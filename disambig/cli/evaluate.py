"""`disambig evaluate` and `disambig score`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from disambig.cli import inputs
from disambig.cli.common import (
    Jobs,
    Name,
    Scheduler,
    Settings,
    Source,
    aligned,
    progress_bar,
    report_failures,
    tell,
    write,
)
from disambig.errors import InputError

Format = Annotated[Literal["text", "json", "csv"], typer.Option("--format")]
Row = Mapping[str, object]

_HEADINGS = {
    "bcubed_precision": "P",
    "bcubed_recall": "R",
    "bcubed_f": "F",
    "bcubed_f_02": "F0.2",
    "inverse_purity": "inverse purity",
}


def evaluate(
    source: Source,
    name: Name = None,
    configs: Annotated[
        list[str] | None,
        typer.Option("--config", metavar="PRESET|FILE.toml", help="Repeat to compare several."),
    ] = None,
    settings: Settings = None,
    kind: Format = "text",
    part: inputs.Part = None,
    columns: inputs.Columns = None,
    metadata: inputs.Metadata = None,
    gold: inputs.GoldFiles = None,
    fetch: inputs.Fetch = "missing",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Score configurations against a collection's gold."""
    from disambig import batch

    chosen = inputs.read_configs(configs or ["evidence"], settings)
    collection = inputs.open_source(source, name, part, columns, metadata, gold, fetch)
    names = len(collection.labelled())
    chosen = inputs.with_models(chosen)
    with progress_bar("Scoring names") as progress:
        result = batch.evaluate(
            collection, chosen, jobs=jobs, scheduler=scheduler, progress=progress
        )
    means = [
        {"config": config, "name": "mean", **asdict(m)} for config, m in result.means().items()
    ]
    _report(result.rows(), means, kind, result.notes)
    report_failures(result.failures, names)


def score(gold_dir: Path, answer_dir: Path, kind: Format = "text") -> None:
    """Score a system's WePS answer files against gold files."""
    from disambig.evaluation import scores
    from disambig.records import name_key
    from disambig.sources import load_clusterings

    golds = {name: gold for name, gold in load_clusterings(gold_dir).items() if gold.people}
    answers = {name_key(name): one.people for name, one in load_clusterings(answer_dir).items()}
    missing = [name for name in golds if name_key(name) not in answers]
    if len(missing) == len(golds):
        raise InputError(f"{answer_dir} has no answer file for any name in {gold_dir}.")
    found = {n: scores.score(answers.get(name_key(n), ()), golds[n]) for n in sorted(golds)}
    rows = [{"name": name, **asdict(one)} for name, one in found.items()]
    mean = {"name": "mean", **asdict(scores.mean_scores([*found.values()]))}
    if kind == "csv":  # the official scorer's columns
        rows = [{k: v for k, v in row.items() if k != "bcubed_f_02"} for row in rows]
    notes = [
        f"{name} has no answer file, so each of its pages counts as alone." for name in missing
    ]
    _report(rows, [mean], kind, notes)


def _report(rows: Sequence[Row], means: Sequence[Row], kind: str, notes: Sequence[str]) -> None:
    from disambig.export.spreadsheet import to_csv

    if kind == "json":
        report = {"names": rows, "means": means, "notes": notes}
        write(json.dumps(report, ensure_ascii=False, indent=1).encode() + b"\n")
    elif rows:
        write((to_csv(rows) if kind == "csv" else _aligned(rows, means)).encode())
    for note in notes:
        tell(note)


def _aligned(rows: Sequence[Row], means: Sequence[Row]) -> str:
    def cells(row: Row) -> list[str]:
        return [f"{v:.3f}" if isinstance(v, float) else str(v) for v in row.values()]

    header = [_HEADINGS.get(key, key) for key in rows[0]]
    table = [header, *map(cells, rows), [""] * len(header), *map(cells, means)]
    return aligned(table)

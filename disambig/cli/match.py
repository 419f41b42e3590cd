"""`disambig match`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from disambig import limits
from disambig.cli import inputs, user_work
from disambig.cli.batches import write_batch
from disambig.cli.common import Jobs, Names, Scheduler, Settings, Source, tell
from disambig.cli.destination import Out, destination
from disambig.errors import InputError

if TYPE_CHECKING:
    from disambig.records import Collection
    from disambig.subjects import Subject

MatchFormat = Annotated[
    Literal["text", "json", "csv", "xlsx", "html"] | None,
    typer.Option("--format", help="[default: by the ending of --out, or else text]"),
]
_TABLE_HELP = (
    "A table of the people to look for: name, and any of ref, aliases, born, occupation, "
    "organisation, place, about and pages."
)


def _repeated(flag: str, what: str) -> Any:
    return typer.Option(flag, metavar="TEXT", help=f"{what} (can be repeated).")


def match(
    source: Source,
    table: Annotated[Path | None, typer.Option("--subjects", help=_TABLE_HELP)] = None,
    names: Names = None,
    born: Annotated[str, typer.Option(help="Without a table: their date or year of birth.")] = "",
    occupation: Annotated[list[str] | None, _repeated("--occupation", "What they do")] = None,
    organisation: Annotated[list[str] | None, _repeated("--organisation", "An employer")] = None,
    place: Annotated[list[str] | None, _repeated("--place", "A town or country")] = None,
    aliases: Annotated[list[str] | None, _repeated("--alias", "Another name of theirs")] = None,
    pages: Annotated[list[str] | None, _repeated("--page", "A page of theirs: id or URL")] = None,
    about: Annotated[str, typer.Option(help="A few words about them, or a biography.")] = "",
    cv: Annotated[Path | None, typer.Option(help="Their CV, as PDF, Word or text.")] = None,
    config: user_work.ConfigOrSaved = None,
    settings: Settings = None,
    corrections: user_work.Corrections = None,
    kind: MatchFormat = None,
    out: Out = None,
    part: inputs.Part = None,
    columns: inputs.Columns = None,
    encoding: inputs.Encoding = None,
    metadata: inputs.Metadata = None,
    fetch: inputs.Fetch = "missing",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Is this my person? Give each page a verdict: match, possible, different or unknown.

    Say whom to look for with --subjects, with the options for one person, or in other columns of
    SOURCE itself. Run again, an interrupted batch resumes.
    """
    inputs.expect_workers(source, names, jobs, scheduler, runs_default=not config)
    chosen = user_work.config_for(source, config, settings)
    to = destination(kind, out)
    if to.kind == "weps":
        raise InputError(f"Verdicts cannot be written to {out}: use .xlsx, .html, .csv or .json.")
    if cv:
        about = f"{about}\n{_read_cv(cv)}"
    told = {"born": born, "about": about, "aliases": aliases, "pages": pages, "place": place}
    told |= {"occupation": occupation, "organisation": organisation}
    if table and any(told.values()):
        raise InputError("Describe people either in --subjects or with options such as --born.")
    listed = _read_table(table, names, encoding) if table else []
    open_source = partial(
        inputs.open_source,
        source,
        part=part,
        columns=columns,
        metadata=metadata,
        fetch=fetch,
        encoding=encoding,
    )
    collection = _open(open_source, names, listed)
    subjects = listed or _described(source, collection, told)
    _report_left_out(collection, subjects)

    from disambig.export import FORMATS
    from disambig.runs.lists import match_all

    inputs.fetch_models([chosen])
    batch = match_all(
        collection,
        subjects,
        chosen,
        corrections=user_work.corrections_for(source, collection, corrections, others=bool(names)),
        hashes=FORMATS[to.kind].profiles,
        jobs=jobs,
        scheduler=scheduler,
    )
    write_batch(batch, to, title="Matching", total=len(subjects))
    inputs.tell_account(collection)


def _read_cv(file: Path) -> str:
    from disambig.matching.descriptions import text_of_cv
    from disambig.sources.tree import DiskFile

    return text_of_cv(file.name, DiskFile(str(file)).read(limits.PAGE_BYTES, file.name))


def _read_table(table: Path, names: list[str] | None, encoding: str | None) -> list[Subject]:
    from disambig.matching.subject_tables import is_form_of, read_subjects
    from disambig.records import name_key

    notes: list[str] = []
    subjects = read_subjects(table, notes=notes, encoding=encoding)
    for note in notes:
        tell(note)
    wanted = set(map(name_key, names or ()))

    def is_wanted(name: str) -> bool:
        return not names or name_key(name) in wanted or any(is_form_of(name, one) for one in names)

    if picked := [one for one in subjects if is_wanted(one.name)]:
        return picked
    raise InputError(f"{table.name} has nobody called {' or '.join(names or ())}.")


def _open(
    open_source: Callable[[list[str] | None], Collection],
    names: list[str] | None,
    listed: Sequence[Subject],
) -> Collection:
    """Where the pages come without a name, and the subjects have only one, it is that."""
    from disambig.sources.questions import WhichName

    try:
        return open_source(names)
    except WhichName:
        if len({subject.name for subject in listed}) != 1:
            raise
        return open_source([listed[0].name])


def _described(source: Path, collection: Collection, told: Mapping[str, Any]) -> list[Subject]:
    """By the options, by an exported search, or by the source's own columns."""
    from disambig.matching.descriptions import birth_problem
    from disambig.matching.subject_tables import subjects_of_all
    from disambig.subjects import Subject

    if any(told.values()):
        if len(collection) > 1:
            raise InputError(f"{collection.title} has several names; say whose with --name.")
        subject = Subject(name=collection.names[0], **told)
        if problem := birth_problem(subject):
            raise InputError(problem)
        return [subject]
    saved = found[1].subjects if (found := user_work.exported(source)) else None
    if subjects := list(saved or subjects_of_all(collection)):
        return subjects
    raise InputError(
        f"{collection.title} says nothing about whom to look for. Add --subjects TABLE, "
        "or describe one person with options such as --organisation and --born."
    )


def _report_left_out(collection: Collection, subjects: Sequence[Subject]) -> None:
    from disambig.matching.subject_tables import by_search
    from disambig.sources.questions import some

    sought = {search.name: search for search, _ in by_search(collection, subjects)}
    if empty := [name for name, search in sought.items() if not search.pages]:
        tell(f"{collection.title} has no pages for {some(empty, 10)}.")
    if others := [name for name in collection.names if name not in sought]:
        tell(f"Left out, because nobody of the name is described: {some(others, 10)}.")

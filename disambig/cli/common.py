"""Options, messages and progress bars that commands share."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from disambig.whole_files import write_whole
from disambig.wording import printable

if TYPE_CHECKING:
    from disambig.errors import Failure

Source = Annotated[
    Path,
    typer.Argument(
        help="A folder, a zip, a table, a text file of URLs or a .disambig file.", metavar="SOURCE"
    ),
]
Names = Annotated[
    list[str] | None,
    typer.Option(
        "--name",
        metavar="NAME",
        help="Only this name (can be repeated), or the name where SOURCE has none.",
    ),
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", help="Change a setting.", metavar="KEY=VALUE")
]
Jobs = Annotated[int | None, typer.Option(min=1, help="Processes to use. [default: all cores]")]
Scheduler = Annotated[str | None, typer.Option(help="Run on a Dask cluster.", metavar="ADDRESS")]


def tell(message: str) -> None:
    print(printable(message), file=sys.stderr)


def report_failures(failures: Sequence["Failure"], names: int) -> None:
    """Exit with 1 where some names failed, and with 2 where all did."""
    for failure in failures:
        tell(f"{failure.name} failed: {failure.reason}")
    if failures:
        raise typer.Exit(1 if len(failures) < names else 2)


def write(data: bytes, out: Path | None = None) -> None:
    if out:
        write_whole(out, [data])
    else:
        sys.stdout.buffer.write(data)


@contextmanager
def progress_bar(title: str, shown: bool = True) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how much is done and the total. Draws only on a terminal."""
    if not (shown and sys.stderr.isatty()):
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)

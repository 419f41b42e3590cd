"""Options, messages and progress bars that commands share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

Source = Annotated[
    Path, typer.Argument(help="A folder, a zip, a table or a text file of URLs.", metavar="SOURCE")
]
Name = Annotated[
    str | None, typer.Option(help="One name of a collection, or the name where it has none.")
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", help="Change a setting.", metavar="KEY=VALUE")
]
Jobs = Annotated[int | None, typer.Option(min=1, help="Processes to use. [default: all cores]")]
Scheduler = Annotated[str | None, typer.Option(help="Run on a Dask cluster.", metavar="ADDRESS")]


def printable(text: str) -> str:
    """Without control characters, with which a page or file name could drive the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def tell(message: str) -> None:
    print(printable(message), file=sys.stderr)


def aligned(table: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ("  ".join(map(str.ljust, cells, widths)).rstrip() for cells in table)
    return "".join(printable(line) + "\n" for line in lines)


def write(data: bytes, out: Path | None = None) -> None:
    if out:
        out.write_bytes(data)
    else:
        sys.stdout.buffer.write(data)


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how much is done and the total. Draws only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)

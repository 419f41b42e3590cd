"""Where the people found are written, and in which format."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from disambig.errors import InputError
from disambig.whole_files import write_whole

Format = Annotated[
    Literal["text", "json", "csv", "xlsx", "weps", "html"] | None,
    typer.Option("--format", help="[default: by the ending of --out, or else text]"),
]
Out = Annotated[
    Path | None, typer.Option(help="A file; for weps also a folder. [default: standard output]")
]
# Plain text under one of these endings would be a file that its program cannot open.
_NOT_WRITTEN = (".pdf", ".doc", ".docx", ".odt", ".xls", ".ods")


@dataclass(frozen=True)
class Destination:
    kind: str  # one of `export.FORMATS`
    out: Path | None

    @property
    def one_xml_file(self) -> bool:
        return self.kind == "weps" and (self.out is None or self.out.suffix.lower() == ".xml")

    def write(self, results: Iterable[Any]) -> None:
        """Takes any results that `export` does; WePS XML is only for people."""
        from disambig.export import export, weps

        out = self.out
        if self.one_xml_file:
            pieces: Iterator[bytes] = map(weps.as_weps, results)
        elif self.kind == "weps" and out and out.suffix.lower() != ".zip":
            weps.write_weps_folder(results, out)
            return
        else:
            pieces = export(results, self.kind)
        if out:
            write_whole(out, pieces)
            return
        for piece in pieces:
            sys.stdout.buffer.write(piece)
            sys.stdout.buffer.flush()


def destination(kind: str | None, out: Path | None) -> Destination:
    """Checked before any work is done."""
    from disambig.export import FORMATS

    endings = {form.suffix: key for key, form in FORMATS.items()} | {".xml": "weps", ".htm": "html"}
    ending = out.suffix.lower() if out else ""
    if not kind and ending in _NOT_WRITTEN:
        raise InputError(f"{out} cannot be written: use .html for a report or .xlsx for a table.")
    kind = kind or endings.get(ending, "text")
    if out and not out.parent.is_dir():
        raise InputError(f"{out} cannot be written: there is no folder {out.parent}.")
    if out and out.is_dir() and kind != "weps":
        raise InputError(f"{out} is a folder; give --out the name of a file.")
    if kind == "xlsx" and out is None and sys.stdout.isatty():
        raise InputError("An Excel file needs a place to go: add --out FILE.xlsx.")
    return Destination(kind, out)

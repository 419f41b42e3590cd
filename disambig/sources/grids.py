"""A table file as grids of text cells: one for each sheet, or for each separator it may use."""

import csv
import gzip
import io
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from disambig import limits
from disambig.errors import InputError
from disambig.sources.cells import check_size
from disambig.sources.json_tables import json_cells
from disambig.sources.source_reading import SourceReading
from disambig.sources.workbooks import read_sheets
from disambig.text.decoding import is_binary

Lines = Iterator[tuple[int, list[str]]]

_JSON_START = re.compile(r'\s*(?:\{\s*["}\']|\[\s*[\[{"\]])')
_MOST_COMPRESSED = 1100


@dataclass(frozen=True, kw_only=True)
class Grid:
    source: str  # such as "people.csv" or "people.xlsx, sheet 2024"
    unit: str  # what its rows are called: "line", "row" or "record"
    lines: Callable[[], Lines]
    sheet: str = ""
    hidden: bool = False
    length: int = 0  # no fewer than its rows, where those are not yet counted

    def place(self, number: int) -> str:
        return f"{self.source}, {self.unit} {number}"


def read_grids(name: str, data: bytes, reading: SourceReading) -> list[Grid]:
    if data.startswith(b"\x1f\x8b"):
        data = _gunzip(name, data)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return [
            Grid(
                source=f"{name}, sheet {sheet.title}",
                unit="row",
                lines=partial(_numbered, sheet.cells, 1),
                sheet=sheet.title,
                hidden=sheet.hidden,
            )
            for sheet in read_sheets(name, data)
        ]
    if is_binary(data, reading.encoding):
        raise InputError(f"{name} is neither text nor a spreadsheet; save it as CSV (UTF-8).")
    text = reading.decode(name, data).lstrip("\ufeff").rstrip("\x1a\0")
    if ".json" in name.lower() or _JSON_START.match(text):
        unread: list[str] = []
        cells = json_cells(name, text, unread)
        for key in unread:
            reading.ledger.leave_out("sheet", f"{name}, list {key}", "not the list of results")
        return [Grid(source=name, unit="record", lines=partial(_numbered, cells, 0))]
    length = text.count("\n") or text.count("\r")
    utf8 = text.encode()  # `StringIO` would take four bytes for each character.
    return [
        Grid(source=name, unit="line", lines=partial(_separated, name, utf8, mark), length=length)
        for mark in ",\t;|"
    ]


def _numbered(cells: list[list[str]], first: int) -> Lines:
    return enumerate(cells, first)


def _gunzip(name: str, data: bytes) -> bytes:
    # The last four bytes state the size, though in a file that was cut short they are noise.
    stated = int.from_bytes(data[-4:], "little")
    if len(data) * _MOST_COMPRESSED > stated:
        check_size(name, stated, "is incomplete or holds")
    try:
        # Measured before anything is kept, so that a bomb costs no memory.
        with gzip.open(io.BytesIO(data)) as stream:
            while stream.read(limits.MB):
                check_size(name, stream.tell())
        return gzip.decompress(data)
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{name} is a damaged or incomplete gzip file.") from None


def _separated(name: str, utf8: bytes, separator: str) -> Lines:
    source: list[str] = []

    def lines() -> Iterator[str]:
        for line in io.TextIOWrapper(io.BytesIO(utf8), "utf-8", newline=""):
            source.append(line)
            yield line

    csv.field_size_limit(max(csv.field_size_limit(), len(utf8)))  # A cell may hold a whole page.
    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
    width = 0
    while True:
        number = reader.line_num + 1
        source.clear()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            if separator == "\t":  # many programs write tabs without quoting anything
                yield from enumerate((line.split("\t") for line in source), number)
            elif len(source) == 1 and source[0].count('"') % 2 == 0:
                yield number, next(csv.reader(source, delimiter=separator, skipinitialspace=True))
            else:
                raise InputError(
                    f"{name}, line {number} has a quotation mark that is not closed."
                ) from None
            continue
        if len(source) > 1 and _are_rows(source, separator, width):
            yield from enumerate((line.split(separator) for line in source), number)
        else:
            width = len(cells)
            yield number, cells


def _are_rows(lines: list[str], separator: str, width: int) -> bool:
    """Whether lines that a pair of quotation marks joins are whole rows with stray marks in them.

    Prose may have as many commas on each line by chance, so then the rows must also start alike.
    """
    if width < 2 or any(line.count(separator) != width - 1 for line in lines if line.strip()):
        return False
    return separator == "\t" or len({line.partition(separator)[0] for line in lines}) == 1

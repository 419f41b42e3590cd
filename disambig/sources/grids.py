"""A table file as grids of text cells: one for each sheet, or for each separator it may use."""

import csv
import gzip
import io
import json
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from disambig import limits
from disambig.errors import InputError
from disambig.records import name_key
from disambig.text.decoding import codec_of, is_binary

Lines = Iterator[tuple[int, list[str]]]

_JSON_START = re.compile(r'\s*(?:\{\s*["}\']|\[\s*[\[{"\]])')
_CONTAINERS = {"results", "pages", "items", "rows", "records", "data", "organic results", "web"}
_MOST_COMPRESSED = 1100
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_SPACE = re.compile(
    r"(?:[\s\ufeff,]+|(?://|#|```).*)*+"
)  # between values, with comments and fences

csv.field_size_limit(limits.TABLE_BYTES)


@dataclass(frozen=True)
class Grid:
    place: str  # such as "people.csv, line"
    lines: Callable[[], Lines]
    sheet: str = ""
    length: int = 0  # no fewer than its rows, where those are not yet counted
    code_page: str = ""  # where the encoding had to be guessed


def read_grids(name: str, data: bytes) -> list[Grid]:
    if data.startswith(b"\x1f\x8b"):
        data = _gunzip(name, data)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from disambig.sources.workbooks import read_sheets

        return [
            Grid(f"{name}, sheet {sheet}, row", partial(_numbered, cells), sheet)
            for sheet, cells in read_sheets(name, data)
        ]
    codec = codec_of(data)
    text = data.decode(codec, errors="replace").lstrip("\ufeff").rstrip("\x1a\0")
    guess = "" if data.isascii() or "utf" in codec else codec.removeprefix("whatwg-")
    if is_binary(data.rstrip(b"\x1a\0")):
        raise InputError(f"{name} is neither text nor a spreadsheet; save it as CSV (UTF-8).")
    if ".json" in name.lower() or _JSON_START.match(text):
        records = partial(_numbered, _json_cells(name, text), 0)
        return [Grid(f"{name}, record", records, code_page=guess)]
    length = text.count("\n") or text.count("\r")
    return [
        Grid(f"{name}, line", partial(_separated, name, text, mark), "", length, guess)
        for mark in ",\t;|"
    ]


def check_size(name: str, size: int, verb: str = "holds") -> None:
    if size > limits.TABLE_BYTES:
        most = limits.TABLE_BYTES // limits.MB
        raise InputError(f"{name} {verb} over {most:,} MB, the limit for a table.")


def check_shape(name: str, rows: int, cells: int) -> None:
    if rows > limits.TABLE_ROWS:
        raise InputError(f"{name} has over {limits.TABLE_ROWS:,} rows, the limit for a table.")
    if cells > limits.TABLE_CELLS:
        raise InputError(f"{name} spans over {limits.TABLE_CELLS:,} cells, the limit for a table.")


def cell_text(value: object) -> str:
    """A JSON or spreadsheet value as it would be typed."""
    if isinstance(value, str):
        # JSON can spell half a surrogate pair, which no output could hold.
        return value if value.isascii() else value.encode(errors="replace").decode()
    if isinstance(value, list):
        return "|".join(cell_text(part) for part in value if not isinstance(part, list))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None or value != value else str(value)


def _numbered(cells: list[list[str]], first: int = 1) -> Lines:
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


def _separated(name: str, text: str, separator: str) -> Lines:
    source: list[str] = []

    def lines() -> Iterator[str]:
        for match in _LINE.finditer(text):
            source.append(match[0])
            yield match[0]

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        number = reader.line_num + 1
        source.clear()
        try:
            yield number, next(reader)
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


def _json_cells(name: str, text: str) -> list[list[str]]:
    records: list[Any] = []
    try:
        values = list(_json_values(name, text))
        for value in values:
            records.extend(_records(value, {}, outermost=len(values) == 1))
    except json.JSONDecodeError as error:
        cause = error.msg.lower().removesuffix(" at").removesuffix(" starting")
        if text[: error.pos].rstrip().endswith(",") and text.startswith(("]", "}"), error.pos):
            cause = "a comma too many before the bracket"
        raise InputError(
            f"{name} is not valid JSON: {cause} at line {error.lineno}, column {error.colno}."
        ) from None
    except (RecursionError, ValueError):
        raise InputError(f"{name} is nested too deeply or has an endless number.") from None
    check_shape(name, len(records), 0)
    if not all(isinstance(record, dict) for record in records):
        rows = (record if isinstance(record, list) else [record] for record in records)
        return [[]] + [list(map(cell_text, row)) for row in rows]
    spellings = {key: name_key(key) for key in dict.fromkeys(k for r in records for k in r)}
    headers = {same: key for key, same in spellings.items()}
    check_shape(name, len(records), len(records) * len(headers))
    merged = ({spellings[key]: value for key, value in record.items()} for record in records)
    return [list(headers.values())] + [[cell_text(r.get(key)) for key in headers] for r in merged]


def _json_values(name: str, text: str) -> Iterator[Any]:
    """The one value of a JSON file, or the many of JSON Lines."""
    decoder, at, count = json.JSONDecoder(strict=False), 0, 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        value, at = decoder.raw_decode(text, space.end())
        count += 1
        check_shape(name, count, 0)
        yield value


def _records(value: Any, shared: dict[str, Any], outermost: bool = False) -> Iterator[Any]:
    """Records as programs wrap them: in a list, under `results`, or under each person's name."""
    if isinstance(value, list) and (outermost or all(isinstance(v, dict) for v in value)):
        for item in value:
            yield from _records(item, shared)
        return
    if not isinstance(value, dict):
        yield value
        return
    lists = [k for k, v in value.items() if isinstance(v, list) and v and isinstance(v[0], dict)]
    wrapped = [k for k, v in value.items() if isinstance(v, list | dict) and v]
    inner = [key for key in wrapped if name_key(key) in _CONTAINERS]
    if inner and (outermost or inner[0] in lists):
        named = {key: item for key, item in value.items() if name_key(key) in ("name", "query")}
        yield from _records(value[inner[0]], shared | named, outermost)
    elif outermost and lists and len(lists) == len(value):
        for key in lists:
            yield from _records(value[key], {"name": key} if " " in key or lists[1:] else {})
    else:
        yield shared | value

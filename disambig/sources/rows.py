"""A user's table, however it was saved, as rows under the columns that the caller asks for."""

import contextlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from disambig import limits
from disambig.errors import InputError
from disambig.records import name_key
from disambig.sources.grids import Grid, check_shape, read_grids
from disambig.sources.questions import WhichColumns, some
from disambig.sources.tree import DiskFile
from disambig.text.urls import is_web_address

Columns = Mapping[str, Sequence[str]]  # key -> other spellings of its header, likeliest first
Required = Sequence[str | tuple[str, ...]]  # a tuple asks for any one of its keys

_TOP = 40  # the header is among this many rows
_PROSE_WORDS = 40
_FORMULA_GUARD = re.compile(r"""'([=+\-@\t\r].*)|="(.*)\"""", re.DOTALL)
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\ufeff\u200b]")
_UNIT = re.compile(r"\s*[(\[].*[)\]]\s*$")


class Row(dict[str, str]):
    """A value for every key, "" where there is none."""

    __slots__ = ("others", "where")
    others: dict[str, str]  # the filled cells of the other columns, by header
    where: str  # such as "people.csv, line 7"


@dataclass(frozen=True)
class _Layout:
    grid: Grid
    line: int  # of the header; -1 where there is none
    headers: list[str]
    found: dict[str, int]  # key -> column
    sample: list[list[str]]
    fit: tuple[int, bool, bool, int]  # greater is likelier


def read_rows(
    path: str | Path,
    columns: Columns,
    required: Required = (),
    chosen: Mapping[str, str] | None = None,
    data: bytes | None = None,
    extra: re.Pattern[str] | None = None,
    prose: str = "",
    notes: list[str] | None = None,
) -> list[Row]:
    """The rows of a CSV, TSV, JSON, JSON Lines or spreadsheet file, gzipped or not.

    `chosen` gives the header for a key, or "" for none, and overrules the spellings. With `data`,
    `path` only names the file. Other columns whose header matches `extra` are kept under it.
    A column of long text under an unknown header is asked about, in case it is `prose`'s.
    Sheets with the same columns are read as one table. `notes` is told of a guessed encoding.
    """
    name = Path(path).name
    if unknown := [key for key in chosen or {} if key not in columns]:
        raise InputError(f'"{unknown[0]}" is not a kind of column; use {", ".join(columns)}.')
    if data is None:
        data = DiskFile(str(path)).read(limits.TABLE_BYTES, name)
    grids = read_grids(name, data)
    layouts = [found for grid in grids if (found := _layout(grid, columns, chosen or {}))]
    if not layouts:
        for grid in grids[:1]:
            list(grid.lines())  # raises whatever hid the rows
        raise InputError(f"{name} is empty.")
    best = max(layouts, key=lambda layout: layout.fit)
    _check(name, best, columns, required, chosen or {}, prose)
    if best.grid.code_page and notes is not None:
        notes.append(
            f"{name} was read as {best.grid.code_page}; if accents look wrong, save it as UTF-8."
        )
    alike = [layout for layout in layouts if layout.found.keys() == best.found.keys()]
    if best.grid.length > limits.TABLE_ROWS:
        # Counting is much cheaper than keeping.
        filled = (cells for number, cells in best.grid.lines() if number > best.line and any(cells))
        check_shape(name, sum(1 for _ in islice(filled, limits.TABLE_ROWS + 1)), 0)
    rows: list[Row] = []
    for layout in alike if best.grid.sheet else [best]:
        for row in _rows(layout, columns, extra):
            rows.append(row)
            check_shape(name, len(rows), 0)
    return rows


def _key(header: str) -> str:
    return name_key(_UNIT.sub("", header[:200]) or header[:200]).replace(" ", "")


def _clean(cell: str) -> str:
    if not cell.isprintable():
        cell = _UNSEEN.sub("", cell).replace("\xa0", " ").replace("\r\n", "\n")
    cell = cell.strip()
    if cell[:1] in ("'", "=") and (guarded := _FORMULA_GUARD.fullmatch(cell)):
        cell = guarded[1] or guarded[2]
    return unicodedata.normalize("NFC", cell)


def _filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _labels(cells: Sequence[str]) -> list[str]:
    """Headers that a user can tell apart."""
    labels: dict[str, None] = {}
    for number, cell in enumerate(cells, 1):
        label = " ".join(_clean(cell).split())
        if not label or label in labels:
            label = f"{label} column {number}".strip()
        labels[label] = None
    return list(labels)


def _match(labels: Sequence[str], columns: Columns, chosen: Mapping[str, str]) -> dict[str, int]:
    places = {_key(label): i for i, label in reversed(list(enumerate(labels)))}
    found = {}
    for key, header in chosen.items():
        place = labels.index(header) if header in labels else places.get(_key(header))
        if header and place is not None:
            found[key] = place
    for key, others in columns.items():
        spelt = (places.get(_key(spelling)) for spelling in (key, *others))
        free = [place for place in spelt if place is not None and place not in found.values()]
        if key not in chosen and free:
            found[key] = free[0]
    return found


def _layout(grid: Grid, columns: Columns, chosen: Mapping[str, str]) -> _Layout | None:
    top: list[tuple[int, list[str]]] = []
    with contextlib.suppress(InputError):  # with the wrong separator, quotes make no sense
        for line in islice((line for line in grid.lines() if _filled(line[1])), _TOP):
            check_shape(grid.place.rpartition(",")[0], 0, len(line[1]) * _TOP * 25)
            top.append(line)
    if not top:
        return None
    widths = Counter(_filled(cells) for _, cells in top)
    usual = max(widths, key=lambda width: (widths[width], width))
    # Without a known header, the first row as full as most is taken for one.
    first = next(i for i, (_, cells) in enumerate(top) if _filled(cells) >= usual)
    known = [len(_match(_labels(cells), columns, chosen)) for _, cells in top]
    at = max(range(len(top)), key=lambda i: (known[i], i == first, -i))
    if known[at] == 1 and at > first and any(map(is_web_address, top[at][1])):
        at = first  # a cell that happens to spell a header
    number, header = top[at]
    if any(is_web_address(cell.strip()) for cell in header):
        number, header, at = number - 1, [""] * len(header), at - 1
    below = [cells for _, cells in top[at + 1 :]]
    labels = _labels(header)
    found = _match(labels, columns, chosen)
    even = all(not _filled(cells[len(labels) :]) for cells in below)
    sample = [(cells + [""] * len(labels))[: len(labels)] for cells in below[:5]]
    return _Layout(
        grid, number, labels, found, sample, (len(found), even, bool(below), len(labels))
    )


def _check(
    name: str,
    layout: _Layout,
    columns: Columns,
    required: Required,
    chosen: Mapping[str, str],
    prose: str,
) -> None:
    found = {key: layout.headers[place] for key, place in layout.found.items()}

    def ask(problem: str, key: str) -> WhichColumns:
        return WhichColumns(problem, layout.headers, layout.sample, found, list(columns), key)

    has = f"its columns are {some(layout.headers)}"
    for key, header in chosen.items():
        if header and key not in found:
            raise ask(f'{name} has no column "{header}" ({has})', key)
    for keys in ((need,) if isinstance(need, str) else need for need in required):
        if not any(key in found for key in keys):
            raise ask(f"{name} has no column for {' or '.join(keys[:3])} ({has})", keys[0])
    for key, header in found.items():
        twins = [label for label in layout.headers if label.startswith(f"{header} column ")]
        if twins and key not in chosen:
            raise ask(f'{name} has two columns called "{header}"', key)
    if prose and prose not in found and prose not in chosen:
        for header, *cells in zip(layout.headers, *layout.sample, strict=True):
            long = sum(len(cell.split()) > _PROSE_WORDS for cell in cells)
            if header not in found.values() and 2 * long > len(cells):
                raise ask(f'{name} has a column "{header}" that may hold the pages\' text', prose)


def _rows(layout: _Layout, columns: Columns, extra: re.Pattern[str] | None) -> Iterator[Row]:
    places = dict(layout.found)
    for place, header in enumerate(layout.headers):
        if extra and place not in places.values() and extra.fullmatch(name_key(header)):
            places[name_key(header)] = place
    blank = dict.fromkeys(columns, "")
    repeated = blank | {key: layout.headers[place] for key, place in places.items()}
    width = len(layout.headers)
    for number, cells in layout.grid.lines():
        if number <= layout.line:
            continue
        if len(cells) > width and _filled(cells[width:]):
            raise InputError(
                f"{layout.grid.place} {number} has {len(cells)} cells under {width} headers; "
                "put text that contains the separator in quotation marks."
            )
        row = Row(blank)
        for key, place in places.items():
            if place < len(cells):
                cell = cells[place]
                hidden = (key == "url" or key not in columns) and not is_web_address(cell)
                row[key] = _clean(getattr(cell, "target", cell) if hidden else cell)
        if any(row.values()) and row != repeated:
            row.others = {
                layout.headers[place]: value
                for place, cell in enumerate(cells[:width])
                if place not in places.values() and (value := _clean(cell))
            }
            row.where = f"{layout.grid.place} {number}"
            yield row

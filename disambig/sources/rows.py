"""A user's table, however it was saved, as rows under the columns that the caller asks for."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from disambig import limits
from disambig.errors import InputError
from disambig.sources.cells import cell_links, check_shape, clean
from disambig.sources.grids import Grid, read_grids
from disambig.sources.layouts import Columns, TableLayout, count_filled, find_layout
from disambig.sources.ledger import Ledger
from disambig.sources.questions import WhichColumns, some
from disambig.sources.source_reading import SourceReading
from disambig.sources.tree import DiskFile

Required = Sequence[str | tuple[str, ...]]  # A tuple asks for any one of its keys.

LINK = "url"  # the key that any column of links can stand for, whatever its header


class Row(dict[str, str]):
    """A value for every key, "" where there is none."""

    __slots__ = ("layout", "others", "where")
    layout: TableLayout  # of its sheet
    others: dict[str, str]  # the filled cells of the other columns, by header
    where: str  # such as "people.csv, line 7"


class TableRows(list[Row]):
    """The rows of all the sheets that were read."""

    empty_sheets: list[Grid]  # A sheet's title alone may give a name.


def read_rows(
    path: str | Path,
    columns: Columns,
    required: Required = (),
    *,
    chosen: Mapping[str, str] | None = None,
    data: bytes | None = None,
    notes: list[str] | None = None,
    reading: SourceReading | None = None,
) -> TableRows:
    """The rows of a CSV, TSV, JSON, JSON Lines or spreadsheet file, gzipped or not.

    Every sheet that has the `required` columns is read, and the rest are reported.

    chosen: the header for a key, or "" for none, in place of the known spellings.
    data: the file's bytes; `path` then only names it.
    notes: gets a sentence on each sheet that was left out, and on a guessed encoding.
    reading: has the encoding, and a ledger in which every sheet and row is entered.
    """
    name = Path(path).name if data is None or isinstance(path, Path) else path
    chosen, reading = chosen or {}, reading or SourceReading()
    if unknown := [key for key in chosen if key not in columns]:
        raise InputError(f'"{unknown[0]}" is not a kind of column; use {", ".join(columns)}.')
    if data is None:
        data = DiskFile(str(path)).read(limits.TABLE_BYTES, name)
    grids = read_grids(name, data, reading)
    rows = TableRows()
    rows.empty_sheets = [grid for grid in grids if grid.sheet and _has_no_rows(grid)]
    for layout in _usable_layouts(name, grids, columns, required, chosen, reading):
        _check_length(name, layout)
        for row in _rows(layout, columns, reading.ledger):
            rows.append(row)
            check_shape(name, rows=len(rows))
    if notes is not None:
        reading.ledger.use(row.where for row in rows)
        notes += [*reading.notes, *reading.ledger.account().reasons(routine=False)]
    return rows


def ask(layout: TableLayout, columns: Columns, problem: str, key: str) -> WhichColumns:
    """The question to raise when only the user can say which column has `key`."""
    return WhichColumns(
        problem,
        headers=layout.headers,
        sample=layout.sample,
        found=layout.header_of,
        keys=list(columns),
        missing=key,
    )


def _has_no_rows(grid: Grid) -> bool:
    layout = find_layout(grid, {}, {})
    return not grid.hidden and not (layout and layout.sample)


def _usable_layouts(
    name: str,
    grids: list[Grid],
    columns: Columns,
    required: Required,
    chosen: Mapping[str, str],
    reading: SourceReading,
) -> list[TableLayout]:
    layouts = [found for grid in grids if (found := find_layout(grid, columns, chosen))]
    visible = [layout for layout in layouts if not layout.grid.hidden]
    if not visible:
        for grid in grids[:1]:
            for _, cells in grid.lines():  # This raises whatever hid the rows.
                check_shape(name, columns=len(cells))
        raise InputError(f"{name} is empty.")
    best = max(visible, key=lambda layout: layout.fit)
    usable = []
    for layout in layouts if best.grid.sheet else [best]:
        place = layout.grid.source
        if layout.grid.sheet:
            reading.ledger.give("sheet", place, within=name)
        if layout.grid.hidden:
            reading.ledger.explain(place, "a hidden sheet")
        elif _fault(layout, required, chosen):
            reading.ledger.explain(place, f"its columns, {some(layout.headers)}, do not fit")
        else:
            usable.append(layout)
    if not usable and (fault := _fault(best, required, chosen)):
        raise ask(best, columns, f"{name} {fault[0]}", fault[1])
    for layout in usable:
        for key, header in layout.header_of.items():
            has_twin = any(label.startswith(f"{header} column ") for label in layout.headers)
            if has_twin and key not in (LINK, *chosen):
                raise ask(layout, columns, f'{name} has two columns called "{header}"', key)
    return usable


def _fault(
    layout: TableLayout, required: Required, chosen: Mapping[str, str]
) -> tuple[str, str] | None:
    """What a sheet lacks, in words that follow its name, and the key of that column."""
    has = f"(its columns are {some(layout.headers)})"
    for key, header in chosen.items():
        if header and key not in layout.found:
            return f'has no column "{header}" {has}', key
    present = set(layout.found)
    if layout.has_links and LINK not in chosen:
        present.add(LINK)
    for keys in ((need,) if isinstance(need, str) else need for need in required):
        if present.isdisjoint(keys):
            return f"has no column for {' or '.join(keys[:3])} {has}", keys[0]
    return None


def _check_length(name: str, layout: TableLayout) -> None:
    """Counting is much cheaper than keeping."""
    if layout.grid.length > limits.TABLE_ROWS:
        filled = (1 for number, cells in layout.grid.lines() if number > layout.line and any(cells))
        check_shape(name, rows=sum(islice(filled, limits.TABLE_ROWS + 1)))


def _rows(layout: TableLayout, columns: Columns, ledger: Ledger) -> Iterator[Row]:
    grid, width = layout.grid, len(layout.headers)
    keys = {place: key for key, place in layout.found.items()}
    blank, header = dict.fromkeys(columns, ""), None
    for number, written in grid.lines():
        cells = list(map(clean, written))
        if number == layout.line:
            header = cells
        if number == layout.line or not any(cells):
            continue
        where = grid.place(number)
        ledger.give("row", where, within=grid.source)
        if number < layout.line:
            has_link = any(cell_links(cell, expected=False) for cell in cells)
            ledger.explain(where, "above the header", routine=not has_link)
            continue
        if cells == header:
            ledger.explain(where, "the header again", routine=True)
            continue
        if len(cells) > width and count_filled(cells[width:]):
            raise InputError(
                f"{where} has {len(cells)} cells under {width} headers; "
                "put text that contains the separator in quotation marks."
            )
        row = Row(blank)
        row.layout, row.others, row.where = layout, {}, where
        for place, cell in enumerate(cells[:width]):
            if place in keys:
                row[keys[place]] = cell
            elif cell:
                row.others[layout.headers[place]] = cell
        yield row

"""The sheets of an Excel or OpenDocument workbook."""

import io
import re
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass

import python_calamine as calamine

from disambig import limits
from disambig.errors import InputError
from disambig.sources.cells import Linked, cell_text, check_shape, check_size
from disambig.text.urls import is_web_address

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')


@dataclass(frozen=True, kw_only=True)
class Worksheet:
    title: str
    cells: list[list[str]]
    hidden: bool


def read_sheets(name: str, data: bytes) -> list[Worksheet]:
    try:
        if data.startswith(b"PK"):
            _check_extent(name, data)
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            Worksheet(
                title=sheet.name,
                cells=_cells(_sheet(book, sheet.name)),
                hidden=sheet.visible != calamine.SheetVisibleEnum.Visible,
            )
            for sheet in book.sheets_metadata
            if sheet.typ == calamine.SheetTypeEnum.WorkSheet
        ]
    except (calamine.CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise InputError(
            f"{name} cannot be opened as a spreadsheet: it is damaged or has a password."
        ) from None


def _sheet(book: calamine.CalamineWorkbook, name: str) -> calamine.CalamineSheet:
    """With as much as its format offers: .xlsx has links, and .ods no merged cells."""
    for links in (True, False):
        with suppress(calamine.HyperlinksNotSupported, calamine.MergedCellsNotSupported):
            return book.get_sheet_by_name(name, load_hyperlinks=links, load_merged_cells=True)
    return book.get_sheet_by_name(name, load_merged_cells=False)


def _check_extent(name: str, data: bytes) -> None:
    """A sheet is read as a full rectangle, so one stray cell far away could take all memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_size(name, sum(member.file_size for member in archive.infolist()))
        for member in archive.namelist():
            if "worksheets/" not in member:
                continue
            height = width = 0
            with archive.open(member) as sheet:
                tail = b""
                while chunk := sheet.read(limits.MB):
                    cells = _FILLED_CELL.findall(tail + chunk)
                    tail = chunk[-200:]
                    height = max([height, *(int(row) for _, row in cells)])
                    width = max([width, *map(_column_number, {column for column, _ in cells})])
                    check_shape(name, rows=height - 1, cells=height * width)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _cells(sheet: calamine.CalamineSheet) -> list[list[str]]:
    cells = [list(map(cell_text, row)) for row in sheet.to_python(skip_empty_area=False)]

    def inside(row: int, column: int) -> bool:
        return row < len(cells) and column < len(cells[row])

    with suppress(calamine.HyperlinksNotSupported, calamine.HyperlinksNotLoaded):
        for link in sheet.hyperlinks:
            row, column = link.range[0]
            if link.target and is_web_address(link.target) and inside(row, column):
                cells[row][column] = cell = Linked(cells[row][column])
                cell.target = link.target
    with suppress(calamine.MergedCellsNotSupported):
        for (top, column), (bottom, _) in sheet.merged_cell_ranges:
            if inside(top, column):
                for below in cells[top + 1 : bottom + 1]:
                    below[column] = cells[top][column]
    return cells

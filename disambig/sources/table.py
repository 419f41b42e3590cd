"""A table with a row for each page, or for each name and its links."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from disambig import limits
from disambig.errors import InputError
from disambig.records import Page, is_same_name, name_key, spelling_key
from disambig.sources.entries import Entry, combined
from disambig.sources.grids import Grid
from disambig.sources.layouts import TableLayout
from disambig.sources.name_cells import full_name, is_full_name, may_be_name
from disambig.sources.page_columns import COLUMNS
from disambig.sources.questions import some
from disambig.sources.row_links import is_only_links
from disambig.sources.rows import Required, Row, ask, read_rows
from disambig.sources.sheet_entries import Sheet
from disambig.sources.source_reading import SourceReading
from disambig.sources.tree import File
from disambig.subjects import subject_column
from disambig.text.names import tidy_name
from disambig.text.urls import url_key

ENDINGS = re.compile(r"\.(?:(?:csv|tsv|tab|json|jsonl|ndjson)(?:\.gz)?|xls[xmb]?|ods)$", re.I)

# The columns that a table needs: of pages themselves, and of pages that are saved elsewhere.
CONTENT: Required = [("url", "snippet", "text", "coauthors", "venue")]
REFERENCES: Required = [("file", "id", "url", "rank", "snippet", "text")]

_PROSE_WORDS = 40


def read_table(path: str, file: File, required: Required, reading: SourceReading) -> list[Entry]:
    """Entries in the table's order. Where it has no names, theirs are ""."""
    data = file.read(limits.TABLE_BYTES, path)
    rows = read_rows(path, COLUMNS, required, chosen=reading.columns, data=data, reading=reading)
    sheets = [list(own) for _, own in groupby(rows, key=lambda row: row.layout.grid.source)]
    has_files = "file" in required[0]
    entries: list[Entry] = []
    named = _named_sheets(sheets, reading)
    for own, name in named:
        _ask_about_prose(path, own[0].layout, reading)
        if not (name or has_files or "name" in reading.columns):
            _ask_about_names(path, own, reading.name)
        entries += Sheet(own, reading, has_files=has_files).entries(name)
    if any(name for _, name in named):
        entries += _names_without_rows(path, rows.empty_sheets, reading)
    if not any(entry.is_page for entry in entries):
        raise InputError(f"{path} has no row with a link, a snippet or a text.")
    if not has_files and "id" not in reading.columns and _ids_number_names(entries):
        reading.notes.append(
            f"{path}: its ids are people's, not pages', so pages are numbered in order."
        )
        entries = list(map(_with_id_as_detail, entries))
    return _merge_engines(entries) if any(row["engine"] for row in rows) else entries


def _named_sheets(sheets: list[list[Row]], reading: SourceReading) -> list[tuple[list[Row], str]]:
    """The sheets to read, each with the name that its title gives it, if any."""
    nameless = [rows for rows in sheets if not any(map(full_name, rows))]
    titles = [tidy_name(rows[0].layout.grid.sheet) for rows in nameless]
    if reading.name:
        titles_are_names = any(is_same_name(reading.name, title) for title in titles)
    else:
        titles_are_names = any(map(is_full_name, titles))
    written = {full_name(row) for rows in sheets for row in rows} if nameless else set()
    names = set(map(spelling_key, written)) - {""}
    named, from_titles = [], []
    for rows in sheets:
        grid = rows[0].layout.grid
        if not any(rows is other for other in nameless):
            named.append((rows, ""))
        elif titles_are_names and may_be_name(title := tidy_name(grid.sheet)):
            named.append((rows, title))
            from_titles.append(title)
        elif titles_are_names or len(names) > 1:
            reason = "neither a column nor the sheet's title has a name"
            reading.ledger.pass_over((row.where for row in rows), reason)
        else:
            named.append((rows, ""))
    if from_titles:
        reading.notes.append(f"These names are the titles of sheets: {some(from_titles)}.")
    return named


def _names_without_rows(path: str, empty: list[Grid], reading: SourceReading) -> Iterator[Entry]:
    for grid in empty:
        if is_full_name(name := tidy_name(grid.sheet)):
            reading.ledger.give("sheet", grid.source, within=path)
            yield Entry(name=name, page=Page(""), is_page=False, origins=(grid.source,))


def _ask_about_prose(path: str, layout: TableLayout, reading: SourceReading) -> None:
    if "text" in layout.found or "text" in reading.columns:
        return
    for header, *cells in zip(layout.headers, *layout.sample, strict=True):
        long = sum(len(c.split()) > _PROSE_WORDS and not is_only_links(c) for c in cells)
        is_known = header in layout.header_of.values() or subject_column(header)
        if not is_known and 2 * long > len(cells):
            problem = f'{path} has a column "{header}" that may hold the pages\' text'
            raise ask(layout, COLUMNS, problem, "text")


def _ask_about_names(path: str, rows: Sequence[Row], sought: str) -> None:
    """Without asking, the pages of several people could be taken for those of one name."""
    layout = rows[0].layout
    if "name" in layout.found:
        # Exports of bookmarks and notes call the title "Name".
        names = {name_key(name) for name in set(map(full_name, rows))}
        all_differ = len(names) == len(rows) > 3 and "title" not in layout.found
        if sought and all_differ and name_key(sought) not in names:
            problem = f"{path} has a different name on every row, and none is {sought}"
            raise ask(layout, COLUMNS, problem, "title")
        return
    for header in layout.headers:
        # "Person" usually heads the gold, but not in a register.
        is_gold = header == layout.header_of.get("person")
        cells = {row["person"] if is_gold else row.others.get(header, "") for row in rows} - {""}
        if sought:
            has_names = len(cells) > 1 and any(is_same_name(sought, cell) for cell in cells)
        else:
            has_names = not subject_column(header) and 2 * sum(map(is_full_name, cells)) > len(
                cells
            )
        if has_names:
            problem = (
                f'{path} has no column for name, unless it is "{header}" '
                f"(its columns are {some(layout.headers)})"
            )
            raise ask(layout, COLUMNS, problem, "name")


def _ids_number_names(entries: list[Entry]) -> bool:
    """As a register's do: each name has one id of its own, whatever the page."""
    numbered = [entry for entry in entries if entry.row_id]
    ids, names = {e.row_id for e in numbered}, {e.name for e in numbered}
    if not len(ids) == len(names) == len({(e.name, e.row_id) for e in numbered}):
        return False
    return len({(e.name, url_key(e.page.url) or e.page.text) for e in numbered}) > len(ids)


def _with_id_as_detail(entry: Entry) -> Entry:
    details = {**entry.page.details, "id": entry.row_id} if entry.row_id else entry.page.details
    return replace(entry, page=replace(entry.page, id="", details=details), file="")


def _merge_engines(entries: list[Entry]) -> list[Entry]:
    """With a row for each engine that found a page, the rows of one address are one page."""
    pages: dict[tuple[str, object], Entry] = {}
    for number, entry in enumerate(entries):
        key = (spelling_key(entry.name), entry.page.id or url_key(entry.page.url) or number)
        pages[key] = combined(pages[key], entry) if key in pages else entry
    return list(pages.values())

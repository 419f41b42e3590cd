"""An Excel workbook with the sheets of `sheets.py`."""

import io
from collections.abc import Iterable, Iterator, Sequence

from xlsxwriter import Workbook

from disambig.errors import InputError
from disambig.export import Result
from disambig.export.captions import shown_confidence, shown_probability
from disambig.export.sheets import Row, sheets
from disambig.text.urls import is_web_address
from disambig.wording import SIGNATURE, printable

# Excel's limits for a sheet and for an address.
_MOST_ROWS, _MOST_LINKS, _LONGEST_LINK = 1_048_575, 65_530, 2_079
# These columns hold what the screen and the report show.
_PERCENTAGES = {"Confidence": shown_confidence, "Probability": shown_probability}
_WIDEST, _ROOM_FOR_FILTER = 60, 4  # characters


def as_xlsx(results: Iterable[Result]) -> Iterator[bytes]:
    """Text is written as text, so nothing from a page can be a formula."""
    every, data = list(results), io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        book.set_properties({"comments": SIGNATURE})
        for title, rows in sheets(every):
            _add_sheet(book, title, rows)
    yield data.getvalue()


def _add_sheet(book: Workbook, title: str, rows: Sequence[Row]) -> None:
    if len(rows) > _MOST_ROWS:
        raise InputError(f"{len(rows):,} rows are more than Excel can hold; choose CSV instead.")
    sheet = book.add_worksheet(title)
    bold, percent = book.add_format({"bold": True}), book.add_format({"num_format": "0%"})
    headings = list(dict.fromkeys(heading for row in rows for heading in row)) or ["Name"]
    for column, heading in enumerate(headings):
        sheet.write_string(0, column, printable(heading), bold)
        width = len(heading) + _ROOM_FOR_FILTER
        for number, row in enumerate(rows, 1):
            value = row.get(heading)
            if isinstance(value, int | float) and heading in _PERCENTAGES:
                sheet.write_number(number, column, _PERCENTAGES[heading](value), percent)
            elif isinstance(value, int | float):
                sheet.write_number(number, column, value)
            elif text := printable(str(value or "")):
                linked = heading == "URL" and number <= _MOST_LINKS and _linkable(text)
                (sheet.write_url if linked else sheet.write_string)(number, column, text)
                width = max(width, len(text) + 1)
        sheet.set_column(column, column, min(width, _WIDEST))
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(rows), len(headings) - 1)


def _linkable(url: str) -> bool:
    return is_web_address(url) and url[:4].islower() and 3 * len(url) <= _LONGEST_LINK

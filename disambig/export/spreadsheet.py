"""Rows as CSV in which text from pages can never be a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping

from disambig.wording import printable

# Where the decimal mark is a comma, Excel starts a new cell at each semicolon.
_FORMULA_START = re.compile(r'(?:^(?= *[=+\-@＝＋－＠])|(?<=;)(?="*[=+\-@]))')


def _inert(value: object) -> object:
    if not isinstance(value, str):
        return value
    return _FORMULA_START.sub("'", "\n".join(map(printable, value.strip().splitlines())))


def to_csv(rows: Iterable[Mapping[str, object]], header: bool = True) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    for number, row in enumerate(rows):
        if header and number == 0:
            writer.writerow(map(_inert, row))
        writer.writerow(map(_inert, row.values()))
    return text.getvalue()

"""Finding a grid's header, and which of its columns is which."""

import contextlib
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice

from disambig.errors import InputError
from disambig.records import name_key
from disambig.sources.cells import cell_links, check_shape, clean
from disambig.sources.grids import Grid

Columns = Mapping[str, Sequence[str]]  # key -> other spellings of its header, likeliest first

_TOP = 40  # The header is among this many rows.
_SAMPLE_ROWS = 5
_WHOLE_ADDRESS = re.compile(r"(?i:https?://|www\.)|[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}/")
_UNIT = re.compile(r"\s*[(\[].*[)\]]\s*$")


@dataclass(frozen=True, kw_only=True)
class TableLayout:
    grid: Grid
    line: int  # of the header; where there is none, the line before the first row
    headers: list[str]
    found: dict[str, int]  # key -> column
    sample: list[list[str]]
    has_links: bool  # in any column of its first rows
    is_even: bool  # None of its first rows is wider than the header.

    @property
    def fit(self) -> tuple[int, bool, bool, int]:
        """Greater for the likelier of a file's sheets, or of a text's separators."""
        return len(self.found), self.is_even, bool(self.sample), len(self.headers)

    @cached_property
    def header_of(self) -> dict[str, str]:
        return {key: self.headers[place] for key, place in self.found.items()}


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    """Equal for `Page URL`, `page_url` and `Page URL (full)`."""
    return name_key(_UNIT.sub("", header[:200]) or header[:200]).replace(" ", "")


def count_filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def find_layout(grid: Grid, columns: Columns, chosen: Mapping[str, str]) -> TableLayout | None:
    """None for an empty grid."""
    top: list[tuple[int, list[str]]] = []
    with contextlib.suppress(InputError):  # With the wrong separator, quotes make no sense.
        for line in islice((line for line in grid.lines() if count_filled(line[1])), _TOP):
            check_shape(grid.source, columns=len(line[1]))
            top.append(line)
    if not top:
        return None
    at = _header_row([cells for _, cells in top], columns, chosen)
    number, header = top[at]
    below = [cells for _, cells in top[at + 1 :]]
    if _has_address(header):  # The table has no header.
        below.insert(0, header)
        number, header = (
            number - 1,
            [""]
            * max(len(row) for row in below if row is header or _has_address(row[len(header) :])),
        )
    labels = _labels(header)
    return TableLayout(
        grid=grid,
        line=number,
        headers=labels,
        found=_match(labels, columns, chosen),
        sample=[(cells + [""] * len(labels))[: len(labels)] for cells in below[:_SAMPLE_ROWS]],
        has_links=any(cell_links(clean(c), expected=False) for cells in below for c in cells),
        is_even=not any(count_filled(cells[len(labels) :]) for cells in below),
    )


def _header_row(top: list[list[str]], columns: Columns, chosen: Mapping[str, str]) -> int:
    """The row with the most known headers; without any, the first that is as full as most."""
    widths = Counter(map(count_filled, top))
    usual = max(widths, key=lambda width: (widths[width], width))
    first = next(i for i, cells in enumerate(top) if count_filled(cells) >= usual)
    known = [len(_match(_labels(cells), columns, chosen)) for cells in top]
    at = max(range(len(top)), key=lambda i: (known[i], i == first, -i))
    happens_to_spell_a_header = known[at] == 1 and at > first and _has_address(top[at])
    return first if happens_to_spell_a_header else at


def _has_address(cells: Sequence[str]) -> bool:
    return any(_WHOLE_ADDRESS.match(cell.strip()) for cell in cells)


def _labels(cells: Sequence[str]) -> list[str]:
    """Headers that a user can tell apart."""
    labels: dict[str, None] = {}
    for number, cell in enumerate(cells, 1):
        label = " ".join(clean(cell).split())
        while not label or label in labels:
            label = f"{label} column {number}".strip()
        labels[label] = None
    return list(labels)


def _match(labels: Sequence[str], columns: Columns, chosen: Mapping[str, str]) -> dict[str, int]:
    places = {header_key(label[:200]): i for i, label in reversed(list(enumerate(labels)))}
    found = {}
    for key, header in chosen.items():
        place = labels.index(header) if header in labels else places.get(header_key(header))
        if header and place is not None:
            found[key] = place
    for key, others in columns.items():
        spelt = (places.get(header_key(spelling)) for spelling in (key, *others))
        free = [place for place in spelt if place is not None and place not in found.values()]
        if key not in chosen and free:
            found[key] = free[0]
    return found

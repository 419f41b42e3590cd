"""The links of a row, whichever columns they are in."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from disambig.passwords import without_password
from disambig.sources.cells import Linked, cell_links
from disambig.sources.layouts import header_key
from disambig.sources.name_cells import is_nothing
from disambig.sources.rows import Row

_NUMBERED = re.compile(r"(?:link|url|website|enlace)(?:column)?\d+")
_OPENS_AS_LINK = re.compile(r"[^\s.:/]*+[.:/]")
_NOT_A_PAGE = re.compile(r"image|img|thumbnail|favicon|^icon|^logo|photo|avatar|cache|display")


@dataclass(slots=True, kw_only=True)
class Link:
    url: str
    header: str
    is_listed: bool  # in the column of links or in "Link 2", rather than in any other
    is_in_link_column: bool  # rather than in a remark, or behind a name

    @property
    def is_page(self) -> bool:
        """Search engines' exports also have the address of an icon, a thumbnail and a copy."""
        return self.is_listed or not _NOT_A_PAGE.search(header_key(self.header))


def is_only_links(cell: str) -> bool:
    if isinstance(cell, Linked):
        return True
    if not _OPENS_AS_LINK.match(cell):  # Prose is passed over quickly.
        return False
    links = cell_links(cell, expected=False)
    return bool(links) and len(cell.split()) <= len(links) + 1 and cell.startswith(links[0])


def link_columns(rows: Sequence[Row]) -> set[str]:
    """The headers of the other columns in which at least half of the filled cells are links."""
    filled, linked = Counter[str](), Counter[str]()
    for row in rows:
        for header, cell in row.others.items():
            filled[header] += not is_nothing(cell)
            linked[header] += is_only_links(cell)
    return {header for header, count in linked.items() if count and 2 * count >= filled[header]}


def row_links(row: Row, columns: set[str]) -> list[Link]:
    """Each link once, the row's own first. `columns` are its sheet's `link_columns`."""
    headers = row.layout.header_of
    cells = [(headers["url"], row["url"])] if row["url"] else []
    if row.others:
        others = [(one, row.others[one]) for one in row.layout.headers if one in row.others]
        cells += sorted(others, key=lambda other: other[0] not in columns)
    cells += [(headers[k], row[k]) for k in headers if k != "url" and isinstance(row[k], Linked)]
    links: dict[str, Link] = {}
    for header, cell in cells:
        listed = header == headers.get("url") or bool(_NUMBERED.fullmatch(header_key(header)))
        in_column = listed or header in columns
        for url in map(without_password, cell_links(cell, expected=in_column)):
            link = Link(url=url, header=header, is_listed=listed, is_in_link_column=in_column)
            links.setdefault(url, link)
    return list(links.values())

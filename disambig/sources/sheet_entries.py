"""One sheet of a table of pages: what its columns really hold, and its rows as entries."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from disambig.records import Page
from disambig.sources.entries import Entry
from disambig.sources.layouts import header_key
from disambig.sources.name_cells import full_name, is_nothing, is_total, may_be_name
from disambig.sources.page_columns import COLUMNS
from disambig.sources.row_links import Link, is_only_links, link_columns, row_links
from disambig.sources.rows import Row
from disambig.sources.source_reading import SourceReading
from disambig.subjects import subject_column

_DESCRIBED = ("id", "title", "snippet", "text", "language")
_DETAILS = ("aliases", "coauthors", "affiliation", "venue", "year")
_SPELT = {key: set(map(header_key, (key, *others))) for key, others in COLUMNS.items()}
_ENGINE_RANK = re.compile(r"\w+(?:rank|position)|(?:rank|position)\w+|google|bing|yahoo")
_RANK = re.compile(r"#?(\d{1,9})(?:[.,]0*)?")
_SNIPPET_CHARACTERS = 60  # Search engines give about 150.
_TITLE_WORDS = 4  # With fewer, "Title" is likelier to be the person's: Dr, Head of Sales.


class Sheet:
    """`has_files` is for a table that describes pages which are saved beside it."""

    def __init__(self, rows: Sequence[Row], reading: SourceReading, *, has_files: bool) -> None:
        self._rows, self._reading, self._has_files = rows, reading, has_files
        self._headers = rows[0].layout.header_of
        self._spare_columns = [
            (header, key)
            for key in ("text", "snippet", "title")
            for header in rows[0].layout.headers
            if header_key(header) in _SPELT[key] and key not in reading.columns
        ]
        for row in rows:
            self._tidy(row)
        self._release_misnamed_columns()
        self._link_columns = link_columns(rows)
        self._has_links = bool(self._link_columns) or any(row["url"] for row in rows)
        self._snippets_stand_in = self._judge_snippets()

    def entries(self, name: str) -> Iterator[Entry]:
        """`name` is for the rows that have none, above or of their own."""
        ledger, has_names = self._reading.ledger, any(map(full_name, self._rows))
        for row in self._rows:
            # A name is often written only on its first row.
            if has_names and (row["name"] or row["surname"]):
                name = full_name(row)
            links = self._page_links(row)
            if has_names and not name:
                for place in (row.where, *(_place(link, row) for link in links)):
                    ledger.explain(place, "no name is given")
            elif links or self._describes_page(row):
                yield from self._pages(row, name, links)
            elif _gives_name(row):
                yield self._name_alone(row, name)
            else:
                ledger.explain(row.where, "neither a name nor a page")

    def _tidy(self, row: Row) -> None:
        for key in self._headers.keys() - {"name", "surname"}:
            if is_nothing(row[key]):
                row[key] = ""
        row["id"], row["year"] = _whole(row["id"]), _whole(row["year"])
        # Exports that were joined have the text under `text` in some rows and `content` in others.
        for header, key in self._spare_columns:
            if not row[key] and header in row.others and not is_only_links(row.others[header]):
                row[key] = row.others.pop(header)

    def _release(self, key: str) -> None:
        """Makes a known column one of the others, under its header."""
        for row in self._rows:
            if row[key]:
                row.others[self._headers.get(key, key)], row[key] = row[key], ""

    def _release_misnamed_columns(self) -> None:
        """A column called Post may hold links, not text, and Position a job, not a rank."""
        for key in (key for key in self._headers if key not in self._reading.columns):
            cells = [row[key] for row in self._rows if row[key]]
            if key in ("text", "snippet"):
                misnamed = 2 * sum(map(_is_written_link, cells)) > len(cells)
            elif key == "file":
                misnamed = not self._has_files
            else:
                misnamed = key == "rank" and not any(map(_RANK.fullmatch, cells))
            if misnamed:
                self._release(key)

    def _judge_snippets(self) -> bool:
        """Whether a snippet beside a link can stand in for the page, as a search engine's can.

        A description that is the same for all of a name's links is about the person.
        """
        is_declared = header_key(self._headers.get("snippet", "")) == "snippet"
        is_labelled = "person" in self._headers  # Today's pages would not match the labels.
        if is_declared or is_labelled or "snippet" in self._reading.columns or not self._has_links:
            return True
        by_name: dict[str, list[str]] = {}
        name = ""
        for row in self._rows:
            name = full_name(row) or name
            if row["snippet"]:
                by_name.setdefault(name, []).append(row["snippet"])
        if not by_name:
            return True
        groups = by_name.values()
        is_short = median(len(s) for group in groups for s in group) < _SNIPPET_CHARACTERS
        is_repeated = any(len(group) > 1 for group in groups)
        has_more_links = len(self._link_columns) + ("url" in self._headers) > 1
        one_for_each_name = all(len(set(group)) == 1 for group in groups)
        is_about_person = one_for_each_name and (is_short or is_repeated or has_more_links)
        if is_about_person and "title" not in self._headers:
            self._release("snippet")
            return False
        return not is_short

    def _page_links(self, row: Row) -> list[Link]:
        """The links that are pages. Every link is entered in the ledger, the rest with a reason."""
        chosen = self._reading.columns
        is_one_page = bool(
            row["text"]
            or row["person"]
            or row["coauthors"]
            or (row["title"] and row["snippet"] and self._snippets_stand_in)
            or (self._has_files and self._file(row))
        )
        ledger, kept = self._reading.ledger, list[Link]()
        for link in row_links(row, self._link_columns):
            place = _place(link, row)
            ledger.give("link", place, within=row.where)
            if not link.is_page:
                ledger.explain(place, f"{link.header} is not a column of pages", routine=True)
            elif "url" in chosen and not link.is_listed:
                ledger.explain(place, f"{link.header} was not chosen as the column of links")
            elif is_one_page and not link.is_listed and (kept or not link.is_in_link_column):
                ledger.explain(place, f"under {link.header}, in a row that describes another page")
            else:
                kept.append(link)
        if row["url"] and not any(link.header == self._headers["url"] for link in kept):
            row.others[self._headers["url"]] = row["url"]
            place = f"“{row['url'][:60]}” in {row.where}"
            ledger.leave_out("link", place, "not a web address")
        return kept

    def _describes_page(self, row: Row) -> bool:
        """For a row without a link. Totals and remarks below a table do not."""
        if row["text"] or (row["snippet"] and self._snippets_stand_in):
            return True
        if self._has_files and self._file(row):
            return True
        is_page_title = len(row["title"].split()) >= _TITLE_WORDS or not self._has_links
        return bool(row["title"] and (row["coauthors"] or row["snippet"] or is_page_title))

    def _pages(self, row: Row, name: str, links: Sequence[Link]) -> Iterator[Entry]:
        urls = [link.url for link in links] or [""]
        origins = [_place(link, row) for link in links] or [row.where]
        page = Page(
            id=row["id"],
            url=urls[0],
            title=row["title"],
            snippet=row["snippet"],
            text=row["text"],
            language=row["language"],
            details=self._details(row),
        )
        has_content = page.text or (page.snippet and self._snippets_stand_in)
        entry = Entry(
            name=name,
            page=page,
            file=self._file(row),
            people=_listed(row["person"]),
            order=_order(row),
            wanted=bool(links) and not (has_content or (page.title and row["coauthors"])),
            where=row.where,
            origins=(origins[0],),
            row_id=row["id"],
            aliases=row["aliases"],
        )
        yield entry
        for url, origin in zip(urls[1:], origins[1:], strict=True):
            further = Page("", url, details=page.details)
            yield replace(entry, page=further, file="", people=(), wanted=True, origins=(origin,))

    def _name_alone(self, row: Row, name: str) -> Entry:
        said = {self._headers.get(key, key): row[key] for key in _DESCRIBED if row[key]}
        page = Page("", details=said | self._details(row))
        return Entry(
            name=name,
            page=page,
            is_page=False,
            aliases=row["aliases"],
            where=row.where,
            origins=(row.where,),
        )

    def _file(self, row: Row) -> str:
        return row["file"] or row["id"] or row["rank"]

    def _details(self, row: Row) -> dict[str, str]:
        known = {key: row[key] for key in _DETAILS if row[key]}
        if "coauthors" in known:
            known["coauthors"] = "|".join(_listed(known["coauthors"].replace(";", "|")))
        others = {h: str(cell) for h, cell in row.others.items() if self._is_detail(h, cell)}
        return {key: str(value) for key, value in (others | known).items() if value}

    def _is_detail(self, header: str, cell: str) -> bool:
        if subject_column(header):
            return not is_nothing(cell)
        is_gold = header_key(header) in _SPELT["person"]  # No algorithm may see a second label.
        is_link = header in self._link_columns and is_only_links(cell)
        return not (is_gold or is_link or is_nothing(cell) or _engine_rank(header, cell))


def _gives_name(row: Row) -> bool:
    """For a row without a page. Other cells show that even an odd name is not a remark."""
    name = full_name(row)
    return may_be_name(name) or bool(name and row.others and not is_total(name))


def _place(link: Link, row: Row) -> str:
    return f"{link.url} in {row.where}"


def _is_written_link(cell: str) -> bool:
    """A snippet that is made a link is still a snippet."""
    return is_only_links(cell[:])


def _engine_rank(header: str, cell: str) -> re.Match[str] | None:
    return _RANK.fullmatch(cell) if _ENGINE_RANK.fullmatch(header_key(header)) else None


def _order(row: Row) -> tuple[int, ...]:
    """By the best rank that any engine gave; of equals, the page that more engines found."""
    if not (row["rank"] or row.others):
        return ()
    found = [_RANK.fullmatch(row["rank"]), *(_engine_rank(*other) for other in row.others.items())]
    ranks = [int(rank[1]) for rank in found if rank]
    return (min(ranks), -len(ranks), sum(ranks)) if ranks else ()


def _whole(value: str) -> str:
    """pandas writes 12 as 12.0 in a column with gaps."""
    return value[:-2] if value.endswith(".0") and value[:-2].isdigit() else value


def _listed(cell: str) -> tuple[str, ...]:
    """The values in `a|b`, in a JSON list, or in a Python list as pandas writes it."""
    if not cell:
        return ()
    if cell.startswith("[") and cell.endswith("]"):
        parts = re.findall(r""""[^"]*"|'[^']*'|[^,\s][^,]*""", cell[1:-1])
    else:
        parts = cell.split("|")
    return tuple(filter(None, (_whole(part.strip().strip("\"'")) for part in parts)))

"""Pages in the database, and where added pages go."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from disambig import limits
from disambig.corrections.page_names import fingerprint
from disambig.errors import InputError
from disambig.records import Page, digest
from disambig.workspace.database import Database, storable
from disambig.workspace.fields import restored_fields, stored_fields, to_json

_TEXTS = ("id", "url", "title", "snippet", "text", "language", "content_type", "fetched", "problem")


@dataclass(frozen=True)
class StoredBody:
    database: Database
    key: str

    def read(self) -> bytes:
        with self.database.reading() as db:
            row = db.execute("SELECT body FROM pages WHERE body_digest = ?", [self.key]).fetchone()
        if row is None:
            raise InputError("This page has been deleted from the workspace.")
        return bytes(row[0])

    def digest(self) -> str:
        return self.key


def read_pages(db: sqlite3.Connection, database: Database, search: int) -> tuple[Page, ...]:
    columns = ", ".join([*_TEXTS, "more", "body_digest"])
    query = f"SELECT {columns} FROM pages WHERE search = ? ORDER BY position"
    return tuple(
        Page(
            **{field: row[field] for field in _TEXTS},
            **restored_fields(Page, json.loads(row["more"])),
            body=row["body_digest"] and StoredBody(database, row["body_digest"]),
        )
        for row in db.execute(query, [search])
    )


def with_bytes(page: Page) -> tuple[Page, bytes | None]:
    """A file that cannot be read becomes its page's problem, and stops no other page."""
    try:
        return page, page.body.read() if page.body else None
    except (InputError, OSError):
        return replace(page, body=None, problem="its file could not be read"), None


def write_pages(db: sqlite3.Connection, search: int, pages: Iterable[tuple[int, Page]]) -> None:
    """Each at its position, in place of any page with its id."""
    for position, given in pages:
        if isinstance(given.body, StoredBody):  # a second connection would wait for this one
            copy = "SELECT body FROM pages WHERE body_digest = ?"
            page, data = given, next((row[0] for row in db.execute(copy, [given.body.key])), None)
        else:
            page, data = with_bytes(given)
        described = (storable(getattr(page, field)) for field in _TEXTS)
        more = to_json(stored_fields(page, besides=[*_TEXTS, "body"]))
        values = (search, position, *described, None if data is None else digest(data), data, more)
        db.execute(f"INSERT OR REPLACE INTO pages VALUES ({', '.join('?' * len(values))})", values)


def placed(old: Sequence[Page], new: Iterable[Page]) -> dict[int, Page]:
    """By position, what must be written to add `new`. A page already there keeps its place."""
    pages = list(old)
    known = {fingerprint(page): position for position, page in reversed([*enumerate(old)])}
    last = max((int(p.id) for p in old if p.id.isdecimal() and len(p.id) < 16), default=len(old))
    for page in new:
        position = known.setdefault(fingerprint(page), len(pages))
        if position == len(pages):
            pages.append(replace(page, id=str(last := last + 1)))
        elif page.body or page.text or not (pages[position].body or pages[position].text):
            was = pages[position]
            pages[position] = replace(
                page,
                id=was.id,
                title=page.title or was.title,
                snippet=page.snippet or was.snippet,
                details={**was.details, **page.details},
            )
    if len(pages) > limits.PAGES_PER_NAME:
        raise InputError(
            f"That would make {len(pages):,} pages; the limit is {limits.PAGES_PER_NAME:,} a name."
        )
    return {at: page for at, page in enumerate(pages) if at >= len(old) or page is not old[at]}

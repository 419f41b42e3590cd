"""Values kept beside a collection's names, as JSON under a key. They are erased with the name."""

import json
import sqlite3
from collections.abc import Mapping
from typing import Any

from disambig.errors import InputError
from disambig.workspace.database import storable
from disambig.workspace.fields import to_json

WHOLE_COLLECTION = ""  # in place of a name


def write_attachments(
    db: sqlite3.Connection, collection: str, key: str, by_name: Mapping[str, object]
) -> None:
    if not db.execute("SELECT 1 FROM collections WHERE id = ?", [collection]).fetchone():
        raise InputError("That search has been deleted.")
    db.executemany(
        "REPLACE INTO attachments VALUES (?, ?, ?, ?)",
        [(collection, key, storable(name), to_json(value)) for name, value in by_name.items()],
    )


def read_attachments(db: sqlite3.Connection, collection: str, key: str) -> dict[str, Any]:
    """By name."""
    query = "SELECT name, value FROM attachments WHERE collection = ? AND key = ? ORDER BY rowid"
    return {name: json.loads(value) for name, value in db.execute(query, [collection, key])}


def read_attachment(db: sqlite3.Connection, collection: str, key: str, name: str) -> Any:
    """None if there is none."""
    query = "SELECT value FROM attachments WHERE collection = ? AND key = ? AND name = ?"
    row = db.execute(query, [collection, key, name]).fetchone()
    return json.loads(row[0]) if row else None

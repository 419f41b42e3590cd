"""The workspace: collections kept whole or read in place, and saved configurations."""

import json
import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from disambig import cache, paths
from disambig.config import Config, from_toml
from disambig.corrections.identity import Known
from disambig.corrections.records import Correction
from disambig.errors import InputError
from disambig.records import Collection, Gold, Page, Search, digest, name_key
from disambig.workspace.database import Database, storable
from disambig.workspace.history import History
from disambig.workspace.pages import fingerprints, placed, read_pages, write_pages

DEMO = "demo"
_STARTED = time.time()


@dataclass(frozen=True)
class Source:
    """A collection that the workspace knows."""

    id: str
    title: str
    path: str | None  # None if its pages are in the workspace
    options: dict[str, Any]  # for `load`
    created: str
    revision: int

    @property
    def saved(self) -> bool:
        return self.path is None


@dataclass(frozen=True)
class Work:
    """What the user has done with one search, to go with a copy of it."""

    corrections: Sequence[Correction] = ()
    rosters: Mapping[str, Sequence[Known]] = field(default_factory=dict)


def _source(row: sqlite3.Row) -> Source:
    path, options = row["path"], json.loads(row["options"])
    return Source(row["id"], row["title"], path, options, row["created"], row["revision"])


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def gold_fields(gold: Gold) -> dict[str, Any]:
    return {"people": [sorted(one) for one in gold.people], "discarded": sorted(gold.discarded)}


def gold_from(people: Iterable[Iterable[str]], discarded: Iterable[str]) -> Gold:
    return Gold(tuple(map(frozenset, people)), frozenset(discarded))


def link_id(path: Path, collection: str | None = None) -> str:
    """The same each time that these files are opened, so that their corrections are found."""
    return digest(str(path.resolve()), collection or "")[:16]


class Workspace:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or paths.home()
        self.uploads = self.folder / "uploads"  # only while they are being read
        self.database = Database(self.folder / "workspace.sqlite3")

    def sources(self) -> dict[str, Source]:
        """By id, the newest first and the demo last."""
        with self.database.reading() as db:
            rows = db.execute("SELECT * FROM collections ORDER BY rowid DESC")
            return {row["id"]: _source(row) for row in rows}

    def link(self, path: Path, title: str, options: Mapping[str, Any]) -> str:
        """Remember files that are read where they are."""
        source = link_id(path, options.get("collection"))
        with self.database.writing() as db:
            db.execute(
                "INSERT INTO collections (id, title, path, options, created) VALUES (?,?,?,?,?) "
                "ON CONFLICT (id) DO UPDATE SET options = excluded.options",
                [source, storable(title), str(path.resolve()), json.dumps(options), _now()],
            )
        return source

    def save(self, collection: Collection, work: Mapping[str, Work] | None = None) -> str:
        """Keep a copy of the pages, and of the `work` on each name. Returns the copy's id."""
        source = secrets.token_hex(8)
        with self.database.writing() as db:
            db.execute(
                "INSERT INTO collections (id, title, notes, created) VALUES (?, ?, ?, ?)",
                [source, storable(collection.title), json.dumps(collection.notes), _now()],
            )
            for search in collection:
                gold, name = collection.gold.get(search.name), storable(search.name)
                (row,) = db.execute(
                    "INSERT INTO searches (collection, name, gold) VALUES (?, ?, ?) RETURNING id",
                    [source, name, gold and json.dumps(gold_fields(gold))],
                )
                write_pages(db, row[0], enumerate(search.pages))
                if done := (work or {}).get(search.name):
                    history = History(self.database, source, name, _by_id(search))
                    for correction in done.corrections:
                        history.write_step(db, [correction])
                    for configuration, people in done.rosters.items():
                        history.write_roster(db, configuration, people)
        return source

    def open(self, source: Source) -> Collection:
        """A saved collection. The pages' bytes stay in the database until they are read."""
        searches, gold = [], {}
        with self.database.reading() as db:
            query = (
                "SELECT searches.*, notes FROM searches JOIN collections "
                "ON collections.id = collection WHERE collection = ? ORDER BY searches.id"
            )
            if not (rows := db.execute(query, [source.id]).fetchall()):
                raise InputError(f"{source.title} has been deleted.")
            for row in rows:
                searches.append(Search(row["name"], read_pages(db, self.database, row["id"])))
                if row["gold"]:
                    gold[row["name"]] = gold_from(**json.loads(row["gold"]))
        return Collection(source.title, tuple(searches), gold, tuple(json.loads(rows[0]["notes"])))

    def add_pages(self, source: str, name: str, pages: Iterable[Page], by_id: bool = False) -> int:
        """Returns how many were new. One with a known address (or id) replaces the old one."""
        with self.database.writing() as db:
            db.execute("UPDATE collections SET revision = revision + 1 WHERE id = ?", [source])
            query = "SELECT id FROM searches WHERE collection = ? AND name = ?"
            if not (row := db.execute(query, [source, name]).fetchone()):
                raise InputError(f"The search for {name} has been deleted.")
            old = read_pages(db, self.database, row[0])
            at = {page.id: position for position, page in enumerate(old)}
            changed = {at[page.id]: page for page in pages} if by_id else placed(old, pages)
            write_pages(db, row[0], changed.items())
        return sum(position >= len(old) for position in changed)

    def history(self, source: Source, search: Search) -> History:
        # The ids in someone's file can change, or come to mean other pages.
        keys = _by_id(search) if source.saved else fingerprints(search.pages)
        return History(self.database, source.id, storable(search.name), keys)

    def saved_search(self, name: str) -> tuple[str, str] | None:
        """The id of the newest saved collection of just this name, and how it spells it."""
        query = """
            SELECT collection, name FROM searches JOIN collections c ON c.id = collection
            WHERE path IS NULL GROUP BY collection HAVING count(*) = 1 ORDER BY c.rowid DESC"""
        with self.database.reading() as db:
            rows = db.execute(query).fetchall()
        return next(((row[0], row[1]) for row in rows if name_key(row[1]) == name_key(name)), None)

    def counts(self, source: str) -> dict[str, tuple[int, int]]:
        """By name, the pages kept here and the corrections in force."""
        query = """
            SELECT name, (SELECT count(*) FROM pages WHERE search = s.id),
                (SELECT count(said) - count(withdraws) FROM corrections
                 WHERE search = s.id AND NOT undone)
            FROM searches s WHERE collection = ? ORDER BY id"""
        with self.database.reading() as db:
            return {row[0]: (row[1], row[2]) for row in db.execute(query, [source])}

    def delete(self, source: str, name: str | None = None) -> None:
        """Remove every trace of one name, or of them all. Files read in place are not touched."""
        names = [name] if name else list(self.counts(source))
        with self.database.writing() as db:
            for one in names:
                db.execute("DELETE FROM searches WHERE collection = ? AND name = ?", [source, one])
                cache.forget(one)  # before the commit, so that a crash leaves something to delete
            db.execute("UPDATE collections SET revision = revision + 1 WHERE id = ?", [source])
            db.execute(
                "DELETE FROM collections WHERE id = ? AND id != ? "
                "AND id NOT IN (SELECT collection FROM searches)",
                [source, DEMO],
            )
        for upload in self.uploads.glob("*"):
            with suppress(OSError):
                if upload.stat().st_mtime < _STARTED:  # left by a crash, not another tab's
                    shutil.rmtree(upload)
        self.database.compact()

    def configs(self) -> dict[str, Config]:
        found = {}
        with self.database.reading() as db:
            for title, settings in db.execute("SELECT * FROM configurations ORDER BY title"):
                with suppress(InputError):  # it may use a setting that only a newer Disambig has
                    found[title] = from_toml(settings)
        return found

    def save_config(self, title: str, config: Config) -> None:
        if not (title := " ".join(storable(title).split())):
            raise InputError("Give the settings a name to save them under.")
        with self.database.writing() as db:
            db.execute("REPLACE INTO configurations VALUES (?, ?)", [title, config.to_toml()])

    def delete_config(self, title: str) -> None:
        with self.database.writing() as db:
            db.execute("DELETE FROM configurations WHERE title = ?", [title])


def _by_id(search: Search) -> dict[str, str]:
    return {page.id: storable(page.id) for page in search.pages}

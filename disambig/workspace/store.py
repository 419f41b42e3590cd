"""The workspace: collections kept whole or read in place, and saved configurations."""

import json
import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, cast

from disambig import cache, paths
from disambig.config import Config, from_toml
from disambig.corrections.page_names import fingerprints
from disambig.errors import InputError
from disambig.records import Collection, Gold, Page, Search, digest, is_same_name
from disambig.sources.fetched import with_current_notes
from disambig.subjects import Subject
from disambig.workspace.attachments import read_attachments, write_attachments
from disambig.workspace.database import Database, storable
from disambig.workspace.fields import restored_fields, stored_fields, to_json
from disambig.workspace.history import SUBJECTS, History, Work, now, read_reviewer
from disambig.workspace.pages import placed, read_pages, write_pages

DEMO = "demo"
# The fields that are stored apart; the rest go into the column `more`.
SEARCH_COLUMNS = ("name", "pages")
_COLLECTION_COLUMNS = ("title", "searches", "gold", "notes")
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


def _source(row: sqlite3.Row) -> Source:
    path, options = row["path"], json.loads(row["options"])
    return Source(row["id"], row["title"], path, options, row["created"], row["revision"])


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
                [source, storable(title), str(path.resolve()), json.dumps(options), now()],
            )
        return source

    def save(
        self,
        collection: Collection,
        work: Mapping[str, Work] | None = None,
        *,
        settings: Config | None = None,
    ) -> str:
        """Keep a copy of the pages, and of the `work` on each name. Returns the copy's id.

        A single search that has no settings of its own takes `settings`. The names of a larger
        collection share those in use, so that one algorithm can be followed from name to name.
        """
        source = secrets.token_hex(8)
        more = to_json(stored_fields(collection, besides=_COLLECTION_COLUMNS))
        with self.database.writing() as db:
            db.execute(
                "INSERT INTO collections (id, title, notes, created, more) VALUES (?, ?, ?, ?, ?)",
                [source, storable(collection.title), to_json(collection.notes), now(), more],
            )
            for search in collection:
                gold, name = collection.gold.get(search.name), storable(search.name)
                inserted = db.execute(
                    "INSERT INTO searches (collection, name, gold, more) VALUES (?, ?, ?, ?)",
                    [source, name, gold and json.dumps(gold_fields(gold)), _more(search)],
                )
                write_pages(db, cast(int, inserted.lastrowid), enumerate(search.pages))
                done = (work or {}).get(search.name, Work())
                if len(collection) == 1:
                    done = replace(done, settings=done.settings or settings)
                History(self.database, source, name, _by_id(search)).write_work(db, done)
        return source

    def open(self, source: Source) -> Collection:
        """A saved collection. The pages' bytes stay in the database until they are read."""
        searches, gold = [], {}
        with self.database.reading() as db:
            query = (
                "SELECT searches.*, notes, collections.more AS rest FROM searches JOIN collections "
                "ON collections.id = collection WHERE collection = ? ORDER BY searches.id"
            )
            if not (rows := db.execute(query, [source.id]).fetchall()):
                raise InputError(f"{source.title} has been deleted.")
            for row in rows:
                pages = read_pages(db, self.database, row["id"])
                more = restored_fields(Search, json.loads(row["more"]))
                searches.append(Search(row["name"], pages, **more))
                if row["gold"]:
                    gold[row["name"]] = gold_from(**json.loads(row["gold"]))
        notes = tuple(json.loads(rows[0]["notes"]))
        more = restored_fields(Collection, json.loads(rows[0]["rest"]))
        return with_current_notes(Collection(source.title, tuple(searches), gold, notes, **more))

    def change_search(self, source: str, changed: Search) -> None:
        """Store a saved search's fields besides its name and pages, such as its aliases."""
        with self.database.writing() as db:
            db.execute("UPDATE collections SET revision = revision + 1 WHERE id = ?", [source])
            db.execute(
                "UPDATE searches SET more = ? WHERE collection = ? AND name = ?",
                [_more(changed), source, storable(changed.name)],
            )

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

    def work_on_all(self, source: Source, searches: Iterable[Search]) -> dict[str, Work]:
        """By name, for those that the user has worked on. Other names' pages are not read."""
        with self.database.reading() as db:
            query = """
                SELECT name FROM attachments WHERE collection = :id UNION
                SELECT name FROM searches s WHERE collection = :id AND (
                    EXISTS (SELECT 1 FROM corrections WHERE search = s.id)
                    OR EXISTS (SELECT 1 FROM rosters WHERE search = s.id))"""
            worked_on = {row[0] for row in db.execute(query, {"id": source.id})}
            return {
                search.name: self.history(source, search).read_work(db)
                for search in searches
                if storable(search.name) in worked_on
            }

    def keep_subjects(self, source: str, by_name: Mapping[str, Iterable[Subject]]) -> None:
        stored = {name: [one.to_dict() for one in subjects] for name, subjects in by_name.items()}
        self.attach(source, SUBJECTS, stored)

    def attach(self, source: str, key: str, by_name: Mapping[str, object]) -> None:
        """Keep a JSON value for each name, or for `WHOLE_COLLECTION`, until that is deleted."""
        with self.database.writing() as db:
            write_attachments(db, source, key, by_name)

    def attached(self, source: str, key: str) -> dict[str, Any]:
        """By name; empty if nothing is attached under `key`."""
        with self.database.reading() as db:
            return read_attachments(db, source, key)

    def detach(self, source: str, key: str) -> None:
        with self.database.writing() as db:
            db.execute("DELETE FROM attachments WHERE collection = ? AND key = ?", [source, key])

    def reviewer(self) -> str:
        """The user's own name, which each correction that they make carries into reports."""
        with self.database.reading() as db:
            return read_reviewer(db)

    def set_reviewer(self, name: str) -> None:
        with self.database.writing() as db:
            db.execute("REPLACE INTO preferences VALUES ('reviewer', ?)", [storable(name).strip()])

    def saved_search(self, name: str) -> tuple[str, str] | None:
        """The id of the newest saved collection of just this name, and how it spells it."""
        query = """
            SELECT collection, name FROM searches JOIN collections c ON c.id = collection
            WHERE path IS NULL GROUP BY collection HAVING count(*) = 1 ORDER BY c.rowid DESC"""
        with self.database.reading() as db:
            rows = db.execute(query).fetchall()
        return next(((row[0], row[1]) for row in rows if is_same_name(row[1], name)), None)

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
            db.execute(
                "DELETE FROM attachments WHERE collection = ? AND name = coalesce(?, name)",
                [source, name],
            )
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

    def would_replace_config(self, title: str, config: Config) -> bool:
        with self.database.reading() as db:
            query = "SELECT 1 FROM configurations WHERE title = ? AND settings != ?"
            return bool(db.execute(query, [storable(title), config.to_toml()]).fetchone())

    def save_config(self, title: str, config: Config) -> None:
        if not (title := " ".join(storable(title).split())):
            raise InputError("Give the settings a name to save them under.")
        with self.database.writing() as db:
            db.execute("REPLACE INTO configurations VALUES (?, ?)", [title, config.to_toml()])

    def delete_config(self, title: str) -> None:
        with self.database.writing() as db:
            db.execute("DELETE FROM configurations WHERE title = ?", [title])


def _more(search: Search) -> str:
    return to_json(stored_fields(search, besides=SEARCH_COLUMNS))


def _by_id(search: Search) -> dict[str, str]:
    return {page.id: storable(page.id) for page in search.pages}

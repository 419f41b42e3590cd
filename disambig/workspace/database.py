"""The workspace's SQLite file. Each use is one transaction, on disk before it returns."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from disambig.errors import InputError

VERSION = 2
_APPLICATION = int.from_bytes(b"DSMB")
_WAIT_SECONDS = 120  # for another tab, which may be saving a large collection


def storable(text: str) -> str:
    """SQLite takes only valid Unicode; JSON and file names can hold half a surrogate pair."""
    return text.encode(errors="replace").decode()


def check_version(file: object, version: int) -> None:
    if version > VERSION:
        raise InputError(
            f"{file} was saved by a newer Disambig (format {version}; this one reads format "
            f"{VERSION}), so update Disambig to open it."
        )


@dataclass(frozen=True)
class Database:
    file: Path

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            if not self.file.exists():
                self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.file.touch(mode=0o600)
            with closing(sqlite3.connect(self.file, _WAIT_SECONDS, isolation_level=None)) as db:
                db.row_factory = sqlite3.Row
                # The default rollback journal is gone after each commit; a write-ahead log would
                # keep deleted text, and does not work on network drives.
                db.executescript(
                    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                    "PRAGMA synchronous = EXTRA;"
                )
                self._check(db)
                yield db
        except (sqlite3.DatabaseError, OSError) as error:
            raise InputError(f"The workspace {self.file} cannot be used: {error}.") from None

    def _check(self, db: sqlite3.Connection) -> None:
        """Create the tables, or bring those of an older format up to date, all or nothing."""
        if self._version(db) == VERSION:
            return
        with db:
            db.execute("BEGIN IMMEDIATE")
            # Asked again, since another tab may have been first.
            for version in range(self._version(db) + 1, VERSION + 1):
                script = files(__package__).joinpath(f"formats/{version}.sql").read_text("utf-8")
                for statement in script.split(";\n"):
                    db.execute(statement)
            db.execute(f"PRAGMA application_id = {_APPLICATION}")
            db.execute(f"PRAGMA user_version = {VERSION}")

    def _version(self, db: sqlite3.Connection) -> int:
        """0 for an empty file."""
        if not db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            return 0
        if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
            raise InputError(f"{self.file} is not a Disambig workspace.")
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        check_version(self.file, version)
        return version

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._connection() as db, db:
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """No one else writes meanwhile, so what is read here is still true at the commit."""
        with self._connection() as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db

    def compact(self) -> None:
        """Rewrite the file, since rearranging a table leaves copies that deleting misses."""
        with self._connection() as db:
            db.execute("VACUUM")

"""What the user has done with one search: corrections with undo and redo, subjects, settings."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from disambig.config import Config, from_toml
from disambig.corrections.claims import Claims
from disambig.corrections.identity import Known, Rosters
from disambig.corrections.records import Correction, renamed
from disambig.errors import InputError
from disambig.subjects import Subject
from disambig.workspace.attachments import read_attachment, write_attachments
from disambig.workspace.database import Database
from disambig.workspace.fields import restored_fields, stored_fields, to_json

SUBJECTS, _SETTINGS = "subjects", "settings"  # keys of attachments
_ROSTERS_KEPT = 30


@dataclass(frozen=True, kw_only=True)
class Work:
    """What the user has done with one search, to go with a copy of it."""

    corrections: Sequence[Correction] = ()
    rosters: Rosters = field(default_factory=dict)
    subjects: tuple[Subject, ...] | None = None  # None if none were ever saved
    settings: Config | None = None


@dataclass(frozen=True)
class UndoStep:
    """What one undo or redo would act on."""

    number: int  # of its first row, and so never used twice
    said: tuple[Correction, ...]
    withdrew: tuple[Correction, ...]


@dataclass(frozen=True)
class Record:
    corrections: tuple[Correction, ...] = ()  # in force, oldest first
    undo: UndoStep | None = None
    redo: UndoStep | None = None
    dormant: int = 0  # corrections about pages that the source no longer has


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def read_reviewer(db: sqlite3.Connection) -> str:
    row = db.execute("SELECT value FROM preferences WHERE key = 'reviewer'").fetchone()
    return row[0] if row else ""


def _from_json(number: int, text: str) -> Correction:
    return Correction(**restored_fields(Correction, json.loads(text)), number=number)


@dataclass(frozen=True)
class History:
    database: Database
    collection: str
    name: str
    keys: Mapping[str, str]  # by page id: what the page is stored as

    @cached_property
    def _ids(self) -> dict[str, str]:
        return {key: page for page, key in self.keys.items()}

    def _find(self, db: sqlite3.Connection) -> int | None:
        query = "SELECT id FROM searches WHERE collection = ? AND name = ?"
        return next((row[0] for row in db.execute(query, [self.collection, self.name])), None)

    def _search(self, db: sqlite3.Connection) -> int:
        """A search read in place gets its row when there is first something to keep."""
        db.execute(
            "INSERT OR IGNORE INTO searches (collection, name) "
            "SELECT id, ? FROM collections WHERE id = ? AND path IS NOT NULL",
            [self.name, self.collection],
        )
        if (search := self._find(db)) is None:
            raise InputError(f"The search for {self.name} has been deleted.")
        return search

    def _record(self, db: sqlite3.Connection) -> Record:
        query = "SELECT * FROM corrections WHERE search = ? ORDER BY number"
        rows = db.execute(query, [self._find(db)]).fetchall()
        said = {
            row["number"]: renamed(_from_json(row["number"], row["said"]), self._ids)
            for row in rows
            if row["said"]
        }

        def step(row: sqlite3.Row) -> UndoStep:
            own = [other for other in rows if other["step"] == row["step"]]
            made, withdrew = (
                tuple(filter(None, (said.get(other[column]) for other in own)))
                for column in ("number", "withdraws")
            )
            return UndoStep(own[0]["number"], made, withdrew)

        done, undone = ([row for row in rows if row["undone"] == flag] for flag in (0, 1))
        withdrawn = {row["withdraws"] for row in done}
        standing = [said[n] for row in done if (n := row["number"]) in said and n not in withdrawn]
        return Record(
            tuple(filter(None, standing)),
            step(done[-1]) if done else None,
            step(undone[0]) if undone else None,
            standing.count(None),
        )

    def read(self) -> Record:
        with self.database.reading() as db:
            return self._record(db)

    def add(
        self,
        corrections: Sequence[Correction],
        withdraw: Iterable[int] = (),
        *,
        overrule: bool = False,
        settings: Config | None = None,
    ) -> None:
        """One step: all of it, or a `Contradiction` and none of it. `withdraw` takes numbers.

        With `overrule`, the user has been told of the contradiction and means it. `settings` are
        those under which they saw the people, and become the search's own.
        """
        with self.database.writing() as db:
            before = self._record(db).corrections
            withdrawn = {one.number for one in before}.intersection(withdraw)
            if not overrule:
                kept = [one for one in before if one.number not in withdrawn]
                Claims([*kept, *(replace(one, number=0) for one in corrections)])
            self.write_step(db, corrections, sorted(withdrawn))
            self.write_work(db, Work(settings=settings))

    def write_step(
        self,
        db: sqlite3.Connection,
        corrections: Sequence[Correction],
        withdraw: Sequence[int] = (),
    ) -> None:
        search = self._search(db)
        rows: list[tuple[str | None, int | None]] = [(None, number) for number in withdraw]
        for one in corrections:
            if (stored := renamed(one, self.keys)) is None:
                raise InputError(f"That correction is about pages that {self.name} no longer has.")
            if not one.made:  # or else it is a copy of someone's earlier correction
                stored = replace(stored, made=now(), who=one.who or read_reviewer(db))
            rows.append((to_json(stored_fields(stored, besides=["number"])), None))
        if rows:
            db.execute("DELETE FROM corrections WHERE search = ? AND undone = 1", [search])
            last = "SELECT max(step) FROM corrections WHERE search = ? AND undone = 0"
            step = (db.execute(last, [search]).fetchone()[0] or 0) + 1
            db.executemany(
                "INSERT INTO corrections (search, step, said, withdraws) VALUES (?, ?, ?, ?)",
                [(search, step, *row) for row in rows],
            )

    def undo(self, step: UndoStep) -> bool:
        """False, and nothing done, if another tab has made `step` no longer the last."""
        return self._flip(step, undone=True)

    def redo(self, step: UndoStep) -> bool:
        return self._flip(step, undone=False)

    def _flip(self, step: UndoStep, undone: bool) -> bool:
        with self.database.writing() as db:
            record = self._record(db)
            due = record.undo if undone else record.redo
            if due is None or due.number != step.number:
                return False
            db.execute(
                "UPDATE corrections SET undone = ? "
                "WHERE (search, step) = (SELECT search, step FROM corrections WHERE number = ?)",
                [undone, step.number],
            )
        return True

    def work(self) -> Work:
        with self.database.reading() as db:
            return self.read_work(db)

    def read_work(self, db: sqlite3.Connection) -> Work:
        return Work(
            corrections=self._record(db).corrections,
            rosters=self._rosters(db),
            subjects=self._subjects(db),
            settings=self._settings(db),
        )

    def write_work(self, db: sqlite3.Connection, work: Work) -> None:
        for correction in work.corrections:
            self.write_step(db, [correction])
        for configuration, people in work.rosters.items():
            self.write_roster(db, configuration, people)
        if work.subjects is not None:
            self._attach(db, SUBJECTS, [one.to_dict() for one in work.subjects])
        if work.settings:
            self._attach(db, _SETTINGS, work.settings.to_toml())

    def keep(self, work: Work) -> None:
        """Add these corrections, and replace whatever else `work` holds."""
        with self.database.writing() as db:
            self.write_work(db, work)

    def subjects(self) -> tuple[Subject, ...] | None:
        """None if none were ever saved."""
        with self.database.reading() as db:
            return self._subjects(db)

    def _subjects(self, db: sqlite3.Connection) -> tuple[Subject, ...] | None:
        stored = read_attachment(db, self.collection, SUBJECTS, self.name)
        return None if stored is None else tuple(map(Subject.from_dict, stored))

    def keep_subjects(self, subjects: Iterable[Subject]) -> None:
        self.keep(Work(subjects=tuple(subjects)))

    def settings(self) -> Config | None:
        """Those last chosen for this search."""
        with self.database.reading() as db:
            return self._settings(db)

    def _settings(self, db: sqlite3.Connection) -> Config | None:
        if toml := read_attachment(db, self.collection, _SETTINGS, self.name):
            with suppress(InputError):  # they may use a setting that only a newer Disambig has
                return from_toml(toml)
        return None

    def _attach(self, db: sqlite3.Connection, key: str, value: object) -> None:
        self._search(db)  # refuses a search that another tab has deleted
        write_attachments(db, self.collection, key, {self.name: value})

    def rosters(self) -> Rosters:
        with self.database.reading() as db:
            return self._rosters(db)

    def _rosters(self, db: sqlite3.Connection) -> dict[str, list[Known]]:
        """By configuration, in TOML."""
        query = "SELECT configuration, people FROM rosters WHERE search = ? ORDER BY id"
        return {row[0]: self._known(row[1]) for row in db.execute(query, [self._find(db)])}

    def _known(self, text: str) -> list[Known]:
        ids = self._ids
        return [
            Known(**one | {"pages": tuple(ids[key] for key in one["pages"] if key in ids)})
            for one in json.loads(text)
        ]

    def write_roster(
        self, db: sqlite3.Connection, configuration: str, people: Sequence[Known]
    ) -> None:
        search = self._search(db)
        stored = (replace(one, pages=tuple(self.keys[p] for p in one.pages)) for one in people)
        db.execute(
            "INSERT OR REPLACE INTO rosters (search, configuration, people) VALUES (?, ?, ?)",
            [search, configuration, json.dumps([vars(one) for one in stored])],
        )
        db.execute(
            "DELETE FROM rosters WHERE id IN "
            "(SELECT id FROM rosters WHERE search = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            [search, _ROSTERS_KEPT],
        )

"""The on-disk knowledge base: which entities a phrase may name, and which pages link to each."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Any
from urllib.parse import quote

import numpy as np
from numpy.typing import NDArray

from disambig.errors import InputError

FORMAT = 1
MAX_WORDS = 6  # in an anchor
MAX_REDIRECTS = 3  # A redirect may lead to another.
SCHEMA = """
CREATE TABLE about (name TEXT, address TEXT, articles INT);
CREATE TABLE entity (id INTEGER PRIMARY KEY, title TEXT);
CREATE TABLE redirect (title TEXT PRIMARY KEY, target TEXT) WITHOUT ROWID;
CREATE TABLE anchor (text TEXT PRIMARY KEY, links INT, frequency INT) WITHOUT ROWID;
CREATE TABLE sense (anchor TEXT, entity INT, links INT, PRIMARY KEY (anchor, entity)) WITHOUT ROWID;
CREATE TABLE incoming (entity INTEGER PRIMARY KEY, articles BLOB);  -- sorted int32
"""
HOW_TO_BUILD = (
    "Download a MediaWiki dump (such as a pages-articles.xml.bz2 file from dumps.wikimedia.org) "
    "and run `disambig annotate build DUMP`."
)


@dataclass(frozen=True, slots=True)
class Sense:
    entity: int
    title: str
    commonness: float  # the share of the anchor's links that lead to this entity


@dataclass(frozen=True, slots=True)
class Anchor:
    link_probability: float  # the share of the phrase's occurrences that are links
    senses: tuple[Sense, ...]  # commonest first


class KnowledgeBase:
    """A read-only view of an index written by `build_knowledge_base`."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise InputError(f"There is no knowledge base at {path}. {HOW_TO_BUILD}")
        self.path, self._lock = path, Lock()
        try:
            uri = f"{path.resolve().as_uri()}?mode=ro"
            self._db = sqlite3.connect(uri, uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise InputError(f"The knowledge base {path} cannot be opened ({error}).") from None
        if self._query("PRAGMA user_version") != [(FORMAT,)]:
            raise InputError(f"{path} is not a knowledge base of this version. {HOW_TO_BUILD}")
        self.name, self.address, self.articles = self._query("SELECT * FROM about")[0]

    def _query(self, sql: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._db.execute(sql, values).fetchall()
        except sqlite3.DatabaseError:
            raise InputError(f"{self.path} is not a knowledge base. {HOW_TO_BUILD}") from None

    def size(self) -> dict[str, int]:
        tables = {"entities": "entity", "anchors": "anchor", "redirects": "redirect"}
        counts = {
            name: self._query(f"SELECT count(*) FROM {t}")[0][0] for name, t in tables.items()
        }
        return {"articles": self.articles, **counts}

    def anchors(
        self, phrases: Iterable[str], min_link_probability: float = 0, min_commonness: float = 0
    ) -> dict[str, Anchor]:
        """Those of `phrases` (folded words joined by spaces) that are the text of some link."""
        rows = self._query(
            """SELECT anchor.text, 1.0 * anchor.links / frequency AS probability,
                entity.id, title, 1.0 * sense.links / anchor.links AS commonness
            FROM json_each(?) AS phrase
            JOIN anchor ON anchor.text = phrase.value AND probability >= ?
            JOIN sense ON sense.anchor = anchor.text AND commonness >= ?
            JOIN entity ON entity.id = sense.entity
            ORDER BY commonness DESC, title""",
            json.dumps(list(set(phrases))),
            min_link_probability,
            min_commonness,
        )
        senses: dict[tuple[str, float], list[Sense]] = {}
        for text, probability, *sense in rows:
            senses.setdefault((text, probability), []).append(Sense(*sense))
        return {text: Anchor(p, tuple(found)) for (text, p), found in senses.items()}

    def incoming(self, entity: int) -> NDArray[np.int32]:
        """The sorted numbers of the articles that link to `entity`."""
        rows = self._query("SELECT articles FROM incoming WHERE entity = ?", entity)
        return np.frombuffer(rows[0][0] if rows else b"", dtype="<i4")

    def resolve(self, title: str) -> str:
        """The page that `title` leads to, through any redirects."""
        for _ in range(MAX_REDIRECTS):
            rows = self._query("SELECT target FROM redirect WHERE title = ?", title)
            title = rows[0][0] if rows else title
        return title

    def url(self, title: str) -> str:
        return self.address + quote(title.replace(" ", "_"), safe="/:(),'") if self.address else ""

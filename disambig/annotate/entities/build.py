"""Build a knowledge base from a MediaWiki dump, in memory that does not grow with the dump.

One pass parses the pages into scratch tables and a file of word hashes. SQLite then resolves
redirects and counts links on disk, and the word hashes are scanned for each anchor's frequency.
"""

import sqlite3
import tempfile
from collections.abc import Callable, Iterable
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from disambig.annotate.entities.dump import WikiPage, is_index_title, read_dump, to_prose
from disambig.annotate.entities.knowledge import (
    FORMAT,
    MAX_REDIRECTS,
    MAX_WORDS,
    SCHEMA,
    KnowledgeBase,
)
from disambig.errors import InputError
from disambig.records import name_key

Progress = Callable[[float], None]  # told the share of the work that is done

_BLOCK = 1 << 18  # words or rows held in memory at a time
_MULTIPLIER = 0x2545F4914F6CDD1D  # large and odd, to combine words' hashes into a phrase's
_HASH_BYTES = 8
_WHOLE_WIKI = 0.8  # A dump in which more links than this lead to a page is no mere extract.
# The share of a build's time that has passed after each step, for the progress bar.
_PARSED, _LINKS_KEPT, _LINKS_COUNTED, _INCOMING_STORED = 0.75, 0.8, 0.87, 0.9

_SCRATCH = """
PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
PRAGMA scratch.journal_mode = OFF; PRAGMA scratch.synchronous = OFF;
CREATE TABLE scratch.page (title TEXT PRIMARY KEY, redirect TEXT, is_entity INT) WITHOUT ROWID;
CREATE TABLE scratch.link (source INT, anchor TEXT, target TEXT);  -- source 0: a page's own title
"""
_FOLLOW_REDIRECTS = """
UPDATE link SET target = page.redirect FROM page WHERE page.title = target AND redirect != ''
"""
_COUNT_LINKS = """
INSERT INTO entity (title) SELECT DISTINCT target FROM link;
CREATE UNIQUE INDEX entity_title ON entity (title);
INSERT INTO sense SELECT anchor, entity.id, count(*) FROM link JOIN entity ON title = target
    WHERE anchor != '' GROUP BY anchor, entity.id;
CREATE TABLE scratch.hashed AS
    SELECT phrase_hash(anchor) AS hash, anchor, count(*) AS links, sum(source = 0) AS titles
    FROM link WHERE anchor != '' GROUP BY anchor ORDER BY hash;
"""


def build_knowledge_base(dump: Path, out: Path, progress: Progress | None = None) -> KnowledgeBase:
    """Index `dump` into the file `out`, which is replaced only once the new index is whole."""
    report = progress or (lambda share: None)
    pages = read_dump(dump, lambda share: report(_PARSED * share))
    return index_pages(pages, dump.name, out, report)


def index_pages(pages: Iterable[WikiPage], name: str, out: Path, report: Progress) -> KnowledgeBase:
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out.parent, prefix=".building-") as folder:
            _index(pages, name, Path(folder), report)
            (Path(folder) / "index").replace(out)
    except (OSError, sqlite3.OperationalError) as error:
        raise InputError(f"The knowledge base {out} could not be written ({error}).") from None
    return KnowledgeBase(out)


def _index(pages: Iterable[WikiPage], name: str, folder: Path, report: Progress) -> None:
    with closing(sqlite3.connect(folder / "index")) as db, (folder / "words").open("w+b") as words:
        db.create_function("phrase_hash", 1, _phrase_hash)
        db.create_function("is_index_title", 1, is_index_title)
        db.execute("ATTACH ? AS scratch", (str(folder / "scratch"),))
        db.executescript(_SCRATCH + SCHEMA)
        articles, address = _store_pages(db, pages, words)
        if not articles:
            raise InputError(f"{name} has no articles; it should be a MediaWiki XML export.")
        _keep_entity_links(db)
        report(_LINKS_KEPT)
        db.executescript(_COUNT_LINKS)
        report(_LINKS_COUNTED)
        _store_incoming(db)
        report(_INCOMING_STORED)
        _store_anchors(db, words, folder, report)
        db.execute("INSERT INTO about VALUES (?, ?, ?)", (name, address, articles))
        db.execute(f"PRAGMA user_version = {FORMAT}")
        db.commit()


def _store_pages(
    db: sqlite3.Connection, pages: Iterable[WikiPage], words: BinaryIO
) -> tuple[int, str]:
    articles, address = 0, ""
    for page in pages:
        address, is_entity = page.site.address, page.is_entity
        row = (page.title, page.redirect, is_entity)
        if not db.execute("INSERT OR IGNORE INTO page VALUES (?, ?, ?)", row).rowcount:
            continue
        links = [(0, _anchor(page.title), page.title)]
        if is_entity:
            articles += 1
            prose = to_prose(page)
            links += [(articles, _anchor(prose.text[a:b]), to) for a, b, to in prose.links]
            hashes = [hash(word) for word in (*name_key(prose.text).split(), "end of page")]
            words.write(np.array(hashes, dtype=np.int64).tobytes())
        db.executemany("INSERT INTO link VALUES (?, ?, ?)", links)
    return articles, address


def _anchor(text: str) -> str:
    """The text as anchors are stored, or "" if it is one character, only numbers or too long."""
    key = name_key(text)
    words = key.split()
    usable = len(key) > 1 and len(words) <= MAX_WORDS and not all(map(str.isdigit, words))
    return key if usable else ""


def _keep_entity_links(db: sqlite3.Connection) -> None:
    for _ in range(MAX_REDIRECTS):
        if not db.execute(_FOLLOW_REDIRECTS).rowcount:
            break
    # In a whole wiki, a link to no page is a red link. In an extract, it is a page left out.
    (share_present,) = db.execute(
        "SELECT avg(target IN (SELECT title FROM page)) FROM link WHERE source"
    ).fetchone()
    is_whole = (share_present or 0) > _WHOLE_WIKI
    db.execute(
        """DELETE FROM link WHERE NOT coalesce(
            (SELECT is_entity FROM page WHERE title = target),
            NOT (? OR is_index_title(target)))""",
        (is_whole,),
    )
    db.execute("INSERT INTO redirect SELECT title, redirect FROM page WHERE redirect != ''")


def _store_incoming(db: sqlite3.Connection) -> None:
    rows = db.execute(
        """SELECT DISTINCT entity.id, source FROM link JOIN entity ON title = target
        WHERE source ORDER BY 1, 2"""
    )
    db.executemany(
        "INSERT INTO incoming VALUES (?, ?)",
        (
            (entity, np.fromiter((source for _, source in links), dtype="<i4").tobytes())
            for entity, links in groupby(rows, key=lambda row: row[0])
        ),
    )


def _phrase_hash(anchor: str) -> int:
    """What `_count_phrases` computes for a run of words, with the same 64-bit wrap-around."""
    value = 0
    for word in anchor.split(" "):
        value = value * _MULTIPLIER + hash(word)
    return (value + 2**63) % 2**64 - 2**63


def _store_anchors(db: sqlite3.Connection, words: BinaryIO, folder: Path, report: Progress) -> None:
    (count,) = db.execute("SELECT count(*) FROM hashed").fetchone()
    if not count:
        return
    hashes, frequency = np.memmap(folder / "anchors", np.int64, "w+", shape=(2, count))
    rows = db.execute("SELECT hash FROM hashed ORDER BY rowid")
    for start in range(0, count, _BLOCK):
        hashes[start : start + _BLOCK] = [value for (value,) in rows.fetchmany(_BLOCK)]
    total = words.tell() // _HASH_BYTES
    for start in range(0, total, _BLOCK):
        words.seek(start * _HASH_BYTES)
        block = np.frombuffer(words.read((_BLOCK + MAX_WORDS - 1) * _HASH_BYTES), dtype=np.int64)
        _count_phrases(block, hashes, frequency)
        report(_INCOMING_STORED + (1 - _INCOMING_STORED) * min(1, (start + _BLOCK) / total))
    db.create_function("frequency", 1, lambda row: int(frequency[row - 1]))
    db.execute(
        """INSERT INTO anchor SELECT anchor, links, max(links, frequency(rowid) + titles)
        FROM hashed ORDER BY anchor"""
    )


def _count_phrases(
    block: NDArray[np.int64], hashes: NDArray[np.int64], frequency: NDArray[np.int64]
) -> None:
    """Count the anchors that start in the first `_BLOCK` words of `block`."""
    phrases = block
    for length in range(1, MAX_WORDS + 1):
        values, counts = np.unique(phrases[:_BLOCK], return_counts=True)
        places = np.searchsorted(hashes, values).clip(max=len(hashes) - 1)
        known = hashes[places] == values
        frequency[places[known]] += counts[known]
        phrases = phrases[:-1] * _MULTIPLIER + block[length:]

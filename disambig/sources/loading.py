"""From a source and the user's options to a Collection."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar

from disambig.errors import InputError
from disambig.records import Collection, Gold, find_name, name_key
from disambig.sources import weps
from disambig.sources.entries import Entry, by_name, gold_of, searches_of
from disambig.sources.fetched import with_fetched
from disambig.sources.gold import gold_entries, read_gold_table, with_gold
from disambig.sources.kinds import SourceContents, read_tree
from disambig.sources.ledger import Ledger
from disambig.sources.questions import WhichColumns, WhichName, some
from disambig.sources.source_reading import SourceReading
from disambig.sources.spellings import usual_spellings
from disambig.sources.table import ENDINGS, REFERENCES, read_table
from disambig.sources.tree import DiskFile, File, MemoryFile, Tree, open_tree
from disambig.text.decoding import known_encoding

if TYPE_CHECKING:
    from pandas import DataFrame

T = TypeVar("T")
Fetch = Literal["missing", "all", "none"]
Progress = Callable[[int, int], None]

_MOST_NOTES = 20
_OTHER_ARCHIVES = (".tar", ".tar.gz", ".tgz", ".bz2", ".xz", ".rar", ".7z")


def load(
    source: "str | Path | DataFrame",
    name: str | Sequence[str] | None = None,
    *,
    collection: str | None = None,
    columns: Mapping[str, str] | None = None,
    metadata: str | Path | None = None,
    gold: str | Path | None = None,
    encoding: str | Mapping[str, str] | None = None,
    fetch: Fetch = "missing",
    progress: Progress | None = None,
    unnamed: str = "",
    ask_encoding: bool = False,
) -> Collection:
    """Read a folder, zip, table, DataFrame, list of links or single page; its kind is detected.

    name: picks one name or several, or supplies the one where the source has none.
    collection: picks one of several collections in the source.
    columns: a table's header for any of `table.COLUMNS`, as in {"url": "Enlace"}.
    metadata: a table or WePS result lists with the URLs, ranks and snippets of pages in files.
    gold: a table or WePS clusterings, in place of any gold that the source has.
    encoding: that of tables and plain text that are not Unicode, such as "cp1250"; or
        the right one for each guess, as in {"iso-8859-2": "cp1252"}.
    fetch: "missing" fetches what has only a link, "all" whatever has no saved page, afresh.
    unnamed: the name to use, without asking, for texts that are not about a person.
    ask_encoding: raises `WhichEncoding` where the encoding would have to be guessed.

    The result's `account` says what became of every file, sheet, row and link.
    What only the user can settle is raised as one of `disambig.sources.questions`.
    """
    if fetch not in ("missing", "all", "none"):
        raise InputError(f'fetch is "missing", "all" or "none", not "{fetch}".')
    typed = [name] if isinstance(name, str) else name or []
    picked = [" ".join(one.split()) for one in typed if one.strip()]
    name = picked[0] if len(picked) == 1 else ""
    path = _existing(source) if isinstance(source, str | Path) else None
    title = path.resolve().name if path else "DataFrame.json"
    reading = SourceReading(
        title=title,
        name=name,
        collection=collection,
        columns=columns or {},
        encoding=known_encoding(encoding) if isinstance(encoding, str) else "",
        settled={}
        if isinstance(encoding, str)
        else {guess: known_encoding(one) for guess, one in (encoding or {}).items()},
        ask_encoding=ask_encoding,
        links=not unnamed,
    )
    tree = _open(path, reading.ledger) if path else {title: _as_json(source)}
    both = bool(gold) and bool(metadata or ENDINGS.search(title))
    described = _leniently(lambda r: _metadata(metadata, r), reading, both) if metadata else None
    found = _leniently(lambda r: read_tree(tree, path, described, r), reading, both)
    if gold:
        labels = _leniently(lambda r: _gold(gold, r), reading, both)
        found = replace(found, published={}, labels=labels, labels_from=Path(gold).name)
    entries = _named(found.entries, name, unnamed, reading, path)
    groups = by_name(entries)
    if found.labels:
        groups = with_gold(groups, found.labels, found.labels_from, reading.notes)
    if picked:
        every = Collection(found.title, searches_of(groups, entries))
        groups = {name: groups[name] for name in every.only(picked).names}
    reading.ledger.use(place for e in entries if e.name in groups for place in e.origins)
    others = (place for e in entries if e.name not in groups for place in e.origins)
    reading.ledger.pass_over(others, "of a name that was not asked for", routine=True)
    if fetch != "none":
        groups = with_fetched(groups, fetch == "all", progress, reading.notes)
    return _collection(replace(found, entries=entries), groups, reading.ledger)


def _named(
    entries: list[Entry], given: str, unnamed: str, reading: SourceReading, path: Path | None
) -> list[Entry]:
    """Every entry with a name, and each name in one spelling."""
    spellings = usual_spellings((entry.name for entry in entries), reading.notes)
    if "" in spellings:
        others = set(spellings.values()) - {""}
        sole = others.pop() if len(others) == 1 else ""
        spellings[""] = find_name(given, list(spellings.values())) or given or sole or unnamed
        if not spellings[""]:
            raise WhichName(reading.title, _how_to_name(path))
    return [
        e if e.name == spellings[e.name] else replace(e, name=spellings[e.name]) for e in entries
    ]


def _collection(
    found: SourceContents, groups: dict[str, list[Entry]], ledger: Ledger
) -> Collection:
    gold = {}
    for name, group in groups.items():
        labelled = ((entry.page.id, entry.people) for entry in group)
        if answer := found.published.get(name_key(name)) or gold_of(labelled):
            gold[name] = answer
    account = ledger.account()
    notes = [*account.reasons(routine=False), *dict.fromkeys(ledger.notes)]
    if empty := [name for name, group in groups.items() if not group]:
        notes.insert(0, f"No pages or links are given for {some(empty)}.")
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [f"There are {len(notes) - _MOST_NOTES:,} more notes like these."]
    searches = searches_of(groups, found.entries)
    return Collection(found.title, searches, gold, tuple(notes), account)


def load_clusterings(source: str | Path) -> dict[str, Gold]:
    """WePS gold or answer files, by name: one file, a folder or a zip."""
    path = _existing(source)
    return weps.read_clusterings(_open(path, Ledger()), path.resolve().name)


def _how_to_name(path: Path | None) -> str:
    if path is None:
        return 'give it with name=, or its column with columns={"name": HEADER}'
    column = ", or its column with --column name=HEADER" if ENDINGS.search(path.name) else ""
    return f"give it with --name{column}"


def _existing(source: str | Path) -> Path:
    try:
        path = Path(source).expanduser()
        if not path.exists():  # Windows's "Copy as path" adds quotation marks
            path = Path(str(source).strip().strip("\"'")).expanduser()
        if str(source).strip() and path.exists():
            return path
    except (OSError, ValueError, RuntimeError):
        pass
    raise InputError(f"{str(source)[:300] or 'An empty path'} does not exist.")


def _as_json(frame: object) -> File:
    if not hasattr(frame, "to_json"):
        raise InputError(f"A source is a path or a DataFrame, not a {type(frame).__name__}.")
    return MemoryFile(frame.to_json(orient="records").encode())


def _open(path: Path, ledger: Ledger) -> Tree:
    if path.is_dir() or path.suffix.lower() == ".zip":
        return open_tree(path, ledger)
    if path.name.lower().endswith(_OTHER_ARCHIVES):
        raise InputError(f"{path.name} is not a zip; unpack it and give the folder.")
    file = DiskFile(str(path.resolve()))
    if not path.is_file():
        raise InputError(f"{path} is not an ordinary file or folder.")
    if not file.size():
        raise InputError(f"{path.name} is empty.")
    if not path.suffix and file.head(2) == b"PK":
        return open_tree(path, ledger)
    ledger.give("file", path.name)
    return {path.name: file}


def _leniently(read: Callable[[SourceReading], T], reading: SourceReading, shared: bool) -> T:
    """Where two tables share one choice of columns, each takes the headers that it has."""
    try:
        return read(reading)
    except WhichColumns as question:
        has = set(map(name_key, question.headers))
        own = {key: header for key, header in reading.columns.items() if name_key(header) in has}
        if not shared or own == reading.columns:
            raise
        return read(replace(reading, columns=own))


def _metadata(source: str | Path, reading: SourceReading) -> list[Entry]:
    tree = _open(_existing(source), reading.ledger)
    if lists := weps.find_weps(tree).lists or [p for p in tree if p.lower().endswith(".xml")]:
        return [entry for listed in weps.read_lists(tree, lists).values() for entry in listed]
    tables = _tables(tree, source)
    return [entry for path in tables for entry in read_table(path, tree[path], REFERENCES, reading)]


def _gold(source: str | Path, reading: SourceReading) -> list[Entry]:
    tree = _open(_existing(source), Ledger())
    if any(path.lower().endswith(".xml") for path in tree):
        return gold_entries(weps.read_clusterings(tree, Path(source).name))
    tables = _tables(tree, source)
    return [entry for path in tables for entry in read_gold_table(path, tree[path], reading)]


def _tables(tree: Tree, source: str | Path) -> list[str]:
    tables = [path for path in tree if ENDINGS.search(path) or len(tree) == 1]
    if not tables:
        raise InputError(f"{Path(source).name} holds no table and no WePS XML.")
    return tables

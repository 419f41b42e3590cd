"""Telling what kind of source a path is, and reading it as that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar

from disambig.errors import InputError
from disambig.records import Collection, Gold, name_key
from disambig.sources import weps
from disambig.sources.entries import Entry, by_name, collect
from disambig.sources.fetched import with_fetched
from disambig.sources.general import REFERENCES, Reading, own_gold, read_general, read_lone_file
from disambig.sources.gold import gold_entries, read_gold_table, with_gold
from disambig.sources.mc4weps import is_mc4weps, read_mc4weps
from disambig.sources.questions import WhichColumns, WhichName
from disambig.sources.table import ENDINGS, named, read_table
from disambig.sources.tree import DiskFile, File, MemoryFile, Tree, open_tree
from disambig.sources.weps_xml import parse

if TYPE_CHECKING:
    from pandas import DataFrame

T = TypeVar("T")
Fetch = Literal["missing", "all", "none"]
Progress = Callable[[int, int], None]

_OTHER_ARCHIVES = (".tar", ".tar.gz", ".tgz", ".bz2", ".xz", ".rar", ".7z")


def load(
    source: "str | Path | DataFrame",
    name: str | Sequence[str] | None = None,
    *,
    collection: str | None = None,
    columns: Mapping[str, str] | None = None,
    metadata: str | Path | None = None,
    gold: str | Path | None = None,
    fetch: Fetch = "missing",
    progress: Progress | None = None,
    unnamed: str = "",
) -> Collection:
    """Read a folder, zip, table, DataFrame, list of links or single page; its kind is detected.

    name: picks one name or several, or supplies the one where the source has none.
    collection: picks one of several collections in the source.
    columns: a table's header for any of `table.COLUMNS`, as in {"url": "Enlace"}.
    metadata: a table or WePS result lists with the URLs, ranks and snippets of pages in files.
    gold: a table or WePS clusterings, in place of any gold that the source has.
    fetch: "missing" fetches what has only a link, "all" whatever has no saved page.
    unnamed: the name to use, without asking, for texts that are not about a person.

    What only the user can settle is raised as one of `disambig.sources.questions`.
    """
    if fetch not in ("missing", "all", "none"):
        raise InputError(f'fetch is "missing", "all" or "none", not "{fetch}".')
    typed = [name] if isinstance(name, str) else name or []
    picked = [" ".join(one.split()) for one in typed if one.strip()]
    name = picked[0] if len(picked) == 1 else ""
    path = _existing(source) if isinstance(source, str | Path) else None
    title = path.resolve().name if path else "DataFrame.json"
    reading = Reading(title, name, collection, columns or {}, links=not unnamed)
    tree = _open(path, reading.notes) if path else {title: _as_json(source)}
    both = bool(gold) and bool(metadata or ENDINGS.search(title))
    described = _leniently(lambda r: _metadata(metadata, r), reading, both) if metadata else None
    entries, answers, labelled = _leniently(
        lambda r: _entries(tree, described, r, keep_gold=not gold), reading, both
    )
    if any(not entry.name for entry in entries):
        others = {entry.name for entry in entries} - {""}
        sole = others.pop() if len(others) == 1 else ""
        if not (name or sole or unnamed):
            raise WhichName(reading.title, _how_to_name(path))
        entries = named(entries, name or sole or unnamed)
    groups = by_name(entries)
    if gold:
        answers = {}
        labelled = _leniently(lambda r: _gold(gold, r), reading, both), Path(gold).name
    if labelled[0]:
        groups = with_gold(groups, *labelled, reading.notes)
    if picked:
        groups = {n: groups[n] for n in collect(reading.title, groups, []).only(picked).names}
    if fetch != "none":
        groups = with_fetched(groups, fetch == "all", progress, reading.notes)
    found = collect(reading.title, groups, reading.notes)
    published = {n: answers[name_key(n)] for n in groups if name_key(n) in answers}
    return replace(found, gold={**found.gold, **published})


def load_clusterings(source: str | Path) -> dict[str, Gold]:
    """WePS gold or answer files, by name: one file, a folder or a zip."""
    path = _existing(source)
    return weps.read_clusterings(_open(path, []), path.resolve().name)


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


def _open(path: Path, notes: list[str]) -> Tree:
    if path.is_dir() or path.suffix.lower() == ".zip":
        return open_tree(path, notes)
    if path.name.lower().endswith(_OTHER_ARCHIVES):
        raise InputError(f"{path.name} is not a zip; unpack it and give the folder.")
    file = DiskFile(str(path.resolve()))
    if not path.is_file():
        raise InputError(f"{path} is not an ordinary file or folder.")
    if not file.size():
        raise InputError(f"{path.name} is empty.")
    if not path.suffix and file.head(2) == b"PK":
        return open_tree(path, notes)
    return {path.name: file}


def _leniently(read: Callable[[Reading], T], reading: Reading, shared: bool) -> T:
    """Where two tables share one choice of columns, each takes the headers that it has."""
    try:
        return read(reading)
    except WhichColumns as question:
        has = set(map(name_key, question.headers))
        own = {key: header for key, header in reading.columns.items() if name_key(header) in has}
        if not shared or own == reading.columns:
            raise
        return read(replace(reading, columns=own))


def _entries(
    tree: Tree, described: list[Entry] | None, reading: Reading, keep_gold: bool
) -> tuple[list[Entry], dict[str, Gold], tuple[list[Entry], str]]:
    """The pages; gold that is taken as published; gold that is yet to be matched, and its file."""
    found = weps.find_weps(tree)
    if described is None and found.lists:
        arguments = (reading.title, reading.collection, reading.notes)
        reading.title, entries, answers = weps.read_weps(tree, found, *arguments)
        return entries, answers, ([], "")
    if described is None and is_mc4weps(tree):
        reading.title, entries = read_mc4weps(
            tree, reading.title, reading.collection, reading.notes
        )
        return entries, {}, ([], "")
    xml = {*found.lists, *found.clusterings}
    rest = {path: file for path, file in tree.items() if path not in xml}
    if not rest:
        raise InputError(
            f"{reading.title} holds only WePS {'result lists' if found.lists else 'gold files'}; "
            f"give the folder that also has the {'pages' if found.lists else 'result lists'}."
        )
    rest, labelled, source = own_gold(rest, reading)
    if found.clusterings and not labelled:
        labelled = gold_entries(weps.read_gold(tree, found.clusterings, reading.notes))
        source = "the gold XML"
    listed = None
    if described is None and len(rest) == 1:
        [(path, file)] = rest.items()
        if path.lower().endswith(".xml"):
            parse(path, file)  # says what is wrong with it, if anything is
        if "/" not in path or ENDINGS.search(path):
            listed = read_lone_file(path, file, reading)
    return listed or read_general(rest, described, reading), {}, (labelled * keep_gold, source)


def _metadata(source: str | Path, reading: Reading) -> list[Entry]:
    tree = _open(_existing(source), reading.notes)
    if lists := weps.find_weps(tree).lists or [p for p in tree if p.lower().endswith(".xml")]:
        return [entry for listed in weps.read_lists(tree, lists).values() for entry in listed]
    return [
        entry
        for path in _tables(tree, source)
        for entry in read_table(path, tree[path], reading.columns, REFERENCES, reading.notes)
    ]


def _gold(source: str | Path, reading: Reading) -> list[Entry]:
    tree = _open(_existing(source), reading.notes)
    if any(path.lower().endswith(".xml") for path in tree):
        return gold_entries(weps.read_clusterings(tree, Path(source).name))
    return [
        entry
        for path in _tables(tree, source)
        for entry in read_gold_table(path, tree[path], reading.columns, reading.notes)
    ]


def _tables(tree: Tree, source: str | Path) -> list[str]:
    tables = [path for path in tree if ENDINGS.search(path) or len(tree) == 1]
    if not tables:
        raise InputError(f"{Path(source).name} holds no table and no WePS XML.")
    return tables

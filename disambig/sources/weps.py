"""WePS-1, WePS-2 and WePS-3: result lists, pages and gold, wherever they sit in a tree."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from posixpath import basename, commonpath, dirname

from disambig.errors import InputError
from disambig.records import Gold, name_key
from disambig.sources.entries import Entry
from disambig.sources.ledger import OTHER_COLLECTION, Ledger
from disambig.sources.page_files import PageFile, PageIndex, page_files
from disambig.sources.questions import choose_folder, some
from disambig.sources.source_reading import SourceReading
from disambig.sources.tree import Tree
from disambig.sources.weps_xml import (
    CLUSTERING,
    RESULTS,
    file_name,
    parse,
    read_clustering,
    read_results,
    root_tag,
    searched_name,
)

POINTER = "web_pages.lnk"  # in the organisers' repository, it holds the address of the pages

_LIST_FOLDER = re.compile("description|metadata|search.results|web.pages|xml", re.IGNORECASE)
_GOLD_FOLDER = re.compile("gold|truth|annotation", re.IGNORECASE)
_ANSWER_FOLDER = re.compile(r"answer|baseline|system|submission|output|\bruns?\b", re.IGNORECASE)


@dataclass(frozen=True)
class WepsFiles:
    lists: list[str]
    clusterings: list[str]


def find_weps(tree: Tree) -> WepsFiles:
    paths = (p for p in tree if p.lower().endswith(".xml") and basename(p) != "metadata.xml")
    tags = {path: root_tag(tree[path]) for path in paths}
    kinds = {dirname(path): tag for path, tag in tags.items() if tag in (RESULTS, CLUSTERING)}
    for path, tag in tags.items():
        # A file too broken to tell counts as its neighbours' kind, and so is reported.
        if not tag or (tag == "html" and not basename(path)[0].isdigit()):
            folder = basename(dirname(path))
            usual = RESULTS if _LIST_FOLDER.match(folder) else ""
            tags[path] = kinds.get(
                dirname(path), CLUSTERING if _GOLD_FOLDER.search(folder) else usual
            )
    return WepsFiles(*([p for p in tags if tags[p] == kind] for kind in (RESULTS, CLUSTERING)))


def _root(path: str) -> str:
    """The folder of the collection that a result list belongs to."""
    folder = dirname(path)
    if name_key(basename(folder)) == name_key(file_name(path)):
        folder = dirname(folder)
    return dirname(folder) if _LIST_FOLDER.match(basename(folder)) else folder


def _shared(one: str, other: str) -> int:
    return len(commonpath([one, other]))


def read_lists(tree: Tree, paths: Iterable[str]) -> dict[str, list[Entry]]:
    lists = {}
    for path in paths:
        root = parse(path, tree[path])
        if root.tag != RESULTS:
            raise InputError(f"{path} is not a WePS result list: it starts with <{root.tag}>.")
        lists[path] = read_results(path, root)
    return lists


def read_weps(
    tree: Tree, found: WepsFiles, reading: SourceReading
) -> tuple[str, list[Entry], dict[str, Gold]]:
    """The chosen collection's title, its entries, and its gold by `name_key`."""
    roots = sorted({_root(path) for path in found.lists})
    root, title = choose_folder(reading.title, roots, reading.collection)
    ledger = reading.ledger

    @cache
    def distance(folder: str) -> int:
        """Negative for a folder that is nearer to this collection than to any other."""
        shared = {one: _shared(folder, one) for one in roots}
        return -1 - shared[root] if shared[root] == max(shared.values()) else 0

    own_lists = dict.fromkeys(path for path in found.lists if _root(path) == root)
    described = {*found.lists, *found.clusterings}
    files = {p: f for p, f in tree.items() if p not in described and distance(dirname(p))}
    index = PageIndex(sorted(page_files(files), key=lambda page: distance(dirname(page.path))))
    near = [path for path in found.clusterings if distance(dirname(path))]
    answers = read_gold(tree, near, ledger)

    entries: dict[str, list[Entry]] = {}
    gold = {}
    for path, listed in read_lists(tree, own_lists).items():
        if not listed or name_key(listed[0].name) in entries:
            ledger.explain(path, "it repeats a name" if listed else "it has no results")
            continue
        name, alias = listed[0].name, file_name(path)
        entries[name_key(name)] = own = []
        for entry in listed:
            saved = index.under(alias, entry.file) or index.under(name, entry.file)
            own.append(_with_file(entry, saved[0]) if saved else entry)
        if answer := answers.get(name_key(alias)) or answers.get(name_key(name)):
            gold[name_key(name)] = answer
            own[:] = (replace(entry, answer_file=answer.file) for entry in own)
    if not entries:
        raise InputError(f"{title} has WePS result lists, but no results in them.")
    flat = [entry for key in sorted(entries) for entry in entries[key]]
    referred_to = {*own_lists, *(place for entry in flat for place in entry.origins)}
    for path in tree:
        reason = "no result list refers to it" if distance(dirname(path)) else OTHER_COLLECTION
        if path not in referred_to:
            ledger.explain(path, reason, routine=True)
    if not any(entry.page.body for entry in flat):
        reading.notes.append(_without_pages(title, files))
    return title, flat, gold


def _without_pages(title: str, files: Tree) -> str:
    note = f"{title} has no saved pages, so titles and snippets stand in for them."
    for path, file in files.items():
        if basename(path) == POINTER:
            return (
                f"{note} Scores cannot be compared with published ones. The organisers give "
                f"{pointed_address(file.head())} as the pages' address."
            )
    return note


def pointed_address(pointer: bytes) -> str:
    return pointer.decode(errors="replace").strip().partition("\n")[0].strip()


def _with_file(entry: Entry, saved: PageFile) -> Entry:
    page = replace(entry.page, body=saved.body)
    return replace(entry, page=page, origins=entry.origins + saved.origins)


def _standing(path: str) -> int:
    """Of several annotations, the least is the gold."""
    folder = dirname(path)
    return 0 if "official" in folder.lower() else 1 if _GOLD_FOLDER.search(folder) else 2


def read_gold(tree: Tree, paths: Sequence[str], ledger: Ledger) -> dict[str, Gold]:
    """By the `name_key` of both the file's name and the name in it. Answers are passed over."""
    gold: dict[str, Gold] = {}
    kept = (path for path in paths if not _ANSWER_FOLDER.search(basename(dirname(path))))
    for path in paths:
        ledger.explain(path, "an answer or a second annotation, not the gold", routine=True)
    for path in _one_a_name(kept, ledger.notes):
        ledger.use([path])
        name, answer = _clustering(tree, path)
        gold[name_key(file_name(path))] = answer
        gold.setdefault(name_key(name), answer)
    return gold


def read_clusterings(tree: Tree, title: str) -> dict[str, Gold]:
    """Gold or answer files, by name."""
    found = find_weps(tree)
    paths = found.clusterings or [p for p in tree if p.lower().endswith(".xml")][:1]
    if not paths:
        raise InputError(f"{title} holds no WePS clustering files (.xml).")
    doubts: list[str] = []
    paths = _one_a_name(paths, doubts)
    if doubts:
        folders = some(sorted({dirname(path) for path in found.clusterings}))
        raise InputError(f"{title} has several files for a name; give one of {folders}.")
    return dict(_clustering(tree, path) for path in paths)


def _one_a_name(paths: Iterable[str], notes: list[str]) -> list[str]:
    chosen: dict[str, str] = {}
    for path in sorted(paths, key=_standing):
        first = chosen.setdefault(name_key(file_name(path)), path)
        if first != path and _standing(first) == _standing(path):
            notes.append(f"The gold is from {dirname(first)}, not {dirname(path)}.")
    return list(chosen.values())


def _clustering(tree: Tree, path: str) -> tuple[str, Gold]:
    root = parse(path, tree[path])
    if root.tag != CLUSTERING:
        raise InputError(f"{path} is not a WePS clustering: it starts with <{root.tag}>.")
    return searched_name(path, root), read_clustering(path, root)

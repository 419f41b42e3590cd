"""Telling what kind of source a tree of files is, and reading it as that."""

from dataclasses import dataclass, field
from pathlib import Path

from disambig.errors import InputError
from disambig.records import Gold
from disambig.sources import weps
from disambig.sources.entries import Entry
from disambig.sources.general import read_general, read_lone_file
from disambig.sources.gold import gold_entries, own_gold
from disambig.sources.mc4weps import is_mc4weps, read_mc4weps
from disambig.sources.own_reports import is_own_report
from disambig.sources.questions import some
from disambig.sources.source_reading import SourceReading
from disambig.sources.table import ENDINGS
from disambig.sources.tree import Tree
from disambig.sources.weps_xml import parse


@dataclass(frozen=True, kw_only=True)
class SourceContents:
    title: str
    entries: list[Entry]
    published: dict[str, Gold] = field(default_factory=dict)  # gold taken as it is, by `name_key`
    labels: list[Entry] = field(default_factory=list)  # gold that is yet to be matched to pages
    labels_from: str = ""


def read_tree(
    tree: Tree, source: Path | None, described: list[Entry] | None, reading: SourceReading
) -> SourceContents:
    """`source` is where the tree is on disk, and `described` what the user's metadata says."""
    # Our answers in WePS XML would pass for gold.
    tree = _without_reports(tree, [path for path in tree if path.lower().endswith(".xml")], reading)
    xml = weps.find_weps(tree)
    if described is None and xml.lists:
        title, entries, published = weps.read_weps(tree, xml, reading)
        return SourceContents(title=title, entries=entries, published=published)
    if described is None and is_mc4weps(tree):
        title, entries = read_mc4weps(tree, reading, source)
        return SourceContents(title=title, entries=entries)
    rest = _without(tree, {*xml.lists, *xml.clusterings})
    if not rest:
        raise InputError(
            f"{reading.title} holds only WePS {'result lists' if xml.lists else 'gold files'}; "
            f"give the folder that also has the {'pages' if xml.lists else 'result lists'}."
        )
    # A table of ours that is given alone is meant as a list of pages.
    if len(rest) > 1 or not ENDINGS.search(next(iter(rest))):
        rest = _without_reports(rest, list(rest), reading)
    gold_files = own_gold(rest, reading)
    reading.ledger.use(gold_files)
    labels = [entry for listed in gold_files.values() for entry in listed]
    labels_from = some(list(gold_files))
    if xml.clusterings and not labels:
        labels = gold_entries(weps.read_gold(tree, xml.clusterings, reading.ledger))
        labels_from = "the gold XML"
    entries = _read_rest(_without(rest, set(gold_files)), described, reading)
    return SourceContents(
        title=reading.title, entries=entries, labels=labels, labels_from=labels_from
    )


def _read_rest(tree: Tree, described: list[Entry] | None, reading: SourceReading) -> list[Entry]:
    if described is None and len(tree) == 1:
        [(path, file)] = tree.items()
        if path.lower().endswith(".xml"):
            parse(path, file)  # This says what is wrong with it, if anything is.
        if ("/" not in path or ENDINGS.search(path)) and (
            entries := read_lone_file(path, file, reading)
        ):
            return entries
    return read_general(tree, described, reading)


def _without(tree: Tree, paths: set[str]) -> Tree:
    return {path: file for path, file in tree.items() if path not in paths}


def _without_reports(tree: Tree, among: list[str], reading: SourceReading) -> Tree:
    reports = {path for path in among if is_own_report(tree[path])}
    if len(reports) == len(tree):
        raise InputError(f"{reading.title} holds only Disambig's own results; give their source.")
    for path in reports:
        reading.ledger.explain(path, "results that Disambig wrote", routine=True)
    return _without(tree, reports)

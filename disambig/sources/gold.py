"""Gold that comes apart from the pages: WePS clusterings, a table, or MC4WePS's lines."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from disambig.errors import InputError
from disambig.records import Gold, Page, find_name, name_key
from disambig.sources.entries import Entry, unpadded
from disambig.sources.mc4weps import has_label_lines, read_labels
from disambig.sources.page_files import split_ending
from disambig.sources.questions import some
from disambig.sources.rows import Required
from disambig.sources.source_reading import SourceReading
from disambig.sources.table import ENDINGS, read_table
from disambig.sources.tree import File, Tree
from disambig.text.urls import url_key

REQUIRED: Required = [("id", "file", "url", "rank"), "person"]
_GOLD_FILE = re.compile(
    r"(?i)(?:^|/)[^/]*(?:gold|truth)[^/]*\.(?:txt|csv|tsv|xlsx?|jsonl?)(?:\.gz)?$"
)


def read_gold_table(path: str, file: File, reading: SourceReading) -> list[Entry]:
    if not has_label_lines(file):
        return read_table(path, file, REQUIRED, reading.apart())
    return [
        Entry(name=name, page=Page(page), file=page, people=tuple(people))
        for (name, page), people in read_labels(path, file).items()
    ]


def own_gold(tree: Tree, reading: SourceReading) -> dict[str, list[Entry]]:
    """The labels in each of the tree's files that is called gold and has any."""
    found = {}
    for path in filter(_GOLD_FILE.search, tree if len(tree) > 1 else ()):
        try:
            found[path] = read_gold_table(
                path, tree[path], replace(reading, columns={}, ask_encoding=False)
            )
        except InputError as error:  # It is then read as any other file: a page about Goldberg.
            if ENDINGS.search(path) and not reading.columns:
                reading.notes.append(f"Not used as gold: {error}")
    return found


def gold_entries(gold: Mapping[str, Gold]) -> list[Entry]:
    return [
        Entry(name=name, page=Page(page), file=page, people=(label,), answer_file=answer.file)
        for name, answer in gold.items()
        for label, pages in [
            *((str(n), p) for n, p in enumerate(answer.people)),
            ("NR", answer.discarded),
        ]
        for page in sorted(pages)
    ]


def _references(entry: Entry) -> list[str]:
    """What a page may be known by, the surest first."""
    stem = split_ending(entry.file.replace("\\", "/"))[0].removesuffix("/index").rpartition("/")[2]
    found = [unpadded(entry.page.id), entry.file, unpadded(stem), url_key(entry.page.url)]
    return [reference.lower() for reference in found if reference]


def _owners(labelled: set[str], names: Iterable[str]) -> dict[str, str | None]:
    """For each name in the gold, the collection's spelling of it; None if it lacks the name."""
    alike: dict[str, list[str]] = {}
    for name in names:
        alike.setdefault(name_key(name), []).append(name)
    return {name: find_name(name, alike.get(name_key(name), [])) for name in labelled} | {"": ""}


def with_gold(
    groups: dict[str, list[Entry]], labelled: list[Entry], source: str, notes: list[str]
) -> dict[str, list[Entry]]:
    """The same entries with the labels of `labelled` in place of their own."""
    places: dict[tuple[str, str], tuple[str, str] | None] = {}
    for name, entries in groups.items():
        places |= {(name, unpadded(e.page.id).lower()): (name, e.page.id) for e in entries}
        for entry in entries:
            place = (name, entry.page.id)
            for reference in _references(entry):
                places.setdefault((name, reference), place)
                # Without a name, a reference counts only if no other name's page has it.
                if (places.setdefault(("", reference), place) or place)[0] != name:
                    places["", reference] = None
    owners = _owners({entry.name for entry in labelled}, groups)
    people: dict[tuple[str, str], tuple[str, ...]] = {}
    files: dict[str, str] = {}
    missed: list[str] = []
    for entry in labelled:
        if (key := owners[entry.name]) is None:
            continue
        if found := next(filter(None, (places.get((key, r)) for r in _references(entry))), None):
            people[found] = people.get(found, ()) + entry.people
            files[found[0]] = entry.answer_file
        elif entry.people not in ((), ("NR",)):
            missed.append(entry.where or f"{entry.name}, page {entry.page.id}")
    if not people:
        raise InputError(
            f"{source} matches no page: it needs each page's name, and its id, file or URL."
        )
    if unknown := sorted(name for name, owner in owners.items() if owner is None):
        notes.append(f"{source} also has labels for names that have no pages: {some(unknown)}.")
    if missed:
        notes.append(f"{len(missed):,} of the labels in {source} match no page: {some(missed, 5)}.")
    return {
        name: [
            replace(
                entry,
                people=people.get((name, entry.page.id), ()),
                answer_file=files.get(name) or entry.answer_file,
            )
            for entry in entries
        ]
        for name, entries in groups.items()
    }

"""Gold that comes apart from the pages: WePS clusterings, a table, or MC4WePS's lines."""

from collections.abc import Mapping
from dataclasses import replace

from disambig.errors import InputError
from disambig.records import Gold, Page, name_key
from disambig.sources.entries import Entry, unpadded
from disambig.sources.mc4weps import has_label_lines, read_labels
from disambig.sources.page_files import folder_key, split_ending
from disambig.sources.rows import Required
from disambig.sources.table import read_table
from disambig.sources.tree import File
from disambig.text.urls import url_key

REQUIRED: Required = [("id", "file", "url", "rank"), "person"]


def read_gold_table(
    path: str, file: File, columns: Mapping[str, str], notes: list[str]
) -> list[Entry]:
    if not has_label_lines(file):
        return read_table(path, file, columns, REQUIRED, notes)
    labels = read_labels(path, file).items()
    return [Entry(name, Page(page), page, tuple(people)) for (name, page), people in labels]


def gold_entries(gold: Mapping[str, Gold]) -> list[Entry]:
    return [
        Entry(name, Page(page), page, (label,), answer_file=answer.file)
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


def with_gold(
    groups: dict[str, list[Entry]], labelled: list[Entry], source: str, notes: list[str]
) -> dict[str, list[Entry]]:
    """The same entries with the labels of `labelled` in place of their own."""
    places: dict[tuple[str, str], tuple[str, str] | None] = {}
    for name, entries in groups.items():
        places |= {
            (name_key(name), unpadded(e.page.id).lower()): (name, e.page.id) for e in entries
        }
        for entry in entries:
            place = (name, entry.page.id)
            for reference in _references(entry):
                places.setdefault((folder_key(name), reference), place)
                # Without a name, a reference counts only if no other name's page has it.
                if (places.setdefault(("", reference), place) or place)[0] != name:
                    places["", reference] = None
    names = set(map(name_key, groups)) | {""}
    people: dict[tuple[str, str], tuple[str, ...]] = {}
    files: dict[str, str] = {}
    missed = 0
    for entry in labelled:
        key = folder_key(entry.name)
        if found := next(filter(None, (places.get((key, r)) for r in _references(entry))), None):
            people[found] = people.get(found, ()) + entry.people
            files[found[0]] = entry.answer_file
        else:
            missed += key in names and entry.people not in ((), ("NR",))
    if not people:
        raise InputError(
            f"{source} matches no page: it needs each page's name, and its id, file or URL."
        )
    if missed:
        notes.append(f"{missed:,} of the labels in {source} match no page.")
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

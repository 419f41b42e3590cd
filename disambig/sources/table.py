"""A table with a row for each page."""

import gzip
import json
from pathlib import Path

from disambig.records import Collection, Gold, Page, Search


def read_table(path: Path) -> Collection:
    pages: dict[str, list[Page]] = {}
    people: dict[str, dict[str, set[str]]] = {}
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            columns = (row.get(key) or "" for key in ("id", "url", "title", "snippet", "text"))
            pages.setdefault(row["name"], []).append(Page(*columns))
            for person in row.get("person") or []:
                people.setdefault(row["name"], {}).setdefault(person, set()).add(row["id"])
    gold = {name: Gold(tuple(map(frozenset, found.values()))) for name, found in people.items()}
    return Collection(path.name, tuple(Search(n, tuple(p)) for n, p in pages.items()), gold)

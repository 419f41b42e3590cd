"""Fetch the pages that a source only links to."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice

from disambig.records import Collection, Page, check_page_count
from disambig.sources.entries import Entry, combined
from disambig.text.urls import url_key
from disambig.wording import counted

_FAILURE_NOTE = re.compile(r"(?P<name>.+): [\d,]+ of [\d,]+ links? could not be fetched \(.*", re.S)


def with_fetched(
    groups: dict[str, list[Entry]],
    every_unsaved: bool,
    progress: Callable[[int, int], None] | None,
    notes: list[str],
) -> dict[str, list[Entry]]:
    """All names' links in one go: a table of many names has too few for each to fill the wait.

    `every_unsaved` also fetches the rows that have a snippet or a text, and goes past the cache.
    """

    def is_due(entry: Entry) -> bool:
        return entry.wanted or (every_unsaved and bool(entry.page.url) and not entry.page.body)

    due = {name: [e.page for e in entries if is_due(e)] for name, entries in groups.items()}
    owners = [name for name, pages in due.items() for _ in pages]
    if not owners:
        return groups
    for name, entries in groups.items():
        if due[name]:
            check_page_count(name, len(entries))
    from disambig.sources.web import fetch_pages

    asked = [page for pages in due.values() for page in pages]
    arrived = iter(fetch_pages(owners, asked, progress, afresh=every_unsaved))
    filled = {}
    for name, entries in groups.items():
        pages = {page.id: page for page in islice(arrived, len(due[name]))}
        filled[name] = _filled(entries, pages, notes)
        notes += failure_notes(name, (entry.page for entry in filled[name]))
    return filled


def _filled(entries: list[Entry], fetched: dict[str, Page], notes: list[str]) -> list[Entry]:
    """The entries with their pages. Two different links that led to one page become one entry."""
    kept: dict[str, Entry] = {}  # by id
    first_at: dict[str, Entry] = {}  # by where its link led, as it was before
    for given in entries:
        entry = replace(given, page=fetched.get(given.page.id, given.page))
        first = first_at.setdefault(url_key(entry.page.url), given) if given.wanted else given
        if url_key(first.page.url) == url_key(given.page.url):
            kept[given.page.id] = entry
            continue
        both = combined(kept[first.page.id], entry)
        page = replace(both.page, problem="") if both.page.body else both.page
        kept[first.page.id] = replace(both, page=page)
        notes.append(
            f"{given.name}: {given.page.url} and {first.page.url} lead to one page, "
            f"which is page {page.id}."
        )
    return list(kept.values())


def failure_notes(name: str, pages: Iterable[Page]) -> list[str]:
    """A note on the name's links that could not be fetched, if there are any."""
    tried = [page for page in pages if page.url and (page.fetched or page.problem)]
    if not (failed := [page for page in tried if page.problem]):
        return []
    return [
        f"{name}: {len(failed):,} of {counted(len(tried), 'link')} could not be fetched "
        f"(page {failed[0].id}: {failed[0].problem})."
    ]


def with_current_notes(collection: Collection) -> Collection:
    """A saved note on failed links is made anew, since pages may have been mended meanwhile."""
    pages = {search.name: search.pages for search in collection}
    notes = []
    for note in collection.notes:
        if found := _FAILURE_NOTE.fullmatch(note):
            notes += failure_notes(found["name"], pages.get(found["name"], ()))
        else:
            notes.append(note)
    return replace(collection, notes=tuple(notes))

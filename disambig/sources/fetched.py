"""Fetch the pages that a source only links to."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from disambig.records import check_page_count
from disambig.sources.entries import Entry
from disambig.wording import counted


def with_fetched(
    groups: dict[str, list[Entry]],
    every_unsaved: bool,
    progress: Callable[[int, int], None] | None,
    notes: list[str],
) -> dict[str, list[Entry]]:
    """All names' links in one go: a table of many names has too few for each to fill the wait."""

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

    arrived = iter(fetch_pages(owners, [p for pages in due.values() for p in pages], progress))
    filled = {}
    for name, entries in groups.items():
        pages = {page.id: page for page in islice(arrived, len(due[name]))}
        if failed := [page for page in pages.values() if page.problem]:
            notes.append(
                f"{name}: {len(failed):,} of {counted(len(pages), 'link')} could not be fetched "
                f"(page {failed[0].id}: {failed[0].problem})."
            )
        filled[name] = [replace(e, page=pages.get(e.page.id, e.page)) for e in entries]
    return filled

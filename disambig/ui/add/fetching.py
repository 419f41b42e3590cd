"""Fetch links into a new search or into the open one."""

from collections.abc import Sequence

import streamlit as st

from disambig.records import Collection, Page, Search
from disambig.sources.questions import some
from disambig.sources.web.addresses import page_key
from disambig.sources.web.fetch import fetch_pages
from disambig.sources.web.pasted import without_repeats
from disambig.text.urls import url_key
from disambig.ui import state
from disambig.ui.add import jobs
from disambig.ui.add.jobs import Added
from disambig.ui.shell import explaining_errors
from disambig.ui.text import plain
from disambig.wording import counted


def fetch_new(name: str, pages: Sequence[Page], note: str = "") -> None:
    """Into a new search, unless the user would rather add to one that has this name."""
    if saved := state.store().saved_search(name):
        _add_or_start(*saved, pages, note)
    else:
        _start_search(name, pages, note)


@st.dialog("You already have a search for this name")
def _add_or_start(source: str, name: str, pages: Sequence[Page], note: str) -> None:
    kept, _ = state.store().counts(source).get(name, (0, 0))
    st.write(
        f"**{plain(name)}** has {counted(kept, 'page')}. If you add these links to it, all the "
        "pages are sorted together, and any corrections that you made still hold."
    )
    with explaining_errors(), st.container(horizontal=True):
        if st.button("Add to that search", type="primary"):
            state.choose(source=source, name=name)
            fetch_more(pages, note)
        if st.button("Start a separate search"):
            _start_search(name, pages, note)


def _start_search(name: str, pages: Sequence[Page], note: str) -> None:
    workspace = state.store()

    def work() -> Added:
        notes = [note]
        search = Search(name, tuple(without_repeats(fetch_pages(name, pages), notes)))
        return Added(source=workspace.save(Collection(name, (search,))), note=" ".join(notes))

    jobs.start(work)


def fetch_more(pages: Sequence[Page], note: str = "") -> None:
    """Into the open search, leaving out the pages that it has."""
    here = {page_key(page.url) for page in state.search().pages if page.body or page.text}
    new = [page for page in pages if page_key(page.url) not in here]
    if known := len(pages) - len(new):
        note = f"Left out {counted(known, 'link')} that this search already has. {note}"
    workspace, source, name = state.store(), saved_source(), state.search().name

    def work() -> Added:
        notes = [note]
        arrived = without_repeats(fetch_pages(name, new), notes)
        workspace.add_pages(source, name, [p for p in arrived if page_key(p.url) not in here])
        if led_here := [url_key(page.url) for page in arrived if page_key(page.url) in here]:
            notes.append(f"Some links led to pages that this search already has: {some(led_here)}.")
        return Added(source=source, name=name, note=" ".join(notes))

    jobs.start(work)


def fetch_again(pages: Sequence[Page]) -> None:
    """In place of the same pages of the open search."""
    workspace, source, name = state.store(), saved_source(), state.search().name

    def work() -> Added:
        workspace.add_pages(source, name, fetch_pages(name, pages, afresh=True), by_id=True)
        return Added(source=source, name=name, stay=True)

    jobs.start(work)


def saved_source() -> str:
    """The id of the open search in the workspace. One that is read from files is first copied."""
    state.add_pages([])
    return state.source().id

"""Fetch links into a new search or into the open one."""

from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st

from disambig.account import Account, Omission
from disambig.records import Collection, Page, Search
from disambig.sources.web.addresses import page_key
from disambig.sources.web.fetch import fetch_pages
from disambig.sources.web.pasted import REPEAT, without_repeats
from disambig.ui import state
from disambig.ui.add import jobs
from disambig.ui.add.jobs import Added
from disambig.ui.shell import explaining_errors
from disambig.ui.text import plain
from disambig.wording import counted


@dataclass(frozen=True, kw_only=True)
class Links:
    """The pages to fetch, and what to tell the user about the list that they came from."""

    pages: Sequence[Page]
    left_out: Sequence[Omission] = ()
    note: str = ""


def fetch_new(name: str, links: Links) -> None:
    """Into a new search, unless the user would rather add to one that has this name."""
    if saved := state.store().saved_search(name):
        _add_or_start(*saved, links)
    else:
        _start_search(name, links)


@st.dialog("You already have a search for this name")
def _add_or_start(source: str, name: str, links: Links) -> None:
    kept, _ = state.store().counts(source).get(name, (0, 0))
    st.write(
        f"**{plain(name)}** has {counted(kept, 'page')}. If you add these links to it, all the "
        "pages are sorted together, and any corrections that you made still hold."
    )
    with explaining_errors(), st.container(horizontal=True):
        if st.button("Add to that search", type="primary"):
            state.choose(source=source, name=name)
            fetch_more(links)
        if st.button("Start a separate search"):
            _start_search(name, links)


def _start_search(name: str, links: Links) -> None:
    workspace, settings = state.store(), state.config()

    def work() -> Added:
        repeats: list[Omission] = []
        pages = without_repeats(fetch_pages(name, links.pages), repeats)
        source = workspace.save(Collection(name, (Search(name, tuple(pages)),)), settings=settings)
        return _added(links, source=source, name=name, used=len(pages), repeats=repeats)

    jobs.start(work)


def fetch_more(links: Links) -> None:
    """Into the open search, leaving out the pages that it has."""
    here = {page_key(page.url) for page in state.search().pages if page.body or page.text}
    workspace, source, name = state.store(), saved_source(), state.search().name
    repeats: list[Omission] = []

    def new(pages: Sequence[Page]) -> list[Page]:
        known = [page.url for page in pages if page_key(page.url) in here]
        repeats.extend(Omission(kind="link", place=url, reason=REPEAT) for url in known)
        return [page for page in pages if page_key(page.url) not in here]

    def work() -> Added:
        # A short link shows only once it is fetched that it leads to a known page.
        pages = new(without_repeats(fetch_pages(name, new(links.pages)), repeats))
        workspace.add_pages(source, name, pages)
        return _added(links, source=source, name=name, used=len(pages), repeats=repeats)

    jobs.start(work)


def _added(links: Links, *, source: str, name: str, used: int, repeats: list[Omission]) -> Added:
    account = Account(used={"link": used}, left_out=(*links.left_out, *repeats))
    note = " ".join([links.note, *account.reasons(routine=False)])
    return Added(source=source, name=name, note=note, account=account)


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

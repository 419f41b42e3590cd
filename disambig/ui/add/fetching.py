"""Fetching with live progress. It runs in the background, so a stray click loses nothing."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import islice

import streamlit as st
from markupsafe import Markup

from disambig.records import Collection, Page, Search
from disambig.sources.web.addresses import page_key
from disambig.sources.web.fetch import Fetching, keeping_pages
from disambig.ui import state
from disambig.ui.add.status import announce, status_row, status_table
from disambig.ui.server import is_shared
from disambig.ui.text import plain, show
from disambig.wording import counted

_JOB = "add.job"
_LATEST = 12


@dataclass(frozen=True)
class _Job:
    fetching: Fetching
    source: str  # of the search that the pages go to; "" for a new one
    again: bool
    note: str


def private_when_shared() -> AbstractContextManager[None]:
    """Visitors to a shared app would learn from its cache what others had fetched, and when."""
    return keeping_pages(not is_shared())


def fetch_new(name: str, pages: Sequence[Page], note: str = "") -> None:
    """Into a new search, unless the user would rather add to one that has this name."""
    if saved := state.store().saved_search(name):
        _add_or_start(*saved, pages, note)
    else:
        _start(_Job(Fetching(name, pages), "", False, note))


@st.dialog("You already have a search for this name")
def _add_or_start(source: str, name: str, pages: Sequence[Page], note: str) -> None:
    kept, _ = state.store().counts(source).get(name, (0, 0))
    st.write(
        f"**{plain(name)}** has {counted(kept, 'page')}. If you add these links to it, all the "
        "pages are sorted together, and any corrections that you made still hold."
    )
    with st.container(horizontal=True), private_when_shared():
        if st.button("Add to that search", type="primary"):
            state.choose(source=source, name=name)
            fetch_more(pages, note)
        if st.button("Start a separate search"):
            _start(_Job(Fetching(name, pages), "", False, note))


def fetch_more(pages: Sequence[Page], note: str = "") -> None:
    """Into the open search, leaving out the pages that it has."""
    search = state.search()
    here = {page_key(page.url) for page in search.pages if page.body or page.text}
    new = [page for page in pages if page_key(page.url) not in here]
    if known := len(pages) - len(new):
        note = f"Left out {counted(known, 'link')} that this search already has. {note}"
    _start(_Job(Fetching(search.name, new), state.chosen("source"), False, note))


def fetch_again(pages: Sequence[Page]) -> None:
    """Past the cache, which would only give the same wall again."""
    with keeping_pages(False):
        _start(_Job(Fetching(state.search().name, pages), state.chosen("source"), True, ""))


def _start(job: _Job) -> None:
    st.session_state[_JOB] = job
    st.rerun()


def is_fetching() -> bool:
    return _JOB in st.session_state


def follow_fetching() -> None:
    """Show progress until the last page has arrived, then save the pages."""
    job: _Job = st.session_state[_JOB]
    fetching, total = job.fetching, len(job.fetching.asked)
    st.subheader(f"Fetching pages for {plain(fetching.name)}", anchor=False)
    bar = st.progress(0.0)
    st.button("Stop and use what has arrived", on_click=fetching.stop)
    latest, drawn = st.empty(), -1
    while not fetching.wait(0.2):
        finished = fetching.finished.copy()
        # Drawing is also what lets Streamlit notice a click.
        bar.progress(len(finished) / total, f"{len(finished):,} of {total:,}")
        if len(finished) != drawn:
            drawn = len(finished)
            with latest:
                show(_latest(fetching.asked, finished))
    bar.progress(1.0, "Reading the pages…")
    try:
        _save(job)
    finally:
        del st.session_state[_JOB]
    announce(job.note, stay=job.again)
    st.rerun()


def _latest(asked: Sequence[Page], finished: dict[int, Page]) -> Markup:
    waiting = (page for position, page in enumerate(asked) if position not in finished)
    rows = [status_row(page.url, "", "Waiting…", "waiting") for page in islice(waiting, 3)]
    for page in islice(reversed(finished.values()), _LATEST - len(rows)):
        mark = "failed" if page.problem else "good"
        rows.append(status_row(page.url, "", page.problem or "Fetched", mark))
    return status_table(rows)


def _save(job: _Job) -> None:
    name, pages = job.fetching.name, job.fetching.pages()
    if job.source:
        state.choose(source=job.source, name=name)
        state.add_pages(pages, by_id=job.again)
    else:
        state.save(Collection(name, (Search(name, tuple(pages)),)))

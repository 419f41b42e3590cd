"""Adding pages in the background, so that it outlasts a click, another screen and a reload."""

import secrets
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import streamlit as st
from markupsafe import Markup

from disambig.account import Account
from disambig.errors import InputError
from disambig.sources.web.fetch import Fetching, keeping_pages, watching
from disambig.ui import state
from disambig.ui.add.status import announce, status_row, status_table
from disambig.ui.choices import warn
from disambig.ui.controls import in_url
from disambig.ui.server import is_shared
from disambig.ui.text import plain, show

_CHOICE = "job"  # also in the URL, by which a reloaded tab finds its job again
_REDRAW_SECONDS = 0.4
_ROWS, _WAITING_ROWS = 12, 3


@dataclass(frozen=True, kw_only=True)
class Added:
    """Where the pages were saved, and what to say about it."""

    source: str
    name: str = ""
    note: str = ""
    stay: bool = False  # on this screen, even if there is nothing to explain
    account: Account | None = None


class Job:
    """Runs `work` in a thread, where it can neither draw nor use the session's state."""

    def __init__(self, work: Callable[[], Added], *, use_cache: bool) -> None:
        self.fetching: Fetching | None = None
        self.outcome: Future[Added] = Future()
        self.under_way = threading.Event()  # fetching has begun, or the work is over
        threading.Thread(target=self._run, args=(work, use_cache), daemon=True).start()

    def _run(self, work: Callable[[], Added], use_cache: bool) -> None:
        try:
            with keeping_pages(use_cache), watching(self._watch):
                self.outcome.set_result(work())
        except Exception as error:
            self.outcome.set_exception(error)
        self.fetching = None  # it holds every page
        self.under_way.set()

    def _watch(self, fetching: Fetching) -> None:
        self.fetching = fetching
        self.under_way.set()


# By workspace and id. A session is too short-lived to hold them.
_jobs: dict[tuple[Path, str], Job] = {}


def _key() -> tuple[Path, str]:
    return state.store().folder, state.chosen(_CHOICE)


def current_job() -> Job | None:
    return _jobs.get(_key())


def start(work: Callable[[], Added]) -> None:
    """Redraw with its progress or result. An error from before any fetching is raised here."""
    state.choose(**{_CHOICE: secrets.token_hex(8)})
    in_url(_CHOICE, state.chosen(_CHOICE))
    # Visitors to a shared app would learn from its cache what others had fetched, and when.
    job = _jobs[_key()] = Job(work, use_cache=not is_shared())
    with st.spinner("Reading…"):
        job.under_way.wait()
    if job.outcome.done():
        _finish(job)
    st.rerun()


def follow(job: Job) -> None:
    """Show progress until the pages are saved, and then open them."""
    if wait([job.outcome], _REDRAW_SECONDS).done:
        try:
            _finish(job)
        except InputError as error:
            warn(f"The pages were not added. {error}")
        st.rerun()
    in_url(_CHOICE, state.chosen(_CHOICE))
    _progress(job)


def _finish(job: Job) -> None:
    """The job is forgotten last, so that a run which is interrupted here is made up for."""
    if not job.outcome.exception():
        added = job.outcome.result()
        state.choose(source=added.source, name=added.name, person="")
        announce(added.note, stay=added.stay, account=added.account)
    _jobs.pop(_key(), None)
    in_url(_CHOICE, "")
    job.outcome.result()


@st.fragment(run_every=_REDRAW_SECONDS)
def _progress(job: Job) -> None:
    if job.outcome.done():
        st.rerun()
    if not (fetching := job.fetching):
        st.subheader("Reading…", anchor=False)
        return
    done, total = len(fetching.finished), len(fetching.asked)
    whose = f" for {plain(fetching.name)}" if fetching.name else ""
    st.subheader(f"Fetching pages{whose}", anchor=False)
    st.progress(done / max(total, 1), f"{done:,} of {total:,}")
    st.button("Stop and use what has arrived", on_click=fetching.stop)
    st.caption("You can go to another screen meanwhile. The pages are saved when all are here.")
    show(_latest(fetching))


def _latest(fetching: Fetching) -> Markup:
    finished = fetching.finished.copy()
    waiting = (page for position, page in enumerate(fetching.asked) if position not in finished)
    rows = [
        status_row(page.url, "", "Waiting…", "waiting") for page in islice(waiting, _WAITING_ROWS)
    ]
    for page in islice(reversed(finished.values()), _ROWS - len(rows)):
        mark = "failed" if page.problem else "good"
        rows.append(status_row(page.url, "", page.problem or "Fetched", mark))
    return status_table(rows)

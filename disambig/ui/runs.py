"""Start, watch and stop work over the whole collection."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import streamlit as st

from disambig.explain.survey import survey
from disambig.features.corpus import Corpus
from disambig.records import Search, digest
from disambig.runs.background import Run
from disambig.runs.tasks import Task, unfinished
from disambig.ui import state
from disambig.ui.text import plain
from disambig.wording import counted

UNASKED_PAGES = 400  # A run over so few starts by itself.
_WORTH_WAITING_FOR = 1.5  # seconds; a run as short as this needs no progress bar
_MOST_FAILURES = 5


def collection_key() -> str:
    with st.spinner("Looking over the collection…"):
        return digest(*(search.digest for search in state.collection()))


@st.cache_resource(max_entries=40, show_spinner=False)
def task(collection: str, what: str, _compute: Callable[[Corpus], Any]) -> Task:
    """The one Task for `what`, so that results outlast reruns and changes to other tasks."""
    return Task(_compute)


def survey_task(collection: str) -> Task:
    return task(collection, "survey", survey)


def redo(stale: Task, name: str) -> None:
    """Forget one name's result, so that the next `finish` works it out again."""
    stale.results.pop(name, None)
    if run := st.session_state.pop("run", None):
        run.stop()


def begin(tasks: Sequence[Task], searches: Sequence[Search]) -> None:
    st.session_state["run"] = Run(tasks, searches)


def finish(
    tasks: Sequence[Task], searches: Sequence[Search], verb: str, unasked_pages: int = UNASKED_PAGES
) -> bool:
    """Offer to do what is left of the tasks; a small job starts by itself. False while it runs."""
    run: Run | None = st.session_state.get("run")
    if run and list(run.tasks) != list(tasks):
        run.stop()
        run = None
    left = unfinished(tasks, searches)
    start = partial(begin, tasks, searches)
    if left and not run and sum(len(search.pages) for search in left) <= unasked_pages:
        start()
        (run := st.session_state["run"]).finished(_WORTH_WAITING_FOR)
    if run and not run.stopped and not run.finished():
        _watch(run, searches)
        return False
    if run and run.error:
        st.error(plain(f"The run broke off. {run.error}"))
    if left := unfinished(tasks, searches):
        done, pages = len(searches) - len(left), sum(len(search.pages) for search in left)
        with st.container(horizontal=True, vertical_alignment="center"):
            label = (
                f"{verb} the other {len(left):,}"
                if done
                else f"{verb} {counted(len(left), 'name')}"
            )
            st.button(label, type="primary", icon=":material/play_arrow:", on_click=start)
            so_far = f"Done so far: {done:,} of {counted(len(searches), 'name')}. " if done else ""
            st.caption(f"{so_far}{counted(pages, 'page')} to go. You can stop at any time.")
    _failures(tasks, start)
    return True


@st.fragment(run_every=0.7)
def _watch(run: Run, searches: Sequence[Search]) -> None:
    if run.stopped or run.finished():
        st.rerun()
    done = len(searches) - len(unfinished(run.tasks, searches))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.progress(done / len(searches), f"{done:,} of {counted(len(searches), 'name')} done")
        st.button("Stop", icon=":material/stop:", on_click=run.stop)


def _failures(tasks: Sequence[Task], start: Callable[[], None]) -> None:
    names: dict[str, dict[str, None]] = {}
    for failure in (failure for one in tasks for failure in one.failures()):
        names.setdefault(failure.reason, {})[failure.name] = None
    for reason, failed in list(names.items())[:_MOST_FAILURES]:
        who = ", ".join(failed) if len(failed) < 4 else counted(len(failed), "name")
        st.warning(plain(f"Left out {who}: {reason}"))
    if len(names) > _MOST_FAILURES:
        st.caption(f"And {counted(len(names) - _MOST_FAILURES, 'other failure')}.")

    def retry() -> None:
        for one in tasks:
            for failure in one.failures():
                one.results.pop(failure.name, None)
        start()

    if names:
        st.button("Try those again", on_click=retry)

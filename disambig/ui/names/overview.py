"""Every name of the open collection at a glance, and one file for them all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import streamlit as st

from disambig.clustering import UNSURE, Clustering
from disambig.export import Result, export
from disambig.export.captions import file_stem
from disambig.export.sheets import split_reference, with_own
from disambig.matching.verdicts import NO_DETAILS, Matching
from disambig.pipeline import run_key
from disambig.runs.lists import NameFindings, WorkedSearch, examine, work_key
from disambig.runs.tasks import Task
from disambig.ui import controls, runs, state
from disambig.ui.download_menu import download_menu
from disambig.ui.match.people_sought import subjects_for
from disambig.ui.models import prepare
from disambig.ui.names import progress
from disambig.ui.names.progress import Stop
from disambig.ui.own_settings import usual_config
from disambig.wording import counted
from disambig.workspace.history import Work

_UNASKED_PAGES = 1_000
_COLUMNS = {
    "Pages": "Pages that have this name.",
    "People": "How many different people those pages seem to be about.",
    "Matches": "Pages that are about your person.",
    "To check": "Pages that Disambig is unsure of, and that you have not answered for yet.",
    "Unknown": "Pages that could not be read, or that say too little to tell.",
}


@dataclass
class _Kept:
    """The results outlast the visit to a name; only a name whose work has changed is redone."""

    task: Task = field(default_factory=lambda: Task(examine, reads=False))
    made_from: dict[str, str] = field(default_factory=dict)  # by name, a key of settings and work
    waits_for_models: bool = True


def overview() -> None:
    kept = _kept(runs.collection_key(), state.store().folder, state.source().id)
    searches, task = _worked_searches(kept), kept.task
    _forget_changed(kept, searches)
    with st.container():  # One element however the run stands, so that the table stays in place.
        is_at_rest = runs.finish([task], searches, "Go through", _UNASKED_PAGES)
        if done := is_at_rest and all(map(task.is_done, searches)):
            _fetch_awaited_models(kept, searches)
    # While the work runs the table is not redrawn, so it must not say what is done.
    pending = "Not done yet" if is_at_rest else None
    unsought = NO_DETAILS if any(search.work.subjects for search in searches) else None
    rows = [
        row
        for search in searches
        for row in _rows(search, task.results.get(search.name), pending=pending, unsought=unsought)
    ]
    stops = [stop for stop, _ in rows]
    progress.remember(stops)
    with st.container(horizontal=True, vertical_alignment="center"):
        if done:
            st.markdown(_summary([cells for _, cells in rows]), width="stretch")
        # Under a progress bar, the button would move away from the pointer as the run ends.
        first = next((stop for stop in stops if stop.to_check), None) if is_at_rest else None
        if first and st.button("Next to check", type="primary", icon=":material/skip_next:"):
            progress.visit(first)
        if done:
            _downloads([one for search in searches for one in _results(search, task)])
    filled = {key for _, cells in rows for key, value in cells.items() if value is not None}
    table = [{key: cells[key] for key in cells if key in filled} for _, cells in rows]
    columns = {
        heading: st.column_config.NumberColumn(help=meaning, format="%d")
        for heading, meaning in _COLUMNS.items()
    }
    st.caption("Click a row to open it, or a heading to sort by it.")
    controls.sortable(table, "All names", columns, lambda row: progress.visit(stops[row]))


def _worked_searches(kept: _Kept) -> list[WorkedSearch]:
    source, collection = state.source(), state.collection()
    saved = state.store().work_on_all(source, collection.searches)
    usual, searches = usual_config(), []
    for search in collection:
        work = saved.get(search.name, Work())
        subjects = tuple(subjects_for(search, work.subjects, source.id))
        work = replace(work, subjects=subjects, settings=work.settings or usual)
        searches.append(WorkedSearch.of(search, work, waits_for_models=kept.waits_for_models))
    return searches


@st.cache_resource(max_entries=4, show_spinner=False)
def _kept(pages: str, workspace: Path, source: str) -> _Kept:
    return _Kept()


def _forget_changed(kept: _Kept, searches: Sequence[WorkedSearch]) -> None:
    settings_keys = {}
    for config in {search.settings for search in searches}:
        prepare(config)
        settings_keys[config] = run_key(config)
    for search in searches:
        now = settings_keys[search.settings] + work_key(search.work)
        if kept.made_from.setdefault(search.name, now) != now:
            kept.made_from[search.name] = now
            runs.redo(kept.task, search.name)


def _fetch_awaited_models(kept: _Kept, searches: Sequence[WorkedSearch]) -> None:
    """Once only. If a download fails, those names go on without it, each with a note."""
    waiting = [one for one in searches if kept.task.recall(one) is None]
    if not waiting:
        return
    for search in {one.settings: one for one in waiting}.values():
        prepare(search.settings, state.corpus_of(search))
    kept.waits_for_models = False
    kept.made_from.clear()  # A new model changes every key, but not the names that are done.
    for search in waiting:
        runs.redo(kept.task, search.name)
    runs.begin([kept.task], _worked_searches(kept))
    st.rerun()


def _rows(
    search: WorkedSearch, found: object, *, pending: str | None, unsought: str | None
) -> Iterator[tuple[Stop, dict[str, object]]]:
    """A row for each subject, or one for the name. `found` may be a Failure, or None as yet.

    `pending` and `unsought` are the results shown for the latter, and for a name without subjects.
    """
    blank: dict[str, object] = {"Name": search.name, "Reference": None, "Result": None}
    blank |= dict.fromkeys(_COLUMNS) | {"Pages": len(search.pages)}
    if not isinstance(found, NameFindings):
        result = "Failed" if found else pending
        yield Stop(search.name, "", 0), blank | {"Result": result}
        return
    blank["People"] = len(found.people.people)
    for one in found.matchings:
        left = len(one.having("possible"))
        cells = {"Reference": one.subject.ref or None, "Result": one.outcome, "To check": left}
        cells |= {"Matches": len(one.having("match")), "Unknown": len(one.having("unknown"))}
        yield Stop(search.name, one.subject.id, left), with_own(blank | cells, one.subject.details)
    if not found.matchings:
        left = _unsure(found.people)
        ref, own = split_reference(found.people.details)
        cells = {"Reference": ref or None, "Result": unsought if search.pages else "No pages"}
        yield Stop(search.name, "", left), with_own(blank | cells | {"To check": left}, own)


def _unsure(people: Clustering) -> int:
    placed = (page for page in people.confidence if page not in people.set_aside)
    return sum(people.confidence[page] < UNSURE for page in placed)


def _summary(rows: Sequence[dict[str, object]]) -> str:
    sought = [row for row in rows if row["Matches"] is not None]
    left = sum(int(str(row["To check"] or 0)) for row in rows)
    todo = f"{counted(left, 'page')} left to check." if left else "Nothing is left to check."
    if not sought:
        return f"**{counted(len(rows), 'name')}, sorted into people.** {todo}"
    found = sum(bool(row["Matches"]) for row in sought)
    if others := sum(row["Result"] == NO_DETAILS and row["Matches"] is None for row in rows):
        todo = f"No details for {others:,} more. {todo}"
    if len(sought) == 1:
        return f"**Your person was {'found' if found else 'not found'}.** {todo}"
    return f"**{found:,} of your {len(sought):,} people found.** {todo}"


def _results(search: WorkedSearch, task: Task) -> Sequence[Result]:
    """A name that failed is in the file too, with the reason."""
    found = task.results[search.name]
    if isinstance(found, NameFindings):
        return found.results
    failed = [Matching(subject=one, problem=found.reason) for one in search.work.subjects or ()]
    return failed or [
        Clustering(
            search.name, (), set_aside={}, pages={}, settings={}, notes=(f"Failed: {found.reason}",)
        )
    ]


def _downloads(results: Sequence[Result]) -> None:
    mixed = len({type(result) for result in results}) > 1
    download_menu(
        file_stem(state.source().title),
        lambda kind: b"".join(export(results, kind)),
        caption="One file for all names, with your corrections",
        kinds=("xlsx", "html") if mixed else ("xlsx", "html", "csv", "json"),
        label="Download all",
    )

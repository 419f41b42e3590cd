"""The Decisions screen's step-through: the groups and their score after each phase."""

import streamlit as st

from disambig.charts.base import page_label
from disambig.charts.decisions import steps_chart
from disambig.explain.comparison import MEASURES
from disambig.explain.people import homes
from disambig.explain.steps import Snapshot, snapshots
from disambig.ui import controls, state
from disambig.ui.chart import chart
from disambig.ui.measures import SCORE_HELP
from disambig.ui.people_key import colour_picker, people_key
from disambig.ui.text import plain

_GROUPS = "Pages that are set aside count here too, so there may be more groups than people."


@st.cache_resource(max_entries=4, show_spinner=False)
def _snapshots(key: str, _view: state.View) -> list[Snapshot]:
    return snapshots(_view.uncorrected.grouping, _view.grouping, _view.corpus.ids, _view.gold)


def step_through() -> None:
    view = state.view()
    if not len(view.corpus):
        st.info("This name has no pages.")
        return
    taken = _snapshots(controls.view_key(view), view)
    titles = {one.key: plain(one.title) for one in taken}
    with st.container(horizontal=True, gap="medium"):
        key = controls.segments("After", "after", titles, taken[-1].key)
        people = colour_picker(view)
    shown = list(titles).index(key)
    _figures(taken[shown], taken[shown - 1] if shown else None)
    if taken[shown].scores:
        for note in view.uncorrected.grouping.notes:
            st.caption(plain(note))
    person_of = {page: under[0] for page, under in homes(people).items()}
    figure = steps_chart(taken, view.corpus.listings, person_of, shown)
    chart(figure, "steps", "The groups of pages after each phase")
    people_key(people)
    st.caption("Each block is a group, as wide as its number of pages. Blocks join going down.")
    rows = [
        {
            "Group": number,
            "Pages": len(cluster),
            "Page": page_label(listing := view.corpus.listings[page], 120),
            "Person": person_of[listing.id].label if listing.id in person_of else "",
        }
        for number, cluster in enumerate(sorted(taken[shown].clusters, key=len, reverse=True), 1)
        for page in cluster
    ]
    controls.table(rows, "Groups")


def _figures(now: Snapshot, before: Snapshot | None) -> None:
    with st.container(horizontal=True, gap="medium"):
        fewer = len(now.clusters) - len(before.clusters) if before else 0
        st.metric("Groups", len(now.clusters), fewer or None, "off", help=_GROUPS, width="content")
        for measure, field in MEASURES.items() if now.scores else ():
            value = getattr(now.scores, field)
            gain = value - getattr(before.scores, field) if before and before.scores else 0
            change = f"{gain:+.2f}" if round(gain, 2) else None
            st.metric(measure, f"{value:.2f}", change, help=SCORE_HELP[measure], width="content")

"""The Collection screen: what is in the open collection, and what could not be read."""

from collections import Counter
from collections.abc import Mapping

import streamlit as st

from disambig.charts.scores import counts_chart
from disambig.evaluation.traits import AMBIGUITY_CLASSES, ambiguity
from disambig.explain.survey import Survey, name_rows, unread_rows
from disambig.records import Collection
from disambig.text.language import language_name
from disambig.ui import controls, runs, state
from disambig.ui.chart import chart
from disambig.ui.text import plain

_READ_UNASKED = 5_000  # pages
_MOST_BARS = 6


def overview() -> None:
    collection = state.collection()
    totals, task = st.container(), runs.survey_task(runs.collection_key())
    idle = runs.finish([task], collection.searches, "Read", _READ_UNASKED)
    surveys: dict[str, Survey] = task.values() if idle else {}
    with totals:
        _totals(collection, surveys)
    for note in collection.notes:
        st.info(plain(note))
    _charts(collection, surveys)

    st.subheader("Names", anchor=False)
    st.caption("Click a name to see its people.")
    columns = {
        "People": st.column_config.NumberColumn(help="By the known answer.", format="%d"),
        "Not read": st.column_config.NumberColumn(format="%d"),
        "Social pages": st.column_config.NumberColumn(format="percent", step=0.01),
        "Other languages": st.column_config.NumberColumn(
            help="The share of pages outside the name's main language.", format="percent", step=0.01
        ),
    }
    rows, names = name_rows(collection, surveys), collection.names
    controls.table(rows, "Names", columns, lambda row: controls.go_to("people", name=names[row]))
    if unread := unread_rows(surveys):
        st.subheader("Pages that could not be read", anchor=False)
        controls.table(unread, "Pages that could not be read")


def _totals(collection: Collection, surveys: Mapping[str, Survey]) -> None:
    read = sum(len(search.pages) for search in collection if search.name in surveys)
    figures = {
        "Names": f"{len(collection):,}",
        "Pages": f"{sum(len(search.pages) for search in collection):,}",
    }
    if collection.gold:
        figures["Known people"] = f"{sum(len(g.people) for g in collection.gold.values()):,}"
    if read:
        figures["Social pages"] = f"{sum(len(s.social) for s in surveys.values()) / read:.0%}"
        figures["Could not be read"] = f"{sum(len(s.unread) for s in surveys.values()):,}"
    with st.grid(5, min_column_width=140):
        for label, value in figures.items():
            st.metric(label, value, border=True)


def _charts(collection: Collection, surveys: Mapping[str, Survey]) -> None:
    classes = Counter(ambiguity(gold) for gold in collection.gold.values() if gold.people)
    sizes = zip(AMBIGUITY_CLASSES, ("1 person", "2 to 10 people", "Over 10 people"), strict=True)
    spoken = Counter(language_name(code) for one in surveys.values() for code in one.languages)
    reasons = Counter(page.reason for one in surveys.values() for page in one.unread)
    charts = {
        "Names by ambiguity": ({words: classes[kind] for kind, words in sizes if classes}, "names"),
        "Pages by language": (_commonest(spoken), "pages"),
        "Why pages were not read": (_commonest(reasons), "pages"),
    }
    grid = st.grid(3, min_column_width=260)
    for title, (counts, unit) in charts.items():
        if counts:
            with grid.card(title):
                chart(counts_chart(counts, unit), title, title)


def _commonest(counts: Counter[str]) -> dict[str, int]:
    if len(counts) <= _MOST_BARS:
        return dict(counts.most_common())
    top = dict(counts.most_common(_MOST_BARS - 1))
    return top | {"All others": counts.total() - sum(top.values())}

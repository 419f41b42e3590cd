"""Compare, for one name: each system's people, reasons, map and decisions, in aligned columns."""

from collections.abc import Mapping

import streamlit as st

from disambig.errors import InputError
from disambig.explain.contrast import Contrast, contrast
from disambig.records import digest
from disambig.ui import controls, state
from disambig.ui.compare.charts import decision_charts, link_maps
from disambig.ui.compare.columns import Column, column_of, gold_column
from disambig.ui.compare.entrants import GOLD, systems
from disambig.ui.compare.flow import page_flow
from disambig.ui.compare.following import follow
from disambig.ui.compare.grid import cells
from disambig.ui.measures import SCORE_HELP
from disambig.ui.passages import page_brief
from disambig.ui.people_key import people_key
from disambig.ui.text import plain
from disambig.wording import counted

_EXPLAINED = "  \n".join(f"**{measure}**: {words}" for measure, words in SCORE_HELP.items())
_PEOPLE_LISTED = 5


def one_name() -> None:
    view = state.view()
    if not len(view.corpus):
        st.info("This name has no pages.")
        return
    controls.forget_with_name("first", "second", "clicked")
    compared, columns, failures = systems(), dict[str, Column](), {}
    for label, system in compared.items():
        try:
            columns[label] = column_of(view, system)
        except InputError as error:
            failures[label] = str(error)
    example = _opening(view, columns) if columns else None
    labels = list(compared)
    if gold := gold_column(view):
        columns[GOLD] = gold
        labels.append(GOLD)

    for _, label in cells(labels, "people"):
        if label in failures:
            st.error(plain(failures[label]))
        else:
            _people(columns[label])
    if view.corrections:
        st.caption("These are the algorithms' own answers, without your corrections.")
    if not columns or len(view.corpus) < 2:
        return
    followed = follow(view, labels, columns, example)
    link_maps(view, labels, columns, followed)
    decision_charts(view, labels, columns, followed)
    if len(columns) > 1:
        page_flow(view, labels, columns)


@st.cache_resource(max_entries=8, show_spinner=False)
def _contrast(key: str, _view: state.View, _columns: Mapping[str, Column]) -> Contrast:
    """Its sentences are Markdown, in which only the labels come from the user."""
    columns = {f"**{plain(label)}**": column for label, column in _columns.items()}
    people = {label: column.people for label, column in columns.items()}
    scores = {label: column.scores for label, column in columns.items() if column.scores}
    return contrast(people, scores, _view.corpus.ids, _view.gold)


def _opening(view: state.View, columns: Mapping[str, Column]) -> tuple[str, str] | None:
    """Say how the systems differ, and give the ids of the pages that show it."""
    found = _contrast(digest(*columns, *(one.key for one in columns.values())), view, columns)
    with st.container(key="contrast", gap="xsmall"):
        st.write(found.overview)
        if found.pair:
            st.write(found.about_pair)
            for place, page in zip(st.columns(2, border=True), found.pair, strict=True):
                with place:
                    page_brief(view.corpus, view.corpus.ids.index(page))
    return found.pair


def _people(column: Column) -> None:
    with st.container(gap=None):
        people = counted(len(column.people), "person", "people")
        st.metric("People", people, label_visibility="collapsed")
        if found := column.scores:
            st.markdown(f"**F {found.bcubed_f:.2f}**", help=_EXPLAINED, width="content")
            st.caption(f"Precision {found.bcubed_precision:.2f}, recall {found.bcubed_recall:.2f}")
    people_key(column.people, _PEOPLE_LISTED, stacked=True)
    st.caption("  \n".join(map(plain, (f"{column.about}.", *column.notes))))

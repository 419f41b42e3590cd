"""The side-by-side view's link maps, which share one layout, and its decision charts."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
import plotly.graph_objects as go
import streamlit as st
from numpy.typing import NDArray

from disambig.charts.decisions import OUTCOME_WORDS, comparisons_chart
from disambig.charts.link_map import small_links_chart
from disambig.decisions import Stage
from disambig.explain.graph import Graph, blocked_edges, graph_of, merge_edges
from disambig.explain.layout import Layout, lay_out
from disambig.explain.people import homes, positions
from disambig.explain.points import richest_stage, thin, verdicts
from disambig.explain.reasons import Step
from disambig.ui import state
from disambig.ui.chart import chart, mark_points
from disambig.ui.compare.columns import MOST_PAGES_WITH_DECISIONS, Column
from disambig.ui.compare.entrants import GOLD
from disambig.ui.compare.following import Followed
from disambig.ui.compare.grid import cells
from disambig.ui.decisions.comparisons import outcome_sign
from disambig.ui.text import plain

_MOST_POINTS = 200  # besides the merges


@st.cache_resource(max_entries=4, show_spinner=False)
def _shared_layout(key: str, _view: state.View, _ground: Column) -> tuple[Graph, Layout]:
    links = graph_of(_view.corpus, ())
    clusters = positions((person.pages for person in _ground.people), _view.corpus.ids)
    return links, lay_out(clusters, len(_view.corpus), links, narrow=True)


@st.cache_resource(max_entries=24, show_spinner=False)
def _map(key: str, ground: str, _view: state.View, _column: Column, _ground: Column) -> go.Figure:
    links, layout = _shared_layout(ground, _view, _ground)
    stages = _column.grouping.stages if _column.grouping else ()
    decided = merge_edges(stages) + blocked_edges(stages)
    return small_links_chart(links, decided, layout, _view.corpus.listings, homes(_column.people))


def link_maps(
    view: state.View, labels: Sequence[str], columns: Mapping[str, Column], followed: Followed
) -> None:
    basis = GOLD if GOLD in columns else next(iter(columns))
    st.subheader("Link maps", anchor=False)
    whose = "by the known answer" if basis == GOLD else f"according to **{plain(basis)}**"
    st.caption(
        "A page is in the same place on every map, and has the colour of its person in that "
        f"column. A grey disc is one person {whose}, so mixed colours in a disc, or "
        "one colour in two discs, are a difference. A hollow dot is a page on its own. Grey "
        "lines are links, blue ones merges and red ones matches that a rule blocked. "
        "Click a page to follow it."
    )

    def click(what: str) -> None:
        state.choose(first=view.corpus.ids[int(what.partition(":")[2])], second="")

    for number, label in cells(labels, "maps"):
        if column := columns.get(label):
            figure = _map(column.key, columns[basis].key, view, column, columns[basis])
            chart(figure, f"map-{number}", f"The pages as {label} groups them", click)
            mark_points(figure, f"map-{number}", *(f"page:{page}" for page in followed.pages))


@st.cache_resource(max_entries=24, show_spinner=False)
def _points(
    key: str, _view: state.View, _stage: Stage, _column: Column
) -> tuple[NDArray[np.intp], NDArray[np.int8]]:
    """The rows to draw, and every row's verdict."""
    judged = np.zeros(len(_stage), np.int8)
    if _view.gold and _view.gold.people and _column.grouping:
        gold = positions(_view.gold.people, _view.corpus.ids)
        judged = verdicts(_stage, len(_view.corpus), gold, _column.grouping.clusters)
    return thin(_stage, np.arange(len(_stage)), judged, _MOST_POINTS), judged


@st.cache_resource(max_entries=24, show_spinner=False)
def _comparisons(
    key: str, rows: bytes, _view: state.View, _stage: Stage, _judged: NDArray[np.int8]
) -> go.Figure:
    drawn = np.frombuffer(rows, np.intp)
    return comparisons_chart(_stage, drawn, _judged, _view.corpus.listings, small=True)


def decision_charts(
    view: state.View, labels: Sequence[str], columns: Mapping[str, Column], followed: Followed
) -> None:
    st.subheader("Decisions", anchor=False)
    if len(view.corpus) > MOST_PAGES_WITH_DECISIONS:
        st.info(
            f"With over {MOST_PAGES_WITH_DECISIONS:,} pages, there is room for one configuration's "
            "decisions at a time. Choose Open in Decisions, above."
        )
        return
    legend = " ".join(f"{outcome_sign(one)}&nbsp;{words}" for one, words in OUTCOME_WORDS.items())
    st.caption(
        "Each point is a comparison, and merges if it is above its threshold, the dashed line. "
        f"Where points crowd, only some are drawn. Click one to follow its pages.  \n{legend}"
        + (" ✕&nbsp;Wrong by the known answer" if GOLD in columns else "")
    )
    for number, label in cells(labels, "decisions"):
        column = columns.get(label)
        recorded = column.grouping.stages if column and column.grouping else ()
        stages = {stage.key: stage for stage in recorded if len(stage)}
        if column and stages:
            _decision_chart(view, number, column, stages, followed.steps.get(label))
        elif column:
            st.caption(
                "It records no comparisons." if column.config else "There are no decisions to show."
            )


def _decision_chart(
    view: state.View, number: int, column: Column, stages: Mapping[str, Stage], step: Step | None
) -> None:
    """Once the user has chosen pages, it turns to the phase that decided about them."""
    above = st.container()
    stage = step.stage if step and state.chosen("first") else richest_stage(stages.values())
    if len(stages) > 1:
        picked = st.selectbox(
            "Phase",
            list(stages),
            list(stages).index(stage.key),
            format_func=lambda key: stages[key].title,
            key=f"phase.{number}.{column.key}.{stage.key}",
            label_visibility="collapsed",
        )
        stage = stages[picked]
    key = f"{column.key} {stage.key}"
    rows, judged = _points(key, view, stage, column)
    chosen = [step.row] if step and step.stage.key == stage.key else []
    figure = _comparisons(
        key, np.union1d(rows, chosen).astype(np.intp).tobytes(), view, stage, judged
    )
    with above:
        chart(
            figure,
            f"decisions-{number}",
            "Each comparison's score",
            partial(_pick, view, number, stage),
        )
        mark_points(figure, f"decisions-{number}", *chosen)


def _pick(view: state.View, number: int, stage: Stage, row: int) -> None:
    first, second = (view.corpus.ids[page] for page in Step(stage, row).pair)
    state.choose(first=first, second=second, clicked=f"{number}:{stage.key}:{row}")

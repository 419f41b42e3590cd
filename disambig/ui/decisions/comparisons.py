"""The Decisions screen's chart of comparisons, beside the reasons for one pair of pages."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st
from numpy.typing import NDArray

from disambig.charts.decisions import OUTCOME_MARKERS, OUTCOME_WORDS, comparisons_chart
from disambig.decisions import Outcome, Stage
from disambig.explain.people import positions
from disambig.explain.points import Verdict, richest_stage, thin, verdicts
from disambig.explain.reasons import Step, step_at
from disambig.explain.steps import CORRECTIONS
from disambig.ui import controls, state
from disambig.ui.address_bar import in_url
from disambig.ui.chart import chart, mark_points
from disambig.ui.decisions.formulas import formulas
from disambig.ui.decisions.why import pair_picker, reasons
from disambig.ui.passages import in_common, side_by_side, words_in_common
from disambig.ui.text import plain

_SIGNS = {Outcome.OUTDONE: "◆", Outcome.BLOCKED: "■"}
_TRUTHS = {"right": (Verdict.RIGHT, Verdict.MADE_GOOD), "wrong": (Verdict.WRONG,)}
_WRONG = (
    "The known answer, or gold standard, came with the collection. A comparison is wrong if it "
    "accepted two different people, or turned down one person's pages that nothing else brought "
    "together."
)


def comparisons() -> None:
    view = state.view()
    if len(view.corpus) < 2:
        st.info("This name has only one page, so there is nothing to compare.")
        return
    controls.forget_with_name("first", "second", "point")
    stages = {stage.key: stage for stage in view.grouping.stages if len(stage)}
    plot, panel = st.columns([11, 8], gap="medium")
    with plot:
        stage = _stage_picker(stages) if stages else None
    with panel:
        first, second = pair_picker(view, *_example(stage))
        clicked = step_at(view.grouping.stages, state.chosen("point"), (first, second))
        in_url("point", state.chosen("point") if clicked else "")
        step = reasons(view, first, second, clicked)
        decision = step.stage.decision(step.row) if step else None
        shared = words_in_common(view.corpus, step, decision, (first, second))
        in_common(decision, shared)
    with plot:
        if stage:
            _plot(view, stage, step)
        else:
            st.info("This algorithm records no comparisons. Choose another in the sidebar.")
    if first != second:
        side_by_side(view, step, decision, shared)
    if stage:
        formulas(stage, view.config)


def _stage_picker(stages: dict[str, Stage]) -> Stage:
    if len(stages) == 1:
        return next(iter(stages.values()))
    titles = {key: f"{n}\\. {plain(s.title)}" for n, (key, s) in enumerate(stages.items(), 1)}
    richest = richest_stage(stages.values()).key
    return stages[controls.segments("Phase", "phase", titles, richest, labelled=False)]


def _example(stage: Stage | None) -> tuple[int, int]:
    """Until the user picks, a pair from the phase's first merge, or else its best score."""
    if stage is None:
        return 0, 1
    joined = stage.outcome == Outcome.JOINED
    return Step(stage, int(np.argmax(joined if joined.any() else stage.score))).pair


@st.cache_resource(max_entries=4, show_spinner=False)
def _judged(key: str, _view: state.View, _stage: Stage) -> tuple[NDArray[np.int8], NDArray]:
    """Each row's verdict, and the number of rows by (outcome, verdict)."""
    judged = np.zeros(len(_stage), np.int8)
    if _view.gold and _view.gold.people and _stage.key != CORRECTIONS:
        gold = positions(_view.gold.people, _view.corpus.ids)
        judged = verdicts(_stage, len(_view.corpus), gold, _view.uncorrected.grouping.clusters)
    kinds = np.bincount(_stage.outcome * len(Verdict) + judged, None, len(Outcome) * len(Verdict))
    return judged, kinds.reshape(len(Outcome), len(Verdict))


@st.cache_resource(max_entries=16, show_spinner=False)
def _drawn(
    key: str, outcomes: list[int], truth: str, _stage: Stage, _judged: NDArray[np.int8]
) -> tuple[NDArray[np.intp], int]:
    wanted = np.isin(range(len(Outcome)), outcomes)[_stage.outcome]
    if truth in _TRUTHS:
        wanted &= np.isin(range(len(Verdict)), _TRUTHS[truth])[_judged]
    rows = np.flatnonzero(wanted)
    return thin(_stage, rows, _judged), len(rows)


@st.cache_resource(max_entries=8, show_spinner=False)
def _figure(
    key: str, rows: bytes, _view: state.View, _stage: Stage, _judged: NDArray[np.int8]
) -> go.Figure:
    return comparisons_chart(_stage, np.frombuffer(rows, np.intp), _judged, _view.corpus.listings)


def outcome_sign(outcome: Outcome) -> str:
    """Its marker in the chart, as Markdown."""
    colour = OUTCOME_MARKERS[outcome]["color"]
    return f':color[{_SIGNS.get(outcome, "●")}]{{foreground="{colour}"}}'


def _filters(counts: NDArray[np.intp]) -> tuple[list[int], str]:
    """The outcomes to show, whose switches are also the legend, and "right", "wrong" or "all"."""
    legend, truth = st.container(), "all"
    if counts[:, Verdict.RIGHT :].any():
        options = {"all": "All", "right": "Right"}
        options["wrong"] = f"✕ Wrong ({counts[:, Verdict.WRONG].sum():,})"
        with st.container(horizontal=True, vertical_alignment="center"):
            truth = controls.segments("Right or wrong", "truth", options, labelled=False)
            st.caption("by the known answer", help=_WRONG, width="content")
    totals = counts[:, list(_TRUTHS.get(truth, Verdict))].sum(axis=1)
    present = {
        outcome.name.lower(): f"{outcome_sign(outcome)} {words} ({totals[outcome]:,})"
        for outcome, words in OUTCOME_WORDS.items()
        if counts[outcome].any()
    }
    with legend:
        shown = controls.switches("Outcome", "hide", present, label_visibility="collapsed")
    return [int(Outcome[outcome.upper()]) for outcome in shown], truth


def _plot(view: state.View, stage: Stage, step: Step | None) -> None:
    key, above = f"{controls.view_key(view)} {stage.key}", st.container(gap="xsmall")
    judged, counts = _judged(key, view, stage)
    rows, total = _drawn(key, *_filters(counts), stage, judged)
    for note in view.grouping.notes:
        st.caption(plain(note))

    def click(row: int) -> None:
        if 0 <= row < len(stage):
            first, second = (view.corpus.ids[page] for page in Step(stage, row).pair)
            state.choose(first=first, second=second, point=f"{stage.key}:{row}")

    chosen = step.row if step and step.stage.key == stage.key else None
    drawn = rows if chosen is None else np.union1d(rows, [chosen])
    figure = _figure(key, drawn.tobytes(), view, stage, judged)
    words = "Each point is a comparison. Click one to see why."
    if len(rows) < total:
        words += f" Where they crowd, only some are drawn: {len(rows):,} of {total:,}."
    with above:
        st.caption(words)
        chart(figure, "comparisons", "Each comparison's score", click, zoom=True)
        mark_points(figure, "comparisons", chosen)

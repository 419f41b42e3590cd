"""Compare: what HAC would score at every threshold."""

from functools import partial

import streamlit as st

from disambig.algorithms.hac import HacConfig
from disambig.charts.scores import threshold_chart
from disambig.evaluation.sweep import Sweep
from disambig.explain.comparison import curve_for, threshold_rows
from disambig.pipeline import run_key
from disambig.ui import controls, runs, state
from disambig.ui.chart import chart
from disambig.ui.compare.collection import open_name, opener
from disambig.ui.compare.entrants import systems
from disambig.wording import counted


def _chosen_hac() -> HacConfig:
    """One of the columns, by its place as in the flow diagram; or else the preset."""
    labels, configs = {}, {}
    for number, (label, system) in enumerate(systems().items(), 1):
        if type(system) is HacConfig:
            labels[str(number)], configs[str(number)] = label, system
    if len(configs) > 1:
        return configs[controls.choice(st.selectbox, "Configuration", "curve", labels)]
    return next(iter(configs.values()), HacConfig())


def thresholds() -> None:
    collection = state.collection()
    gold = {name: one for name, one in collection.gold.items() if one.people}
    st.caption(
        "HAC merges pages that are more similar than one fixed threshold. The best thresholds "
        "here are **picked with the known answer**: they are upper bounds, not results."
    )
    if not gold:
        st.info("This collection has no known answer to score the thresholds against.")
        return
    chosen = _chosen_hac()
    config = chosen.model_copy(update={"threshold": 0})  # the curve is the same for all
    what = run_key(config, "curve", repr(gold))
    task = runs.task(runs.collection_key(), what, partial(curve_for, config, gold))
    searches = [search for search in collection if search.name in gold]
    if not runs.finish([task], searches, "Try every threshold on") or not (curves := task.values()):
        return
    sweep = Sweep(curves)
    rows = threshold_rows(sweep)
    overall = sum(s.bcubed_f for s in sweep.at(sweep.best_threshold).values()) / len(curves)
    each = sum(scores.bcubed_f for _, scores in sweep.best_per_name.values()) / len(curves)
    with st.container(horizontal=True, gap="large"):
        best = f"Best threshold for {counted(len(curves), 'name')}"
        st.metric(best, f"{sweep.best_threshold:.2f}", width="content")
        st.metric("Mean F there", f"{overall:.3f}", width="content")
        st.metric("Mean F with each name's own best", f"{each:.3f}", width="content")
    figure = threshold_chart(sweep, chosen.threshold)
    chart(figure, "thresholds", "Mean scores against the threshold", open_name)
    controls.table(rows, "Best thresholds, by the known answer", click=opener(list(curves)))

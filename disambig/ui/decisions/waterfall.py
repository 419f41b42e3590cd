"""The waterfall of a decision's clues."""

import streamlit as st

from disambig.charts.waterfall import percent, waterfall
from disambig.decisions import Decision
from disambig.ui.chart import chart


def show_waterfall(decision: Decision, key: str) -> None:
    clues = [one for one in decision.evidence if one.kind == "clue"]
    if len(clues) < 2:
        st.text("".join(f"{clue.text.capitalize()}." for clue in clues))
        return
    chart(
        waterfall(decision),
        key,
        "Bars to the right speak for one person, bars to the left for two. Two groups of pages "
        f"are joined when their pairs average more than {percent(decision.threshold)}, "
        "the dotted line.",
    )

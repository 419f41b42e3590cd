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


def strongest_clues(decision: Decision) -> list[str]:
    """The clue that speaks most for one person, and the one most against, where there are any."""
    # The first is the starting point, and the last sums up those that are too small to name.
    clues = [one for one in decision.evidence if one.kind == "clue"][1:-1]
    named = sorted(clues, key=lambda one: one.weight)
    return [f"For: {one.text}." for one in named[-1:] if one.weight > 0] + [
        f"Against: {one.text}." for one in named[:1] if one.weight < 0
    ]

"""How the clues about two pages add up to a probability."""

from itertools import accumulate

import plotly.graph_objects as go
from scipy.special import expit, logit

from disambig.charts.base import figure, safe
from disambig.decisions import Decision
from disambig.export.colours import BLUE, GREY, VERMILION, tint

_TICKS = (0.001, 0.01, 0.1, 0.5, 0.9, 0.99, 0.999)


def percent(probability: float) -> str:
    """Never 0% or 100%: no evidence is that good."""
    return "<1%" if probability < 0.01 else ">99%" if probability > 0.99 else f"{probability:.0%}"


def waterfall(decision: Decision) -> go.Figure:
    """The axis is in log-odds, so that clues add up, but is labelled in probabilities."""
    start, *clues = (one for one in decision.evidence if one.kind == "clue")
    totals = list(accumulate(one.weight for one in (start, *clues)))
    labels = [
        f"{safe(start.text)}: {percent(expit(totals[0]))}",
        *(safe(clue.text) for clue in clues),
        f"<b>All clues together: {percent(decision.score)}</b>",
    ]
    rows = list(range(len(labels)))
    bars = go.Bar(
        orientation="h",
        y=rows[1:-1],
        base=totals[:-1],
        x=[clue.weight for clue in clues],
        width=0.28,
        marker_color=[BLUE if clue.weight > 0 else VERMILION for clue in clues],
        hovertext=[
            f"from {percent(expit(total - clue.weight))} to {percent(expit(total))}"
            for clue, total in zip(clues, totals[1:], strict=True)
        ],
        hoverinfo="text",
    )
    # The tips show each bar's direction to those who cannot tell its colour.
    tips = go.Scatter(
        x=[*totals, totals[-1]],
        y=rows,
        mode="markers",
        hoverinfo="skip",
        marker={
            "size": 13,
            "opacity": 1,
            "color": [GREY, *bars.marker.color, GREY],
            "symbol": [
                "circle",
                *("triangle-right" if clue.weight > 0 else "triangle-left" for clue in clues),
                "diamond",
            ],
        },
    )
    cut = float(logit(decision.threshold))
    low, high = min(*totals, cut, -2.3) - 0.5, max(*totals, cut, 2.3) + 0.5
    # Labels stand above their bars, since a phone has no room beside them.
    notes = [
        {"text": label, "y": row, "yshift": 17, "x": 0, "xref": "paper", "xanchor": "left"}
        for row, label in enumerate(labels)
    ]
    band = {"type": "rect", "xref": "paper", "x0": 0, "x1": 1, "line_width": 0, "layer": "below"}
    bands = [
        band | {"y0": row - 0.68, "y1": row + 0.32, "fillcolor": tint(GREY, 0.12)}
        for row in rows[::2]
    ]
    return figure(
        [bars, tips],
        70 + 44 * len(rows),
        showlegend=False,
        annotations=[note | {"showarrow": False, "font": {"size": 14}} for note in notes],
        shapes=[
            *bands,
            {"type": "line", "x0": cut, "x1": cut, "yref": "paper", "y0": 0, "y1": 1}
            | {"line": {"color": GREY, "dash": "dot", "width": 1}, "layer": "below"},
        ],
        xaxis={
            "title": "Probability that they are one person",
            "tickvals": logit(_TICKS),
            "ticktext": [f"{100 * tick:g}%" for tick in _TICKS],
            "range": [low, high],
            "zeroline": False,
        },
        yaxis={"visible": False, "range": [len(rows) - 0.5, -0.8]},
    )

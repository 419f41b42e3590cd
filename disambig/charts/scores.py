"""Scores over a collection. A system keeps its colour and shape from chart to chart."""

from collections.abc import Mapping, Sequence
from math import log10
from typing import Any

import plotly.graph_objects as go

from disambig.charts.base import Trace, clickable, figure, safe
from disambig.evaluation.sweep import THRESHOLDS, Sweep
from disambig.explain.comparison import MEASURES, Comparison
from disambig.export import colours

_FIXED = {"fixedrange": True}
_SCORE_AXIS = {"range": [-0.02, 1.03], "zeroline": False, **_FIXED}


def _marker(place: int, size: int = 9) -> dict[str, Any]:
    colour, symbol = colours.PALETTE[place], list(colours.SYMBOLS)[place]
    return {"color": colour, "symbol": symbol, "size": size, "opacity": 0.85}


def _rows_axis(labels: Sequence[str]) -> dict[str, Any]:
    """By position, since two labels may be cut to the same text."""
    ticks = {"tickvals": list(range(len(labels))), "ticktext": [safe(text, 26) for text in labels]}
    return ticks | {"range": [len(labels) - 0.4, -0.6], "zeroline": False, **_FIXED}


def means_chart(comparison: Comparison) -> go.Figure:
    rows: list[dict[str, Any]] = comparison.means
    traces = [
        go.Scatter(
            x=[row["F"]],
            y=[place],
            mode="markers+text",
            text=[f"{row['F']:.3f}"],
            textposition="top center",
            marker=_marker(place, 12),
            hoverinfo="skip",
            cliponaxis=False,
            error_x={
                "array": [row.get("F to", row["F"]) - row["F"]],
                "arrayminus": [row["F"] - row.get("F from", row["F"])],
                "color": _marker(place)["color"],
            },
        )
        for place, row in enumerate(rows)
    ]
    return figure(
        traces,
        46 * len(rows) + 70,
        showlegend=False,
        xaxis={"title": "Mean F, with its 95% interval", "showgrid": True, **_FIXED},
        yaxis=_rows_axis(list(comparison.answers)) | {"showgrid": False},
    )


def _systems(
    comparison: Comparison, measure: str, places: Sequence[int], score_on: str
) -> list[Trace]:
    """A marker for each system and name, with the name as custom data."""
    return [
        clickable(
            **{score_on: values, "x" if score_on == "y" else "y": places},
            name=safe(system, 40),
            customdata=comparison.names,
            text=[
                f"<b>{safe(name)}</b><br>{safe(system)}: {measure} {value:.3f}"
                for name, value in zip(comparison.names, values, strict=True)
            ],
            marker=_marker(place),
        )
        for place, (system, values) in enumerate(comparison.values(measure).items())
    ]


def names_chart(comparison: Comparison, measure: str) -> go.Figure:
    """A row for each name, the hardest last."""
    totals = list(map(sum, zip(*comparison.values(measure).values(), strict=True)))
    order = sorted(range(len(totals)), key=lambda name: -totals[name])
    row_of = {name: row for row, name in enumerate(order)}
    traces = _systems(comparison, measure, [row_of[name] for name in range(len(order))], "x")
    for place, trace in enumerate(traces):  # a little apart, so that equal scores all show
        trace["y"] = [row + 0.55 * ((place + 0.5) / len(traces) - 0.5) for row in trace["y"]]
    return figure(
        traces,
        24 * len(order) + 120,
        showlegend=True,
        xaxis=_SCORE_AXIS | {"title": measure, "showgrid": True},
        yaxis=_rows_axis([comparison.names[name] for name in order]),
    )


def ambiguity_chart(comparison: Comparison) -> go.Figure:
    people = [len(comparison.gold[name].people) for name in comparison.names]
    ticks = {"type": "log", "tickvals": [1, 2, 3, 5, 10, 20, 50, 100, 200, 500], **_FIXED}
    return figure(
        _systems(comparison, "F", people, "y"),
        380,
        showlegend=True,
        xaxis=ticks
        | {"title": "People who share the name", "range": [-0.05, log10(max(10, *people)) + 0.08]},
        yaxis=_SCORE_AXIS | {"title": "F"},
    )


def threshold_chart(sweep: Sweep, own: float) -> go.Figure:
    """Mean scores at each threshold, and each name's best F at its own best threshold."""
    curve, best = sweep.mean_curve, sweep.best_per_name
    styles: Mapping[str, dict[str, Any]] = {
        "F": {"color": colours.BLUE, "width": 3},
        "Precision": {"color": colours.GREEN, "width": 1.5, "dash": "dash"},
        "Recall": {"color": colours.ORANGE, "width": 1.5, "dash": "dot"},
    }
    traces = [
        go.Scatter(
            x=THRESHOLDS,
            y=[getattr(scores, field) for scores in curve],
            mode="lines",
            name=f"Mean {measure if measure == 'F' else measure.lower()}",
            line=styles[measure],
            hovertemplate=f"{measure} %{{y:.3f}} at %{{x:.2f}}<extra></extra>",
        )
        for measure, field in MEASURES.items()
    ]
    traces.append(
        clickable(
            x=[threshold for threshold, _ in best.values()],
            y=[scores.bcubed_f for _, scores in best.values()],
            text=[f"{safe(n)}: F {s.bcubed_f:.3f} at {t:.2f}" for n, (t, s) in best.items()],
            customdata=list(best),
            name="Each name's best F (uses the known answer)",
            marker={"color": colours.PINK, "size": 8, "opacity": 0.8},
        )
    )
    chart = figure(
        traces,
        420,
        xaxis={"title": "Threshold", "range": [-0.01, 1], **_FIXED},
        yaxis=_SCORE_AXIS | {"title": "B-Cubed"},
    )
    marks = ((sweep.best_threshold, "best", 0.02), (own, "as configured", 0.09))
    for threshold, words, height in marks:
        chart.add_shape(type="line", x0=threshold, x1=threshold, y0=0, y1=1, yref="paper")
        side = "right" if threshold > 0.6 else "left"
        text = f"{threshold:.2f}: {words}"
        chart.add_annotation(x=threshold, y=height, text=text, showarrow=False, xanchor=side)
    return chart.update_shapes(line={"color": colours.GREY, "width": 1})


def counts_chart(counts: Mapping[str, int], unit: str) -> go.Figure:
    """A bar for each label, in the order given."""
    bars = go.Bar(
        orientation="h",
        x=list(counts.values()),
        y=list(range(len(counts))),
        text=[f"{count:,}" for count in counts.values()],
        textposition="outside",
        cliponaxis=False,
        marker={"color": colours.BLUE},
        hovertemplate=f"%{{x:,}} {unit}<extra></extra>",
    )
    return figure(
        [bars],
        30 * len(counts) + 16,
        xaxis={"visible": False, "range": [0, max([1, *counts.values()]) * 1.25], **_FIXED},
        yaxis=_rows_axis(list(counts)) | {"showgrid": False},
    )

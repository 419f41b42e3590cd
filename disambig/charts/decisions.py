"""A stage's comparisons against their thresholds, and the clusters after each stage."""

from collections.abc import Mapping, Sequence
from itertools import groupby, product
from typing import Any

import numpy as np
import plotly.graph_objects as go
from numpy.typing import NDArray

from disambig.charts.base import clickable, figure, page_label, safe
from disambig.charts.waterfall import percent
from disambig.clustering import Person
from disambig.decisions import Group, Outcome, Stage
from disambig.explain.points import Verdict, has_one_threshold, spread
from disambig.explain.steps import Snapshot, nested_order
from disambig.export import colours
from disambig.records import Listing
from disambig.wording import counted

OUTCOME_WORDS = {
    Outcome.JOINED: "Merged",
    Outcome.AGREED: "Already together",
    Outcome.OUTDONE: "Outweighed by others",
    Outcome.BLOCKED: "Blocked by a rule",
    Outcome.APART: "Not enough",
}
OUTCOME_MARKERS: dict[Outcome, dict[str, Any]] = {  # in drawing order
    Outcome.APART: {"color": colours.GREY, "size": 6, "opacity": 0.55},
    Outcome.AGREED: {"color": colours.SKY, "size": 7, "opacity": 0.7},
    Outcome.OUTDONE: {"color": colours.PINK, "size": 8, "opacity": 0.85},
    Outcome.BLOCKED: {"color": colours.ORANGE, "size": 8, "opacity": 0.9},
    Outcome.JOINED: {"color": colours.BLUE, "size": 10, "opacity": 1},
}
_SYMBOLS = {Outcome.OUTDONE: "diamond", Outcome.BLOCKED: "square"}
_MOST_BLOCKS = 250  # in one row of the steps chart


def _is_probability(stage: Stage) -> bool:
    return stage.score_name.startswith("probability")


def on_scale(stage: Stage, value: float) -> str:
    """A score or threshold of the stage, as text."""
    if _is_probability(stage):
        return percent(value)
    return f"{value:.0f}" if value.is_integer() else f"{value:.3f}"


def comparisons_chart(
    stage: Stage,
    rows: NDArray[np.intp],
    judged: NDArray[np.int8],
    pages: Sequence[Listing],
    *,
    small: bool = False,
) -> go.Figure:
    """Each point's custom data is its row. Wrong ones are crosses, drawn over the rest."""
    level = has_one_threshold(stage)
    sides = {
        side: _side(stage.groups[side], pages, 22 if small else 42)
        for side in np.union1d(stage.left[rows], stage.right[rows]).tolist()
    }
    measured = "%{y:.1%}" if _is_probability(stage) else "%{y:.3~f}"
    measured += "" if level else ", needs over %{x:.3~f}"
    traces = []
    # A trace for each shape: given an array of shapes, Plotly takes quadratic time.
    for (outcome, marker), wrong in product(OUTCOME_MARKERS.items(), (False, True)):
        own = rows[(stage.outcome[rows] == outcome) & ((judged[rows] == Verdict.WRONG) == wrong)]
        if not len(own):
            continue
        compared = zip(stage.left[own].tolist(), stage.right[own].tolist(), strict=True)
        words, verdict = OUTCOME_WORDS[outcome], "<br><b>Wrong</b>" if wrong else ""
        look = marker | {"symbol": "x" if wrong else _SYMBOLS.get(outcome, "circle")}
        if small:
            look["size"] = 0.7 * look["size"]
        traces.append(
            clickable(
                x=spread(own) if level else stage.threshold[own],
                y=stage.score[own],
                customdata=own.tolist(),
                text=[f"{sides[left]}<br>{sides[right]}" for left, right in compared],
                hovertemplate=f"<b>{words}</b>: {measured}<br>%{{text}}{verdict}<extra></extra>",
                name=words,
                marker=look,
                cliponaxis=False,
            )
        )
    return figure(traces, 230 if small else 380, showlegend=False, **_frame(stage, level, small))


def _side(group: Group, pages: Sequence[Listing], letters: int = 42) -> str:
    more = f" and {counted(len(group) - 1, 'other page')}" if len(group) > 1 else ""
    return safe(page_label(pages[group[0]], letters)) + more


def _frame(stage: Stage, level: bool, small: bool) -> dict[str, object]:
    """Axes that hold still when points are filtered, and the line above which merging starts."""
    least, most = _padded(stage.threshold)
    low, high = _padded(np.concatenate([_ends(stage.score), _ends(stage.threshold)[:1]]))
    left, right = (-0.03, 1.03) if level else (least, most)
    start, end = [float(stage.threshold[0])] * 2 if level else (left, right)
    top = max(high + (high - low) * 0.07, end)
    line = {"type": "line", "x0": left, "y0": start, "x1": right, "y1": end, "layer": "below"}
    ground = {
        "type": "path",
        "path": f"M{left},{start} L{right},{end} L{right},{top} L{left},{top} Z",
        "fillcolor": colours.tint(colours.SKY, 0.1),
        "line": {"width": 0},
        "layer": "below",
    }
    note = {
        "xref": "paper",
        "yref": "paper",
        "x": 0.01,
        "y": 1,
        "yanchor": "top",
        "showarrow": False,
    }
    title = "(spread sideways only to be seen)" if level else "Needed to merge (threshold)"
    measure = stage.score_name.capitalize()
    if small:
        title = "" if level else "Threshold"
        measure = "Probability" if _is_probability(stage) else measure
    margin = {"l": 56 if small else 64, "r": 4, "t": 4, "b": 28 if level else 52}
    return {
        "shapes": [ground, line | {"line": {"color": colours.GREY, "dash": "dash", "width": 1.5}}],
        "annotations": []
        if small
        else [note | {"text": "Above the line: enough to merge", "opacity": 0.8}],
        # Margins found by Plotly would cost a second drawing of every point.
        "margin": margin | {"autoexpand": False},
        "xaxis": {
            "range": [left, right],
            "title": {"text": title, "standoff": 8},
            "showticklabels": not level,
            "automargin": False,
        },
        "yaxis": {
            "range": [low, high + (high - low) * 0.07],
            "title": {"text": safe(measure), "standoff": 2 if small else 14},
            "automargin": False,
            "tickformat": ".0%" if _is_probability(stage) else "",
            "zeroline": False,
        },
    }


def _ends(values: NDArray[np.floating]) -> NDArray[np.floating]:
    finite = values[np.isfinite(values)]
    return np.array([finite.min(), finite.max()] if len(finite) else [0.0, 0.0])


def _padded(values: NDArray[np.floating]) -> tuple[float, float]:
    low, high = _ends(values).tolist()
    high = high if high > low else low + 1
    return low - (high - low) * 0.04, high + (high - low) * 0.04


def steps_chart(
    taken: Sequence[Snapshot], pages: Sequence[Listing], person_of: Mapping[str, Person], shown: int
) -> go.Figure:
    """A row for each snapshot, in which each block is a cluster, coloured by its pages' people."""
    order, traces, notes = nested_order(taken, len(pages)), [], []
    gap = min(0.24, len(pages) / 140)
    for row, snapshot in enumerate(taken):
        home = {page: cluster for cluster in snapshot.clusters[::-1] for page in cluster}
        crowded = len(snapshot.clusters) > _MOST_BLOCKS
        bars, start = [], 0
        for cluster, block in groupby(order, lambda p: _block(home.get(p, (p,)), crowded)):  # noqa: B023
            people = [person_of.get(pages[page].id) for page in block]
            words = (
                f"A group of {len(cluster)}: {_side(cluster, pages)}" if cluster else "Lone pages"
            )
            words = _side(cluster, pages) if len(cluster) == 1 else words
            share, at = 1 - gap / len(people), start + gap / 2
            for person in dict.fromkeys(people):
                width = people.count(person) * share
                colour = colours.person_colour(person.id if person else "")
                bars.append(
                    (at, width, colour, f"{words}<br>{safe(person.label if person else '')}")
                )
                at += width
            start += len(people)
        base, width_of, colour_of, text = zip(*bars, strict=True)
        traces.append(
            go.Bar(
                orientation="h",
                y=[row] * len(bars),
                base=base,
                x=width_of,
                width=0.5,
                marker={"color": colour_of, "line": {"width": 0}},
                opacity=1 if row == shown else 0.45,
                hovertext=text,
                hoverinfo="text",
            )
        )
        words = f"{safe(snapshot.title)}: {counted(len(snapshot.clusters), 'group')}"
        words += f", F {snapshot.scores.bcubed_f:.2f}" if snapshot.scores else ""
        place = {"x": 0, "y": row - 0.25, "xanchor": "left", "yanchor": "bottom"}
        notes.append(
            place | {"text": f"<b>{words}</b>" if row == shown else words, "showarrow": False}
        )
    hidden = {"visible": False, "fixedrange": True}
    return figure(
        traces,
        66 * len(taken) + 10,
        barmode="overlay",
        showlegend=False,
        annotations=notes,
        xaxis=hidden | {"range": [0, len(pages)]},
        yaxis=hidden | {"range": [len(taken) - 0.7, -0.65]},
    )


def _block(cluster: Group, crowded: bool) -> Group:
    """Lone pages run together where there are too many to tell apart."""
    return () if crowded and len(cluster) == 1 else cluster

"""How pages pass from one clustering to another.

It is drawn from shapes because Plotly's Sankey diagram writes its labels across the bands.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import plotly.graph_objects as go

from disambig.charts.base import figure, page_label, safe
from disambig.clustering import Person
from disambig.explain.people import NOBODY, OTHERS, SINGLES, Flow
from disambig.export import colours
from disambig.records import Listing
from disambig.wording import counted

_POOLS = {OTHERS: "Smaller groups", SINGLES: "People with one page", NOBODY: "Under no one"}
_ALL_PAGES, _LINE, _GAP = 240, 12, 6  # heights in pixels
_BAR = 0.015  # a person's bar, as a share of the width
_MOST_LISTED = 5


def flow_chart(
    flows: Sequence[Flow],
    left: Sequence[Person],
    right: Sequence[Person],
    pages: Mapping[str, Listing],
) -> go.Figure:
    page_height = _ALL_PAGES / max(sum(len(flow.pages) for flow in flows), 1)
    sources, targets = Counter[str](), Counter[str]()
    for flow in flows:
        sources[flow.source] += len(flow.pages)
        targets[flow.target] += len(flow.pages)
    starts, ends = _stacked(sources, page_height), _stacked(targets, page_height)
    height = max((bottom for _, bottom in (*starts.values(), *ends.values())), default=0) + _LINE

    shapes = [
        {"type": "rect", "x0": x, "x1": x + _BAR, "y0": top, "y1": bottom, "line": {"width": 0}}
        | {"fillcolor": _colour(person)}
        for x, spans in ((-_BAR, starts), (1, ends))
        for person, (top, bottom) in spans.items()
    ]
    leaving = {person: top for person, (top, _) in starts.items()}
    arriving = {person: top for person, (top, _) in ends.items()}
    middles, texts = [], []
    # In this order the bands of one person do not cross each other.
    for flow in sorted(flows, key=lambda flow: (starts[flow.source], ends[flow.target])):
        start, end = leaving[flow.source], arriving[flow.target]
        thickness = len(flow.pages) * page_height
        shapes.append(_band(flow, start, end, thickness))
        middles.append((start + end + thickness) / 2)
        texts.append(_listed(flow, pages))
        leaving[flow.source] += thickness
        arriving[flow.target] += thickness
    handles: dict[str, Any] = {
        "type": "scatter",
        "mode": "markers",
        "x": [0.5] * len(flows),
        "y": middles,
    }
    handles |= {"text": texts, "hoverinfo": "text", "marker": {"opacity": 0}}
    return figure(
        # An axis is drawn only if a trace uses it.
        [handles, {"type": "scatter", "x": [None], "y": [None], "yaxis": "y2"}],
        int(height) + 20,
        shapes=shapes,
        showlegend=False,
        hoverdistance=-1,
        xaxis={"visible": False, "fixedrange": True, "range": [-2 * _BAR, 1 + 2 * _BAR]},
        yaxis=_labels(starts, left, height),
        yaxis2=_labels(ends, right, height) | {"side": "right", "overlaying": "y"},
    )


def _stacked(sizes: Counter[str], page_height: float) -> dict[str, tuple[float, float]]:
    """Each person's top and bottom, largest first and pools last, with room for every label."""
    spans, top = {}, 0.0
    for person in sorted(sizes, key=lambda person: (person in _POOLS, -sizes[person])):
        height = sizes[person] * page_height
        spare = max(_LINE - height, 0) / 2
        spans[person] = top + spare, top + spare + height
        top += height + 2 * spare + _GAP
    return spans


def _colour(person: str) -> str:
    return colours.person_colour("" if person in _POOLS else person)


def _band(flow: Flow, start: float, end: float, thickness: float) -> dict[str, Any]:
    low_start, low_end = start + thickness, end + thickness
    path = f"M0,{start} C0.5,{start} 0.5,{end} 1,{end} L1,{low_end} "
    path += f"C0.5,{low_end} 0.5,{low_start} 0,{low_start} Z"
    colour = colours.tint(_colour(flow.source if flow.target in _POOLS else flow.target), 0.3)
    return {"type": "path", "path": path, "fillcolor": colour, "line": {"width": 0}}


def _listed(flow: Flow, pages: Mapping[str, Listing]) -> str:
    titles = [safe(page_label(pages[page], 50)) for page in flow.pages[:_MOST_LISTED]]
    if len(flow.pages) > _MOST_LISTED:
        titles.append("…")
    return "<br>".join([f"<b>{counted(len(flow.pages), 'page')}</b>", *titles])


def _labels(
    spans: Mapping[str, tuple[float, float]], people: Sequence[Person], height: float
) -> dict[str, Any]:
    words = {person.id: person.label for person in people} | _POOLS
    return {
        "tickmode": "array",
        "tickvals": [(top + bottom) / 2 for top, bottom in spans.values()],
        "ticktext": [safe(words[person], 24) for person in spans],
        "range": [height, -_GAP],
        "automargin": True,
        "fixedrange": True,
        "showgrid": False,
        "zeroline": False,
    }

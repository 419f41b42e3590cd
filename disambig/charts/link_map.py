"""The map of a name's pages and what connects them."""

from collections.abc import Collection, Mapping, Sequence
from itertools import compress
from typing import Any

import numpy as np
import plotly.graph_objects as go
from numpy.typing import NDArray
from scipy.spatial import KDTree

from disambig.charts.base import LEGEND, clickable, figure, page_label, safe
from disambig.explain.graph import Edge, Graph
from disambig.explain.layout import Layout
from disambig.export import colours
from disambig.records import Listing, Person
from disambig.text.urls import host
from disambig.wording import counted

EDGE_WORDS = {
    "direct": "Direct links",
    "shared": "Shared links",
    "merge": "Text merges",
    "blocked": "Blocked by a rule",
}
_LINES = {
    "shared": {"color": colours.tint(colours.GREY, 0.75), "width": 1, "dash": "dot"},
    "merge": {"color": colours.tint(colours.SKY, 0.75), "width": 1.5},
    "direct": {"color": colours.tint("#7d7d7d", 0.85), "width": 1.4},
    "blocked": {"color": colours.tint(colours.VERMILION, 0.75), "width": 1.2, "dash": "dash"},
}
_MIDPOINTS: dict[str, dict[str, Any]] = {
    "shared": {"symbol": "diamond-open", "size": 7, "color": "#7d7d7d", "line": {"width": 1.5}},
    "merge": {"size": 5, "opacity": 0},
    "direct": {"size": 5, "opacity": 0},
    "blocked": {"symbol": "x", "size": 8, "color": colours.VERMILION},
}
_CLEARANCE = 0.38
# So that two edges between the same pages both show, and neither runs through a row of others.
_BENDS = {"direct": 0.08, "merge": -0.08, "blocked": 0.16}


def links_chart(
    graph: Graph,
    layout: Layout,
    pages: Sequence[Listing],
    found: Sequence[Person],
    colour_by: Mapping[str, Sequence[Person]],
    kinds: Collection[str],
) -> go.Figure:
    """`found` are the discs' people. Custom data is `page:N`, `hub:N` or `edge:N`."""
    places, labels = layout.places, [safe(page_label(page, 50)) for page in pages]
    height = int(np.clip(640 * layout.height / layout.width, 260, 700))
    size = float(np.clip(0.55 * min(620 / layout.width, height / layout.height), 5, 17))
    faint = min(1, size / 12)  # on a crowded map, edges must not drown the pages
    (shapes, notes), traces = _discs(layout, found), []
    for kind in (kind for kind in _LINES if kind in kinds):
        edges = {n: edge for n, edge in enumerate(graph.edges) if edge.kind == kind}
        if kind == "shared" and graph.hubs:
            path, marks = _hubs(graph, places, layout.hubs)
        elif edges:
            path, marks = _edges(kind, edges, places, labels)
        else:
            continue
        # One shape, because a trace would put every line in the document as an element.
        lines = {"type": "path", "path": path, "line": _LINES[kind], "layer": "between"}
        shapes.append(lines | {"opacity": faint})
        legend = go.Scatter(x=[None], mode="lines", line=_LINES[kind], name=EDGE_WORDS[kind])
        traces += [legend, marks.update(opacity=faint)]
    traces.append(_nodes(pages, labels, places, colour_by, size))
    hidden = {"visible": False, "constrain": "domain"}
    return figure(
        traces,
        height + 50,
        margin={"l": 4, "r": 4, "t": 30, "b": 4},  # for the legend and the zoom buttons
        shapes=shapes,
        annotations=notes,
        legend=LEGEND | {"itemclick": False, "itemdoubleclick": False},
        showlegend=True,
        dragmode="pan",
        xaxis=hidden | {"range": [0, layout.width]},
        yaxis=hidden | {"range": [layout.height, 0], "scaleanchor": "x", "constraintoward": "top"},
    )


def _path(segment: str, *points: NDArray[np.float64]) -> str:
    """SVG path data: `segment`, filled in with each row of the points in turn."""
    return "".join(segment.format(*row) for row in np.hstack(points).round(2).tolist())


def _midpoints(kind: str, at: NDArray[np.float64], text: list[str], ids: list[str]) -> go.Scatter:
    marker = _MIDPOINTS[kind]
    return clickable(
        x=at[:, 0], y=at[:, 1], text=text, customdata=ids, marker=marker, showlegend=False
    )


def _edges(
    kind: str, edges: Mapping[int, Edge], places: NDArray[np.float64], labels: Sequence[str]
) -> tuple[str, go.Scatter]:
    start, end = places[np.array([sorted((e.left, e.right)) for e in edges.values()]).T]
    bend = _BENDS[kind]
    middle = (start + end) / 2 + (end - start)[:, ::-1] * [bend, -bend]
    text = [
        f"<b>{safe(e.why[:1].upper() + e.why[1:])}</b><br>{labels[e.left]}<br>{labels[e.right]}"
        for e in edges.values()
    ]
    ids = [f"edge:{number}" for number in edges]
    # A midpoint on top of a page would take its clicks.
    clear = KDTree(places).query(middle)[0] > _CLEARANCE
    marks = _midpoints(kind, middle[clear], [*compress(text, clear)], [*compress(ids, clear)])
    control = 2 * middle - (start + end) / 2  # so that the curve passes through the middle
    return _path("M{},{}Q{},{} {},{}", start, control, end), marks


def _hubs(
    graph: Graph, places: NDArray[np.float64], centres: NDArray[np.float64]
) -> tuple[str, go.Scatter]:
    spokes = np.array([(n, page) for n, hub in enumerate(graph.hubs) for page in hub.pages])
    text = [
        f"<b>{len(hub.pages)} pages link to</b><br>"
        + "<br>".join(map(safe, hub.addresses[:3]))
        + (f"<br>and {len(hub.addresses) - 3} more" if len(hub.addresses) > 3 else "")
        for hub in graph.hubs
    ]
    return (
        _path("M{},{}L{},{}", centres[spokes[:, 0]], places[spokes[:, 1]]),
        _midpoints("shared", centres, text, [f"hub:{n}" for n in range(len(centres))]),
    )


def _nodes(
    pages: Sequence[Listing],
    labels: Sequence[str],
    places: NDArray[np.float64],
    colour_by: Mapping[str, Sequence[Person]],
    size: float,
) -> go.Scatter:
    colour, symbol, text, rims, widths = [], [], [], [], []
    for page, label in zip(pages, labels, strict=True):
        people = colour_by.get(page.id, ())
        person = people[0].id if people else ""
        lone = not people or len(people[0].pages) == 1
        colour.append(colours.person_colour(person))
        symbol.append("circle-open" if lone else colours.person_symbol(person))
        rims.append(colours.person_colour(people[-1].id if people else ""))
        widths.append(3 if len(people) > 1 else 2 * lone)
        about = "".join(
            f"<br>{safe(one.label)} ({counted(len(one.pages), 'page')})" for one in people[:3]
        )
        text.append(f"<b>{label}</b><br>{safe(host(page.url))}{about or '<br>Under no one'}")
    outline = {"color": rims, "width": widths}
    return clickable(
        x=places[:, 0],
        y=places[:, 1],
        text=text,
        customdata=[f"page:{number}" for number in range(len(pages))],
        marker={"color": colour, "symbol": symbol, "size": size, "line": outline},
        showlegend=False,
    )


def _discs(layout: Layout, found: Sequence[Person]) -> tuple[list[Any], list[Any]]:
    """The shapes, and the labels."""
    shapes, notes = [], []
    note = {"showarrow": False, "yanchor": "bottom", "font": {"size": 11}, "borderpad": 0}
    for disc in layout.discs:
        x, y, r = disc.x, disc.y, disc.radius
        ground = {"fillcolor": colours.tint(colours.GREY, 0.13), "line": {"width": 0}}
        box = {"x0": x - r, "x1": x + r, "y0": y - r, "y1": y + r}
        shapes.append({"type": "circle", "layer": "below", **box, **ground})
        if disc.labelled:
            letters = int(95 * disc.room / layout.width)
            text = safe(found[disc.cluster].label, letters)
            notes.append(note | {"x": x, "y": y - r, "text": text})
    if layout.lone_from is not None:
        place = {"x": 0.2, "y": layout.lone_from, "xanchor": "left", "yanchor": "top"}
        notes.append(note | place | {"text": "Pages on their own"})
    return shapes, notes

"""The map of a name's pages and what connects them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import compress
from typing import Any

import numpy as np
import plotly.graph_objects as go
from numpy.typing import NDArray
from scipy.spatial import KDTree

from disambig.charts.base import LEGEND, Trace, clickable, figure, page_label, safe
from disambig.clustering import Person
from disambig.explain.graph import Edge, Graph
from disambig.explain.layout import Disc, Layout
from disambig.export import colours
from disambig.records import Listing
from disambig.text.urls import host
from disambig.wording import counted

Points = NDArray[np.float64]  # (points, 2)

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
_WIDTH, _SMALL_WIDTH = 620, 200  # pixels that a map can count on, alone and in a column
_CLEARANCE = 5  # pixels between a line's handle and any marker's rim, whose clicks it would take
_ALONG = (0.5, 0.4, 0.6, 0.3, 0.7)  # where a handle may sit on its line, best first
_CURVE = "M{},{}Q{},{} {},{}"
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
    scale = min(_WIDTH / layout.width, height / layout.height)  # pixels to a unit of the layout
    size = float(np.clip(0.55 * scale, 5, 17))
    markers = np.vstack([places, layout.hubs]) if "shared" in kinds else places
    taken, clearance = KDTree(markers), (size / 2 + _CLEARANCE) / scale
    faint = min(1, size / 12)  # on a crowded map, edges must not drown the pages
    (shapes, notes), traces = _discs(layout, found), []
    for kind in (kind for kind in _LINES if kind in kinds):
        edges = {n: edge for n, edge in enumerate(graph.edges) if edge.kind == kind}
        if kind == "shared" and graph.hubs:
            path, marks = _hubs(graph, places, layout.hubs)
        elif edges:
            path, marks = _edges(kind, edges, places, labels, taken, clearance)
        else:
            continue
        shapes.append(_lines(kind, path, opacity=faint))
        legend = go.Scatter(x=[None], mode="lines", line=_LINES[kind], name=EDGE_WORDS[kind])
        traces += [legend, marks | {"opacity": faint}]
    traces.append(_nodes(pages, labels, places, colour_by, size))
    return figure(
        traces,
        height + 50,
        margin={"l": 4, "r": 4, "t": 30, "b": 4},  # for the legend and the zoom buttons
        shapes=shapes,
        annotations=notes,
        legend=LEGEND | {"itemclick": False, "itemdoubleclick": False},
        showlegend=True,
        dragmode="pan",
        **_axes(layout),
    )


def small_links_chart(
    links: Graph,
    decided: Sequence[Edge],
    layout: Layout,
    pages: Sequence[Listing],
    colour_by: Mapping[str, Sequence[Person]],
) -> go.Figure:
    """A map for one of several columns. The `links` are the same in all, so they are faint."""
    places, labels = layout.places, [safe(page_label(page, 28)) for page in pages]
    shapes = [_disc(disc) for disc in layout.discs]
    if links.hubs:
        shapes.append(_lines("shared", _spokes(links, places, layout.hubs), opacity=0.25))
    for kind, opacity in (("direct", 0.25), ("merge", 0.8), ("blocked", 0.8)):
        if edges := [edge for edge in (*links.edges, *decided) if edge.kind == kind]:
            shapes.append(
                _lines(kind, _path(_CURVE, *_curves(kind, edges, places)), opacity=opacity)
            )
    scale = _SMALL_WIDTH / layout.width
    size = float(np.clip(0.7 * scale, 5, 13))
    nodes = _nodes(pages, labels, places, colour_by, size, grey_when_alone=True)
    height = int(np.clip(scale * layout.height, 120, 360)) + 20
    return figure(
        [nodes],
        height,
        shapes=shapes,
        dragmode=False,
        margin={"l": 6, "r": 6, "t": 10, "b": 6},
        **_axes(layout),
    )


def _axes(layout: Layout) -> dict[str, Any]:
    hidden = {"visible": False, "constrain": "domain"}
    downwards = {"range": [layout.height, 0], "scaleanchor": "x", "constraintoward": "top"}
    return {"xaxis": hidden | {"range": [0, layout.width]}, "yaxis": hidden | downwards}


def _lines(kind: str, path: str, *, opacity: float) -> dict[str, Any]:
    """One shape, because a trace would put every line in the document as an element."""
    line = _LINES[kind]
    return {"type": "path", "path": path, "line": line, "layer": "between", "opacity": opacity}


def _path(segment: str, *points: Points) -> str:
    """SVG path data: `segment`, filled in with each row of the points in turn."""
    return "".join(segment.format(*row) for row in np.hstack(points).round(2).tolist())


def _midpoints(kind: str, at: Points, text: list[str], ids: list[str]) -> Trace:
    marker = _MIDPOINTS[kind]
    return clickable(
        x=at[:, 0], y=at[:, 1], text=text, customdata=ids, marker=marker, showlegend=False
    )


def _curves(kind: str, edges: Iterable[Edge], places: Points) -> tuple[Points, Points, Points]:
    """The start, control point and end of each edge's quadratic curve."""
    start, end = places[np.array([sorted((edge.left, edge.right)) for edge in edges]).T]
    bend = 2 * _BENDS[kind]
    return start, (start + end) / 2 + (end - start)[:, ::-1] * [bend, -bend], end


def _edges(
    kind: str,
    edges: Mapping[int, Edge],
    places: Points,
    labels: Sequence[str],
    taken: KDTree,
    clearance: float,
) -> tuple[str, Trace]:
    """The lines, and a handle on each that has a spot clear of the `taken` ones."""
    start, control, end = _curves(kind, edges.values(), places)
    spots = np.array(
        [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in _ALONG]
    )
    free = taken.query(spots)[0] > clearance
    handles, clear = spots[free.argmax(axis=0), np.arange(len(start))], free.any(axis=0)
    text = [
        f"<b>{safe(e.why[:1].upper() + e.why[1:])}</b><br>{labels[e.left]}<br>{labels[e.right]}"
        for e in edges.values()
    ]
    ids = [f"edge:{number}" for number in edges]
    marks = _midpoints(kind, handles[clear], [*compress(text, clear)], [*compress(ids, clear)])
    return _path(_CURVE, start, control, end), marks


def _spokes(graph: Graph, places: Points, centres: Points) -> str:
    spokes = np.array([(n, page) for n, hub in enumerate(graph.hubs) for page in hub.pages])
    return _path("M{},{}L{},{}", centres[spokes[:, 0]], places[spokes[:, 1]])


def _hubs(graph: Graph, places: Points, centres: Points) -> tuple[str, Trace]:
    text = [
        f"<b>{len(hub.pages)} pages link to</b><br>"
        + "<br>".join(map(safe, hub.addresses[:3]))
        + (f"<br>and {len(hub.addresses) - 3} more" if len(hub.addresses) > 3 else "")
        for hub in graph.hubs
    ]
    return (
        _spokes(graph, places, centres),
        _midpoints("shared", centres, text, [f"hub:{n}" for n in range(len(centres))]),
    )


def _nodes(
    pages: Sequence[Listing],
    labels: Sequence[str],
    places: Points,
    colour_by: Mapping[str, Sequence[Person]],
    size: float,
    *,
    grey_when_alone: bool = False,
) -> Trace:
    colour, symbol, text, rims, widths = [], [], [], [], []
    for page, label in zip(pages, labels, strict=True):
        people = colour_by.get(page.id, ())
        lone = not people or len(people[0].pages) == 1
        coloured = () if lone and grey_when_alone else people
        person = coloured[0].id if coloured else ""
        colour.append(colours.person_colour(person))
        symbol.append("circle-open" if lone else colours.person_symbol(person))
        rims.append(colours.person_colour(coloured[-1].id if coloured else ""))
        widths.append(_rim_width(people))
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
        cliponaxis=False,
        showlegend=False,
    )


def _rim_width(people: Sequence[Person]) -> int:
    """A rim shows a second person, and is all there is of a lone page's hollow dot."""
    if len(people) > 1:
        return 3
    return 0 if people and len(people[0].pages) > 1 else 2


def _disc(disc: Disc) -> dict[str, Any]:
    x, y, r = disc.x, disc.y, disc.radius
    ground = {"fillcolor": colours.tint(colours.GREY, 0.13), "line": {"width": 0}}
    box = {"x0": x - r, "x1": x + r, "y0": y - r, "y1": y + r}
    return {"type": "circle", "layer": "below", **box, **ground}


def _discs(layout: Layout, found: Sequence[Person]) -> tuple[list[Any], list[Any]]:
    """The shapes, and the labels."""
    shapes, notes = [], []
    note = {"showarrow": False, "yanchor": "bottom", "font": {"size": 11}, "borderpad": 0}
    for disc in layout.discs:
        shapes.append(_disc(disc))
        if disc.labelled:
            letters = int(95 * disc.room / layout.width)
            text = safe(found[disc.cluster].label, letters)
            notes.append(note | {"x": disc.x, "y": disc.y - disc.radius, "text": text})
    if layout.lone_from is not None:
        place = {"x": 0.2, "y": layout.lone_from, "xanchor": "left", "yanchor": "top"}
        notes.append(note | place | {"text": "Pages on their own"})
    return shapes, notes

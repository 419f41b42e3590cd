"""What all charts share."""

import html
from typing import Any

import plotly.graph_objects as go

from disambig.records import Listing
from disambig.text.urls import host

# As a dict, a trace is checked once, by its figure. As a Plotly object it is checked twice.
Trace = dict[str, Any]

# Room for the legend is found by Plotly, however many lines it takes on a narrow screen.
LEGEND = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "title": None}


def shorten(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1].rstrip(" ,") + "…"


def safe(text: str, most: int = 70) -> str:
    """Plotly reads tags, links among them, in every label, and fills in `%{...}`."""
    return html.escape(shorten(text, most), quote=False).replace("%{", "%\u2060{")


def page_label(page: Listing, most: int = 70) -> str:
    """Plain text that differs for every page of a name."""
    return shorten(
        f"#{page.id} {page.title or host(page.url) or page.passage}", len(page.id) + most
    )


def figure(traces: list[Any], height: int, **layout: Any) -> go.Figure:
    shared = {
        "height": height,
        "margin": {"l": 4, "r": 4, "t": 4, "b": 4},
        "legend": LEGEND,
        "hovermode": "closest",
        "hoverlabel": {"align": "left"},
    }
    return go.Figure(traces, shared | layout)


def clickable(**trace: Any) -> Trace:
    """Markers that do not fade when one of them is clicked."""
    steady = {"marker": {"opacity": trace["marker"].get("opacity", 1)}}
    return {"type": "scatter", "mode": "markers", "hoverinfo": "text", "unselected": steady} | trace

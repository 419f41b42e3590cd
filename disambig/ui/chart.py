"""A Plotly figure on screen, with clicks and a mark on the chosen point."""

from collections.abc import Callable
from typing import Any

import plotly.graph_objects as go
import streamlit as st


def chart(
    figure: go.Figure,
    key: str,
    describes: str,
    click: Callable[[Any], None] | None = None,
    zoom: bool = False,
) -> None:
    """`click` is given the custom data of the point clicked."""

    def selected() -> None:
        # A second click on one point arrives as an empty selection.
        if points := st.session_state[key].selection.points:
            st.session_state[f"{key}.last"] = figure, points[-1].get("customdata")
        on, data = st.session_state.get(f"{key}.last", (None, None))
        if click and on is figure and data is not None:
            click(data[0] if isinstance(data, list) else data)

    buttons = [["zoomIn2d", "zoomOut2d", "resetScale2d", "toImage"] if zoom else ["toImage"]]
    st.plotly_chart(
        figure,
        key=key,
        on_select=selected if click else "ignore",
        selection_mode="points",
        config={"displaylogo": False, "modeBarButtons": buttons},
        alt=describes,
    )


def mark_points(figure: go.Figure, key: str, *data: object) -> None:
    """Frame the points that have this custom data.

    By a style, because any change to the figure would draw it anew and lose the user's zoom.
    """
    rules = (
        f".st-key-{key} .scatterlayer .trace:nth-child({number}) "
        f".point:nth-child({trace.customdata.index(one) + 1}) "
        "{outline: 3px solid; outline-offset: 5px; opacity: 1 !important}"
        for number, trace in enumerate(figure.data, 1)
        for one in data
        if one in (trace.customdata or ())
    )
    st.html(f"<style>{''.join(rules)}</style>")

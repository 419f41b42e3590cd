"""One row of the side-by-side view. All rows wrap alike, so a system keeps its place in each."""

from collections.abc import Iterator, Sequence

import streamlit as st

from disambig.ui.text import plain

_NARROWEST = 215  # pixels


def cells(labels: Sequence[str], row: str) -> Iterator[tuple[int, str]]:
    """Each column's number from 1, and its label. What is drawn meanwhile goes in its cell."""
    grid = st.grid(len(labels), min_column_width=_NARROWEST, border=True, gap="xsmall")
    for number, label in enumerate(labels, 1):
        with grid.cell(), st.container(key=f"{row}-cell-{number}", gap="xsmall"):
            st.write(f"**{plain(label)}**")
            yield number, label

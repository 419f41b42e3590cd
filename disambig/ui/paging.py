"""Long lists, drawn a part at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import streamlit as st

from disambig.ui import state

T = TypeVar("T")


@contextmanager
def paged(key: str, items: Sequence[T], step: int, what: str) -> Iterator[Sequence[T]]:
    """The start of a long list to draw, followed by a button that lengthens it."""
    counter = f"shown.{state.chosen('source')}.{state.chosen('name')}.{key}"
    count = st.session_state.get(counter, step)
    yield items[:count]
    if len(items) > count:
        label = f"Show more {what} ({len(items) - count:,} left)"
        more = {counter: count + 2 * step}
        st.button(label, key=f"more.{key}", on_click=st.session_state.update, args=(more,))

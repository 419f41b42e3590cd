"""The choice of collection, name and algorithm."""

from collections.abc import Callable, Sequence

import streamlit as st

from disambig.config import PRESET_WORDS, PRESETS
from disambig.ui import state


def _picker(
    label: str,
    options: Sequence[str],
    current: str,
    pick: Callable[[str], None],
    words: Callable[[str], str] = str,
) -> None:
    """A selectbox that follows the state, since other screens change it too."""
    key = f"sidebar.{label}"
    st.session_state[key] = current
    st.selectbox(
        label, options, key=key, format_func=words, on_change=lambda: pick(st.session_state[key])
    )


def sidebar() -> None:
    source = state.chosen("source") or state.DEMO
    opened = st.session_state.setdefault("opened", {state.DEMO: "Demo (invented people)"})
    opened.setdefault(source, source)
    _picker("Collection", list(opened), source, lambda s: state.choose(source=s), opened.get)
    _picker("Name", state.collection().names, state.search().name, lambda n: state.choose(name=n))
    preset = state.config().name.split()[0]
    _picker("Algorithm", list(PRESETS), preset, lambda p: state.set_config(PRESETS[p]))
    st.caption(PRESET_WORDS[preset])

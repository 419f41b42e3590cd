import streamlit as st

from disambig.ui import controls, state
from disambig.ui.decisions.comparisons import comparisons
from disambig.ui.decisions.steps import step_through
from disambig.ui.text import plain

st.title(f"Decisions about {plain(state.search().name)}", anchor=False)
controls.tabs(
    {
        "comparisons": ("Every comparison", comparisons),
        "steps": ("Step by step", step_through),
    }
)

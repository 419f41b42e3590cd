import streamlit as st

from disambig.ui import controls, state
from disambig.ui.compare.collection import whole_collection
from disambig.ui.compare.editors import editors
from disambig.ui.compare.name import one_name
from disambig.ui.compare.thresholds import thresholds
from disambig.ui.text import plain

st.title("Compare configurations", anchor=False)
editors()
controls.tabs(
    {
        "name": (f"One name: {plain(state.search().name)}", one_name),
        "collection": ("Whole collection", whole_collection),
        "thresholds": ("HAC's threshold", thresholds),
    }
)

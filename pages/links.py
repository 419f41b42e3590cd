import streamlit as st

from disambig.ui import state
from disambig.ui.link_screen import link_map
from disambig.ui.text import plain

st.title(f"Links between {plain(state.search().name)}'s pages", anchor=False)
link_map()

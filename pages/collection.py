import streamlit as st

from disambig.ui import state
from disambig.ui.collection import overview
from disambig.ui.text import plain

st.title(plain(state.source().title), anchor=False)
overview()

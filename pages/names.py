"""All names of the open collection: what was found, what is left to check, and one download."""

import streamlit as st

from disambig.ui import state
from disambig.ui.names.overview import overview
from disambig.ui.names.subjects_upload import subjects_upload
from disambig.ui.text import plain

st.title(f"All names in {plain(state.source().title)}", anchor=False)
overview()
subjects_upload()

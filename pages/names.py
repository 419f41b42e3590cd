"""All names of the open collection: what was found, what is left to check, and one download."""

import streamlit as st

from disambig.ui import state
from disambig.ui.names.overview import overview
from disambig.ui.names.subjects_upload import subjects_upload
from disambig.ui.text import plain

title = state.source().title
is_one_name = state.collection().names == [title]
st.title("All names" if is_one_name else f"All names in {plain(title)}", anchor=False)
overview()
subjects_upload()

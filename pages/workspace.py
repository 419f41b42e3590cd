"""What is kept: searches to open, export, import or delete; saved settings; the caches."""

import streamlit as st

from disambig.ui import saved, state
from disambig.ui.corrections import menus
from disambig.ui.paging import paged
from disambig.ui.server import is_shared
from disambig.ui.shell import explaining_errors
from disambig.ui.sidebar import source_titles
from disambig.ui.text import plain

st.title("Saved searches", anchor=False)
kept = "kept until this visit ends" if is_shared() else "saved at once"
st.write(f"Pages that you add and corrections that you make are {kept}.")
saved.news()

sources = state.store().sources()
titles = source_titles(sources)
with paged("sources", list(sources.values()), 10, "searches") as some:
    for source in some:
        saved.source_row(source, titles[source.id])

heading = st.container(horizontal=True, vertical_alignment="bottom")
heading.subheader(f"Export {plain(state.search().name)}", anchor=False)
exports = st.container()

st.subheader("Import", anchor=False)
saved.import_file()

if state.saved_configs():
    st.subheader("Saved settings", anchor=False)
    saved.saved_settings()

if not is_shared():
    st.subheader("Storage", anchor=False)
    saved.storage()

# Last, since it may have to read the pages: a search can be deleted without waiting for that.
with exports, explaining_errors():
    view = state.view()
    saved.exports(view)
    with heading:
        menus.toolbar(view)

"""Bring in pages: pasted links, a search, files or a research collection."""

import streamlit as st

from disambig.ui import add_fetching, add_files, add_links, add_report, add_status, state
from disambig.ui.server import is_shared
from disambig.ui.shell import explaining_errors


def ways_in() -> None:
    st.write("Bring pages that mention a name, and Disambig works out which is about whom.")
    to_open = add_links.choose_destination()
    ways = {
        "Paste links": lambda: add_links.paste_links(to_open),
        "Search the web": lambda: add_links.search_the_web(to_open),
        "Upload files": lambda: add_files.upload(to_open),
    }
    if not (to_open or is_shared()):
        ways |= {"Open a folder": add_files.open_path, "Get WePS": add_files.get_weps}
    for tab, draw in zip(st.tabs(list(ways)), ways.values(), strict=True):
        with tab, explaining_errors():
            draw()
    if state.source().id != state.DEMO:
        add_report.open_search_report()


st.title("Add pages", anchor=False)
# Emptied first, so that the forms do not linger below the progress bar.
with st.empty().container(width=900), add_fetching.private_when_shared():
    if add_fetching.is_fetching():
        add_fetching.follow_fetching()
    elif news := add_status.news():
        add_report.just_added(news)
    else:
        ways_in()

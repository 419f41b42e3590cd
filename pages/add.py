"""Bring in pages: pasted links, a search, files or a research collection."""

import streamlit as st

from disambig.ui import state
from disambig.ui.add import files, jobs, report, status, web
from disambig.ui.server import is_shared
from disambig.ui.shell import explaining_errors


def ways_in() -> None:
    st.write("Bring pages that mention a name, and Disambig works out which is about whom.")
    to_open = web.choose_destination()
    ways = {
        "Paste links": lambda: web.paste_links(to_open),
        "Search the web": lambda: web.search_the_web(to_open),
        "Upload files": lambda: files.upload(to_open),
    }
    if not (to_open or is_shared()):
        ways |= {"Open a folder": files.open_path, "Get WePS": files.get_weps}
    for tab, draw in zip(st.tabs(list(ways)), ways.values(), strict=True):
        with tab, explaining_errors():
            draw()
    if state.source().id != state.DEMO:
        report.open_search_report()


st.title("Add pages", anchor=False)
# Each view has a key of its own, or the forms would linger inside the next one.
if job := jobs.current_job():
    with st.container(width=900, key="add-progress"):
        jobs.follow(job)
elif news := status.news():
    with st.container(width=900, key="add-report"):
        report.just_added(news)
else:
    with st.container(width=900, key="add-forms"):
        ways_in()

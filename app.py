"""Navigation and the sidebar. Run with `streamlit run app.py` or `disambig`."""

import gc

import streamlit as st

from disambig.ui.address_bar import follow_url, keep_in_url
from disambig.ui.shell import explaining_errors, set_up_page
from disambig.ui.sidebar import notices, sidebar, visitors_warning
from disambig.ui.visits import erasing_visits

# By file in pages/. They have no icons, so that on a laptop all of the first fit in the bar.
SCREENS = {
    "": {
        "people": "People",
        "match": "Find my person",
        "names": "All names",
        "add": "Add pages",
        "review": "Review",
        "decisions": "Decisions",
        "links": "Links",
        "compare": "Compare",
    },
    "More": {
        "workspace": "Saved searches",
        "reader": "Read a page",
        "collection": "Collection",
        "tables": "Thesis tables",
        "annotate": "Annotate",
    },
}


def main() -> None:
    set_up_page()
    sections = {
        section: [
            st.Page(f"pages/{file}.py", title=title, url_path="start" if file == "people" else file)
            for file, title in screens.items()
        ]
        for section, screens in SCREENS.items()
    }
    # The first screen lives at the root, but its own name should lead there too.
    people = sections[""][0]
    alias = st.Page(
        lambda: st.switch_page(people), title="People", url_path="people", visibility="hidden"
    )
    sections[""].append(alias)
    screen = st.navigation(sections, position="top")
    follow_url()
    with st.sidebar, explaining_errors():
        sidebar(screen.url_path)
    keep_in_url()
    visitors_warning()
    # Always one element, so that what follows keeps its place when a notice goes.
    with st.container(key="notices"):
        notices()
    with explaining_errors():
        screen.run()


# Streamlit collects garbage before it reports a run finished. Spare it the imported modules.
gc.freeze()
# As a plain script, a deep link to a cold server would run its page without this file.
app = st.App(main, lifespan=erasing_visits)

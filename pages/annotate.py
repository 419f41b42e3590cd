"""Entity links, legal references and word classes, in the current pages or in pasted text."""

import streamlit as st

from disambig.ui import annotate_screen
from disambig.ui.shell import explaining_errors

TABS = {
    "Entities": annotate_screen.entities_tab,
    "Legal references": annotate_screen.legal_tab,
    "Word classes": annotate_screen.classes_tab,
}

st.title("Annotate", anchor=False)
st.write("Link the places, organisations and laws that a text mentions, and group its words.")
if material := annotate_screen.choose_material():
    tabs = st.tabs(list(TABS), key="annotate.tab", on_change="rerun")
    for tab, draw in zip(tabs, TABS.values(), strict=True):
        if tab.open:
            with tab, explaining_errors():
                draw(material)

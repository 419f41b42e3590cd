"""Entity links, legal references and word classes, in the current pages or in pasted text."""

import streamlit as st

from disambig.ui.annotate import screen
from disambig.ui.shell import explaining_errors

TABS = {
    "Entities": screen.entities_tab,
    "Legal references": screen.legal_tab,
    "Word classes": screen.classes_tab,
}

st.title("Annotate", anchor=False)
st.write("Link the places, organisations and laws that a text mentions, and group its words.")
if material := screen.choose_material():
    tabs = st.tabs(list(TABS), key="annotate.tab", on_change="rerun")
    for tab, draw in zip(tabs, TABS.values(), strict=True):
        if tab.open:
            with tab, explaining_errors():
                draw(material)

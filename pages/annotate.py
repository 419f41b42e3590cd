"""Entity links, legal references and word classes, in the current pages or in pasted text."""

from functools import partial

import streamlit as st

from disambig.ui import controls
from disambig.ui.annotate import screen

TABS = {
    "entities": ("Entities", screen.entities_tab),
    "legal": ("Legal references", screen.legal_tab),
    "classes": ("Word classes", screen.classes_tab),
}

st.title("Annotate", anchor=False)
st.write("Link the places, organisations and laws that a text mentions, and group its words.")
if material := screen.choose_material():
    controls.tabs({key: (title, partial(draw, material)) for key, (title, draw) in TABS.items()})

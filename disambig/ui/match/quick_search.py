"""Ways from other screens to the verdicts: a box for a few words, and a link."""

import streamlit as st

from disambig.export.captions import short_description
from disambig.matching.descriptions import typed_subject
from disambig.ui import state
from disambig.ui.match import people_sought
from disambig.ui.text import plain

_LONGEST = 3000
_SCREEN = "pages/match.py"


def box(view: state.View) -> None:
    with st.form("match.quick", border=False), st.container(horizontal=True, gap="xsmall"):
        typed = st.text_input(
            "Find my person",
            placeholder="Find my person by job, employer, town or web address",
            label_visibility="collapsed",
            icon=":material/search:",
        )
        if st.form_submit_button("Find"):
            look_for(view, typed.strip()[:_LONGEST])


def look_for(view: state.View, typed: str) -> None:
    if typed:
        people_sought.try_out(view, typed_subject(view.corpus.name, typed))
    st.switch_page(_SCREEN)


def link_to_subjects(view: state.View) -> None:
    if subjects := people_sought.kept(view):
        more = f" and {len(subjects) - 1:,} more" if subjects[1:] else ""
        label = f"See your person's pages ({plain(short_description(subjects[0]))}{more})"
        st.page_link(_SCREEN, label=label, icon=":material/person_search:")

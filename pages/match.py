"""Is this my person? What the user knows about them, and a verdict for each page."""

import streamlit as st

from disambig.ui import cards, state
from disambig.ui.corrections import menus
from disambig.ui.match import checking, form, people_sought, summary
from disambig.ui.text import plain

view = state.view()
drawn = cards.begin(view)

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title(plain(view.corpus.name), anchor=False)
    menus.toolbar(view)

if results := people_sought.verdicts(view):
    result = summary.chosen_result(results)
    summary.known_person(view, result.subject)
    summary.answer(result)
    checking.pages_by_verdict(view, drawn, result)
else:
    st.subheader("Which of these pages are about your person?", anchor=False)
    form.describe_person(view, None)

"""Who is who: a card for each person, or one person in full."""

import streamlit as st

from disambig.ui import cards, cards_method, cards_people, corrections, state
from disambig.ui.cards_downloads import downloads
from disambig.ui.cards_person import chosen_person, one_person
from disambig.ui.text import plain

view = state.view()
drawn = cards.begin(view)
person = chosen_person(view)

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title(plain(view.corpus.name), anchor=False)
    corrections.toolbar(view)

if person:
    with st.container(horizontal=True):
        if st.button("All people", icon=":material/arrow_back:"):
            cards.go_to("person", "")
        corrections.person_menu(view, person)
        downloads(view, person)
    one_person(view, cards_method.flagging(view, drawn), person)
else:
    cards_people.opening(view)
    cards_method.notes(view)
    with st.container(horizontal=True):
        query = cards_people.query_box(view)
        downloads(view)
    if query:
        cards_people.matches(view, drawn, query)
    else:
        cards_people.everyone(view, cards_method.scores(view, drawn))
cards_method.which_ran(view)

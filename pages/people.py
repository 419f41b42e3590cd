"""Who is who: a card for each person, or one person in full."""

import streamlit as st

from disambig.ui import cards, state
from disambig.ui.corrections import menus
from disambig.ui.match import quick_search
from disambig.ui.names.progress import next_to_check
from disambig.ui.people import algorithm, listing
from disambig.ui.people.aliases import other_names
from disambig.ui.people.downloads import downloads
from disambig.ui.people.person import chosen_person, one_person
from disambig.ui.text import plain

view = state.view()
drawn = cards.begin(view)
person = chosen_person(view)

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title(plain(view.corpus.name), anchor=False)
    other_names()
    menus.toolbar(view)

if person:
    with st.container(horizontal=True):
        if st.button("All people", icon=":material/arrow_back:"):
            cards.go_to("person", "")
        menus.person_menu(view, person)
        downloads(view, person)
    one_person(view, algorithm.flagging(view, drawn), person)
else:
    listing.opening(view)
    algorithm.notes(view)
    with st.container(horizontal=True):
        quick_search.box(view)
        downloads(view)
        next_to_check()
    quick_search.link_to_subjects(view)
    listing.everyone(view, algorithm.scores(view, drawn))
algorithm.which_ran(view)

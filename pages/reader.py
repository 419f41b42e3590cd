"""Read one page as the algorithms see it."""

import streamlit as st

from disambig.ui import cards, reader, state
from disambig.ui.add.pasting import paste_button
from disambig.ui.annotate.panels import page_annotations
from disambig.ui.corrections import menus
from disambig.ui.match import quick_search
from disambig.ui.text import plain, show

view = state.view()
drawn = cards.begin(view)
if not view.clustering.pages:
    st.info("This name has no pages yet.")
    st.stop()

page = reader.pick_page(view)
position = view.corpus.ids.index(page)
document = view.corpus.documents[position]
people = drawn.under[page]

st.subheader(plain(document.title[:200] or f"Page {page}"), anchor=False)
show(drawn.draw("page_head", page))
with st.container(horizontal=True):
    menus.page_menu(view, page, people[0] if people else None)
    if document.text and st.button("Find this person's other pages", icon=":material/search:"):
        quick_search.look_for(view, f"page {page}")
    paste_button(state.search().pages[position], key="reader.paste", icon=":material/edit_note:")
    menus.toolbar(view)
reader.page_text(state.search().all_names, page, document, reader.evidence_for(view, page, people))
page_annotations(document.text, page)

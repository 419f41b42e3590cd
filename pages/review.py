"""Ask "same person?" about the pair of pages whose answer would change most."""

import streamlit as st

from disambig.ui import review, state
from disambig.ui.corrections import menus
from disambig.ui.text import plain
from disambig.wording import counted

view = state.view()
asked = review.question(view)

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title("Review", anchor=False)
    menus.toolbar(view)
st.write(
    "Help where Disambig is in doubt: the questions that matter most come first. Stop whenever "
    "you like. If a page is about several people of this name, answer *Unsure*."
)

if asked:
    st.subheader(f"Are these two pages about the same {plain(view.corpus.name)}?", anchor=False)
    review.answer_buttons(view, asked)
    review.confirm(view)
    for column, page in zip(st.columns(2), asked.pair, strict=True):
        with column:
            review.page_card(view, page)
    st.caption(review.at_stake(asked))
else:
    st.success("There is nothing more worth asking about this name.", icon=":material/check:")
    review.confirm(view)

if count := review.answered(view):
    st.caption(f"{counted(count, 'question')} answered.")
st.page_link("pages/people.py", label="See the people", icon=":material/groups:")

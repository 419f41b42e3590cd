"""Everyone of one name: the opening sentence, the cards, and what was set aside."""

import streamlit as st

from disambig.clustering import Person
from disambig.export.captions import overview
from disambig.export.cards import Cards
from disambig.ui import cards as app_cards
from disambig.ui import state
from disambig.ui.corrections import menus
from disambig.ui.paging import paged
from disambig.ui.text import show
from disambig.wording import counted

_KEY_TO_BAR = 6
_CARDS, _TILES, _SET_ASIDE = 8, 24, 10  # drawn at first
_PAGES_ON_CARD = 3


def opening(view: state.View) -> None:
    sentence = overview(view.clustering)
    if state.source().id == state.DEMO:
        sentence += (
            " :gray[This is a demo with invented people: choose *Add pages* to sort your own.]"
        )
    st.markdown(sentence)


def everyone(view: state.View, cards: Cards) -> None:
    people = view.clustering.people
    several = [person for person in people if len(person.pages) > 1 or len(people) == 1]
    single = [person for person in people if len(person.pages) == 1 and len(people) > 1]
    if several and len(people) > 1:
        show(cards.draw("shares", _KEY_TO_BAR))
    with paged("cards", several, _CARDS, "people") as some:
        for person in some:
            _card(view, cards, person)
    if single:
        st.subheader(f"{counted(len(single), 'person', 'people')} with one page", anchor=False)
        st.caption("Too little ties these pages to any other. Open one to say whose it is.")
        with paged("tiles", single, _TILES, "one-page people") as some:
            show(cards.draw("tiles", some))
    if aside := list(view.clustering.set_aside):
        st.subheader(f"{counted(len(aside), 'page')} set aside", anchor=False)
        with paged("aside", aside, _SET_ASIDE, "pages") as pages:
            show(cards.draw("page_rows", pages))
        if state.is_saved():
            st.page_link("pages/add.py", label="Try a page again, or paste its text")


def _card(view: state.View, cards: Cards, person: Person) -> None:
    ordered = cards.tied(person) + cards.resembling(person)
    pages = sorted(ordered, key=cards.is_doubtful)[:_PAGES_ON_CARD]
    with st.container(border=True, key=f"card-{person.id}"):
        show(cards.draw("card", app_cards.profiles(view).of(person), pages))
        with st.container(horizontal=True):
            count = len(person.pages)
            label = f"See all {count:,} pages" if count > len(pages) else "Open"
            if st.button(label, key=f"open.{person.id}", icon=":material/arrow_forward:"):
                app_cards.go_to("person", person.id)
            menus.person_menu(view, person)

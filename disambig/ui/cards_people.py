"""Everyone of one name: the opening sentence, the cards, and what was set aside."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from disambig.export.cards import Cards
from disambig.export.wording import counted, overview
from disambig.features.encoder import Encoder, load_encoder
from disambig.features.encoder_files import EncoderUnavailable
from disambig.profiles.finding import find_people
from disambig.records import Person
from disambig.ui import cards as app_cards
from disambig.ui import corrections, state
from disambig.ui.text import plain, show

_KEY_TO_BAR = 6
_CARDS, _TILES, _SET_ASIDE, _MATCHES = 8, 24, 10, 4  # drawn at first
_PAGES_ON_CARD = 3
QUERY = "people.query"


def opening(view: state.View) -> None:
    sentence = overview(view.clustering)
    if (state.chosen("source") or state.DEMO) == state.DEMO:
        sentence += " :gray[They are invented, as a demo: to sort your own, choose *Add pages*.]"
    st.markdown(sentence)


def query_box(view: state.View) -> str:
    query = st.text_input(
        "Find my person",
        key=f"{QUERY}.{view.corpus.name}",
        placeholder="Find my person: a job, a town, anything you know, or a page's address",
        label_visibility="collapsed",
        icon=":material/search:",
        type="search",
        max_chars=5000,
        persist_state="session",
    )
    return query.strip()


def everyone(view: state.View, cards: Cards) -> None:
    people = view.clustering.people
    several = [person for person in people if len(person.pages) > 1]
    single = [person for person in people if len(person.pages) == 1]
    if several and len(people) > 1:
        show(cards.draw("shares", _KEY_TO_BAR))
    for person in several[: app_cards.shown_so_far("cards", _CARDS)]:
        _card(view, cards, person)
    app_cards.show_more("cards", _CARDS, len(several), "people")
    if single:
        st.subheader(f"{counted(len(single), 'person', 'people')} with one page", anchor=False)
        st.caption("Nothing ties these pages to any other, though one may be about someone above.")
        show(cards.draw("tiles", single[: app_cards.shown_so_far("tiles", _TILES)]))
        app_cards.show_more("tiles", _TILES, len(single), "one-page people")
    if aside := list(view.clustering.set_aside):
        st.subheader(f"{counted(len(aside), 'page')} set aside", anchor=False)
        show(cards.draw("page_rows", aside[: app_cards.shown_so_far("aside", _SET_ASIDE)]))
        app_cards.show_more("aside", _SET_ASIDE, len(aside), "pages")


def matches(view: state.View, cards: Cards, query: str) -> None:
    with st.spinner("Looking…"):
        found = find_people(view.corpus, view.clustering, query, _encoder(view))
    if not found:
        st.info(f"No page here fits “{plain(query[:200])}”. Try other words, or add pages.")
        return
    st.caption(f"{counted(len(found), 'person', 'people')} may fit, the best first.")
    for match in found[: app_cards.shown_so_far("matches", _MATCHES)]:
        _card(view, replace(cards, marked=match.words), match.person, match.pages, match.reason)
    app_cards.show_more("matches", _MATCHES, len(found), "people")


def _encoder(view: state.View) -> Encoder | None:
    """The language model that grouped these pages, if one did."""
    kind = str(view.clustering.settings.get("encoder", "none"))
    try:
        return None if kind == "none" else load_encoder(kind)
    except EncoderUnavailable:
        return None


def _card(
    view: state.View, cards: Cards, person: Person, first: Sequence[str] = (), reason: str = ""
) -> None:
    pages = list(dict.fromkeys([*first, *person.pages]))[:_PAGES_ON_CARD]
    with st.container(border=True, key=f"card-{person.id}"):
        show(cards.draw("card", app_cards.profiles(view).of(person), pages, reason))
        with st.container(horizontal=True):
            count = len(person.pages)
            label = f"See all {count:,} pages" if count > len(pages) else "Open"
            if st.button(label, key=f"open.{person.id}", icon=":material/arrow_forward:"):
                app_cards.go_to("person", person.id)
            corrections.person_menu(view, person)

"""One person: their entry, their topics and all their pages."""

import streamlit as st

from disambig.clustering import Person
from disambig.export.cards import Cards
from disambig.ui import cards as app_cards
from disambig.ui import state
from disambig.ui.annotate.panels import person_annotations
from disambig.ui.corrections import menus
from disambig.ui.paging import paged
from disambig.ui.text import plain, show

_PAGES = 15  # drawn at first


def chosen_person(view: state.View) -> Person | None:
    return next((p for p in view.clustering.people if p.id == state.chosen("person")), None)


def one_person(view: state.View, cards: Cards, person: Person) -> None:
    profiles = app_cards.profiles(view)
    with st.container(border=True):
        show(cards.draw("card", profiles.of(person), ()))
    pages = _narrowed(view, cards, person)
    with paged(person.id, pages, _PAGES, "pages") as some:
        for page in some:
            with st.container(border=True):
                text, menu = st.columns([4, 1], vertical_alignment="center")
                with text:
                    show(cards.draw("page_rows", [page]))
                with menu:
                    menus.page_menu(view, page, person)
    texts = [view.corpus.documents[page].text for page in profiles.group(person)]
    person_annotations(lambda: texts, person.id)


def _narrowed(view: state.View, cards: Cards, person: Person) -> tuple[str, ...]:
    """Their pages, the tied ones first: all, those of one topic, or those that need a look."""
    topics = {topic.name: topic.pages for topic in app_cards.profiles(view).topics(person)}
    doubtful = tuple(filter(cards.is_doubtful, person.pages))
    to_check = {"Unsure pages": doubtful, "Similar topic only": tuple(cards.resembling(person))}
    parts = {title: some for title, some in to_check.items() if 0 < len(some) < len(person.pages)}
    parts |= topics
    everything = (*cards.tied(person), *cards.resembling(person))
    title = "Topics" if topics and parts == topics else "Show only"
    if not parts:
        return everything
    picked = st.pills(title, list(parts), format_func=lambda n: f"{plain(n)} ({len(parts[n])})")
    return parts[picked] if picked else everything

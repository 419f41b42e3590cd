"""One person: their entry, their topics and all their pages."""

import streamlit as st

from disambig.export.cards import DOUBTFUL, Cards
from disambig.profiles.topics import topics_of
from disambig.records import Person
from disambig.ui import cards as app_cards
from disambig.ui import corrections, state
from disambig.ui.annotations import person_annotations
from disambig.ui.text import plain, show

_PAGES = 15  # drawn at first


def chosen_person(view: state.View) -> Person | None:
    return next((p for p in view.clustering.people if p.id == state.chosen("person")), None)


def one_person(view: state.View, cards: Cards, person: Person) -> None:
    profiles = app_cards.profiles(view)
    with st.container(border=True):
        show(cards.draw("card", profiles.of(person), ()))
    pages = _narrowed(view, person)
    for page in pages[: app_cards.shown_so_far(person.id, _PAGES)]:
        with st.container(horizontal=True, vertical_alignment="center", border=True, wrap=False):
            show(cards.draw("page_rows", [page]))
            corrections.page_menu(view, page, person)
    app_cards.show_more(person.id, _PAGES, len(pages), "pages")
    texts = [view.corpus.documents[page].text for page in profiles.group(person)]
    person_annotations(lambda: texts, person.id)


def _narrowed(view: state.View, person: Person) -> tuple[str, ...]:
    """Their pages: all, those of the topic that the user picks, or those that need a look."""
    parts = {topic.name: topic.pages for topic in topics_of(view.corpus, person)}
    title = "Topics" if parts else "Show only"
    confidence = view.clustering.confidence
    doubtful = tuple(page for page in person.pages if confidence.get(page, 1) < DOUBTFUL)
    if 0 < len(doubtful) < len(person.pages):
        parts["Unsure pages"] = doubtful
    if not parts:
        return person.pages
    picked = st.pills(title, list(parts), format_func=lambda n: f"{plain(n)} ({len(parts[n])})")
    return parts[picked] if picked else person.pages

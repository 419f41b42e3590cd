"""The dialogs that ask what a correction needs to know, and the list of those made."""

from functools import partial
from textwrap import shorten

import streamlit as st

from disambig.clustering import Person
from disambig.corrections import actions
from disambig.text.urls import host
from disambig.ui.corrections.saving import finish, words
from disambig.ui.shell import explaining_errors
from disambig.ui.state import View
from disambig.ui.text import plain
from disambig.wording import counted


def page_words(view: View, page: str) -> str:
    listing = view.clustering.pages[page]
    title = shorten(listing.title or listing.passage, 70, placeholder="…")
    return " · ".join(filter(None, [f"Page {page}", title, host(listing.url)]))


def _pick_person(view: View, label: str, besides: Person | None) -> Person | None:
    people = {one.id: one for one in view.clustering.people if not besides or one.id != besides.id}
    picked = st.selectbox(
        label,
        list(people),
        index=None,
        placeholder="Choose a person, or type to search",
        format_func=lambda id: f"{people[id].label} ({counted(len(people[id].pages), 'page')})",
    )
    return people[picked] if picked else None


def _pick_pages(view: View, label: str, person: Person) -> list[str]:
    return st.multiselect(
        label,
        person.pages,
        format_func=partial(page_words, view),
        placeholder="Choose pages, or type to search",
    )


@st.dialog("Move this page", width="medium")
def move_page(view: View, page: str, source: Person | None) -> None:
    st.markdown(plain(page_words(view, page)))
    target = _pick_person(view, "Who is it about?", source)
    if st.button("Move", type="primary", disabled=not target) and target:
        finish(view, actions.move(view.clustering, [page], source, target))


@st.dialog("Rename this person", width="medium")
def rename(view: View, person: Person) -> None:
    with st.form("corrections.rename", border=False):
        label = st.text_input("Label", person.label, max_chars=actions.LABEL_CHARACTERS)
        if st.form_submit_button("Rename", type="primary"):
            with explaining_errors():
                finish(view, actions.rename(view.clustering, person, label))


@st.dialog("Merge two people", width="medium")
def merge(view: View, person: Person) -> None:
    st.markdown(f"**{plain(person.label)}** ({counted(len(person.pages), 'page')})")
    other = _pick_person(view, "Is the same person as", person)
    if st.button("Merge", type="primary", disabled=not other) and other:
        finish(view, actions.merge(view.clustering, person, other))


@st.dialog("Split this person in two", width="medium")
def split(view: View, person: Person) -> None:
    st.markdown(f"**{plain(person.label)}**")
    pages = _pick_pages(view, "Which pages are about the second person?", person)
    if st.button("Split", type="primary", disabled=not pages):
        with explaining_errors():
            finish(view, actions.split(view.clustering, pages, person))


@st.dialog("Move or take out pages", width="medium")
def several_pages(view: View, person: Person) -> None:
    result = view.clustering
    pages = _pick_pages(view, "Which pages do not belong here?", person)
    choices = ("Take them out", "Move them to another person", "Mark them as unrelated")
    choice = choices.index(st.radio("What should happen to them?", choices))
    target = _pick_person(view, "Who are they about?", person) if choice == 1 else None
    if st.button("Save", type="primary", disabled=not pages or (choice == 1 and not target)):
        if target:
            finish(view, actions.move(result, pages, person, target))
        elif choice == 0:
            finish(view, actions.take_out(result, pages, person))
        else:
            finish(view, actions.unrelated(result, pages))


@st.dialog("Your corrections", width="medium")
def listing(view: View) -> None:
    st.caption("They hold under every algorithm, and when you add pages. The latest is first.")
    pager, each = st.container(), 20
    pages = -(-len(view.corrections) // each)
    start = (pager.number_input(f"Page, of {pages}", 1, pages) - 1) * each if pages > 1 else 0
    for one in view.corrections[::-1][start : start + each]:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.markdown(f"{plain(words(view, one))} :gray[{plain(one.made[:10])}]", width="stretch")
            if st.button("Remove", key=f"corrections.remove{one.number}"):
                finish(view, [], [one.number])
    if view.record.dormant:
        waiting = counted(view.record.dormant, "more correction")
        st.caption(f"Kept but not in use: {waiting}, about pages that the files no longer hold.")

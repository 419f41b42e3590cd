"""The pieces of the Review screen: the question, its two pages, and what the last answer did."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from disambig.config import PRESETS
from disambig.corrections.records import Correction, consistent, different, same
from disambig.corrections.review import ReviewQuestion, next_question
from disambig.export.colours import person_colour
from disambig.export.highlight import highlight
from disambig.text.mentions import passage
from disambig.text.urls import host
from disambig.ui import state
from disambig.ui.corrections.saving import CONFIRMATION, apply
from disambig.ui.state import View
from disambig.ui.text import link, show
from disambig.wording import counted

_PASSAGE, _LONGER = 480, 4000  # characters
_BEFORE = "review.before"
_CARD = Markup(
    '<div style="overflow-wrap:anywhere" dir="auto">'
    '<div style="font-weight:600;font-size:1.1rem">{title}</div>'
    '<div style="opacity:0.75;font-size:0.85rem">{where}</div>'
    '<p style="margin:0.75rem 0;line-height:1.55">{passage}</p>'
    '<div style="font-size:0.85rem;border-left:4px solid {colour};padding-left:0.5rem">'
    "{place}</div></div>"
)
_UNDER = Markup("Now under <b>{}</b>, {}")


@st.cache_resource(max_entries=16, show_spinner="Choosing what to ask…")
def _question(key: str, _view: View) -> ReviewQuestion | None:
    probability = _view.grouping.probability
    if probability is None:  # this algorithm has no doubts, so take a second opinion
        probability = state.view(PRESETS["evidence-lexical"]).grouping.probability
    if probability is None:
        return None
    said, _ = consistent(_view.corrections)
    return next_question(_view.corpus, _view.grouping.clusters, probability, said)


def question(view: View) -> ReviewQuestion | None:
    return _question(view.key, view)


def answered(view: View) -> int:
    return sum(one.kind in ("same", "different", "unsure") for one in view.corrections)


def at_stake(asked: ReviewQuestion) -> str:
    left, right = (counted(size, "page") for size in sorted(asked.sides))
    if asked.together:
        return f"They are now under one person. Answering no may split them: {left} and {right}."
    return f"They are now under different people. Answering yes joins {left} with {right}."


def page_card(view: View, page: str) -> None:
    listing, name = view.clustering.pages[page], view.corpus.name
    text = view.corpus.documents[view.corpus.ids.index(page)].text
    person = next((one for one in view.clustering.people if page in one.pages), None)
    short, longer = (passage(text, name, width) for width in (_PASSAGE, _LONGER))
    card = _CARD.format(
        title=link(listing.url, listing.title or "Untitled page"),
        where=" · ".join(filter(None, [f"Page {page}", host(listing.url)])),
        passage=highlight(short, name),
        colour=person_colour(person.id if person else ""),
        place=_UNDER.format(person.label, counted(len(person.pages), "page"))
        if person
        else f"Set aside: {view.clustering.set_aside[page]}",
    )
    with st.container(border=True, height="stretch"):
        show(card)
        if longer != short:
            with st.expander("Read more", type="compact", key=f"review.more.{page}"):
                show(Markup('<p dir="auto">{}</p>').format(highlight(longer, name)))


def _answer(view: View, said: Sequence[Correction]) -> None:
    apply(view, said)
    if st.session_state.pop(CONFIRMATION, None):  # `confirm` will say more
        st.session_state[_BEFORE] = view.clustering


def answer_buttons(view: View, asked: ReviewQuestion) -> None:
    pair = asked.left, asked.right
    answers = (
        ("Yes, the same person", "check", "Y", same(*pair)),
        ("No, different people", "close", "N", different(*pair)),
        ("Unsure", "question_mark", "U", Correction("unsure", pair)),
    )
    with st.container(horizontal=True, gap="xsmall", key="review.answers"):
        for label, icon, shortcut, said in answers:
            # Keyed by the pair, so that a second click cannot answer a question not yet seen.
            key = f"review.{shortcut}.{pair}"
            wiring = {"on_click": _answer, "args": (view, [said]), "shortcut": shortcut}
            st.button(label, key, icon=f":material/{icon}:", **wiring)  # type: ignore[arg-type]


def confirm(view: View) -> None:
    """Say what the answer just given changed."""
    if (before := st.session_state.pop(_BEFORE, None)) is None:
        return
    was, now = (
        {(one.id, page) for one in result.people for page in one.pages}
        for result in (before, view.clustering)
    )
    people = counted(len(view.clustering.people), "person", "people")
    moved = f"{counted(len(now - was), 'page')} moved, which leaves {people}."
    st.toast(f"Saved. {moved if now - was else 'No page had to move.'}", icon=":material/check:")

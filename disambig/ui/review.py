"""The pieces of the Review screen: the question, its two pages, and what the last answer did."""

import streamlit as st
from markupsafe import Markup

from disambig.config import PRESETS
from disambig.corrections.answers import Reply, answer, following
from disambig.corrections.records import ANSWERS
from disambig.corrections.review import ReviewQuestion, next_question
from disambig.corrections.revision import Matrix
from disambig.export.colours import person_colour
from disambig.export.highlight import highlight
from disambig.text.mentions import passage
from disambig.text.urls import host
from disambig.ui import state
from disambig.ui.corrections.dialogs import page_words
from disambig.ui.corrections.menus import flip
from disambig.ui.corrections.saving import CONFIRMATION, apply
from disambig.ui.state import View
from disambig.ui.text import link, plain, show
from disambig.wording import counted

_PASSAGE, _LONGER = 480, 4000  # characters
_LAST = "review.given"
_ANSWERS: dict[Reply, tuple[str, str, str]] = {  # each button's label, icon and key
    "yes": ("Yes, the same person", "check", "Y"),
    "no": ("No, different people", "close", "N"),
    "unsure": ("Unsure", "question_mark", "U"),
}
# Streamlit's shortcuts fire again while a key is held, and from behind a dialog or a menu.
_DELIBERATE_KEYS = """
export default function () {
  const guard = (event) => {
    const typing = event.target.closest?.("input, textarea, [contenteditable]");
    const covered = document.querySelector('[role="dialog"], [role="menu"]');
    if (/^[ynu]$/i.test(event.key) && !typing && (event.repeat || covered)) {
      event.stopImmediatePropagation();
    }
  };
  addEventListener("keydown", guard, true);
  return () => removeEventListener("keydown", guard, true);
}
"""
_CARD = Markup(
    '<div style="overflow-wrap:anywhere" dir="auto">'
    '<div style="font-weight:600;font-size:1.1rem">{title}</div>'
    '<div style="opacity:0.75;font-size:0.85rem">{where}</div>'
    '<p style="margin:0.75rem 0;line-height:1.55">{passage}</p>'
    '<div style="font-size:0.85rem;border-left:4px solid {colour};padding-left:0.5rem">'
    "{place}</div></div>"
)
_UNDER = Markup("Now under <b>{}</b>, {}")


def _probability(view: View) -> Matrix | None:
    if view.found.probability is not None:
        return view.found.probability
    # This algorithm has no doubts, so take a second opinion.
    return state.view(PRESETS["evidence-lexical"]).found.probability


@st.cache_resource(max_entries=16, show_spinner="Choosing what to ask…")
def _question(key: str, _view: View) -> ReviewQuestion | None:
    if (probability := _probability(_view)) is None:
        return None
    return next_question(_view.corpus, _view.grouping.clusters, probability, _view.corrections)


def question(view: View) -> ReviewQuestion | None:
    return _question(view.key, view)


def answered(view: View) -> int:
    return sum(one.kind in ANSWERS for one in view.corrections)


def at_stake(asked: ReviewQuestion) -> str:
    left, right = (counted(size, "page") for size in sorted(map(len, (asked.left, asked.right))))
    if asked.together:
        return f"They are now under one person. Answering no parts them: {left} and {right}."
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


def _answer(view: View, asked: ReviewQuestion, reply: Reply) -> None:
    said = [answer(asked, reply, view.clustering)]
    if (probability := _probability(view)) is not None:
        said += following(view.corpus, view.found, probability, [*view.corrections, *said])
    apply(view, said)
    if st.session_state.pop(CONFIRMATION, None):  # `confirm` will say more
        st.session_state[_LAST] = said[0], asked


def answer_buttons(view: View, asked: ReviewQuestion) -> None:
    with st.container(horizontal=True, gap="xsmall", key="review.answers"):
        for reply, (label, icon, shortcut) in _ANSWERS.items():
            st.button(
                label,
                # Keyed by the pair, so that a second click cannot answer a question not yet seen.
                key=f"review.{shortcut}.{asked.pair}",
                icon=f":material/{icon}:",
                on_click=_answer,
                args=(view, asked, reply),
                shortcut=shortcut,
            )
        st.components.v2.component("deliberate_keys", js=_DELIBERATE_KEYS)(key="review-keys")


def _effect(kind: str, asked: ReviewQuestion) -> str:
    left, right = (counted(len(side), "page") for side in (asked.left, asked.right))
    if kind == "join" and not asked.together:
        return f"Joined {left} with {right}."
    if kind == "part" and asked.together:
        return f"Parted {left} from {right}."
    return "The two groups stay as they were."


def confirm(view: View) -> None:
    """Say what the last answer changed, for as long as it is the one that Undo would take back."""
    given, asked = st.session_state.get(_LAST, (None, None))
    step = view.record.undo
    # Always one element, so that what follows keeps its place.
    place = st.container(horizontal=True, vertical_alignment="center", key="review.last")
    if not (given and step and step.said and step.said[0].named == given.named):
        return
    lines = [f"Your last answer was saved. {_effect(given.kind, asked)}"]
    for moved in step.said[1:]:
        person = next((p for p in view.clustering.people if moved.pages[0] in p.pages), None)
        to = f"“{person.label}”" if person else "them"
        lines += [f"Also moved to {to}: {page_words(view, page)}." for page in moved.pages]
    place.success("  \n".join(map(plain, lines)), icon=":material/check:")
    place.button("Undo that answer", on_click=flip, args=(view.history.undo, step))

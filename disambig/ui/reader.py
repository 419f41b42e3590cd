"""One page's extracted text, with the name and the evidence marked."""

from collections.abc import Sequence

import numpy as np
import streamlit as st
from markupsafe import Markup

from disambig.clustering import Person
from disambig.decisions import Evidence, Outcome
from disambig.export.highlight import highlight
from disambig.text.documents import Document
from disambig.text.mentions import mentions
from disambig.text.urls import host
from disambig.ui import cards as app_cards
from disambig.ui import state
from disambig.ui.paging import paged
from disambig.ui.text import show

_CHARACTERS = 12_000  # drawn at first
_COMPARISONS, _PHRASES = 4, 30
_LEAD, _LEAD_LINES = 300, 4  # shown before the first mention, if that is far down
_KEY = Markup(
    '<div class="dg"><small>{} is the name. {} is the evidence for who it is.</small></div>'
)
_SNIPPET = Markup('<div class="dg" dir="auto"><b>In the search result:</b> {}</div>')
_TEXT = Markup('<div class="dg dg-text" dir="auto">{}</div>')


def pick_page(view: state.View) -> str:
    """The chosen page, with controls to choose another."""
    listings, ids = view.clustering.pages, view.corpus.ids
    current = state.chosen("page") if state.chosen("page") in listings else ids[0]
    st.session_state["reader.page"] = current
    at = ids.index(current)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox(
            "Page",
            ids,
            key="reader.page",
            format_func=lambda p: f"{p}. {listings[p].title[:100] or host(listings[p].url)}",
            on_change=lambda: state.choose(page=st.session_state["reader.page"]),
        )
        for label, other in (("Previous", at - 1), ("Next", at + 1)):
            choice = {"page": ids[other % len(ids)]}
            beyond = not 0 <= other < len(ids)
            st.button(label, on_click=state.choose, kwargs=choice, disabled=beyond)
    return current


def evidence_for(view: state.View, page: str, people: Sequence[Person]) -> list[str]:
    """What tied the page to its person's other pages, and what their entry quotes from it."""
    profiles = app_cards.profiles(view)
    position = profiles.position[page]
    own = {other for person in people for other in profiles.group(person)}
    shared: list[Evidence] = []
    for stage in view.grouping.stages:
        inside = np.array([own.issuperset(group) for group in stage.groups])
        holds = np.array([position in group for group in stage.groups])
        rows = np.flatnonzero(np.isin(stage.outcome, (Outcome.JOINED, Outcome.AGREED)))
        left, right = stage.left[rows], stage.right[rows]
        rows = rows[(holds[left] | holds[right]) & inside[left] & inside[right]]
        for row in rows[np.argsort(-stage.score[rows])][:_COMPARISONS].tolist():
            shared += [one for one in stage.explain(row) if one.kind == "words"][:_PHRASES]
    facts = (fact for person in people for fact in profiles.of(person).facts)
    quoted = [fact.text for fact in facts if fact.kind not in ("summary", "variant")]
    return [*quoted, *(one.text for one in sorted(shared, key=lambda e: -e.weight)[:_PHRASES])]


def page_text(name: str, page: str, document: Document, evidence: Sequence[str]) -> None:
    text = document.text
    body = text.partition("\n")[2].strip() or text.strip()
    if not body:
        st.info("No text could be read from this page.")
        return
    show(_KEY.format(highlight("Yellow", "Yellow"), highlight("Blue", "", ["blue"])))
    if document.snippet not in text:
        show(_SNIPPET.format(highlight(document.snippet, name, evidence)))
    start = _start_near(body, name)
    if start and not st.toggle("Show the text before the name", key=f"top.{page}"):
        body = f"… {body[start:]}"
    with paged(f"text.{page}", body, _CHARACTERS, "characters") as some:
        show(_TEXT.format(highlight(str(some), name, evidence, alias=document.appears_as)))


def _start_near(body: str, name: str) -> int:
    """Where to start so that the name is in view, past any menus; 0 if it is near the top."""
    first, _ = next(mentions(body, name), (0, 0))
    if first <= 3 * _LEAD and body.count("\n", 0, first) <= 3 * _LEAD_LINES:
        return 0
    lead = body[:first] if first <= _LEAD else body[first - _LEAD : first].split(" ", 1)[-1]
    return first - len("\n".join(lead.split("\n")[-_LEAD_LINES:]))

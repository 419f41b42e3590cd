"""One subject's pages by verdict, with the buttons that confirm or reject each."""

import streamlit as st

from disambig.corrections.records import Correction
from disambig.export.captions import VERDICT_MEANINGS
from disambig.export.cards import Cards
from disambig.export.verdict_cards import draw_verdicts
from disambig.matching.verdicts import Matching, PageVerdict, Verdict
from disambig.ui import state
from disambig.ui.corrections.saving import apply, ask
from disambig.ui.match import people_sought
from disambig.ui.paging import paged
from disambig.ui.text import plain, show

_PAGES = 10  # drawn at first
_LONGEST_NOTE = 2000
# The possible pages come first, because they need the user.
_ORDER: tuple[Verdict, ...] = ("possible", "match", "unknown", "different")
_ANSWERS = {True: ("My person", ":material/check:"), False: ("Someone else", ":material/close:")}


def pages_by_verdict(view: state.View, cards: Cards, result: Matching) -> None:
    groups = {verdict: pages for verdict in _ORDER if (pages := result.having(verdict))}
    if not groups:
        return
    # The labels change with every answer, so the choice is kept by verdict, outside the widget.
    place = f"match.shown.{view.corpus.name}.{result.subject.id}"
    shown = st.session_state.get(place)
    if shown not in groups:
        shown = next(iter(groups))
    key = f"{place}.{[(verdict, len(pages)) for verdict, pages in groups.items()]}"
    st.session_state[key] = shown
    st.segmented_control(
        "Pages to show",
        list(groups),
        format_func=lambda verdict: f"{verdict.title()} ({len(groups[verdict]):,})",
        key=key,
        required=True,
        label_visibility="collapsed",
        on_change=lambda: st.session_state.update({place: st.session_state[key]}),
    )
    st.caption(VERDICT_MEANINGS[shown])
    with paged(f"{result.subject.id}.{shown}", groups[shown], _PAGES, "pages") as some:
        for judged in some:
            _page(view, cards, result, judged)


def _page(view: state.View, cards: Cards, result: Matching, judged: PageVerdict) -> None:
    key = f"match.{result.subject.id}.{judged.page}"
    with st.container(border=True, key=key):
        show(draw_verdicts("judged_page", result, judged, cards.leads_to("page", judged.page)))
        with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
            for confirmed, (label, icon) in _ANSWERS.items():
                if not (judged.check and judged.check.confirmed == confirmed):
                    note = judged.check.note if judged.check else ""
                    arguments = (view, result, judged.page, confirmed, note)
                    st.button(label, f"{key}.{label}", icon=icon, on_click=_answer, args=arguments)
            st.button(
                "Note…",
                f"{key}.note",
                icon=":material/edit_note:",
                type="tertiary",
                on_click=ask,
                args=(_answer_with_note, view, result, judged),
            )


def _answer(view: state.View, result: Matching, page: str, confirmed: bool, note: str) -> None:
    people_sought.keep(view, result.subject)
    said = Correction(
        kind="confirm" if confirmed else "reject",
        pages=(page,),
        subject=result.subject.id,
        note=note.strip(),
    )
    apply(view, [said])


@st.dialog("Is this page about your person?", width="medium")
def _answer_with_note(view: state.View, result: Matching, judged: PageVerdict) -> None:
    st.markdown(f"**{plain(result.listings[judged.page].title or f'Page {judged.page}')}**")
    with st.form("match.note", border=False):
        earlier = judged.check.note if judged.check else ""
        note = st.text_area("Your note", earlier, max_chars=_LONGEST_NOTE)
        who = st.text_input("Your name, for reports", state.store().reviewer(), max_chars=80)
        with st.container(horizontal=True):
            for confirmed, (label, icon) in _ANSWERS.items():
                if st.form_submit_button(label, icon=icon):
                    state.store().set_reviewer(who)
                    _answer(view, result, judged.page, confirmed, note)
                    st.rerun()

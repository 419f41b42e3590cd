"""Give a page's text by hand, or replace the text that was given."""

from dataclasses import replace
from datetime import date

import streamlit as st

from disambig import limits
from disambig.records import Page
from disambig.ui import state
from disambig.ui.add.status import follow_news, page_line
from disambig.ui.shell import explaining_errors
from disambig.ui.text import show


def paste_button(page: Page, *, key: str, icon: str | None = None) -> None:
    if st.button("Replace its text" if page.text else "Paste its text", key=key, icon=icon):
        _ask_for_text(page)


@st.dialog("Paste the page's text", width="medium")
def _ask_for_text(page: Page) -> None:
    show(page_line(page.url, page.title))
    with st.form("add.by_hand", border=False):
        text = st.text_area(
            "What the page says",
            page.text,
            height=260,
            placeholder="Open the page, select all (Ctrl+A), copy (Ctrl+C) and paste here.",
        )
        if page.body:
            st.caption("Your text will be used in place of the copy that is saved.")
        if not state.is_saved():
            st.caption("The files stay as they are: the search is saved as a copy, with your text.")
        if not st.form_submit_button("Use this text", type="primary"):
            return
    if not text.strip():
        st.error("Paste the page's text first.")
    elif len(text) > limits.PAGE_BYTES:
        st.error(f"A page can have at most {limits.PAGE_BYTES:,} characters.")
    else:
        with explaining_errors():
            choices = {key: state.chosen(key) for key in ("page", "person")}
            state.add_pages([_with_text(page, text)], by_id=True)
            state.choose(**choices)  # Saving a copy opens it at the start.
            follow_news()
            st.rerun()


def _with_text(page: Page, text: str) -> Page:
    """It is dated as a fetched page is, since the user has just looked at it."""
    return replace(page, text=text, body=None, fetched=date.today().isoformat(), problem="")

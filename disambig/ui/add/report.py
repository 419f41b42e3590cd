"""What became of each page of the open search, with a way to mend those that failed."""

from dataclasses import dataclass
from typing import Literal

import streamlit as st

from disambig.records import Page
from disambig.sources.web.contact import keep_contact
from disambig.sources.web.problems import NO_CONTACT, is_final
from disambig.text.documents import Document
from disambig.ui import state
from disambig.ui.add.fetching import fetch_again
from disambig.ui.add.left_out import show_account
from disambig.ui.add.pasting import paste_button
from disambig.ui.add.status import (
    SEE_PEOPLE,
    News,
    announce,
    dismiss_news,
    page_line,
    status_line,
    status_row,
    status_table,
)
from disambig.ui.paging import paged
from disambig.ui.server import is_shared
from disambig.ui.shell import explaining_errors
from disambig.ui.text import plain, show
from disambig.wording import counted

ADD_TO_OPEN = "add.to_open"
_AT_A_TIME = 30


@dataclass(frozen=True)
class _Outcome:
    page: Page
    document: Document

    @property
    def mark(self) -> str:
        page = self.page
        if self.document.text and not (page.body or page.text or page.problem):
            return "listed"
        if self.document.problem:
            return "failed"
        return "good" if self.document.mentioned else "doubtful"

    @property
    def status(self) -> str:
        stand_in = "snippet" if self.document.snippet else "title"
        if self.mark == "listed":
            return f"Only its {stand_in} is here"
        if problem := self.document.problem:
            return problem + (f"; its {stand_in} is used instead" if self.document.text else "")
        return "Read" if self.document.mentioned else "Read, but it never mentions the name"

    @property
    def is_pasted(self) -> bool:
        """Fetching gives a body, so a dated text is the user's."""
        return self.mark == "good" and bool(self.page.text and self.page.fetched)

    @property
    def worth_retrying(self) -> bool:
        page, problem = self.page, self.document.problem
        # A collection's own pages are of their time: today's would not match its gold.
        was_fetched = page.fetched or page.problem
        return bool(page.url and problem and was_fetched) and not is_final(problem)


def _outcomes() -> list[_Outcome]:
    search = state.search()
    return list(map(_Outcome, search.pages, state.corpus_of(search).documents))


def just_added(news: News) -> None:
    """The result of adding pages; with nothing to explain, straight on to the people."""
    outcomes, collection = _outcomes(), state.collection()
    notes = [note for note in (news.note, *collection.notes) if note]
    if not (news.stay or notes) and all(outcome.mark == "good" for outcome in outcomes):
        if news.account:
            st.toast(news.account.summary())
        _see_people()
    if len(collection) > 1:
        total = counted(sum(len(search.pages) for search in collection), "page")
        st.success(f"Opened {plain(collection.title)}: {len(collection):,} names, {total}.")
    for note in notes:
        st.info(plain(note))
    if news.account:
        show_account(news.account)
    read = sum(outcome.mark != "failed" for outcome in outcomes)
    result = f"{read:,} of {counted(len(outcomes), 'page')} read" if outcomes else "no pages"
    st.subheader(f"{plain(state.search().name)}: {result}", anchor=False)
    with st.container(horizontal=True):
        is_list = len(state.collection()) > 1
        if is_list and st.button("See all names", type="primary", icon=":material/list:"):
            dismiss_news()
            st.switch_page("pages/names.py")
        look: Literal["primary", "secondary"] = "secondary" if is_list else "primary"
        if st.button("See the people", type=look, icon=":material/groups:", key=SEE_PEOPLE):
            _see_people()
        if not is_list and st.button("Find my person", icon=":material/person_search:"):
            dismiss_news()
            st.switch_page("pages/match.py")
        st.button("Add more pages", on_click=_back_to_the_forms, args=(True,))
        st.button("Start a new search", on_click=_back_to_the_forms, args=(False,))
    news.seen = True
    _report(outcomes)


def _see_people() -> None:
    dismiss_news()
    st.switch_page("pages/people.py")


def _back_to_the_forms(add_to_open: bool) -> None:
    dismiss_news()
    st.session_state[ADD_TO_OPEN] = add_to_open


def open_search_report() -> None:
    """For coming back later to the pages that failed."""
    search = state.search()
    label = f"Check or retry the {counted(len(search.pages), 'page')} of {plain(search.name)}"
    if st.button(label, icon=":material/checklist:", type="tertiary"):
        announce()
        st.rerun()


def _report(outcomes: list[_Outcome]) -> None:
    failed = [outcome for outcome in outcomes if outcome.mark == "failed"]
    doubtful = [outcome for outcome in outcomes if outcome.mark == "doubtful"]
    listed = [outcome.page for outcome in outcomes if outcome.mark == "listed"]
    if listed:
        st.write(f"For {counted(len(listed), 'page')}, only a title or snippet is here.")
        linked = [page for page in listed if page.url]
        if linked and st.button(f"Fetch {counted(len(linked), 'whole page')}"):
            fetch_again(linked)
    if failed:
        st.markdown(f"##### {counted(len(failed), 'page')} could not be read", anchors=False)
        st.caption(
            "You can go on without them. If one matters, open it in your browser, "
            "copy what it says and paste that here."
        )
        again = [outcome.page for outcome in failed if outcome.worth_retrying]
        if len(again) > 1 and st.button(
            f"Try {len(again):,} pages again", icon=":material/refresh:"
        ):
            fetch_again(again)
        refused = [outcome.page for outcome in failed if outcome.page.problem == NO_CONTACT]
        if refused and not is_shared():
            _ask_for_contact(refused)
        _rows(failed, "failed")
    if doubtful:
        verb = "mentions" if len(doubtful) == 1 else "mention"
        st.markdown(f"##### {counted(len(doubtful), 'page')} never {verb} the name", anchors=False)
        st.caption("Such a page may have changed, or be about somebody else.")
        _rows(doubtful, "doubtful")
    if pasted := [outcome for outcome in outcomes if outcome.is_pasted]:
        st.markdown(f"##### {counted(len(pasted), 'page')} that you pasted", anchors=False)
        _rows(pasted, "pasted")
    with st.expander("Status of every page", expanded=not (failed or doubtful)):
        rows = (status_row(o.page.url, o.document.title, o.status, o.mark) for o in outcomes)
        show(status_table(rows))


def _rows(outcomes: list[_Outcome], group: str) -> None:
    with paged(f"add.{group}", outcomes, _AT_A_TIME, "pages") as some:
        for outcome in some:
            _row(outcome)


def _row(outcome: _Outcome) -> None:
    page = outcome.page
    words, buttons = st.columns([5, 3], vertical_alignment="center")
    with words:
        show(
            page_line(page.url, page.title or page.file_name or outcome.document.title)
            + status_line(outcome.status, outcome.mark)
        )
    with buttons.container(horizontal=True, horizontal_alignment="right", key=f"mend-{page.id}"):
        if outcome.worth_retrying and st.button("Try again", key=f"add.again.{page.id}"):
            fetch_again([page])
        paste_button(page, key=f"add.text.{page.id}")


def _ask_for_contact(refused: list[Page]) -> None:
    with st.form("add.contact"):
        typed = st.text_input(
            "Wikipedia asks programs for a way to contact their user. Your e-mail or web address:",
            width=560,
        )
        st.caption("It is kept on this computer, and sent only to Wikipedia and its sister sites.")
        if st.form_submit_button("Save and try again"):
            with explaining_errors():
                keep_contact(typed)
                fetch_again(refused)

"""How progress and a page's status are drawn, and the news that pages were just added."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import streamlit as st
from markupsafe import Markup

from disambig.account import Account
from disambig.export.colours import GREEN, GREY, VERMILION
from disambig.sources.web.fetch import Progress
from disambig.text.urls import url_key
from disambig.ui import state
from disambig.ui.text import link

_NEWS = "add.news"
SEE_PEOPLE = "add.see_people"
ROUND = "add.round"  # part of each form's keys, so that forms start empty after they have worked
_MARKS = {
    "good": ("✓", GREEN),
    "failed": ("✕", VERMILION),
    "doubtful": ("?", VERMILION),
    "listed": ("·", GREY),
    "waiting": ("·", GREY),
}


@dataclass
class News:
    source: str
    note: str
    stay: bool  # on this screen, even if there is nothing to explain
    account: Account | None = None  # of the files that were read
    seen: bool = False


def announce(note: str = "", stay: bool = True, account: Account | None = None) -> None:
    st.session_state[_NEWS] = News(state.chosen("source"), note.strip(), stay, account)
    st.session_state[ROUND] = st.session_state.get(ROUND, 0) + 1


def news() -> News | None:
    latest: News | None = st.session_state.get(_NEWS)
    # Streamlit drops a button's key once the user has gone to another screen.
    if latest and latest.seen and SEE_PEOPLE not in st.session_state:
        dismiss_news()
        return None
    return latest if latest and latest.source == state.chosen("source") else None


def follow_news() -> None:
    """Keep the report open, also if its search has just become a saved copy."""
    if latest := st.session_state.get(_NEWS):
        latest.source, latest.stay = state.chosen("source"), True


def dismiss_news() -> None:
    st.session_state.pop(_NEWS, None)


def fresh(key: str) -> str:
    return f"add.{key}.{st.session_state.get(ROUND, 0)}"


@contextmanager
def progress_bar(words: str, unit: int = 1, unit_name: str = "") -> Iterator[Progress]:
    bar = st.empty()

    def draw(done: int, total: int) -> None:
        amount = f"{done // unit:,}" + (f" of {total // unit:,}" if total else "")
        bar.progress(min(done / total, 1.0) if total else 0.0, f"{words} {amount} {unit_name}")

    try:
        yield draw
    finally:
        bar.empty()


def page_line(url: str, title: str) -> Markup:
    words = " · ".join(filter(None, [title[:80], url_key(url)[:200]])) or "Untitled page"
    return Markup('<div class="add-page">{}</div>').format(link(url, words))


def status_line(status: str, mark: str) -> Markup:
    sign, colour = _MARKS[mark]
    line = Markup('<b style="color:{};margin-right:.4rem" aria-hidden="true">{}</b>{}')
    return line.format(colour, sign, status[:1].upper() + status[1:])


def status_row(url: str, title: str, status: str, mark: str) -> Markup:
    row = Markup("<tr><td>{}</td><td>{}</td></tr>")
    return row.format(page_line(url, title), status_line(status, mark))


def status_table(rows: Iterable[Markup]) -> Markup:
    return Markup('<table class="add-table">{}</table>').format(Markup().join(rows))

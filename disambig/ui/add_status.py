"""How a page's status is drawn, and the news that pages were just added."""

from collections.abc import Iterable
from dataclasses import dataclass

import streamlit as st
from markupsafe import Markup

from disambig.export.colours import GREEN, GREY, VERMILION
from disambig.text.urls import url_key
from disambig.ui import state
from disambig.ui.text import link

_NEWS = "add.news"
ROUND = "add.round"  # part of each form's keys, so that forms start empty after they have worked
_MARKS = {
    "good": ("✓", GREEN),
    "failed": ("✕", VERMILION),
    "doubtful": ("?", VERMILION),
    "waiting": ("·", GREY),
}
_CELL = "padding:.35rem .6rem .35rem 0;vertical-align:top;border-top:1px solid #8883"
_ONE_LINE = "overflow:hidden;text-overflow:ellipsis;white-space:nowrap"


@dataclass(frozen=True)
class News:
    source: str
    note: str
    stay: bool  # on this screen, even if there is nothing to explain


def announce(note: str = "", stay: bool = True) -> None:
    st.session_state[_NEWS] = News(state.chosen("source"), note.strip(), stay)
    st.session_state[ROUND] = st.session_state.get(ROUND, 0) + 1


def news() -> News | None:
    latest: News | None = st.session_state.get(_NEWS)
    return latest if latest and latest.source == state.chosen("source") else None


def dismiss_news() -> None:
    st.session_state.pop(_NEWS, None)


def fresh(key: str) -> str:
    return f"add.{key}.{st.session_state.get(ROUND, 0)}"


def page_line(url: str, title: str) -> Markup:
    words = " · ".join(filter(None, [title[:80], url_key(url)[:200]])) or "Untitled page"
    return Markup('<div style="{}">{}</div>').format(_ONE_LINE, link(url, words))


def status_line(status: str, mark: str) -> Markup:
    sign, colour = _MARKS[mark]
    line = Markup('<b style="color:{};margin-right:.4rem" aria-hidden="true">{}</b>{}')
    return line.format(colour, sign, status[:1].upper() + status[1:])


def status_row(url: str, title: str, status: str, mark: str) -> Markup:
    row = Markup('<tr><td style="{0}">{1}</td><td style="{0}">{2}</td></tr>')
    return row.format(_CELL, page_line(url, title), status_line(status, mark))


def status_table(rows: Iterable[Markup]) -> Markup:
    table = Markup('<table style="width:100%;table-layout:fixed;font-size:.9rem">{}</table>')
    return table.format(Markup().join(rows))

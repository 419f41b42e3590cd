"""Ask what a source does not say: whose pages, which collection, which column is which."""

from collections.abc import Callable
from typing import Any

import streamlit as st
from markupsafe import Markup

from disambig.sources.questions import Question, WhichCollection, WhichColumns
from disambig.ui.add.status import fresh
from disambig.ui.text import plain, show

Answers = dict[str, Any]  # options for `load`

_NONE = "(none)"
_COLUMN_WORDS = {
    "name": "The name searched for",
    "url": "Link",
    "title": "Title",
    "snippet": "Snippet",
    "text": "Full text",
    "person": "Known answer (gold)",
    "id": "Page number",
    "file": "Page's file",
    "engine": "Search engine",
}


def read_asking(key: str, start: bool, read: Callable[[Answers], None]) -> None:
    """Calls `read` on `start`, and again with the answer to each question that it raises."""
    key = fresh(f"{key}.asking")
    answers, question = ({}, None) if start else st.session_state.get(key, ({}, None))
    if question and (answer := _ask(question, key, answers)):
        answers, start = answers | answer, True
    if not start:
        return
    try:
        read(answers)
    except Question as raised:
        st.session_state[key] = answers, raised.with_traceback(None)
    st.rerun()


def is_asking(key: str) -> bool:
    return fresh(f"{key}.asking") in st.session_state


def forget_question(key: str) -> None:
    st.session_state.pop(fresh(f"{key}.asking"), None)


def _ask(question: Question, key: str, earlier: Answers) -> Answers:
    answer: Answers
    with st.form(f"{key}.form"):
        st.markdown(f"**{plain(question.problem)}**")
        if isinstance(question, WhichCollection):
            answer = {"collection": st.radio("Which one?", question.choices, format_func=plain)}
        elif isinstance(question, WhichColumns):
            given = earlier.get("columns", {}).items()  # perhaps for another of the tables
            others = {column: header for column, header in given if header not in question.headers}
            answer = {"columns": others | _columns(question)}
        else:
            answer = {"name": st.text_input("Whose pages are these?", width=480).strip() or None}
        return answer if st.form_submit_button("Continue", type="primary") else {}


def _columns(question: WhichColumns) -> dict[str, str]:
    show(_sample([question.headers, *question.sample[:3]]))
    st.caption("Say which column holds what, and leave the rest at (none).")
    options, chosen = [_NONE, *filter(None, dict.fromkeys(question.headers))], {}
    places = st.container(horizontal=True)
    for column in question.keys:
        found = question.found.get(column)
        header = places.selectbox(
            _COLUMN_WORDS.get(column, column.capitalize()),
            options,
            options.index(found) if found in options else 0,
            width=160,
        )
        if header != _NONE:
            chosen[column] = header
        elif found or column == question.missing:
            chosen[column] = ""  # or it would be found, or asked about, again
    return chosen


def _sample(rows: list[list[str]]) -> Markup:
    cell = Markup('<{0} style="padding:.2rem .6rem;border:1px solid #8884">{1}</{0}>')
    lines = (
        Markup().join(cell.format("td" if number else "th", text[:60]) for text in row[:30])
        for number, row in enumerate(rows)
    )
    table = Markup().join(Markup("<tr>{}</tr>").format(line) for line in lines)
    return Markup('<div style="overflow-x:auto;font-size:.85rem"><table>{}</table></div>').format(
        table
    )

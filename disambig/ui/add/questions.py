"""Ask what a source does not say: whose pages, which collection, columns and encoding."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st
from markupsafe import Markup

from disambig.sources.questions import Question, WhichCollection, WhichColumns, WhichEncoding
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
    "aliases": "Other names",
    "coauthors": "Co-authors",
    "venue": "Journal or conference",
}
_ENCODING_WORDS = {
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1254": "Turkish",
    "windows-1257": "Baltic",
    "windows-1258": "Vietnamese",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-874": "Thai",
    "shift_jis": "Japanese",
    "gbk": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "euc-kr": "Korean",
    "macintosh": "old Mac",
    "cp850": "MS-DOS",
    "utf-8": "Unicode",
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
        elif isinstance(question, WhichEncoding):
            answer = {
                "encoding": {**earlier.get("encoding", {}), question.guess: _encoding(question)}
            }
        elif isinstance(question, WhichColumns):
            given = earlier.get("columns", {}).items()  # perhaps for another of the tables
            others = {column: header for column, header in given if header not in question.headers}
            answer = {"columns": others | _columns(question, earlier.get("columns", {}))}
        else:
            answer = {"name": st.text_input("Whose pages are these?", width=480).strip() or None}
        return answer if st.form_submit_button("Continue", type="primary") else {}


def _encoding(question: WhichEncoding) -> str:
    """Offers each different reading of the sample once, the likeliest first."""
    readings: dict[str, str] = {}
    for encoding in (question.guess, *_ENCODING_WORDS):
        text = question.read_as(encoding)
        if "\ufffd" not in text or encoding in (question.guess, "utf-8"):
            readings.setdefault(text, encoding)
    sample = st.radio(
        "Which of these reads correctly?",
        list(readings),
        format_func=lambda text: plain(f"{text} ({_in_words(readings[text])})"),
    )
    return readings[sample]


def _in_words(encoding: str) -> str:
    return _ENCODING_WORDS.get(encoding, encoding)


def _columns(question: WhichColumns, earlier: Mapping[str, str]) -> dict[str, str]:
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
        # What was recognised is not a choice: it would hold for every sheet, and shut out others.
        if (
            header != (found or _NONE)
            or column == question.missing
            or (found and column in earlier)
        ):
            chosen[column] = "" if header == _NONE else header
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

"""The screen that repeats a table of the thesis on the open collection."""

from functools import partial

import streamlit as st

from disambig.evaluation.thesis.catalogue import thesis_tables
from disambig.evaluation.thesis.measures import take_all
from disambig.evaluation.thesis.table import Table, run_notes
from disambig.records import digest
from disambig.ui import controls, runs, state
from disambig.ui.server import is_shared
from disambig.ui.text import plain


def thesis_table() -> None:
    st.write(
        "The experiments of Delgado's thesis (2017), which introduced UPND, ATC and ATMC, "
        "repeated on the open collection."
    )
    collection, tables = state.collection(), thesis_tables()
    titles = {number: f"{number} {table.title}" for number, table in tables.items()}
    number = controls.choice(st.selectbox, "Table", "table", titles, "5.5", width=560)
    searches = collection.labelled()
    table = _with_options(number, tables[number])
    measures = table.measures()
    what = digest("table", repr(measures), repr(collection.gold))
    task = runs.task(runs.collection_key(), what, partial(take_all, measures, collection.gold))
    if not runs.finish([task], searches, "Run on") or not (results := task.values()):
        return
    caption = table.caption(number, collection, results)
    st.write(plain(caption))
    for note in run_notes(results):
        st.info(plain(note))
    controls.table(table.rows(results), f"Table {number}", caption=caption)
    st.caption(
        "P, R and F are B-Cubed precision, recall and their harmonic mean. Going down by F, a new "
        "rank starts at a significant drop (Wilcoxon, 0.05)."
    )


def _with_options(number: str, table: Table) -> Table:
    """The options name a server or start a download, so neither a link nor a visitor sets them."""
    if is_shared():
        return table
    if number == "4.1":
        entities = st.checkbox("Add named entities, which take seconds a page", key="tables.ner")
        return thesis_tables(entities=entities)[number]
    if table == thesis_tables(translation_server="any")[number]:
        return table
    server = st.text_input(
        "Translation server",
        key="tables.server",
        placeholder="http://localhost:5000",
        help="The address of a LibreTranslate server. The pages' text is sent to it.",
        persist_state="session",
        width=560,
    )
    return thesis_tables(translation_server=server.strip())[number]

"""How pages pass from one column's people to another's, and the pages on which the two differ."""

from collections.abc import Mapping, Sequence

import streamlit as st

from disambig.charts.base import page_label
from disambig.charts.flows import flow_chart
from disambig.clustering import Person
from disambig.evaluation.agreement import agreement, disagreements
from disambig.explain.people import flows, homes
from disambig.ui import controls, state
from disambig.ui.chart import chart
from disambig.ui.compare.columns import Column
from disambig.ui.compare.entrants import GOLD
from disambig.wording import counted


def _ends(labels: Sequence[str], columns: Mapping[str, Column]) -> tuple[str, str]:
    """A column is chosen by its place, which an edit does not change as it does its label."""
    options = {
        "gold" if label == GOLD else str(number): label
        for number, label in enumerate(labels, 1)
        if label in columns
    }
    one, other = st.columns(2)
    with one:
        source = controls.choice(st.selectbox, "From", "from", options)
    with other:
        others = [place for place in options if place != source]
        usual = "gold" if "gold" in others else others[0]
        target = controls.choice(st.selectbox, "To", "to", options, usual)
    return options[source], options[target]


def page_flow(view: state.View, labels: Sequence[str], columns: Mapping[str, Column]) -> None:
    st.subheader("Where the pages go", anchor=False)
    source, target = _ends(labels, columns)
    left, right, pages = columns[source].people, columns[target].people, view.clustering.pages
    # The gold says nothing about the pages that it leaves out.
    judged = homes(columns[GOLD].people) if GOLD in (source, target) else pages
    counted_pages = [page for page in pages if page in judged]
    figure = flow_chart(flows(left, right, counted_pages), left, right, pages)
    chart(figure, "flows", "How pages pass from one clustering to the other")

    sides = [[judged.keys() & set(person.pages) for person in side] for side in (left, right)]
    disputed = list(disagreements(*sides))
    words = (
        f"They agree at {agreement(*sides):.2f}, where 1 is fully. A band that forks is a dispute."
    )
    if left_out := len(pages) - len(counted_pages):
        words += f" Not shown: {counted(left_out, 'page')} that the known answer gives to no one."
    st.caption(words)
    if not disputed:
        return
    st.subheader(f"They disagree on {counted(len(disputed), 'page')}", anchor=False)
    st.caption("Those whose company differs most come first. Click one to read it.")
    under = {label: homes(columns[label].people) for label in (source, target, *columns)}
    rows = [
        {"Page": page_label(pages[page], 60)}
        | {f"In {label}": "; ".join(map(_sized, own.get(page, ()))) for label, own in under.items()}
        for page in disputed
    ]
    controls.table(
        rows, "Disputed pages", click=lambda n: controls.go_to("reader", page=disputed[n])
    )


def _sized(person: Person) -> str:
    return f"{person.label} ({len(person.pages)})" if len(person.pages) > 1 else "alone"

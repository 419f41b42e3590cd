"""Compare, for one name: the clusterings side by side, and how pages flow between two."""

from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st

from disambig.charts.base import page_label
from disambig.charts.flows import flow_chart
from disambig.config import Config
from disambig.evaluation.agreement import agreement, disagreements
from disambig.evaluation.scores import Scores, score
from disambig.explain.people import flows, homes, lined_up
from disambig.pipeline import run_key
from disambig.records import Clustering, Person
from disambig.runs.batch import answer_for
from disambig.ui import controls, state
from disambig.ui.chart import chart
from disambig.ui.compare.entrants import GOLD, Outsider, systems
from disambig.ui.measures import SCORE_HELP
from disambig.ui.models import prepare
from disambig.ui.people_key import gold_people, people_key
from disambig.ui.shell import explaining_errors
from disambig.ui.text import plain
from disambig.wording import counted

_EXPLAINED = "  \n".join(f"**{measure}**: {words}" for measure, words in SCORE_HELP.items())


@dataclass(frozen=True)
class _Column:
    people: Sequence[Person]  # with the ids, and so the colours, that they have on other screens
    scores: Scores | None = None
    notes: tuple[str, ...] = ()


@st.cache_resource(max_entries=40, show_spinner="Separating the people…")
def _answer(run: str, _view: state.View, _config: Config) -> Clustering:
    """Without its decisions, which for six configurations would fill the memory."""
    return answer_for(_config, _view.corpus)


@st.cache_resource(max_entries=40, show_spinner=False)
def _column(view: str, system: str, _view: state.View, _found: Clustering) -> _Column:
    scores = score(_found.clusters, _view.gold) if _view.gold and _view.gold.people else None
    # With the gold's people too, so that a colour means the same in every column.
    shown = _view.clustering.people
    taken = {person.id for person in shown if len(person.pages) > 1}
    unfound = {p.id: p for p in gold_people(_view) if len(p.pages) > 1 and p.id not in taken}
    known = [*(person for person in shown if person.id not in unfound), *unfound.values()]
    people = lined_up(_view.corpus, _found.clusters, known)
    return _Column(people, scores, _found.notes)


def _column_of(view: state.View, system: Config | Outsider) -> _Column:
    if isinstance(system, Outsider):
        found, key = system.answer(view.corpus.name), system.key
    else:
        prepare(system, view.corpus)
        key = run_key(system, view.corpus.digest)
        found = _answer(key, view, system)
    return _column(controls.view_key(view), key, view, found)


def one_name() -> None:
    view, compared, columns = state.view(), systems(), {}
    gold = gold_people(view)
    shown = len(compared) + bool(gold)
    grid = st.grid(shown if shown <= 4 else (shown + 1) // 2, min_column_width=190, border=True)
    for label, system in compared.items():
        with grid.cell(), explaining_errors():
            st.write(f"**{plain(label)}**")
            columns[label] = _column_of(view, system)
            _card(columns[label])
    if gold:
        with grid.cell():
            st.write(f"**{GOLD}**")
            columns[GOLD] = _Column(gold)
            _card(columns[GOLD], "The gold standard, which came with the collection.")
    if view.corrections:
        st.caption("These are the algorithms' own answers, without your corrections.")
    if len(columns) > 1 and len(view.corpus):
        _differences(view, columns)


def _card(column: _Column, about: str = "") -> None:
    with st.container(gap=None):
        people = counted(len(column.people), "person", "people")
        st.metric("People", people, label_visibility="collapsed")
        if found := column.scores:
            st.markdown(f"**F {found.bcubed_f:.2f}**", help=_EXPLAINED, width="content")
            st.caption(f"Precision {found.bcubed_precision:.2f}, recall {found.bcubed_recall:.2f}")
        elif about:
            st.caption(about)
    people_key(column.people, 6, stacked=True)
    for note in column.notes:
        st.caption(plain(note))


def _differences(view: state.View, columns: dict[str, _Column]) -> None:
    st.subheader("Where the pages go", anchor=False)
    labels = {label: label for label in columns}
    one, other = st.columns(2)
    with one:
        source = controls.choice(st.selectbox, "From", "from", labels)
    with other:
        usual = (
            GOLD if GOLD in labels and source != GOLD else next(x for x in labels if x != source)
        )
        target = controls.choice(st.selectbox, "To", "to", labels, usual)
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

"""One system's answer for one name, with all that its column shows."""

from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st

from disambig.clustering import Clustering, Person
from disambig.config import Config, preset_summary
from disambig.decisions import Grouping
from disambig.errors import InputError
from disambig.evaluation.scores import Scores, score
from disambig.explain.people import lined_up
from disambig.pipeline import run_key
from disambig.records import digest
from disambig.runs.batch import answer_for, answer_from
from disambig.ui import controls, state
from disambig.ui.compare.entrants import NotRestored, Outsider, System
from disambig.ui.models import prepare
from disambig.ui.people_key import gold_people

# Decisions grow with the square of the pages, so six configurations' would fill the memory.
MOST_PAGES_WITH_DECISIONS = 1_500


@dataclass(frozen=True, kw_only=True)
class Column:
    key: str  # changes whenever the rest might
    about: str
    people: Sequence[Person]  # with the ids, and so the colours, that they have on other screens
    scores: Scores | None = None
    notes: tuple[str, ...] = ()
    config: Config | None = None
    grouping: Grouping | None = None  # where the decisions are at hand


def column_of(view: state.View, system: System) -> Column:
    if isinstance(system, NotRestored):
        raise InputError(system.reason)
    grouping = config = None
    if isinstance(system, Outsider):
        run, about = system.key, "Another system's answer files"
        answer = system.answers[view.corpus.name]
    else:
        prepare(system, view.corpus)
        run, about = run_key(system, view.corpus.digest), preset_summary(system.preset)
        config = system
        if len(view.corpus) > MOST_PAGES_WITH_DECISIONS:
            answer = _answer(run, view, system)
        else:
            grouping = state.grouping_of(run, view.corpus, system)
            answer = answer_from(grouping, system, view.corpus)
    key = digest(controls.view_key(view), run)
    people, scores = _described(key, view, answer)
    return Column(
        key=key,
        about=about,
        people=people,
        scores=scores,
        notes=answer.notes,
        config=config,
        grouping=grouping,
    )


def gold_column(view: state.View) -> Column | None:
    if not (people := gold_people(view)):
        return None
    about = "The right grouping, which came with the collection"
    return Column(key=controls.view_key(view), about=about, people=people)


@st.cache_resource(max_entries=40, show_spinner="Separating the people…")
def _answer(run: str, _view: state.View, _config: Config) -> Clustering:
    return answer_for(_config, _view.corpus)


@st.cache_resource(max_entries=40, show_spinner=False)
def _described(
    key: str, _view: state.View, _answer: Clustering
) -> tuple[list[Person], Scores | None]:
    scores = score(_answer.clusters, _view.gold) if _view.gold and _view.gold.people else None
    # With the gold's people too, so that a colour means the same in every column.
    shown = _view.clustering.people
    taken = {person.id for person in shown if len(person.pages) > 1}
    unfound = {p.id: p for p in gold_people(_view) if len(p.pages) > 1 and p.id not in taken}
    known = [*(person for person in shown if person.id not in unfound), *unfound.values()]
    return lined_up(_view.corpus, _answer.clusters, known), scores

"""Compare, over the whole collection: scores and tests or, without gold, disagreement."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from disambig.charts.scores import ambiguity_chart, means_chart, names_chart
from disambig.config import Config
from disambig.evaluation.scoring import Answers
from disambig.evaluation.summary import FEWEST_NAMES_TO_TEST, TOO_FEW_NAMES
from disambig.explain.comparison import MEASURES, Comparison
from disambig.features.encoder_files import SOURCES, is_on_disk
from disambig.pipeline import run_key
from disambig.records import digest
from disambig.runs.batch import answer_for
from disambig.runs.tasks import Task
from disambig.ui import controls, runs, state
from disambig.ui.chart import chart
from disambig.ui.compare.entrants import NotRestored, Outsider, systems
from disambig.ui.measures import SCORE_HELP
from disambig.ui.models import prepare
from disambig.ui.shell import explaining_errors
from disambig.ui.text import plain
from disambig.wording import counted

_TALLEST_CHART = 45  # names; a longer chart scrolls


def open_name(name: str) -> None:
    if name in state.collection().names:
        state.choose(name=name, tab="name")


def opener(names: Sequence[object]) -> Callable[[int], None]:
    return lambda row: open_name(str(names[row]))


@st.cache_resource(max_entries=4, show_spinner=False)
def _comparison(key: str, _answers: Answers, _surveyed: Task) -> Comparison:
    collection, surveys = state.collection(), _surveyed.values()
    in_order = {name: surveys[name] for name in collection.names if name in surveys}
    return Comparison(_answers, collection.gold, in_order)


def _prepare(config: Config) -> None:
    """A run that starts by itself must not download a large model unseen."""
    prepare(config)
    searches = state.collection().searches
    is_unasked = sum(len(search.pages) for search in searches) <= runs.UNASKED_PAGES
    if is_unasked and config.encoders(None) and not all(map(is_on_disk, SOURCES)):
        for search in searches:
            prepare(config, state.corpus_of(search))


def whole_collection() -> None:
    collection, key = state.collection(), runs.collection_key()
    compared, keys, tasks = systems(), {}, {}
    for label, system in compared.items():
        if isinstance(system, NotRestored):
            st.warning(plain(f"{label}: {system.reason}"))
        elif isinstance(system, Outsider):
            keys[label] = system.key
        else:
            with explaining_errors():
                _prepare(system)
                keys[label] = run_key(system)
                tasks[label] = runs.task(key, keys[label], partial(answer_for, system))
    surveyed = runs.survey_task(key)
    wanted = list(dict.fromkeys([surveyed, *tasks.values()]))
    if not runs.finish(wanted, collection.searches, "Run on"):
        return
    answers = {
        label: system.answers if isinstance(system, Outsider) else tasks[label].values()
        for label, system in compared.items()
        if label in keys
    }
    # One configuration that failed on every name should not hide the others.
    answers = {label: own for label, own in answers.items() if own or not tasks[label].failures()}
    done = [(label, keys[label], sorted(own)) for label, own in answers.items()]
    known = digest(key, repr(done), str(len(surveyed.values())), repr(collection.gold))
    comparison = _comparison(known, answers, surveyed)
    if not answers or not comparison.answered:
        return
    for note in comparison.evaluation.notes:
        st.info(plain(note))
    if comparison.names:
        _means(comparison)
        _names(comparison)
        _kinds(comparison)
    else:
        _disagreement(comparison)


def _means(comparison: Comparison) -> None:
    names = len(comparison.names)
    st.subheader(f"On average over {counted(names, 'name')}", anchor=False)
    if unscored := len(comparison.answered) - names:
        st.caption(f"Left out for want of a known answer: {counted(unscored, 'name')}.")
    chart(means_chart(comparison), "means", "Each configuration's mean F")
    helps = SCORE_HELP | dict.fromkeys(("F from", "F to"), "The 95% bootstrap interval of mean F.")
    columns = {k: st.column_config.NumberColumn(help=v, format="%.3f") for k, v in helps.items()}
    controls.table(comparison.means, "Mean scores", columns)
    if names < FEWEST_NAMES_TO_TEST:
        st.caption(TOO_FEW_NAMES)
    elif comparison.tests:
        st.subheader("Are the differences real?", anchor=False)
        st.caption(
            "Wilcoxon's signed-rank test on each name's F: a p below 0.05 is unlikely to be luck. "
            "Going down by mean, a new rank group starts when one in the current group is "
            "significantly better."
        )
        p = st.column_config.NumberColumn(format="%.2g")
        controls.table(comparison.tests, "Wilcoxon tests", {"p": p})


def _names(comparison: Comparison) -> None:
    st.subheader("Name by name", anchor=False)
    measures = {measure.lower(): measure for measure in MEASURES}
    measure = controls.segments("Measure", "measure", measures, labelled=False)
    with st.container(height=900 if len(comparison.names) > _TALLEST_CHART else "content"):
        figure = names_chart(comparison, measures[measure])
        chart(figure, "names", "Each name's score under each configuration", open_name)
    st.caption("Click a point or a row to open that name. Click a column's heading to sort.")
    controls.table(comparison.by_name, "Scores by name", click=opener(comparison.names))


def _kinds(comparison: Comparison) -> None:
    st.subheader("Where each does well", anchor=False)
    figure = ambiguity_chart(comparison)
    chart(figure, "ambiguity", "F against the number of people", open_name)
    controls.table(comparison.by_kind, "Scores by kind")
    st.caption(
        "A name is slightly ambiguous with two to ten people, and very ambiguous with more. "
        "It is highly multilingual when a quarter of its pages are outside its main language. "
        "Kinds that the collection lacks are not listed."
    )


def _disagreement(comparison: Comparison) -> None:
    st.subheader("Where they disagree", anchor=False)
    st.caption(
        "There is no known answer, so nothing can be scored. Names on which the configurations "
        "differ most come first; 1 is full agreement. Here a page that is set aside counts as a "
        "person. Click a name to open it."
    )
    rows = comparison.disagreement
    bar = st.column_config.ProgressColumn(format="%.2f", min_value=0, max_value=1)
    controls.table(rows, "Disagreement", {"Agreement": bar}, opener([row["Name"] for row in rows]))

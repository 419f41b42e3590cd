"""Whom the user is looking for under the open name, and the verdicts for them."""

from collections.abc import Sequence

import streamlit as st

from disambig import paths
from disambig.config import Config
from disambig.matching.deciding import decide
from disambig.matching.subject_tables import read_subjects, subjects_of, with_ids
from disambig.matching.verdicts import Matching
from disambig.matching.weighing import Weighing, weigh
from disambig.pipeline import run_key
from disambig.records import Search, digest
from disambig.subjects import Subject
from disambig.ui import state


@st.cache_resource(show_spinner=False)
def _demo_subjects() -> list[Subject]:
    return read_subjects(paths.demo().with_name("demo-subjects.csv"))


def subjects_for(search: Search, saved: Sequence[Subject] | None, source: str) -> list[Subject]:
    """Those that the user saved or, until they save any, those that came with the pages."""
    if saved is not None:
        return list(saved)
    if source == state.DEMO:
        return [subject for subject in _demo_subjects() if subject.name == search.name]
    return subjects_of(search)


def kept(view: state.View) -> list[Subject]:
    return subjects_for(state.search(), view.history.subjects(), state.source().id)


def _draft_key() -> str:
    return f"match.draft.{state.source().id}.{state.search().name}"


def _with_id(view: state.View, subject: Subject) -> Subject:
    return with_ids([*kept(view), subject])[-1]


def try_out(view: state.View, draft: Subject) -> None:
    st.session_state[_draft_key()] = draft
    state.choose(subject=_with_id(view, draft).id)


def keep(view: state.View, subject: Subject) -> None:
    """Save a new or changed subject, and show them."""
    subject = _with_id(view, subject)
    by_id = {one.id: one for one in kept(view)}
    if by_id.get(subject.id) != subject:
        view.history.keep_subjects((by_id | {subject.id: subject}).values())
    if subject.id not in by_id:
        st.session_state.pop(_draft_key(), None)
    state.choose(subject=subject.id)


def remove(view: state.View, subject: Subject) -> None:
    if subject in (subjects := kept(view)):
        view.history.keep_subjects(one for one in subjects if one != subject)
    else:
        st.session_state.pop(_draft_key(), None)
    state.choose(subject="")


@st.cache_resource(max_entries=6, show_spinner="Comparing the pages with your person…")
def _weigh(key: str, _search: Search, _subjects: Sequence[Subject], _config: Config) -> Weighing:
    return weigh(_search, _subjects, _config)


@st.cache_resource(max_entries=12, show_spinner=False)
def _decide(key: str, _weighing: Weighing, _view: state.View) -> list[Matching]:
    return decide(_weighing, _view.corrections)


def verdicts(view: state.View) -> list[Matching]:
    """For the saved subjects, then for a quick search, which is saved only once it is used.

    That one is judged apart, since it may well describe one of the others.
    """
    draft: Subject | None = st.session_state.get(_draft_key())
    groups = [kept(view), [_with_id(view, draft)] if draft else []]
    return [result for subjects in groups if subjects for result in _verdicts(view, subjects)]


def _verdicts(view: state.View, subjects: Sequence[Subject]) -> list[Matching]:
    """Only `decide`, which is quick, runs again after a confirmation."""
    described = digest(*(repr(subject.to_dict()) for subject in subjects))
    key = run_key(view.config, view.corpus.digest, described)
    weighing = _weigh(key, state.search(), subjects, view.config)
    return _decide(digest(key, view.key), weighing, view)

"""Where a chosen page, or a pair of pages, went in each column, and why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import streamlit as st
from markupsafe import Markup

from disambig.charts.base import page_label
from disambig.clustering import Person
from disambig.config import Config
from disambig.decisions import Decision
from disambig.explain.people import homes
from disambig.explain.reasons import Reason, Step, step_at, why, why_placed
from disambig.explain.shared_words import SharedWords
from disambig.ui import choices, controls, state
from disambig.ui.address_bar import in_url
from disambig.ui.compare.columns import Column
from disambig.ui.compare.entrants import GOLD
from disambig.ui.compare.grid import cells
from disambig.ui.decisions.waterfall import strongest_clues
from disambig.ui.decisions.why import direct_match, miss_title, step_outcome, step_title, summary
from disambig.ui.passages import in_common, words_in_common
from disambig.ui.people_key import chip
from disambig.ui.text import plain, show
from disambig.wording import counted, with_and

_HOME = Markup('<div style="font-size:.875rem;overflow-wrap:anywhere"><b>{}</b> {}</div>')


@dataclass(frozen=True, kw_only=True)
class Followed:
    pages: tuple[int, ...]  # one or two positions
    steps: Mapping[str, Step]  # by label, the comparison that says most about them


def follow(
    view: state.View,
    labels: Sequence[str],
    columns: Mapping[str, Column],
    example: tuple[str, str] | None,
) -> Followed:
    st.subheader("Follow a page, or a pair", anchor=False)
    ids = _pickers(view, example)
    pages, steps = tuple(map(view.corpus.ids.index, ids)), {}
    clicked_in, _, point = state.chosen("clicked").partition(":")
    in_url("clicked", state.chosen("clicked"))
    for number, label in cells(labels, "why"):
        if (column := columns.get(label)) is None:
            continue
        under = homes(column.people)
        nowhere = "Not given to anyone" if label == GOLD else "Set aside"
        _where({page: under.get(page, []) for page in ids}, nowhere=nowhere)
        if step := _why(view, column, pages, point if clicked_in == str(number) else ""):
            steps[label] = step
        if column.config:
            _decisions_button(view, number, column.config, pages, step)
    return Followed(pages=pages, steps=steps)


def _decisions_button(
    view: state.View, number: int, config: Config, pages: tuple[int, ...], step: Step | None
) -> None:
    if st.button("Open in Decisions", f"open.{number}", icon=":material/balance:", type="tertiary"):
        pair = (pages[0], step.pair[1]) if step and len(pages) == 1 else pages
        first, second = view.corpus.ids[pair[0]], view.corpus.ids[pair[-1]]
        choices.set_config(config)  # Only for this visit: a look must not change what is saved.
        controls.go_to("decisions", tab="comparisons", first=first, second=second)


def _pickers(view: state.View, example: tuple[str, str] | None) -> list[str]:
    """The ids of the one or two chosen pages; the example's, until the user picks."""
    options = {page.id: page_label(page, 60) for page in view.corpus.listings}
    usual = example or (view.corpus.ids[0], "")
    shown: dict[str, str] = {}

    def keep_both() -> None:
        state.choose(**shown)

    left, right = st.columns(2)
    with left:
        shown["first"] = controls.choice(
            st.selectbox, "Page", "first", options, usual[0], keep_both
        )
    with right:
        shown["second"] = controls.choice(
            st.selectbox,
            "Second page",
            "second",
            options,
            "" if state.chosen("first") else usual[1],
            keep_both,
            index=None,
            placeholder="None: follow the one page",
        )
    return list(dict.fromkeys(filter(None, shown.values())))


def _where(homes_of: Mapping[str, Sequence[Person]], *, nowhere: str) -> None:
    first, *others = homes_of.values()
    if others and any(person in others[0] for person in first):
        st.badge("One person", icon=":material/link:", color="blue")
    elif others and first and others[0]:
        st.badge("Two people", icon=":material/link_off:", color="orange")
    elif others:
        st.badge("Not placed together", icon=":material/remove:", color="gray")
    pages_by_home: dict[tuple[Person, ...], list[str]] = {}
    for page, people in homes_of.items():
        pages_by_home.setdefault(tuple(people), []).append(f"#{page}")
    lines = (
        _HOME.format(with_and(pages), Markup("; ").join(map(_home, people)) or nowhere)
        for people, pages in pages_by_home.items()
    )
    show(Markup().join(lines))


def _home(person: Person) -> Markup:
    if len(person.pages) == 1:
        return Markup("A person with only this page")
    return chip(person) + f" ({counted(len(person.pages), 'page')})"


@st.cache_resource(max_entries=32, show_spinner=False)
def _explained(
    key: str, pages: tuple[int, ...], _view: state.View, _step: Step
) -> tuple[Decision, SharedWords]:
    decision = _step.stage.decision(_step.row)
    return decision, words_in_common(_view.corpus, _step, decision, (pages[0], pages[-1]))


def _why(view: state.View, column: Column, pages: tuple[int, ...], point: str) -> Step | None:
    """Say why, if the column has decisions, and give the comparison that was quoted."""
    if column.grouping is None:
        return None
    if len(pages) == 1:
        reason = why_placed(column.grouping, len(view.corpus), *pages)
        st.write(_placement(reason))
    else:
        reason = why(column.grouping, len(view.corpus), *pages)
        st.write(summary(reason))
    if step := step_at(column.grouping.stages, point, pages):
        lead = "Clicked"
    elif step := direct_match(reason):
        lead = "Directly"
    elif reason.together and reason.steps:
        step = min(reason.steps, key=lambda one: one.score - one.threshold)
        lead = "Weakest step" if len(reason.steps) > 1 else ""
    elif reason.steps and (reason.steps[0].score or reason.steps[0].rule):
        step, lead = reason.steps[0], miss_title(reason.steps[0])
    else:
        return None
    title = step_title(step, lead, view.corpus.ids)
    st.caption(f"{title}  \n{step_outcome(step, len(column.grouping.stages) > 1)}")
    decision, shared = _explained(f"{column.key} {step.stage.key} {step.row}", pages, view, step)
    if clues := strongest_clues(decision):
        st.caption("  \n".join(map(plain, clues)))
    in_common(decision, shared, briefly=True)
    return step


def _placement(reason: Reason) -> str:
    if not reason.steps:
        return "The algorithm recorded no comparison that places it."
    return "This merge first gave it company." if reason.together else "No page was joined to it."

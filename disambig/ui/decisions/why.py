"""Why two pages are together or apart, in plain words."""

from collections.abc import Sequence

import streamlit as st

from disambig.charts.base import page_label
from disambig.charts.decisions import on_scale
from disambig.decisions import RULE_REASONS, Group, Outcome, Rule
from disambig.explain.contrast import gold_joins
from disambig.explain.reasons import Reason, Step, why
from disambig.explain.steps import CORRECTIONS
from disambig.ui import controls, state
from disambig.ui.text import plain


def pair_picker(view: state.View, first: int, second: int) -> tuple[int, int]:
    """The positions of the two chosen pages; those given, until the user picks."""
    ids = view.corpus.ids
    labels = {page.id: page_label(page, 60) for page in view.corpus.listings}
    shown: dict[str, str] = {}
    with st.container(gap="xsmall"):
        st.caption("Or pick any two pages")
        for key, default in (("first", first), ("second", second)):
            shown[key] = controls.choice(
                st.selectbox,
                f"{key.title()} page",
                key,
                labels,
                ids[default],
                also=lambda: state.choose(**shown),  # so that the other page stays
                label_visibility="collapsed",
            )
    return ids.index(shown["first"]), ids.index(shown["second"])


def reasons(view: state.View, first: int, second: int, clicked: Step | None) -> Step | None:
    """Say why, list the comparisons that bear on it, and give the one that the user has open."""
    if first == second:
        st.info("Pick two different pages.")
        return None
    ids, reason = view.corpus.ids, why(view.grouping, len(view.corpus), first, second)
    st.subheader("Why together?" if reason.together else "Why apart?", anchor=False)
    same = gold_joins(view.gold, (ids[first], ids[second]))
    st.write(summary(reason) + _by_the_gold(same, reason.together))

    leads: dict[Step, str] = {}
    if matching := direct_match(reason):
        leads[matching] = "Directly"
    for place, step in enumerate(reason.steps, 1):
        chained = f"Step {place}" if len(reason.steps) > 1 else ""
        leads.setdefault(step, chained if reason.together else miss_title(step))
    for step in reason.direct:
        if step.score:
            leads.setdefault(step, "Directly")
    if clicked:
        leads.setdefault(clicked, "Clicked")
    phased = len(view.grouping.stages) > 1
    if len(leads) < 2:
        only = next(iter(leads), None)
        if only:
            st.caption(f"{step_title(only, '', ids)}  \n{step_outcome(only, phased)}")
        return only
    steps = list(leads)
    with st.container(height=250 if len(steps) > 3 else "content", border=False):
        picked = st.radio(
            "The comparison to show",
            range(len(steps)),
            steps.index(clicked) if clicked else 0,
            lambda place: step_title(steps[place], leads[steps[place]], ids),
            captions=[step_outcome(step, phased) for step in steps],
            label_visibility="collapsed",
        )
    return steps[picked]


def miss_title(step: Step) -> str:
    return "Conflict" if step.rule == Rule.CONFLICT else "Nearest miss"


def direct_match(reason: Reason) -> Step | None:
    """The two pages' own comparison, if it passed when others had already joined them."""
    passed = (step for step in reason.direct if step.outcome == Outcome.AGREED)
    return next(passed, None) if reason.together else None


def step_title(step: Step, lead: str, ids: Sequence[str]) -> str:
    sides = plain(f"{_side(step.near, ids)} and {_side(step.far, ids)}")
    return f"{lead}: {sides}" if lead else sides


def _side(group: Group, ids: Sequence[str]) -> str:
    first, *others = group
    return f"#{ids[first]} with {len(others)} more" if others else f"#{ids[first]}"


def step_outcome(step: Step, phased: bool) -> str:
    if step.stage.key == CORRECTIONS:
        return "Settled by you."
    name = step.stage.score_name
    name = f"{step.stage.title}: {name}" if phased else name.capitalize()
    measured = f"{name} {on_scale(step.stage, step.score)}"
    measured += f" (needs over {on_scale(step.stage, step.threshold)})."
    ending = {
        Outcome.JOINED: "Merged.",
        Outcome.AGREED: "A match.",
        Outcome.OUTDONE: "Other comparisons outweighed it.",
        Outcome.APART: "Not enough.",
        Outcome.BLOCKED: f"Blocked: {RULE_REASONS[step.rule]}.",
    }
    return plain(f"{measured} {ending[step.outcome]}")


def summary(reason: Reason) -> str:
    if not reason.steps:
        return "The algorithm recorded no comparison that " + (
            "joins them." if reason.together else "could have joined them."
        )
    step = reason.steps[0]
    if reason.together:
        if any(one.stage.key == CORRECTIONS for one in reason.steps):
            return "One of your corrections joins them."
        if direct_match(reason):
            return "They match each other, and other merges had already joined them."
        if len(reason.steps) > 1:
            return f"A chain of {len(reason.steps)} merges leads from one to the other."
        alone = len(step.near) == len(step.far) == 1
        return "They matched each other." if alone else "The groups that held them were merged."
    if step.outcome == Outcome.BLOCKED and (
        step.score > step.threshold or step.rule in (Rule.CORRECTION, Rule.CONFLICT)
    ):
        return f"A rule keeps them apart: {RULE_REASONS[step.rule]}."
    if step.outcome == Outcome.OUTDONE:
        return "They have something in common, but other comparisons outweighed it."
    if step.outcome in (Outcome.JOINED, Outcome.AGREED):
        return "Some of their pages match, but their groups as a whole do not."
    if not step.score:
        return "Nothing connects them, or the pages that they are with."
    return "Their groups have too little in common."


def _by_the_gold(same: bool | None, together: bool) -> str:
    if same is None:
        return ""
    if same == together:
        return " :blue-badge[:material/check: The known answer agrees]"
    truth = "one person" if same else "two people"
    return f" :orange-badge[:material/close: The known answer is {truth}]"

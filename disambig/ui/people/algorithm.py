"""Which algorithm ran, and how it fares against the gold."""

from dataclasses import replace

import streamlit as st

from disambig.evaluation.scores import misplaced, score
from disambig.export.captions import method
from disambig.export.cards import Cards
from disambig.ui import state
from disambig.ui.measures import SCORE_HELP
from disambig.ui.paging import paged
from disambig.ui.text import plain, show
from disambig.wording import counted

_MISPLACED = 10  # drawn at first
_MEASURES = {
    "bcubed_f": ("B-Cubed F", SCORE_HELP["F"]),
    "bcubed_precision": ("Precision", SCORE_HELP["Precision"]),
    "bcubed_recall": ("Recall", SCORE_HELP["Recall"]),
    "bcubed_f_02": ("F at 0.2", "Like F, with recall counting four times as much as precision."),
    "purity": ("Purity", "The share of pages that belong to the main person of their group."),
    "inverse_purity": (
        "Inverse purity",
        "The share of pages that are in their person's main group.",
    ),
}


def notes(view: state.View) -> None:
    for note in view.clustering.notes:
        st.info(plain(note), icon=":material/info:")


def which_ran(view: state.View) -> None:
    says = view.clustering.confidence or len(view.corpus) < 2
    unsure = "" if says else " It does not say how sure it is of each page."
    st.caption(f"Algorithm: {plain(method(view.clustering))}.{unsure}")


def flagging(view: state.View, cards: Cards, asked: bool = False) -> Cards:
    """Cards that flag misplaced pages; on the demo only if `asked`, lest they puzzle a newcomer."""
    if not view.gold or not view.gold.people or (state.source().id == state.DEMO and not asked):
        return cards
    return replace(cards, misplaced=misplaced(view.clustering.clusters, view.gold))


def scores(view: state.View, cards: Cards) -> Cards:
    """Of the algorithm alone: corrections would flatter it. Gives the cards to go on with."""
    if not view.gold or not view.gold.people:
        return cards
    own = view.uncorrected.clustering.clusters
    figures, wrong = score(own, view.gold), len(misplaced(own, view.gold))
    before = ", before your corrections" if view.clustering.corrections else ""
    title = (
        f"Against the known answer{before}: score {figures.bcubed_f:.2f} out of 1 (B-Cubed F), "
        f"{counted(wrong, 'page')} misplaced"
    )
    panel = st.expander(title, key="people.scores", on_change="rerun", type="compact")
    flagged = flagging(view, cards, asked=bool(panel.open))
    if not panel.open:
        return flagged
    with panel:
        with st.container(horizontal=True):
            for key, (label, meaning) in _MEASURES.items():
                st.metric(label, f"{getattr(figures, key):.2f}", help=meaning, width=140)
        people = counted(len(view.gold.people), "person", "people")
        st.caption(
            "The known answer, or gold standard, came with the collection. "
            f"It has {people} in {counted(len(view.gold.pages), 'page')}."
        )
        if before:
            now = score(view.clustering.clusters, view.gold).bcubed_f
            st.caption(
                f"With your corrections F is {now:.2f}, and these pages are still misplaced."
            )
        pages = [page for page in view.clustering.pages if page in flagged.misplaced]
        with paged("wrong", pages, _MISPLACED, "misplaced pages") as some:
            show(flagged.draw("page_rows", some, placed=True))
    return flagged

"""Saving a correction, and asking about one that contradicts earlier ones."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from disambig.corrections.messages import Contradiction, in_words
from disambig.corrections.records import Correction
from disambig.errors import InputError
from disambig.ui.choices import warn
from disambig.ui.state import View
from disambig.ui.text import plain

DIALOG, CONFIRMATION = "corrections.dialog", "corrections.confirmation"


def words(view: View, correction: Correction) -> str:
    listings = view.clustering.pages
    return in_words(correction, {p: listings[p].title for p in correction.named if p in listings})


def ask(dialog: Callable[..., None], *arguments: object) -> None:
    """Have the toolbar open a dialog on the next run."""
    st.session_state[DIALOG] = partial(dialog, *arguments)


def apply(
    view: View,
    corrections: Sequence[Correction],
    withdraw: Sequence[int] = (),
    *,
    overrule: bool = False,
) -> None:
    """Save one step. It is confirmed only once it is on disk; a contradiction is asked about."""
    try:
        view.history.add(corrections, withdraw, overrule=overrule, settings=view.config)
    except Contradiction as found:
        ask(_contradiction, view, corrections, withdraw, found.corrections)
    except InputError as error:
        warn(f"The correction was not saved. {error}")
    else:
        said = words(view, corrections[0]) if len(corrections) == 1 else ""
        st.session_state[CONFIRMATION] = f"Saved. {said}"


def finish(view: View, corrections: Sequence[Correction], withdraw: Sequence[int] = ()) -> None:
    """`apply`, from a dialog, which then closes."""
    apply(view, corrections, withdraw)
    st.rerun()


@st.dialog("This contradicts what you said before", width="medium")
def _contradiction(
    view: View, new: Sequence[Correction], withdraw: Sequence[int], conflict: Sequence[Correction]
) -> None:
    st.write("These cannot all be true. Nothing has been changed yet.")
    *earlier, latest = conflict
    for one in earlier:
        st.markdown(f"**Before:** {plain(words(view, one))}")
    st.info(f"**Now:** {plain(words(view, latest))}")
    st.caption("If you go on, what you said before still holds for all the other pages.")
    with st.container(horizontal=True):
        if st.button("Keep what I said before", type="primary"):
            st.rerun()
        if st.button("That was wrong: drop it and go on"):
            apply(view, new, withdraw, overrule=True)
            st.rerun()

"""Going through a list of names, from one that needs checking to the next."""

from typing import NamedTuple

import streamlit as st

from disambig.ui import controls, state

_STOPS = "names.stops"


class Stop(NamedTuple):
    """One row of the overview."""

    name: str
    subject: str  # an id, or "" where the name's pages are only sorted into people
    to_check: int


def remember(stops: list[Stop]) -> None:
    st.session_state[_STOPS] = state.source().id, stops


def visit(stop: Stop) -> None:
    screen = "match" if stop.subject else "people"
    controls.go_to(screen, name=stop.name, subject=stop.subject, person="")


def next_to_check(subject: str = "") -> None:
    """A button to the next row with pages left, for a user who has come from the overview."""
    source, stops = st.session_state.get(_STOPS, ("", []))
    places = [(stop.name, stop.subject) for stop in stops]
    here = state.search().name, subject
    if source != state.source().id or here not in places or len(stops) < 2:
        return
    following = next((one for one in stops[places.index(here) + 1 :] if one.to_check), None)
    if following is None:
        if st.button("Back to all names", icon=":material/list:"):
            controls.go_to("names")
    elif st.button("Next to check", icon=":material/skip_next:"):
        visit(following)

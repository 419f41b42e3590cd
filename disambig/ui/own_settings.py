"""The settings in use. They are kept with the open search, so that it reopens as it was left."""

import streamlit as st

from disambig.config import Config
from disambig.errors import InputError
from disambig.ui import choices, library
from disambig.workspace.history import History, Work

_OPEN, _WISHED = "config.search", "config.wished"


def _history() -> History:
    return library.history_of(library.source(), library.search())


def config() -> Config:
    """Those that a link names, or else the search's own, or else those last chosen."""
    session = st.session_state
    is_from_address = "config" not in session
    is_linked = is_from_address and bool(choices.chosen("config"))
    if is_from_address:
        session[_WISHED] = choices.config()
    opened = choices.chosen("source"), choices.chosen("name")
    if session.get(_OPEN) != opened:
        session[_OPEN] = opened
        if not is_linked:
            due = _history().settings() or session.get(_WISHED)
            if due and due != choices.config():
                choices.set_config(due)
    return choices.config()


def usual_config() -> Config:
    """Those for a search that has none of its own."""
    current = config()
    usual: Config = st.session_state.get(_WISHED, current)
    return usual


def set_config(new: Config) -> None:
    config()  # so that a search opened just now does not take its own settings back
    choices.set_config(new)
    st.session_state[_WISHED] = new
    try:
        _history().keep(Work(settings=new))
    except InputError as error:
        choices.warn(f"The settings were not saved with this search. {error}")

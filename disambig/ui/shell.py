"""What surrounds every screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import streamlit as st

from disambig.errors import InputError
from disambig.sources.questions import Question
from disambig.ui.text import plain

_STYLE = Path(__file__).with_name("style.css")


def set_up_page() -> None:
    # Without an icon of our own, the browser would fetch the screen's from Google.
    st.set_page_config("Disambig", page_icon="👥", layout="wide")
    st.html(_STYLE)


def problem_of(error: InputError) -> str:
    """Without the advice about options that a question has for the command line."""
    return error.problem if isinstance(error, Question) else str(error)


@contextmanager
def explaining_errors() -> Iterator[None]:
    """Show bad input as a message, and carry on with the rest of the screen."""
    try:
        yield
    except InputError as error:
        st.error(plain(problem_of(error)))

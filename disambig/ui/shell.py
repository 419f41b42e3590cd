"""What surrounds every screen."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from disambig.errors import InputError
from disambig.ui.text import plain


@contextmanager
def explaining_errors() -> Iterator[None]:
    """Show bad input as a message, and carry on with the rest of the screen."""
    try:
        yield
    except InputError as error:
        st.error(plain(error))

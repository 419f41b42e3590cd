"""The field for other names of the person in the open search."""

import streamlit as st

from disambig.errors import InputError
from disambig.records import tidy_aliases
from disambig.ui import choices, library, state

_LONGEST = 2_000


def other_names() -> None:
    search = state.search()
    written = "\n".join(search.aliases)
    key = f"aliases.{search.digest}"
    label = f"Other names ({len(search.aliases)})" if search.aliases else "Other names"
    with (
        st.popover(label, icon=":material/badge:", type="tertiary", key=f"open.{key}"),
        st.form("aliases", border=False),
    ):
        st.text_area(
            "Other names of this person, one on each line",
            written,
            key=key,
            max_chars=_LONGEST,
            placeholder="A married, former or pen name",
        )
        st.caption("Common nicknames, initials and other alphabets are found without your help.")
        st.form_submit_button("Look for these too", on_click=_save, args=(key,))


def _save(key: str) -> None:
    search = state.search()
    try:
        aliases = tidy_aliases(st.session_state[key], search.name)
        if aliases != search.aliases:
            library.change_search(aliases=aliases)
    except InputError as error:
        choices.warn(str(error))

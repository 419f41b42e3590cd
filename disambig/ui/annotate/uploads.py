"""A table that the user has uploaded. It is kept for the visit, whereas its widget forgets it."""

from dataclasses import dataclass

import streamlit as st

from disambig.ui.text import plain


@dataclass(frozen=True, kw_only=True)
class Upload:
    name: str
    data: bytes


def kept(key: str) -> Upload | None:
    upload: Upload | None = st.session_state.get(key)
    return upload


def uploader(key: str, label: str) -> None:
    """Shown until there is a file, when `reminder` takes its place."""

    def keep() -> None:
        if file := st.session_state[f"{key}.file"]:
            st.session_state[key] = Upload(name=file.name, data=file.getvalue())

    if not kept(key):
        st.file_uploader(label, key=f"{key}.file", on_change=keep)


def reminder(key: str, what: str) -> None:
    if upload := kept(key):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f"Using your {what}, **{plain(upload.name)}**.", width="content")
            st.button(f"Remove the {what}", on_click=st.session_state.pop, args=(key, None))

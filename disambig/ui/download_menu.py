"""The Download button. Nothing is made until a file is asked for."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from disambig.export import FORMATS

_CHOICES = {
    "html": ("Report to read or print", "description"),
    "xlsx": ("Excel workbook", "table"),
    "csv": ("CSV table", "csv"),
    "json": ("JSON", "data_object"),
    "weps": ("WePS XML", "code"),
}


def download_menu(
    stem: str,
    make_file: Callable[[str], bytes],
    *,
    caption: str,
    kinds: Sequence[str] = ("html", "xlsx", "csv", "json"),
    label: str = "Download",
) -> None:
    """`make_file` is given a key of `FORMATS`. It runs in a thread that has no session."""
    with st.popover(label, icon=":material/download:"):
        st.caption(caption)
        for kind in kinds:
            title, icon = _CHOICES[kind]
            st.download_button(
                title,
                partial(make_file, kind),
                stem + FORMATS[kind].suffix,
                FORMATS[kind].mime,
                on_click="ignore",
                type="tertiary",
                icon=f":material/{icon}:",
            )

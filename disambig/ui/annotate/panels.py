"""Annotations in the page reader and in profiles. Nothing is loaded until the panel is opened."""

from collections.abc import Callable, Sequence

import streamlit as st

from disambig.ui.shell import explaining_errors


def page_annotations(text: str, key: str) -> None:
    _panel("Entities, laws and word classes on this page", lambda: [text], key)


def person_annotations(texts: Callable[[], Sequence[str]], key: str) -> None:
    _panel("Entities, laws and word classes on this person's pages", texts, key)


def _panel(label: str, texts: Callable[[], Sequence[str]], key: str) -> None:
    panel = st.expander(label, key=f"annotations.{key}", on_change="rerun")
    if panel.open:
        from disambig.ui.annotate.summary import summary

        with panel, explaining_errors():
            summary(texts())

"""The Download button. Nothing is made until a file is asked for."""

from dataclasses import replace
from functools import partial

import streamlit as st

from disambig.export import FORMATS, export
from disambig.export.captions import file_stem
from disambig.export.report import only, person_report
from disambig.profiles.entries import Profiles
from disambig.records import Clustering, Person
from disambig.ui import cards, state

_CHOICES = {
    "html": ("Report to read or print", "description"),
    "xlsx": ("Excel workbook", "table"),
    "csv": ("CSV table", "csv"),
    "json": ("JSON", "data_object"),
    "weps": ("WePS XML", "code"),
}


def downloads(view: state.View, person: Person | None = None) -> None:
    """For everyone, or for one person."""
    stem = file_stem(f"{view.corpus.name} {person.label}" if person else view.corpus.name)
    profiles = cards.profiles(view)
    result = replace(view.clustering, answer_file=state.search().answer_file)
    with st.popover("Download", icon=":material/download:"):
        st.caption("This person's pages only" if person else "Everyone of this name")
        for kind, (label, icon) in list(_CHOICES.items())[: 3 if person else None]:
            st.download_button(
                label,
                partial(_file, kind, result, profiles, person),
                stem + FORMATS[kind].suffix,
                FORMATS[kind].mime,
                on_click="ignore",
                type="tertiary",
                icon=f":material/{icon}:",
            )


def _file(kind: str, result: Clustering, profiles: Profiles, person: Person | None) -> bytes:
    if person and kind == "html":
        return person_report(result, profiles.of(person))
    result = only(result, person) if person else result
    if FORMATS[kind].profiles:
        result = replace(result, people=tuple(map(profiles.of, result.people)))
    return b"".join(export([result], kind))

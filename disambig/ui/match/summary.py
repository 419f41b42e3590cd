"""The top of the screen: whom we are looking for, and the answer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import streamlit as st
from markupsafe import Markup

from disambig.export import export
from disambig.export.captions import file_stem, known_about, short_description, subject_title
from disambig.export.verdict_cards import draw_verdicts, verdict_style
from disambig.justify import with_provenance
from disambig.matching.verdicts import Matching
from disambig.records import Search
from disambig.subjects import Subject
from disambig.ui import state
from disambig.ui.address_bar import in_url
from disambig.ui.corrections.saving import ask
from disambig.ui.download_menu import download_menu
from disambig.ui.match import form
from disambig.ui.names.progress import next_to_check
from disambig.ui.text import numbered, plain, show


def chosen_result(results: Sequence[Matching]) -> Matching:
    """Where the user looks for several people of one name, they choose which to see."""
    by_id = {result.subject.id: result for result in results}
    current = state.chosen("subject") if state.chosen("subject") in by_id else next(iter(by_id))
    in_url("subject", current if len(by_id) > 1 else "")
    if len(by_id) > 1:
        titles = numbered(short_description(result.subject) for result in results)
        labels, key = dict(zip(by_id, titles, strict=True)), "match.subject"
        st.session_state[key] = current
        st.pills(
            "You are looking for several people of this name",
            list(by_id),
            format_func=lambda id_: plain(labels[id_]),
            key=key,
            required=True,
            on_change=lambda: state.choose(subject=st.session_state[key]),
        )
    return by_id[current]


def known_person(view: state.View, subject: Subject) -> None:
    show(Markup("<style>{}</style>").format(verdict_style()))
    known = {"Reference": subject.ref, **known_about(subject)}
    if subject.name != view.corpus.name:
        known = {"Name": subject.name} | known
    actions = {
        "Change details": ("edit", form.describe_in_dialog, subject),
        "Look for a namesake too": ("person_add", form.describe_in_dialog, None),
        "Remove": ("delete", form.confirm_removal, subject),
    }
    with st.container(border=True):
        told, buttons = st.columns([3, 1])
        with told, st.container(gap="xsmall"):
            is_example = state.source().id == state.DEMO and subject.ref
            st.markdown(f"**Your person**{' :gray[(an invented example)]' if is_example else ''}")
            show(draw_verdicts("listed", known))
            if own := "; ".join(f"{header}: {cell}" for header, cell in subject.details.items()):
                st.caption(plain(f"Only copied to reports. {own}"))
        with buttons, st.container(gap=None):
            for label, (icon, dialog, whom) in actions.items():
                opens = partial(ask, dialog, view, whom)
                st.button(label, icon=f":material/{icon}:", type="tertiary", on_click=opens)


def answer(result: Matching) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(result.answer, anchor=False)
        stem = file_stem(subject_title(result.subject))
        download_menu(stem, partial(_file, state.search(), result), caption="This person only")
        next_to_check(result.subject.id)
    for note in result.notes:
        st.info(plain(note), icon=":material/info:")


def _file(search: Search, result: Matching, kind: str) -> bytes:
    hashed = replace(result, listings=with_provenance(search, result.listings))
    return b"".join(export([hashed], kind))

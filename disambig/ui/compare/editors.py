"""The row of buttons that changes what is being compared."""

from dataclasses import replace

import streamlit as st

from disambig.config import Config, all_presets, preset_summary
from disambig.evaluation.outside_answers import NO_FILE
from disambig.sources import load_clusterings
from disambig.ui import state
from disambig.ui.address_bar import in_url
from disambig.ui.compare import entrants as columns
from disambig.ui.compare.entrants import Entrant, NotRestored, Outsider, entered, set_entrants
from disambig.ui.settings import preset_picker, settings_form
from disambig.ui.shell import explaining_errors
from disambig.ui.text import plain
from disambig.wording import counted

_BY_PLACE = ("from", "to", "curve")  # choices of a column, which hold its number from 1


def editors() -> None:
    """A button for each column that opens its settings, and ways to add more."""
    listed = columns.entrants()
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        for place, label in enumerate(columns.systems()):
            key = f"entrant.{place}"
            # A popover closes when its label changes, which nearly every edit would cause.
            if not st.session_state.get(key):
                st.session_state.pop(f"{key}.label", None)
            steady = st.session_state.setdefault(f"{key}.label", label)
            with st.popover(plain(steady), icon=":material/tune:", key=key, on_change="rerun"):
                if st.session_state[key]:
                    _editor(listed, place, label)
        _add_menu(listed)
        _upload_box(listed)
    in_url("with", state.chosen("with"))


def _has_room(listed: list[Entrant]) -> bool:
    configs = sum(isinstance(one.system, Config) for one in listed)
    return configs < columns.MOST_CONFIGS and len(listed) < columns.MOST_COLUMNS


def _editor(listed: list[Entrant], place: int, label: str) -> None:
    key, entrant, system = f"entrant.{place}", listed[place], listed[place].system

    def put(new: Entrant) -> None:
        set_entrants([*listed[:place], new, *listed[place + 1 :]])

    def change(config: Config) -> None:
        put(entered(config, entrant.title))

    def rename() -> None:
        title = " ".join(st.session_state[f"{key}.title"].split())
        if title or isinstance(system, Config):
            put(replace(entrant, title=title))

    def copy() -> None:
        st.session_state.pop(f"entrant.{len(listed)}.label", None)
        st.session_state[key], st.session_state[f"entrant.{len(listed)}"] = False, True
        set_entrants([*listed, entrant])

    st.session_state[f"{key}.title"] = entrant.title
    st.text_input(
        "Call it",
        key=f"{key}.title",
        max_chars=columns.LONGEST_TITLE,
        placeholder=replace(entrant, title="").label if isinstance(system, Config) else None,
        on_change=rename,
    )
    with st.container(horizontal=True, gap="xsmall", width=340):
        if isinstance(system, Config):
            st.button("Copy", f"{key}.copy", on_click=copy, disabled=not _has_room(listed))
            hint = "Keep it in the workspace under this name."
            st.button("Save", f"{key}.save", help=hint, on_click=_save, args=(label, system))
        needed = isinstance(system, Config) and len(listed) <= columns.FEWEST
        st.button(
            "Remove", f"{key}.remove", on_click=_remove, args=(listed, place), disabled=needed
        )
    if isinstance(system, NotRestored):
        st.warning(plain(system.reason))
    elif isinstance(system, Outsider):
        answered = sum(NO_FILE not in answer.notes for answer in system.answers.values())
        st.write(f"Answers for {answered:,} of {counted(len(system.answers), 'name')}.")
    else:
        preset_picker(system, key, change)
        settings_form(system, key, change)


def _save(title: str, config: Config) -> None:
    state.save_config(title, config)
    st.toast(plain(f"Saved as {title}."))


def _remove(listed: list[Entrant], place: int) -> None:
    columns.forget(listed[place])
    set_entrants([*listed[:place], *listed[place + 1 :]])
    st.session_state[f"entrant.{place}"] = False
    moved = {str(number + 1): str(number) for number in range(place + 1, len(listed))}
    moved[str(place + 1)] = ""
    state.choose(**{key: moved.get(state.chosen(key), state.chosen(key)) for key in _BY_PLACE})


def _add_menu(listed: list[Entrant]) -> None:
    offered = {
        f"Saved: {plain(title)}": (config, title[: columns.LONGEST_TITLE])
        for title, config in state.saved_configs().items()
    }
    for name, config in all_presets().items():
        offered[f"**{plain(name)}**: {plain(preset_summary(name))}"] = config, ""

    def add() -> None:
        set_entrants([*listed, entered(*offered[st.session_state["entrant.add"]])])

    st.menu_button(
        "Add",
        list(offered),
        key="entrant.add",
        icon=":material/add:",
        disabled=not _has_room(listed),
        on_click=add,
    )


def _upload_box(listed: list[Entrant]) -> None:
    # A new key closes the box and empties it, once its files have become a column.
    key = f"answers.{st.session_state.setdefault('answers.added', 0)}"
    full = len(listed) >= columns.MOST_COLUMNS
    with st.popover("Another system", icon=":material/upload_file:", key=key, disabled=full):
        files = st.file_uploader(
            "Another system's WePS answer files: one XML file a name, or a zip of them",
            ["xml", "zip"],
            accept_multiple_files=True,
            key=f"{key}.files",
        )
        if not files:
            return
        with explaining_errors(), state.uploaded(files) as folder:
            stem, _, ending = " ".join(files[0].name.split()).rpartition(".")
            title = stem[: columns.LONGEST_TITLE] if ending.lower() == "zip" else ""
            added = columns.entered_answers(load_clusterings(folder), title or "Other system")
            set_entrants([*listed, added])
            st.session_state["answers.added"] += 1
            st.rerun()

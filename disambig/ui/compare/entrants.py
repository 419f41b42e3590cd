"""The configurations and outside answers that are being compared, and their editors."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import streamlit as st

from disambig.config import PRESETS, Config, all_presets, preset_summary
from disambig.errors import InputError
from disambig.records import Clustering, Gold, digest, name_key
from disambig.sources import load_clusterings
from disambig.ui import state
from disambig.ui.settings import preset_picker, settings_form
from disambig.ui.shell import explaining_errors
from disambig.ui.text import numbered, plain

FEWEST, MOST = 2, 6
GOLD = "Known answer"
_LONGEST_TITLE = 40
_USUAL = ("evidence", "atmc", "hac")


@dataclass(frozen=True)
class Entrant:
    config: Config
    title: str = ""


@dataclass(frozen=True)
class Outsider:
    """Another system's WePS answer files."""

    title: str
    key: str
    by_name: Mapping[str, Gold]  # by `name_key`

    def answer(self, name: str) -> Clustering:
        if found := self.by_name.get(name_key(name)):
            return Clustering.unlabelled(name, found.people, config=self.title)
        note = "No answer file, so each page counts as alone."
        return Clustering.unlabelled(name, (), config=self.title, notes=(note,))


def _entrants() -> list[Entrant]:
    if "entrants" not in st.session_state:
        linked = []
        for text in st.query_params.get_all("with")[:MOST]:
            title, _, name = text.rpartition(": ")
            with explaining_errors():
                linked.append(Entrant(state.config_from_name(name), title[:_LONGEST_TITLE]))
        usual = dict.fromkeys([state.config(), *(PRESETS[preset] for preset in _USUAL)])
        spare = [Entrant(config) for config in usual if Entrant(config) not in linked]
        st.session_state["entrants"] = (
            linked + spare[: max(FEWEST - len(linked), 0) if linked else 3]
        )
    listed: list[Entrant] = st.session_state["entrants"]
    return listed


def systems() -> dict[str, Config | Outsider]:
    """What is being compared, under labels that differ."""
    listed, outsider = _entrants(), st.session_state.get("outsider")
    titles = [one.title or one.config.name for one in listed] + (
        [outsider.title] if outsider else []
    )
    compared = [one.config for one in listed] + ([outsider] if outsider else [])
    return dict(zip(numbered([GOLD, *titles])[1:], compared, strict=True))


def editors() -> None:
    """A button for each configuration that opens its settings, and ways to add more."""
    listed = _entrants()
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        for place, label in enumerate(list(systems())[: len(listed)]):
            key = f"entrant.{place}"
            # A popover closes when its label changes, which nearly every edit would cause.
            if not st.session_state.get(key):
                st.session_state.pop(f"{key}.label", None)
            steady = st.session_state.setdefault(f"{key}.label", label)
            with st.popover(plain(steady), icon=":material/tune:", key=key, on_change="rerun"):
                if st.session_state[key]:
                    _editor(listed, place, label)
        _add_menu(listed)
        _outsider_box()
    linked = [f"{one.title}: " * bool(one.title) + one.config.name for one in listed]
    if st.query_params.get_all("with") != linked:
        st.query_params["with"] = linked


def _editor(listed: list[Entrant], place: int, label: str) -> None:
    key, entrant = f"entrant.{place}", listed[place]

    def change(config: Config) -> None:
        listed[place] = replace(listed[place], config=config)

    def rename() -> None:
        title = " ".join(st.session_state[f"{key}.title"].split())
        listed[place] = replace(listed[place], title=title)

    def copy() -> None:
        st.session_state.pop(f"entrant.{len(listed)}.label", None)
        listed.append(entrant)
        st.session_state[key], st.session_state[f"entrant.{len(listed) - 1}"] = False, True

    def remove() -> None:
        del listed[place]
        st.session_state[key] = False

    st.session_state[f"{key}.title"] = entrant.title
    st.text_input(
        "Call it",
        key=f"{key}.title",
        max_chars=_LONGEST_TITLE,
        placeholder=entrant.config.name,
        on_change=rename,
    )
    with st.container(horizontal=True, gap="xsmall", width=340):
        st.button("Copy", f"{key}.copy", on_click=copy, disabled=len(listed) >= MOST)
        if st.button("Save", f"{key}.save", help="Keep it in the workspace under this name."):
            state.save_config(label, entrant.config)
            st.toast(plain(f"Saved as {label}."))
        st.button("Remove", f"{key}.remove", on_click=remove, disabled=len(systems()) <= FEWEST)
    preset_picker(entrant.config, key, change)
    settings_form(entrant.config, key, change)


def _add_menu(listed: list[Entrant]) -> None:
    saved = state.saved_configs().items()
    offered = {f"Saved: {plain(title)}": Entrant(config, title) for title, config in saved}
    offered |= {
        f"**{name}**: {preset_summary(name)}": Entrant(c) for name, c in all_presets().items()
    }
    st.menu_button(
        "Add",
        list(offered),
        key="entrant.add",
        icon=":material/add:",
        disabled=len(listed) >= MOST,
        on_click=lambda: listed.append(offered[st.session_state["entrant.add"]]),
    )


def _outsider_box() -> None:
    outsider: Outsider | None = st.session_state.get("outsider")
    label = plain(outsider.title) if outsider else "Another system"
    with st.popover(label, icon=":material/upload_file:", key="outsider.box"):
        if outsider:
            st.write(f"Answers for {len(outsider.by_name):,} names.")
            st.button("Remove these answers", on_click=st.session_state.pop, args=("outsider",))
            return
        files = st.file_uploader(
            "Another system's WePS answer files: one XML file a name, or a zip of them",
            ["xml", "zip"],
            accept_multiple_files=True,
        )
        if not files:
            return
        with explaining_errors(), state.uploaded(files) as folder:
            answers = {name_key(name): one for name, one in load_clusterings(folder).items()}
            if answers.keys().isdisjoint(map(name_key, state.collection().names)):
                raise InputError("None of these files is about a name in this collection.")
            zipped = files[0].name.lower().endswith(".zip")
            title = files[0].name[:-4][:_LONGEST_TITLE] if zipped else "Other system"
            key = digest(*(file.getvalue() for file in files))
            st.session_state["outsider"] = Outsider(title, key, answers)
            st.rerun()

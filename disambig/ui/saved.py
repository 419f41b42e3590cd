"""The pieces of the Saved searches screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st

from disambig import cache
from disambig.config import Config
from disambig.corrections.table import correction_rows, not_yet_made, read_corrections
from disambig.errors import InputError
from disambig.export.captions import file_stem
from disambig.export.spreadsheet import to_csv
from disambig.export.weps import as_weps
from disambig.limits import MB
from disambig.ui import library, state
from disambig.ui.corrections.saving import apply
from disambig.ui.shell import explaining_errors
from disambig.ui.state import View
from disambig.ui.text import plain
from disambig.wording import counted
from disambig.workspace.archive import SUFFIX, pack
from disambig.workspace.store import Source

_NEWS = "saved.news"


def _download(label: str, about: str, name: str, data: Callable[[], bytes], able: bool) -> None:
    with st.container():
        st.download_button(
            label, data, name, icon=":material/download:", on_click="ignore", disabled=not able
        )
        st.caption(about)


def exports(view: View) -> None:
    """The files are made only on a click, outside the session, so they close over all they need."""
    search, stem = state.search(), file_stem(view.corpus.name)
    whole, table, gold = st.columns(3)
    with whole:
        _download(
            "Export this search",
            "One file with the pages and your corrections, for a colleague to import.",
            stem + SUFFIX,
            lambda: pack(search, view.gold, replace(view.history.work(), settings=view.config)),
            True,
        )
    with table:
        _download(
            "Corrections as CSV",
            "Your corrections alone, as a table, to apply to another copy of these pages.",
            f"{stem}-corrections.csv",
            lambda: to_csv(correction_rows(search, view.corrections)).encode("utf-8-sig"),
            bool(view.corrections),
        )
    with gold:
        _download(
            "People as WePS gold",
            "For researchers: the people as they stand now, as a known answer to score against.",
            f"{stem}.clust.xml",
            lambda: as_weps(view.clustering, gold=True),
            True,
        )


def import_file() -> None:
    """An exported search opens as a copy; a table of corrections applies to the open search."""
    used = st.session_state.setdefault("saved.imports", 0)
    label = f"A search that a colleague exported ({SUFFIX}), or a table of corrections"
    if not (file := st.file_uploader(label, key=f"saved.import{used}")):
        return
    with explaining_errors():
        if file.name.lower().endswith((SUFFIX, ".zip")):
            state.import_search(file.name, file.getvalue())
            st.session_state[_NEWS] = f"Imported {state.search().name}; it is now open."
        else:
            _import_table(file.name, file.getvalue())
        st.session_state["saved.imports"] += 1  # a new uploader, which lets go of the file
        st.rerun()


def _import_table(file_name: str, data: bytes) -> None:
    view, name = state.view(), state.search().name
    only = state.collection().only([name])
    if not (read := read_corrections(file_name, only, others=True, data=data).get(name)):
        raise InputError(f"{file_name} has no corrections for {name}, the open search.")
    if new := not_yet_made(read, view.corrections):
        apply(view, new)
    else:
        st.session_state[_NEWS] = f"Nothing changed: {name} already has these corrections."


def news() -> None:
    if message := st.session_state.pop(_NEWS, ""):
        st.success(plain(message), icon=":material/check:")


@st.dialog("Delete for good?")
def _confirm_delete(source: Source, title: str, names: list[str]) -> None:
    name = None
    if source.saved and len(names) > 1:
        name = st.selectbox("Delete", [None, *names], format_func=lambda n: n or "All names")
    if source.saved:
        st.write(f"The pages and corrections of **{plain(name or title)}** will be erased.")
    else:
        st.write(
            f"Your corrections to **{plain(title)}**, and all that Disambig has read from it, "
            "will be erased. The files themselves are not touched."
        )
    _erase_buttons(source, name, button="Delete for good", done=f"Deleted {name or title}.")


@st.dialog("Reset the demo?")
def _confirm_reset(demo: Source) -> None:
    st.write("Your corrections to the demo will be erased. The demo itself stays.")
    _erase_buttons(demo, None, button="Reset the demo", done="The demo is as it came again.")


def _erase_buttons(source: Source, name: str | None, *, button: str, done: str) -> None:
    st.write("This cannot be undone.")
    with st.container(horizontal=True):
        if st.button(button, type="primary"):
            with explaining_errors(), st.spinner("Erasing…"):
                library.delete(source, name)
                st.session_state[_NEWS] = done
                st.rerun()
        if st.button("Cancel"):
            st.rerun()


def _open(source: Source) -> None:
    state.choose(source=source.id, name="")
    st.switch_page("pages/people.py")


def source_row(source: Source, title: str) -> None:
    counts = state.store().counts(source.id)
    pages, corrections = (sum(count[i] for count in counts.values()) for i in (0, 1))
    facts = [
        counted(len(counts), "name") if source.saved and len(counts) > 1 else "",
        counted(pages, "page") if source.saved else source.path and f"read from {source.path}",
        counted(corrections, "correction") if corrections else "",
        f"added {source.created[:10]}" if source.created else "comes with Disambig",
    ]
    with st.container(border=True, horizontal=True, vertical_alignment="center", gap="medium"):
        about = plain(" · ".join(filter(None, facts)))
        badge = " :blue-badge[open now]" * (source.id == state.source().id)
        st.markdown(f"**{plain(title)}**{badge}  \n:small[:gray[{about}]]", width="stretch")
        buttons = st.container(horizontal=True, gap="medium", width="content")
        button = partial(buttons.button, type="tertiary")
        if button("Open", f"saved.open.{source.id}", icon=":material/folder_open:"):
            _open(source)
        key = f"saved.delete.{source.id}"
        if source.id != state.DEMO:
            if button("Delete", key, icon=":material/delete:"):
                _confirm_delete(source, title, list(counts))
        elif counts and button("Reset", key, icon=":material/restart_alt:"):
            _confirm_reset(source)


def settings_saver() -> None:
    """Save the settings in use under a name, asking before others of that name are replaced."""
    with st.form("sidebar.save", clear_on_submit=True, border=False):
        typed = st.text_input("Save these settings as", max_chars=60)
        if not st.form_submit_button("Save settings"):
            return
    title, settings = " ".join(typed.split()), state.config()
    with explaining_errors():
        if state.store().would_replace_config(title, settings):
            _confirm_replace(title, settings)
        else:
            state.save_config(title, settings)


@st.dialog("Replace these settings?")
def _confirm_replace(title: str, settings: Config) -> None:
    st.write(f"Other settings are already saved as **{plain(title)}**.")
    with st.container(horizontal=True):
        if st.button("Keep the old ones", type="primary"):
            st.rerun()
        if st.button("Replace them"):
            with explaining_errors():
                state.save_config(title, settings)
                st.rerun()


def saved_settings() -> None:
    for title, config in state.saved_configs().items():
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            st.markdown(f"**{plain(title)}** :gray[{plain(config.name)}]", width="stretch")
            for verb, act in (
                ("Use", partial(state.set_config, config)),
                ("Delete", partial(state.delete_config, title)),
            ):
                st.button(verb, f"saved.settings.{verb}.{title}", type="tertiary", on_click=act)


def _clear_caches() -> None:
    cache.clear()
    library.clear_memory()
    st.session_state[_NEWS] = "The caches were cleared."


def storage() -> None:
    st.caption(
        f"Everything is kept on this computer, in {plain(state.store().folder)}. "
        f"The caches ({cache.size() / MB:,.0f} MB) only make things faster: clearing them loses "
        "no search and no correction."
    )
    st.button("Clear caches", icon=":material/mop:", on_click=_clear_caches)

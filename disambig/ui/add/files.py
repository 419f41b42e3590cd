"""The ways in from files: an upload, a path on this computer, and the WePS download."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Literal

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from disambig.errors import InputError
from disambig.limits import MB
from disambig.records import Collection
from disambig.sources import load
from disambig.sources.table import ENDINGS
from disambig.sources.web.weps import download_weps, weps_file
from disambig.ui import state
from disambig.ui.add import jobs
from disambig.ui.add.fetching import saved_source
from disambig.ui.add.jobs import Added
from disambig.ui.add.questions import Answers, forget_question, is_asking, read_asking
from disambig.ui.add.status import announce, fresh, progress_bar
from disambig.ui.choices import warn
from disambig.wording import counted

_APART = "Links or known answers are in separate files"
_APART_HELP = (
    "For a collection such as ECIR 2012, whose pages are in a folder for each name. Give a table "
    "or WePS XML; its rows are matched to the pages by name and by page number or file name."
)
_KINDS = """
- Web pages, PDF, Word or text files
- A page of search results that you saved (Ctrl+S in your browser), or exported bookmarks
- An Excel, CSV or JSON table with a row for each page
- A zip of pages; with a folder for each name, it becomes a collection
"""
_METADATA, _GOLD = "Links, titles and ranks", "Known answers (gold)"
_SECOND_SEARCH = (
    "You already had a search for this name, and this is a separate one. To sort all the pages "
    "together, open the other under Saved searches and add the files to it."
)
_EXPORTED = ".disambig"


def _load(path: Path, options: Answers) -> Collection:
    return load(path, **options, ask_encoding=True)


def upload(to_open: bool) -> None:
    files = st.file_uploader(
        "Pages, a list of links or a whole collection",
        accept_multiple_files=True,
        key=fresh("files"),
        on_change=forget_question,
        args=("upload",),
    )
    st.caption("" if files else _KINDS)
    apart = {}
    if not to_open:
        with st.expander(_APART, type="compact"):
            st.caption(_APART_HELP)
            for option, label in (("metadata", _METADATA), ("gold", _GOLD)):
                apart[option] = st.file_uploader(
                    label, accept_multiple_files=True, key=fresh(option)
                )
    kind: Literal["primary", "secondary"] = "secondary" if is_asking("upload") else "primary"
    start = st.button("Read the files", type=kind, disabled=not files)
    if files:
        read_asking("upload", start, lambda answers: _read_upload(files, apart, to_open, answers))


def _read_upload(
    files: Sequence[UploadedFile],
    apart: dict[str, list[UploadedFile]],
    to_open: bool,
    answers: Answers,
) -> None:
    if all(file.name.lower().endswith(_EXPORTED) for file in files):
        for file in files:
            state.import_search(file.name, file.getvalue())
        announce(stay=False)
        return
    with ExitStack() as stack:

        def on_disk(uploads: Sequence[UploadedFile]) -> Path:
            folder = stack.enter_context(state.uploaded(uploads))
            return next(folder.iterdir()) if len(uploads) == 1 else folder

        options = answers | {key: on_disk(uploads) for key, uploads in apart.items() if uploads}
        path = on_disk(files)
        add = _into_open_search(path, options) if to_open else _into_new_search(path, options)
        stored = stack.pop_all()  # The files must last as long as the job.

    def work() -> Added:
        with stored:
            return add()

    jobs.start(work)


def _into_open_search(path: Path, options: Answers) -> Callable[[], Added]:
    workspace, source, name = state.store(), saved_source(), state.search().name

    def work() -> Added:
        found = _load(path, options | {"name": name})
        added = workspace.add_pages(source, name, found.searches[0].pages)
        note = " ".join([f"Added {counted(added, 'page')}.", *found.notes])
        return Added(source=source, name=name, note=note, stay=True, account=found.account)

    return work


def _into_new_search(path: Path, options: Answers) -> Callable[[], Added]:
    workspace, settings = state.store(), state.config()

    def work() -> Added:
        found = _load(path, options)
        if len(found) > 1:
            return Added(source=workspace.save(found), stay=True, account=found.account)
        note = _SECOND_SEARCH if workspace.saved_search(found.names[0]) else ""
        source = workspace.save(replace(found, title=found.names[0]), settings=settings)
        return Added(source=source, note=note, account=found.account)

    return work


def open_path() -> None:
    path = _path_field("Folder, zip or table on this computer", "path")
    st.caption("The files are read where they are and never changed. Best for large collections.")
    with st.expander(_APART, type="compact"):
        st.caption(_APART_HELP)
        apart = {"metadata": _path_field(_METADATA, "metadata.path")}
        apart["gold"] = _path_field(_GOLD, "gold.path")
    if (start := st.button("Open", type="primary")) and not path:
        raise InputError("Type or paste where the folder or file is.")
    given = {option: value for option, value in apart.items() if value}
    read_asking("path", start, lambda answers: _open(Path(path), given | answers))


def _path_field(label: str, key: str) -> str:
    typed = st.text_input(label, key=fresh(key), on_change=forget_question, args=("path",))
    return typed.strip().strip("\"'")  # "Copy as path" adds quotes


def _open(path: Path, options: Answers) -> None:
    with st.spinner("Reading…"):
        found = _load(path, options | {"fetch": "none"})
    pages = [page for search in found for page in search.pages]
    bare = [
        page
        for page in pages
        if not (page.body or page.text or page.snippet or page.is_publication)
    ]
    is_table_with_links = ENDINGS.search(path.name) and any(page.url for page in bare)
    if is_table_with_links or len(bare) == len(pages):  # Fetched pages are kept in the workspace.
        jobs.start(_into_new_search(path, options))
    else:
        state.open_path(path, **options)
        announce(stay=len(found) > 1, account=found.account)


def get_weps() -> None:
    st.write(
        "The Web People Search (WePS) collections are the standard test for this task: search "
        "results for ambiguous names, sorted into people by the campaigns' annotators."
    )
    here = weps_file().exists()
    start = st.button("Open WePS" if here else "Download and open WePS", type="primary", key="weps")
    st.caption(
        "Already on this computer. Any pages that are missing are asked for again."
        if here
        else "Downloaded once, from github.com/javier-artiles/weps and the Dropbox links in it."
    )
    read_asking("weps", start, _open_weps)


def _open_weps(answers: Answers) -> None:
    if not answers:  # With answers, this is the second call, after the choice of a collection.
        missing: list[str] = []
        with progress_bar("Downloading WePS…", MB, "MB") as progress:
            download_weps(progress, missing)
        for note in missing:
            warn(note)
    state.open_path(weps_file(), **answers)
    announce()

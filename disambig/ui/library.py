"""The visitor's workspace, and the collection and search that are open."""

import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from disambig import cache, paths
from disambig.errors import InputError
from disambig.records import Collection, Page, Search
from disambig.sources import load
from disambig.sources.tree import close_archives
from disambig.text.mentions import forget_names
from disambig.ui.choices import choose, chosen, config, warn
from disambig.ui.server import is_shared
from disambig.ui.shell import problem_of
from disambig.ui.visits import visitors_workspace
from disambig.workspace.archive import unpack
from disambig.workspace.history import History, Work
from disambig.workspace.store import DEMO, Source, Workspace, link_id

_KEPT_IN_SESSION = ("chosen.", "config", "visitor")


def store() -> Workspace:
    """The user's own; in a shared app, one that only this visit has and that ends with it."""
    return visitors_workspace() if is_shared() else Workspace()


def _local(path: str | Path) -> Path:
    if is_shared():
        raise InputError("A shared app does not open files on its server.")
    with suppress(OSError, ValueError, RuntimeError):
        if (found := Path(path).expanduser()).is_file() or found.is_dir():
            return found.resolve()
    raise InputError(f"{path} does not exist.")


@st.cache_resource(max_entries=4, show_spinner="Opening the collection…")
def _read_files(path: Path, modified: int, options: dict[str, Any]) -> Collection:
    # Never fetching, because this also runs when a link is followed.
    return load(path, fetch="none", **options)


@st.cache_resource(max_entries=8, show_spinner="Opening the collection…")
def _read_saved(folder: Path, source: str, revision: int, _source: Source) -> Collection:
    return Workspace(folder).open(_source)


def collection_of(one: Source) -> Collection:
    if one.path is None:
        return _read_saved(store().folder, one.id, one.revision, one)
    path = paths.demo() if one.id == DEMO else _local(one.path)
    return _read_files(path, path.stat().st_mtime_ns, one.options)


def _link(path: Path, options: dict[str, Any]) -> str:
    title = _read_files(path, path.stat().st_mtime_ns, options).title
    return store().link(path, title, options)


def _find(wanted: str, known: dict[str, Source]) -> Source:
    """By its id, or by a path in the URL."""
    if wanted in known:
        return known[wanted]
    # Merely looking at a network path makes Windows sign in to that host.
    if wanted.startswith("\\") or len(PureWindowsPath(wanted).drive) > len("C:"):
        raise InputError("A link cannot open a network path; use Add pages.")
    if wanted.isalnum() and (is_shared() or not Path(wanted[:100]).exists()):
        raise InputError("That search is not in this workspace; it may have been deleted.")
    path = _local(wanted)
    if link_id(path) not in known:
        _link(path, {})
    return store().sources()[link_id(path)]


def source() -> Source:
    """The chosen one. If that cannot be opened, the demo, so that the app stays usable."""
    known = store().sources()
    try:
        found = _find(chosen("source") or DEMO, known)
        collection_of(found)
    except InputError as error:
        warn(f"{problem_of(error)} The demo is shown instead.")
        choose(source=DEMO, name="")
        return known[DEMO]
    return found


def collection() -> Collection:
    return collection_of(source())


def search() -> Search:
    current = collection()
    if name := chosen("name"):
        try:
            return current[name]
        except InputError:
            warn(f'{current.title} has no name "{name}".')
            choose(name="")
    return current.searches[0]


def is_saved() -> bool:
    return source().saved


@st.cache_resource(max_entries=16, show_spinner=False)
def _history(folder: Path, source: str, digest: str, _source: Source, _search: Search) -> History:
    return Workspace(folder).history(_source, _search)


def history_of(within: Source, one: Search) -> History:
    return _history(store().folder, within.id, one.digest, within, one)


def open_path(path: str | Path, **options: Any) -> None:
    """Read files where they are, with `load`'s options, and remember them. Nothing is fetched."""
    options = {key: value for key, value in options.items() if value}
    options |= {key: str(_local(options[key])) for key in options.keys() & {"metadata", "gold"}}
    _read_files.clear()  # a folder's date does not show changes deep inside it
    choose(source=_link(_local(path), options), name="")


def save(new: Collection, title: str = "", work: Work | None = None) -> None:
    """Keep a copy in the workspace, and open it."""
    done = {new.names[0]: work} if work else {}
    saved = store().save(replace(new, title=title or new.title), done, settings=config())
    choose(source=saved, name="")


def import_search(file_name: str, data: bytes) -> None:
    found, work = unpack(file_name, data)
    save(found, work=work)
    for note in found.notes:
        warn(note)


@contextmanager
def uploaded(files: Sequence[UploadedFile]) -> Iterator[Path]:
    """The files in a folder of their own, for as long as it takes to read and `save` them."""
    store().sources()  # makes the workspace's folder, with its permissions
    (uploads := store().uploads).mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=uploads, ignore_cleanup_errors=True) as draft:
        (folder := Path(draft, "Uploaded files")).mkdir()
        for number, file in enumerate(files):
            name = PureWindowsPath(file.name).name.lstrip(".") or "page"
            try:
                target = folder / (f"{number} {name}" if (folder / name).exists() else name)
                target.write_bytes(file.getbuffer())
            except (OSError, ValueError):
                raise InputError(f"{file.name} could not be stored under that name.") from None
        yield folder


def _make_saved() -> None:
    """The demo and the user's own files are never changed: their search is first copied."""
    within, current = source(), search()
    if not within.saved:
        save(collection().only([current.name]), current.name, history_of(within, current).work())


def add_pages(pages: Iterable[Page], by_id: bool, work: Work) -> int:
    """Add to the open search, and keep `work` with it. See `Workspace.add_pages`."""
    _make_saved()
    history_of(source(), search()).keep(work)
    return store().add_pages(source().id, search().name, pages, by_id)


def change_search(**changes: Any) -> None:
    """Set fields of the open search, such as its aliases."""
    _make_saved()
    store().change_search(source().id, replace(search(), **changes))


def clear_memory() -> None:
    st.cache_resource.clear()
    st.cache_data.clear()
    close_archives()
    forget_names()
    re.purge()  # highlighting compiles phrases from pages
    for key in [key for key in st.session_state if not str(key).startswith(_KEPT_IN_SESSION)]:
        del st.session_state[key]


def delete(doomed: Source, name: str | None = None) -> None:
    """Remove one name or a whole collection, from the workspace and from every cache."""
    was_open = source().id == doomed.id
    if not doomed.saved and name is None:
        with suppress(InputError):  # names that were only compared have no row in the workspace
            for one in collection_of(doomed).names:
                cache.forget(one)
    store().delete(doomed.id, name)
    clear_memory()
    if was_open:
        choose(source=doomed.id if doomed.id in store().sources() else DEMO, name="")

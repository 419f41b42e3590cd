"""In a shared app, each visit's own workspace, and its erasure soon after the visit ends."""

import asyncio
import secrets
import shutil
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import streamlit as st
from filelock import FileLock, Timeout
from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from disambig import cache, paths
from disambig.errors import InputError
from disambig.runs.lifeline import cut_lifeline
from disambig.workspace.store import DEMO, Workspace

# All in seconds.
_LONGEST_ABSENCE = 75  # a visitor whose connection drops may come back for this long
_BETWEEN_SWEEPS = 5
_STRAGGLING = 360  # work that a visit left running may write to the cache for this long

_SERVER = secrets.token_hex(8)  # several servers can use one cache folder


@dataclass(eq=False, kw_only=True)
class _Visit:
    session: str
    folder: Path
    last_seen: float = field(default_factory=time.monotonic)
    is_over: bool = False
    names: set[str] = field(default_factory=set)  # of its searches, once it is over


_visits: set[_Visit] = set()


def _root() -> Path:
    return paths.cache() / "visits"


def visitors_workspace() -> Workspace:
    visit: _Visit | None = st.session_state.get("visitor")
    if visit is None or visit.is_over:
        context = get_script_run_ctx()
        assert context, "Only a session has a workspace."
        visit = _Visit(session=context.session_id, folder=_root() / _SERVER / secrets.token_hex(8))
        st.session_state["visitor"] = visit
        _visits.add(visit)
    return Workspace(visit.folder)


def _erase(folder: Path, names: set[str]) -> None:
    """Remove a workspace and all that is cached about its names, which are added to `names`."""
    if folder.exists():
        with suppress(InputError):
            workspace = Workspace(folder)
            for source in workspace.sources().keys() - {DEMO}:
                names.update(workspace.counts(source))
    for name in names:
        cache.forget(name)
    shutil.rmtree(folder, ignore_errors=True)  # last, so that a crash leaves the names to be found


def _sweep() -> None:
    now = time.monotonic()
    absence = min(_LONGEST_ABSENCE, st.get_option("server.disconnectedSessionTTL"))
    for visit in _visits.copy():
        if not visit.is_over and Runtime.instance().is_active_session(visit.session):
            visit.last_seen = now
        elif now - visit.last_seen > absence:
            visit.is_over = True
            _erase(visit.folder, visit.names)
            if now - visit.last_seen > _STRAGGLING:
                _visits.remove(visit)


def _lock(server: str) -> FileLock:
    """Held for as long as that server runs. The system lets go of it in a crash."""
    return FileLock(_root() / f"{server}.lock", blocking=False)


def _erase_stopped_servers() -> None:
    for server in {path.stem for path in _root().iterdir()}:
        with suppress(Timeout, OSError):
            with (lock := _lock(server)):
                for folder in list((_root() / server).glob("*")):
                    _erase(folder, set())
                shutil.rmtree(_root() / server, ignore_errors=True)
            Path(lock.lock_file).unlink(missing_ok=True)


async def _keep_sweeping() -> None:
    while True:
        await asyncio.sleep(_BETWEEN_SWEEPS)
        await asyncio.to_thread(_sweep)


@asynccontextmanager
async def erasing_visits(_: st.App) -> AsyncIterator[None]:
    """The server's lifespan: erase what a crash left, each visit that ends, then the rest."""
    running = _lock(_SERVER)
    with suppress(OSError):  # with a cache that cannot be written, there can be no visits either
        _root().mkdir(mode=0o700, parents=True, exist_ok=True)
        running.acquire()
        _erase_stopped_servers()
    sweeping = asyncio.create_task(_keep_sweeping())
    try:
        yield
    finally:
        cut_lifeline()  # First, or a worker could write to the cache after it is erased.
        sweeping.cancel()
        running.release()
        with suppress(OSError):
            _erase_stopped_servers()

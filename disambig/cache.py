"""A bounded disk cache, with a folder for each name so that a name can be forgotten whole."""

import contextlib
import os
import pickle
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from disambig import limits, paths
from disambig.records import digest, name_key

T = TypeVar("T")


def _root() -> Path:
    return paths.cache() / "names"


def _folder(name: str) -> Path:
    return _root() / digest(name_key(name))


def cached(name: str, key: str, compute: Callable[[], T]) -> T:
    """The value stored for `key`, which must change whenever the value would."""
    file = _folder(name) / digest(key)
    # A missing, damaged or read-only cache costs time, never the answer.
    with contextlib.suppress(Exception):
        value: T = pickle.loads(file.read_bytes())
        file.touch()
        return value
    value = compute()
    with contextlib.suppress(OSError):
        _root().mkdir(mode=0o700, parents=True, exist_ok=True)
        file.parent.mkdir(exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:
            pickle.dump(value, draft, pickle.HIGHEST_PROTOCOL)
        Path(draft.name).replace(file)
    return value


def _entries() -> list[tuple[Path, os.stat_result]]:
    entries = []
    for file in _root().glob("*/*"):
        with contextlib.suppress(FileNotFoundError):
            entries.append((file, file.stat()))
    return entries


def size() -> int:
    return sum(stat.st_size for _, stat in _entries())


def trim(limit: int = limits.CACHE_BYTES) -> None:
    """Drop the entries used longest ago until the rest fit."""
    kept = 0
    for file, stat in sorted(_entries(), key=lambda entry: -entry[1].st_mtime):
        kept += stat.st_size
        if kept > limit:
            file.unlink(missing_ok=True)


def forget(name: str) -> None:
    shutil.rmtree(_folder(name), ignore_errors=True)


def clear() -> None:
    shutil.rmtree(_root(), ignore_errors=True)

"""A bounded disk cache, with a folder for each name so that a name can be forgotten whole."""

import contextlib
import os
import pickle
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from disambig import limits, paths
from disambig.records import digest, name_key

T = TypeVar("T")
_KEEP_LONGEST = ".keep"


def _root() -> Path:
    return paths.cache() / "names"


def _folder(name: str) -> Path:
    return _root() / digest(name_key(name))


@dataclass(frozen=True)
class CacheEntry:
    """A missing, damaged or read-only cache costs time, never the answer."""

    name: str
    key: str  # must change whenever the value would
    keep_longest: bool = False  # When the cache is trimmed, such entries go last.

    @property
    def file(self) -> Path:
        return _folder(self.name) / (
            digest(self.key) + (_KEEP_LONGEST if self.keep_longest else "")
        )

    def read(self) -> Any:
        """The value, or None."""
        with contextlib.suppress(Exception):
            os.utime(self.file)
            return pickle.loads(self.file.read_bytes())

    def write(self, value: object) -> None:
        with contextlib.suppress(OSError):
            _root().mkdir(mode=0o700, parents=True, exist_ok=True)
            self.file.parent.mkdir(exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self.file.parent, delete=False) as draft:
                pickle.dump(value, draft, pickle.HIGHEST_PROTOCOL)
            Path(draft.name).replace(self.file)

    def drop(self) -> None:
        with contextlib.suppress(OSError):
            self.file.unlink()


def cached(name: str, key: str, compute: Callable[[], T]) -> T:
    """The value stored for `key`, which must change whenever the value would."""
    entry = CacheEntry(name, key)
    value: T | None = entry.read()
    if value is None:
        value = compute()
        entry.write(value)
    return value


def _files() -> list[tuple[Path, os.stat_result]]:
    files = []
    for file in _root().glob("*/*"):
        with contextlib.suppress(FileNotFoundError):
            files.append((file, file.stat()))
    return files


def size() -> int:
    return sum(stat.st_size for _, stat in _files())


def trim(limit: int = limits.CACHE_BYTES) -> None:
    """Drop the entries used longest ago until the rest fit."""
    kept = 0
    for file, stat in sorted(
        _files(), key=lambda f: (f[0].suffix != _KEEP_LONGEST, -f[1].st_mtime)
    ):
        kept += stat.st_size
        if kept > limit:
            file.unlink(missing_ok=True)


def forget(name: str) -> None:
    shutil.rmtree(_folder(name), ignore_errors=True)


def clear() -> None:
    shutil.rmtree(_root(), ignore_errors=True)

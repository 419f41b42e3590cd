"""A folder or a zip as one thing: its files by path, read only on demand."""

import os
import zipfile
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from disambig.errors import InputError
from disambig.records import Body, digest

Tree = dict[str, Body]  # by path, with forward slashes


@dataclass(frozen=True)
class DiskFile:
    path: str

    def read(self) -> bytes:
        return Path(self.path).read_bytes()

    def digest(self) -> str:
        return digest(self.read())


@lru_cache(maxsize=4)
def _archive(path: str, modified: int, process: int) -> zipfile.ZipFile:
    """Keyed by process too: forked workers must not share one file position."""
    return zipfile.ZipFile(path)


def _open(path: str) -> zipfile.ZipFile:
    return _archive(path, Path(path).stat().st_mtime_ns, os.getpid())


@dataclass(frozen=True)
class ZipMember:
    archive: str
    member: str
    checksum: str

    def read(self) -> bytes:
        return _open(self.archive).read(self.member)

    def digest(self) -> str:
        return self.checksum


def open_tree(path: Path) -> Tree:
    path = path.resolve()
    if path.is_dir():
        files = sorted(file for file in path.rglob("*") if file.is_file())
        return {file.relative_to(path).as_posix(): DiskFile(str(file)) for file in files}
    try:
        members = _open(str(path)).infolist()
    except zipfile.BadZipFile:
        raise InputError(f"{path.name} is not a zip file, or is damaged.") from None
    return {
        m.filename: ZipMember(str(path), m.filename, f"{m.CRC}:{m.file_size}")
        for m in members
        if not m.is_dir()
    }

"""A folder or a zip as one thing: its files by path, read only on demand and never unpacked."""

import io
import os
import shutil
import stat
import tempfile
import unicodedata
import zipfile
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import IO

from disambig import limits
from disambig.errors import InputError
from disambig.records import digest
from disambig.sources.ledger import Ledger

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, NotImplementedError)
_LINK_NOT_FOLLOWED = "a symbolic link, which is not followed"
_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini", "__pycache__", "node_modules"}


class File(ABC):
    """A `Body` that can also be peeked at, and that refuses to read too much."""

    @abstractmethod
    def open(self) -> IO[bytes]: ...

    @abstractmethod
    def size(self) -> int: ...

    def digest(self) -> str:
        try:
            return digest(self.read())
        except InputError as error:
            return digest(str(error))

    def read(self, limit: int = limits.PAGE_BYTES, name: str = "the file") -> bytes:
        with _explained(name):
            if (size := self.size()) <= limit:
                with self.open() as stream:
                    # A pipe has no size.
                    data = stream.read(size or limit + 1)
                if len(data) <= limit:
                    return data
        raise InputError(f"{name} is over the limit of {limit // limits.MB:,} MB.")

    def head(self, size: int = 2048) -> bytes:
        """The first bytes; none where the file cannot be read, which `read` will explain."""
        with suppress(OSError, *_DAMAGE), self.open() as stream:
            return stream.read(size)
        return b""


Tree = dict[str, File]  # by path, with forward slashes


@contextmanager
def _explained(name: str, damage: str = "is damaged or incomplete") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = (error.strerror or "it is damaged").lower()
        raise InputError(f"{name} cannot be read: {cause}.") from None
    except _DAMAGE:
        raise InputError(f"{name} {damage}.") from None


@dataclass(frozen=True)
class DiskFile(File):
    path: str

    def open(self) -> IO[bytes]:
        return Path(self.path).open("rb")

    def size(self) -> int:
        return Path(self.path).stat().st_size


@dataclass(frozen=True)
class MemoryFile(File):
    data: bytes

    def open(self) -> IO[bytes]:
        return io.BytesIO(self.data)

    def size(self) -> int:
        return len(self.data)


@dataclass(frozen=True)
class ZipMember(File):
    archive: File
    member: str
    checksum: int
    unpacked: int

    def open(self) -> IO[bytes]:
        return _archive(self.archive).open(self.member)

    def size(self) -> int:
        return self.unpacked

    def digest(self) -> str:
        return f"{self.checksum}:{self.unpacked}"


def _archive(file: File) -> zipfile.ZipFile:
    modified = Path(file.path).stat().st_mtime_ns if isinstance(file, DiskFile) else 0
    return _open_archive(file, modified, os.getpid())


def close_archives() -> None:
    """Lets go of open zips, and with them the temporary copies of zips inside zips."""
    _open_archive.cache_clear()


@lru_cache(maxsize=8)
def _open_archive(file: File, modified: int, process: int) -> zipfile.ZipFile:
    """Keyed by process too: forked workers must not share one file position."""
    if isinstance(file, DiskFile):
        stream = file.open()
    else:
        # Every seek in a compressed member would unpack it again from the start.
        stream = tempfile.TemporaryFile()  # noqa: SIM115
        with file.open() as member:
            shutil.copyfileobj(member, stream)
    # The count at the zip's end, checked before the listing that could fill memory is read.
    end = zipfile._EndRecData(stream)  # type: ignore[attr-defined]
    if end and (end[4] > limits.FILES or end[5] > 500 * limits.FILES):
        stream.close()
        raise _PastLimit(f"over {limits.FILES:,} files")
    return _OwningZip(stream)


class _OwningZip(zipfile.ZipFile):
    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        super().__init__(stream)

    def __del__(self) -> None:
        self._stream.close()


class _PastLimit(Exception):
    pass


def open_tree(path: Path, ledger: Ledger) -> Tree:
    """The files of a folder or zip. A zip inside it counts as a folder of the same name."""
    walk = _Walk(ledger)
    try:
        if path.is_dir():
            walk.folder(path.resolve())
        else:
            walk.archive(path.name, "", DiskFile(str(path.resolve())), 1)
    except _PastLimit as limit:
        raise InputError(f"{path.name} holds {limit}, which is the limit.") from None
    if not walk.tree:
        reasons = ledger.account().reasons(routine=False)
        raise InputError(" ".join(reasons) or f"{path.resolve().name} is empty.")
    return dict(sorted(walk.tree.items()))


def _is_clutter(part: str) -> bool:
    return part.startswith((".", "~$")) or part.lower() in _CLUTTER


class _Walk:
    def __init__(self, ledger: Ledger) -> None:
        self.tree: Tree = {}
        self.ledger = ledger
        self.files = self.unpacked = self.copied = 0

    def folder(self, root: Path) -> None:
        pending = [(str(root), "")]
        while pending:
            folder, prefix = pending.pop()
            try:
                with _explained(prefix or root.name), os.scandir(folder) as entries:
                    for entry in entries:
                        if _is_clutter(entry.name):
                            continue
                        path = prefix + entry.name
                        if entry.is_symlink() and not _is_file_in(Path(entry.path), root):
                            self.ledger.leave_out("file", path, _LINK_NOT_FOLLOWED)
                        elif entry.is_dir():
                            pending.append((entry.path, f"{path}/"))
                        elif entry.is_file():
                            self.add(path, DiskFile(entry.path), 0)
            except InputError as error:
                self.ledger.leave_out_for(prefix or root.name, error)

    def archive(self, name: str, prefix: str, file: File, depth: int) -> None:
        with _explained(name, "is not a zip file, or is damaged or incomplete"):
            members = [m for m in _archive(file).infolist() if not m.is_dir()]
        if any(member.flag_bits & 1 for member in members):
            raise InputError(f"{name} has a password; unpack it and give the folder.")
        # Python unpacks the other methods without any bound, or not at all.
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise InputError(f"{name} uses an unusual compression; unpack it and give the folder.")
        self.unpacked += sum(member.file_size for member in members)
        if self.unpacked > limits.UNPACKED_BYTES:
            raise _PastLimit(f"over {limits.UNPACKED_BYTES // limits.MB:,} MB when unpacked")
        for member in members:
            parts = [p for p in _member_path(member).split("/") if p not in ("", ".", "..")]
            if not parts or any(map(_is_clutter, parts)):
                continue
            path = prefix + "/".join(parts)
            if stat.S_ISLNK(member.external_attr >> 16):
                self.ledger.leave_out("file", path, _LINK_NOT_FOLLOWED)
            else:
                self.add(
                    path, ZipMember(file, member.filename, member.CRC, member.file_size), depth
                )

    def add(self, path: str, file: File, depth: int) -> None:
        self.files += 1
        if self.files > limits.FILES:
            raise _PastLimit(f"over {limits.FILES:,} files")
        if not path.isascii():
            path = unicodedata.normalize("NFC", path.encode(errors="replace").decode())
        if not path.lower().endswith(".zip"):
            first = self.tree.setdefault(path, file)
            self.ledger.give("file", path)
            if first is not file:
                reason = "another file, in or beside a zip, has the same path"
                is_copy = first.size() == file.size()
                self.ledger.leave_out("file", f"a second {path}", reason, routine=is_copy)
            return
        if depth >= limits.ZIP_DEPTH:
            raise _PastLimit(f"zips nested over {limits.ZIP_DEPTH} deep")
        self.copied += file.size() if depth else 0
        if self.copied > limits.INNER_ZIP_BYTES:
            raise _PastLimit(f"over {limits.INNER_ZIP_BYTES // limits.MB:,} MB of inner zips")
        try:
            self.archive(path, f"{path[:-4]}/", file, depth + 1)
        except InputError as error:
            self.ledger.leave_out_for(path, error)


def _is_file_in(link: Path, root: Path) -> bool:
    return link.is_file() and link.resolve().is_relative_to(root)


def _member_path(member: zipfile.ZipInfo) -> str:
    path = member.filename
    if not (member.flag_bits & 0x800 or path.isascii()):
        with suppress(UnicodeError):  # macOS writes UTF-8 without the flag that says so
            path = path.encode("cp437").decode()
    return path.replace("\\", "/")

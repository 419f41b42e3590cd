"""Download the WePS collections from their organisers' repository, and the pages it points to."""

import os
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from posixpath import basename, dirname
from typing import IO

from disambig import limits, paths
from disambig.errors import InputError
from disambig.records import name_key
from disambig.sources.web import problems
from disambig.sources.web.connection import Visit
from disambig.sources.web.download import open_address, redirect_target
from disambig.sources.web.fetch import Progress
from disambig.sources.web.problems import Unavailable
from disambig.sources.weps import POINTER, pointed_address
from disambig.sources.weps_xml import file_name
from disambig.text.urls import host

COMMIT = "3ab91ffd44b97ce1a070fb25f4bdb550de827979"
ADDRESS = f"https://github.com/javier-artiles/weps/archive/{COMMIT}.zip"

_PAGES = "web_pages"
_PATIENCE = 10  # The servers pack an archive on request, which can take a while.
_PREVIEW = re.compile(r"(?<=[?&])dl=0\b")  # Dropbox gives the file itself for dl=1.
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError)
_NOT_A_ZIP = "what arrived is not a whole zip file"
_OTHER_NAMES = "the organisers' link leads to the pages of other names"


def weps_file() -> Path:
    return paths.home() / "collections" / "weps.zip"


def download_weps(progress: Progress | None = None, notes: list[str] | None = None) -> Path:
    """The zip. Each part is downloaded once; `notes` gets the pages that are still missing.

    `progress` gets the bytes of a part so far and their total, 0 if unknown.
    """
    target = weps_file()
    try:
        if not target.exists():
            _download_repository(target, progress)
        missing = _download_pages(target, progress)
    except OSError as error:
        raise InputError(f"WePS could not be saved in {target.parent}: {error.strerror}.") from None
    except _DAMAGED:
        raise InputError(f"{target} is damaged; delete it and download WePS again.") from None
    if notes is not None:
        notes += missing
    return target


def _download_repository(target: Path, progress: Progress | None) -> None:
    address = os.environ.get("DISAMBIG_WEPS_URL") or ADDRESS
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with _replacing(target) as draft, draft.open("w+b") as file:
            _copy(address, file, progress, trusted=True)
            if not any("weps-1/" in member for member in _opened(file).namelist()):
                raise Unavailable("what arrived does not hold WePS")
    except Unavailable as problem:
        raise InputError(f"WePS could not be downloaded from {host(address)}: {problem}.") from None


def _download_pages(target: Path, progress: Progress | None) -> list[str]:
    """The repository has no pages, only a file with their address beside each collection."""
    with zipfile.ZipFile(target) as archive:
        members = archive.namelist()
        pointers = {
            dirname(member): pointed_address(archive.read(member))
            for member in members
            if basename(member) == POINTER
        }
    filled = {f for f in pointers if any(m.startswith(f"{f}/{_PAGES}/") for m in members)}
    missing = []
    for address in dict.fromkeys(pointers.values()):
        folders = [folder for folder in pointers if pointers[folder] == address]
        problem = _OTHER_NAMES
        if filled.isdisjoint(folders):
            try:
                filled |= _add_pages(target, address, folders, progress)
            except Unavailable as failure:
                problem = str(failure)
        missing += [
            f"The pages of {folder.partition('/')[2]} are missing: {problem} ({address}). Its "
            "scores will come from titles and snippets alone, and cannot be compared with "
            "published ones."
            for folder in folders
            if folder not in filled
        ]
    return missing


def _add_pages(
    target: Path, address: str, folders: list[str], progress: Progress | None
) -> set[str]:
    """Returns the folders that got pages.

    WePS-1's test folder points to the training pages, so the names decide between two folders.
    """
    with tempfile.TemporaryFile(dir=target.parent) as file:
        _copy(_PREVIEW.sub("dl=1", address), file, progress, trusted=False)
        pages = _opened(file)
        if sum(member.file_size for member in pages.infolist()) > limits.UNPACKED_BYTES:
            raise Unavailable(f"it unpacks to over {limits.UNPACKED_BYTES // limits.MB:,} MB")
        parts = {part for member in pages.namelist() for part in member.split("/")[:-1]}
        names = set(map(name_key, parts))
        with _replacing(target) as draft:
            shutil.copyfile(target, draft)
            with zipfile.ZipFile(draft, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                fitting = {f for f in folders if len(folders) == 1 or names & _names_in(archive, f)}
                for folder in fitting:
                    _transfer(pages, archive, f"{folder}/{_PAGES}")
    return fitting


def _names_in(archive: zipfile.ZipFile, folder: str) -> set[str]:
    lists = (m for m in archive.namelist() if m.startswith(f"{folder}/") and m.endswith(".xml"))
    return {name_key(file_name(member)) for member in lists}


def _transfer(pages: zipfile.ZipFile, archive: zipfile.ZipFile, folder: str) -> None:
    """One by one, since a zip within the zip would be unpacked each time that WePS is opened."""
    try:
        for member in pages.infolist():
            path = f"{folder}/{member.filename.removeprefix(f'{_PAGES}/')}"
            if not member.is_dir():
                with pages.open(member) as page, archive.open(path, "w") as copy:
                    shutil.copyfileobj(page, copy)
    except _DAMAGED:
        raise Unavailable(_NOT_A_ZIP) from None


@contextmanager
def _replacing(target: Path) -> Iterator[Path]:
    """A draft that gets the target's name only if the block ends well."""
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        yield (draft := Path(folder) / target.name)
        draft.replace(target)


def _opened(file: IO[bytes]) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(file)
    except zipfile.BadZipFile:
        raise Unavailable(_NOT_A_ZIP) from None


def _copy(address: str, file: IO[bytes], progress: Progress | None, *, trusted: bool) -> None:
    with Visit(trusted=trusted, patience=_PATIENCE) as visit:
        for _ in range(limits.REDIRECTS + 1):
            with open_address(visit, address, {}) as response:
                if address := redirect_target(response):
                    continue
                total = response.raw.length_remaining or 0
                for chunk in visit.chunks(response):
                    _write(file, chunk)
                    if progress:
                        progress(file.tell(), total)
                return
    raise Unavailable(problems.LOOP)


def _write(file: IO[bytes], chunk: bytes) -> None:
    if file.tell() > limits.INNER_ZIP_BYTES:
        raise Unavailable(f"the file is larger than {limits.INNER_ZIP_BYTES // limits.MB:,} MB")
    try:
        file.write(chunk)
    except OSError as error:  # or the visit would blame the network
        raise Unavailable(f"it could not be saved ({error.strerror})") from None

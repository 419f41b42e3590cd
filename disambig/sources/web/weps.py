"""Download the WePS collections from their organisers' repository."""

import os
import tempfile
import zipfile
from pathlib import Path
from typing import IO

from disambig import limits, paths
from disambig.errors import InputError
from disambig.sources.web import problems
from disambig.sources.web.connection import Visit
from disambig.sources.web.download import open_address, redirect_target
from disambig.sources.web.fetch import Progress
from disambig.sources.web.problems import Unavailable
from disambig.text.urls import host

COMMIT = "3ab91ffd44b97ce1a070fb25f4bdb550de827979"
ADDRESS = f"https://github.com/javier-artiles/weps/archive/{COMMIT}.zip"


def weps_file() -> Path:
    return paths.home() / "collections" / "weps.zip"


def download_weps(progress: Progress | None = None) -> Path:
    """The zip, downloaded once. `progress` gets the bytes so far and the total, 0 if unknown."""
    target = weps_file()
    if target.exists():
        return target
    address = os.environ.get("DISAMBIG_WEPS_URL") or ADDRESS
    target.parent.mkdir(parents=True, exist_ok=True)
    # Only a whole, checked archive gets the final name.
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder) / target.name
        try:
            with draft.open("wb") as file:
                _copy(address, file, progress)
            _check(draft)
        except Unavailable as problem:
            raise InputError(
                f"WePS could not be downloaded from {host(address)}: {problem}."
            ) from None
        draft.replace(target)
    return target


def _copy(address: str, file: IO[bytes], progress: Progress | None) -> None:
    # GitHub packs the archive on request, which can take a while.
    with Visit(trusted=True, patience=10) as visit:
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


def _check(draft: Path) -> None:
    try:
        with zipfile.ZipFile(draft) as archive:
            members = archive.namelist()
    except zipfile.BadZipFile:
        raise Unavailable("what arrived is not a whole zip file") from None
    if not any("weps-1/" in member for member in members):
        raise Unavailable("what arrived does not hold WePS")

"""Writing a file so that it is either whole or not there, whatever stops the writing."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from disambig.errors import InputError


def write_whole(path: Path, pieces: Iterable[bytes]) -> None:
    """An earlier file stays as it is until the last piece is on disk, and keeps its permissions."""
    if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
        with path.open("wb") as stream:
            stream.writelines(pieces)
        return
    target = path.resolve()
    if target.exists() and not os.access(target, os.W_OK):
        raise InputError(f"{path} cannot be written: it is read-only.")
    # Hidden, so that one left by a killed process is never read as a page.
    draft = target.with_name(f".disambig-{secrets.token_hex(4)}.part")
    with _explained(path):
        stream = draft.open("xb")
    try:
        with suppress(OSError):  # There may be no earlier file, or no permissions on this disk.
            shutil.copymode(target, draft)
        for piece in pieces:
            with _explained(path):
                stream.write(piece)
        with _explained(path):
            stream.flush()
            os.fsync(stream.fileno())
            stream.close()
            draft.replace(target)
    finally:
        with suppress(OSError):  # On a full disk, closing fails as the writing did.
            stream.close()
        draft.unlink(missing_ok=True)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise InputError(f"{path} cannot be written: {cause}. Nothing was changed.") from None

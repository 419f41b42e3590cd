"""No command writes over what it reads."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any

from disambig.errors import InputError

# The options that are not of type Path but may name a file, as in `--set weights=FILE`.
_MAY_NAME_FILES = ("config", "configs", "settings")


def sparing_inputs(command: Callable[..., None]) -> Callable[..., None]:
    """The command, refusing an `--out` that is, or is a file in, any other path that it gets."""

    @wraps(command)
    def checked(**options: Any) -> None:
        out = options.get("out")
        if out and out.is_file():
            for given in _paths(options):
                _check(out, given)
        command(**options)

    return checked


def _paths(options: Mapping[str, Any]) -> Iterator[Path]:
    for key, value in options.items():
        for item in value if isinstance(value, list | tuple) else [value]:
            if isinstance(item, Path) and key != "out":
                yield item
            elif isinstance(item, str) and key in _MAY_NAME_FILES:
                yield Path(item.partition("=")[2].strip() or item)


def _check(out: Path, given: Path) -> None:
    with suppress(OSError, RuntimeError):  # An input that is not there is reported when read.
        if _is_read(out, given.expanduser()):
            raise InputError(f"{out} is one of the inputs; choose another place for --out.")


def _is_read(file: Path, given: Path) -> bool:
    from disambig.sources.mc4weps import gold_beside
    from disambig.sources.own_reports import is_own_report
    from disambig.sources.tree import DiskFile

    if any(file.samefile(path) for path in (given, *gold_beside(given))):
        return True
    is_inside = any(folder.samefile(given) for folder in file.resolve().parents)
    return is_inside and not is_own_report(DiskFile(str(file)))

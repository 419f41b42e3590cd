"""What users are told when something goes wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field


class InputError(Exception):
    """Something the user gave cannot be used. The message names the input and the cause."""


class OutOfMemory(InputError, MemoryError):
    """A search is too large for this machine."""


@contextmanager
def naming_memory_errors(name: str, pages: int) -> Iterator[None]:
    """Turn running out of memory into a sentence that says which search it was."""
    try:
        yield
    except MemoryError as error:
        raise OutOfMemory(
            f"There is not enough memory for the {pages:,} pages of {name}. "
            "Close other programs, or split the search."
        ) from error


@dataclass(frozen=True)
class Failure:
    """Stands in a batch for the result of a name that could not be done."""

    name: str
    reason: str
    traceback: str = field(default="", repr=False, compare=False, kw_only=True)

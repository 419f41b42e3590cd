"""What users are told when something goes wrong."""

from dataclasses import dataclass, field


class InputError(Exception):
    """Something the user gave cannot be used. The message names the input and the cause."""


@dataclass(frozen=True)
class Failure:
    """Stands in a batch for the result of a name that could not be done."""

    name: str
    reason: str
    traceback: str = field(default="", repr=False, compare=False, kw_only=True)

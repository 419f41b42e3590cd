"""What a statement says, before it is known which bearer of the name it is about."""

from typing import NamedTuple


class Claim(NamedTuple):
    """The fields are those of a `Fact`, with a span in place of its text."""

    kind: str  # a fact's kind, or "age"
    start: int
    end: int
    value: str
    relation: str = ""
    defining: bool = False
    approximate: bool = False

"""What every format's reader gives."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Content:
    title: str = ""
    text: str = ""  # a line for each block
    links: tuple[str, ...] = ()  # each a `url_key`
    emails: tuple[str, ...] = ()
    scripted: bool = False  # a browser might have shown more


class Unreadable(Exception):
    """A page cannot be read. The message completes "Set aside: ..."."""


def tidy_lines(lines: list[str]) -> str:
    """Single spaces within lines, and no empty lines."""
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))

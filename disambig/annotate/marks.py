"""Spans of a text to show as links or underlined, and the HTML that shows them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from markupsafe import Markup, escape

from disambig.text.urls import is_web_address
from disambig.wording import SIGNATURE


@dataclass(frozen=True, slots=True)
class Mark:
    start: int
    end: int
    label: str  # what the span stands for: an entity's title, a reference's normal form
    url: str = ""


class _Spanning(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


Span = TypeVar("Span", bound=_Spanning)


def without_overlaps(by_preference: Sequence[Span]) -> list[Span]:
    """The spans that overlap no preferred one, in the order of the text."""
    taken = bytearray(max((span.end for span in by_preference), default=0))
    kept = []
    for span in by_preference:
        if not any(taken[span.start : span.end]):
            taken[span.start : span.end] = b"\1" * (span.end - span.start)
            kept.append(span)
    return sorted(kept, key=lambda span: span.start)


_LINK = Markup('<a href="{}" title="{}" target="_blank" rel="noopener noreferrer">{}</a>')
_UNDERLINED = Markup('<u title="{}">{}</u>')


def marked_html(text: str, marks: Iterable[Mark], start: int = 0, end: int | None = None) -> Markup:
    """Escaped `text[start:end]`, with resolved marks as links and the others underlined.

    The marks are in order and do not overlap.
    """
    parts: list[str] = []
    for mark in marks:
        inner = text[mark.start : mark.end]
        parts.append(text[start : mark.start])
        if is_web_address(mark.url):
            parts.append(_LINK.format(mark.url, mark.label, inner))
        else:
            parts.append(_UNDERLINED.format(mark.label, inner))
        start = mark.end
    return Markup().join([*parts, text[start:end]])


def html_document(title: str, sections: Iterable[tuple[str, str, Iterable[Mark]]]) -> str:
    """A page that stands alone, from (heading, text, marks) sections."""
    body = "".join(
        f"<h2>{escape(heading)}</h2>\n<p>{marked_html(text, marks)}</p>\n"
        for heading, text, marks in sections
    )
    return (
        '<!doctype html>\n<meta charset="utf-8">\n'
        f'<meta name="generator" content="{SIGNATURE}">\n'
        f"<title>{escape(title)}</title>\n"
        "<style>body{font:16px/1.5 system-ui;max-width:50rem;margin:2rem auto;padding:0 1rem}"
        "p{white-space:pre-wrap}</style>\n" + body
    )

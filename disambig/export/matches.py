"""Verdicts as text and JSON."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict

from disambig.export.captions import percent, subject_title
from disambig.export.results import json_bytes, page_line
from disambig.matching.verdicts import Matching, PageVerdict
from disambig.wording import printable

_OF_REASON = ("effect", "text", "quote")
_SIGNS = {"for": "+", "against": "-"}


def as_text(results: Iterable[Matching]) -> Iterator[bytes]:
    for result in results:
        lines = [f"{subject_title(result.subject)}: {result.answer}"]
        for page in result.pages:
            described, sure = page_line(result.listings[page.page]), percent(page.probability)
            lines.append(f"  {page.verdict:<9} {sure:>4} {page.page:>4}  {described}")
            lines += [" " * 23 + line for line in _explanation(page)]
        yield ("\n".join(map(printable, lines)) + "\n\n").encode()


def _explanation(page: PageVerdict) -> Iterator[str]:
    if page.check:
        yield ": ".join(filter(None, (page.check.words, page.check.note)))
    for reason in page.reasons:
        yield f"{_SIGNS[reason.effect]} {reason.words}"


def as_json(results: Iterable[Matching]) -> Iterator[bytes]:
    yield b'{"subjects": ['
    for number, result in enumerate(results):
        entry = {
            "ref": result.subject.ref,
            "name": result.name,
            "found": result.found,
            "answer": result.answer,
            "known": result.subject.to_dict(),
            "pages": [_page(result, page) for page in result.pages],
            "notes": result.notes,
            "config": result.settings,
        }
        yield (b",\n" if number else b"\n") + json_bytes(entry)
    yield b"\n]}\n"


def _page(result: Matching, page: PageVerdict) -> dict[str, object]:
    listing = result.listings[page.page]
    shown = ("url", "title", "fetched", "warning")
    reasons = [{key: getattr(one, key) for key in _OF_REASON} for one in page.reasons]
    return asdict(page) | {"reasons": reasons} | {key: getattr(listing, key) for key in shown}

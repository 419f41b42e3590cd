"""Corrections and their contradictions in plain words."""

from collections.abc import Mapping, Sequence
from textwrap import shorten

from disambig.corrections.records import Correction
from disambig.errors import InputError

_SENTENCES = {
    "same": "Said that {pages} and {other} are about the same person.",
    "different": "Said that {pages} and {other} are about different people.",
    "join": "Answered that {first} and {second} are about the same person.",
    "part": "Answered that {first} and {second} are about different people.",
    "follow": "In the light of that answer, moved {pages} to the person of {second}.",
    "unsure": "Could not tell whether {pages} are about the same person.",
    "move": "Moved {pages} to “{label}”.",
    "take out": "Took {pages} out of “{label}”.",
    "unrelated": "Marked {pages} as unrelated.",
    "merge": "Merged “{was}” with “{label}”.",
    "split": "Split {pages} off from “{label}”.",
    "rename": "Renamed “{was}” to “{label}”.",
    "confirm": "Confirmed that {pages} is about your person.",
    "reject": "Said that {pages} is not about your person.",
}
_PAGES_NAMED = 3


def _named(pages: Sequence[str], titles: Mapping[str, str]) -> str:
    names = []
    for page in pages[:_PAGES_NAMED]:
        title = shorten(titles.get(page, ""), 60, placeholder="…").strip("…")
        names.append(f"page {page} (“{title}”)" if title else f"page {page}")
    if len(pages) > _PAGES_NAMED:
        names.append(f"{len(pages) - _PAGES_NAMED} more")
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def in_words(correction: Correction, titles: Mapping[str, str]) -> str:
    """One sentence. `titles` is by page id."""
    return _SENTENCES[correction.kind].format(
        pages=_named(correction.pages, titles),
        other=_named(correction.joins or correction.leaves, titles),
        first=_named(correction.pages[:1], titles),
        second=_named((correction.joins or correction.leaves)[:1], titles),
        label=correction.label,
        was=correction.was,
    )


class Contradiction(InputError):
    def __init__(self, corrections: Sequence[Correction]) -> None:
        self.corrections = corrections
        said = "; ".join(in_words(one, {}).rstrip(".") for one in corrections)
        super().__init__(f"These corrections cannot all be true: {said}.")

    def __reduce__(self) -> tuple[type, tuple[object]]:
        return type(self), (self.corrections,)

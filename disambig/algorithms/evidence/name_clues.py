"""How each page writes the name: middle names, Jr. or Sr., and what stands next to it."""

import re
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from disambig.algorithms.evidence.matrices import Measures, cosine, of_both, rows_of
from disambig.algorithms.evidence.words import extra_snippet
from disambig.records import fold, name_key
from disambig.text.documents import Document
from disambig.text.mentions import mentions

_MOST_MENTIONS = 30
_WORD = re.compile(r"[^\W\d_]+")
_GENERATION = re.compile(r",? (jr|sr|ii|iii|iv)\b", re.IGNORECASE)
_NEXT_WORD = re.compile(r"[ -]([^\W\d_]{2,})")
_LAST_WORD = re.compile(r"\b([^\W\d_]{2,})\.? $")
_SIGNPOST = re.compile(
    r" (?:may (?:also )?refer to|puede referirse a|kan verwijzen naar|ist der Name folgender)"
)
_NAMED = ("people named ", "People named ", "professionals named ")
_YEAR = re.compile(r"\b1[5-9]\d\d\b")


@dataclass(frozen=True)
class Mentioned:
    """How one page has the name."""

    titled: bool
    signpost: bool  # it opens with "may refer to" or "people named"
    middle: set[str] = field(default_factory=set)  # initials
    generation: set[str] = field(default_factory=set)
    before: set[str] = field(default_factory=set)  # a title, or another given name
    after: set[str] = field(default_factory=set)  # a second surname, or a role
    years: set[str] = field(default_factory=set)  # such as life dates

    @property
    def lists_namesakes(self) -> bool:
        return self.signpost or len(self.middle) > 2


def find_mentions(document: Document, name: str) -> Mentioned:
    text, own = f"{document.text}\n{extra_snippet(document)}", name_key(name).split()
    spans = list(islice(mentions(text, name), _MOST_MENTIONS))
    found = Mentioned(
        bool(spans) and spans[0][0] < text.index("\n"),
        any(_SIGNPOST.match(text, b) or text.endswith(_NAMED, 0, a) for a, b in spans[:4]),
    )
    for start, end in spans:
        inside = _WORD.findall(text, start, end)
        others = [word for word in inside if fold(word) not in own]
        if len(inside) > len(own) and others and others[0][0].isupper():
            found.middle.add(fold(others[0][0]))
        following = text[end : end + 50]
        if generation := _GENERATION.match(following):
            found.generation.add(generation[1].lower())
        elif (word := _NEXT_WORD.match(following)) and word[1].istitle():
            found.after.add(fold(word[1]))
        if (word := _LAST_WORD.search(text[max(start - 25, 0) : start])) and word[1].istitle():
            found.before.add(fold(word[1]))
        found.years.update(_YEAR.findall(following)[:2])
    return found


def name_clues(pages: list[Mentioned]) -> Measures:
    for key, found in {
        "middle.initial": [page.middle for page in pages],
        "generation.suffix": [page.generation for page in pages],
        "beside.before": [page.before for page in pages],
        "beside.after": [page.after for page in pages],
        "years.life": [page.years for page in pages],
    }.items():
        same, given = cosine(rows_of(found)), np.array(list(map(bool, found)))
        yield f"{key}_same", same
        yield f"{key}_differs", np.outer(given, given) & (same == 0)
        if key != "years.life":
            yield f"{key}_once", given[:, None] ^ given
    yield from of_both("focus.title", np.array([page.titled for page in pages]))
    several = np.array([len(page.middle) > 1 for page in pages])
    yield "focus.namesakes", several | several[:, None]

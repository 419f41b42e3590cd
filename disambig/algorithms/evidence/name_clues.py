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
_YEAR = re.compile(r"\b1[5-9]\d\d\b")


@dataclass(frozen=True)
class Mentioned:
    """A page's text and snippet as one, and where it has the name."""

    text: str
    spans: list[tuple[int, int]]
    titled: bool  # the title has the name


def find_mentions(document: Document, name: str) -> Mentioned:
    text = f"{document.text}\n{extra_snippet(document)}"
    spans = list(islice(mentions(text, name), _MOST_MENTIONS))
    return Mentioned(text, spans, bool(spans) and spans[0][0] < text.index("\n"))


@dataclass
class Forms:
    middle: set[str] = field(default_factory=set)  # initials
    generation: set[str] = field(default_factory=set)
    before: set[str] = field(default_factory=set)  # a title, or another given name
    after: set[str] = field(default_factory=set)  # a second surname, or a role
    years: set[str] = field(default_factory=set)  # such as life dates


def forms_of(page: Mentioned, name: str) -> Forms:
    forms, own = Forms(), name_key(name).split()
    for start, end in page.spans:
        inside = _WORD.findall(page.text, start, end)
        others = [word for word in inside if fold(word) not in own]
        if len(inside) > len(own) and others and others[0][0].isupper():
            forms.middle.add(fold(others[0][0]))
        following = page.text[end : end + 50]
        if generation := _GENERATION.match(following):
            forms.generation.add(generation[1].lower())
        elif (word := _NEXT_WORD.match(following)) and word[1].istitle():
            forms.after.add(fold(word[1]))
        if (word := _LAST_WORD.search(page.text[max(start - 25, 0) : start])) and word[1].istitle():
            forms.before.add(fold(word[1]))
        forms.years.update(_YEAR.findall(following)[:2])
    return forms


def name_clues(pages: list[Mentioned], name: str) -> Measures:
    forms = [forms_of(page, name) for page in pages]
    for topic, part in (
        ("middle", "middle"),
        ("generation", "generation"),
        ("beside", "before"),
        ("beside", "after"),
        ("years", "years"),
    ):
        found = [getattr(one, part) for one in forms]
        same, given = cosine(rows_of(found)), np.array(list(map(bool, found)))
        yield f"{topic}.{part}_same", same
        yield f"{topic}.{part}_differs", np.outer(given, given) & (same == 0)
        if topic != "years":
            yield f"{topic}.{part}_once", given[:, None] ^ given
    titled = [page.titled for page in pages]
    yield from of_both("focus.title", np.array(titled))
    yield "focus.namesakes", np.maximum.outer(*[np.array([len(f.middle) > 1 for f in forms])] * 2)

"""A subject's facts against one page's: what agrees, and what cannot both be true."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product

from disambig.facts import PageFacts, agree, conflict
from disambig.facts.values import plain
from disambig.records import Fact
from disambig.text.documents import Document

# These change in a lifetime, so that another one is a doubt and no conflict.
_CIRCUMSTANCES = ("occupation", "organisation", "place")
_LIFELONG = {"born", "died", "middle", "given", "generation", "gender"}
_IDENTIFYING = {"identifier", "email", "organisation", "family", "associate"}
_NARROWING = {"born", "died", "middle", "place", "occupation"}  # Two of these identify.
_LOOKED_UP = (*_CIRCUMSTANCES, "field", "family", "associate", "word")
_REACH = 250  # characters on either side of the name
_MOST_MENTIONS = 12
_QUOTED = 5  # words on either side of what was found
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True, kw_only=True)
class FactComparison:
    """In each pair the subject's fact comes first."""

    agreeing: tuple[tuple[Fact, Fact], ...] = ()
    conflicting: tuple[tuple[Fact, Fact], ...] = ()
    # The page's circumstances, of a kind of which the subject has only others.
    other: tuple[Fact, ...] = ()

    @property
    def is_elsewhere(self) -> bool:
        """Whether the page puts its person only in other organisations, or only in other places."""
        return any(fact.kind != "occupation" for fact in self.other)

    @property
    def identifies(self) -> bool:
        """Whether what agrees singles a person out. A trade, a town or a year alone does not."""
        stated = {ours.kind for ours, theirs in self.agreeing if theirs.page}
        narrowed = len(stated & _NARROWING) > 1 and not self.other
        return narrowed or not self.shared_kinds.isdisjoint(_IDENTIFYING)

    @cached_property
    def shared_kinds(self) -> set[str]:
        return {known.kind for known, _ in self.agreeing}


class KnownFacts:
    """A subject's facts, ready to be compared with many pages."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        self.facts = list({(fact.kind, fact.value): fact for fact in facts}.values())
        self.kinds = {fact.kind for fact in self.facts}
        self.lifelong = [fact for fact in self.facts if fact.kind in _LIFELONG]
        self.spellings = [
            [f" {words} " for words in dict.fromkeys((fact.value, plain(fact.text))) if words]
            if fact.kind in _LOOKED_UP
            else []
            for fact in self.facts
        ]

    def conflicts(self, stated: Iterable[Fact]) -> list[tuple[Fact, Fact]]:
        """Someone may have two middle names, so facts of a kind conflict only if none fit."""
        pairs = list(product(self.lifelong, (fact for fact in stated if fact.kind in _LIFELONG)))
        clashing = [pair for pair in pairs if conflict(*pair)]
        if not clashing:
            return []
        fitting = {(a.kind, b.kind) for a, b in pairs if not conflict(a, b)}
        return [(a, b) for a, b in clashing if (a.kind, b.kind) not in fitting]


class StatingPage:
    """What one page states of the name, and the words around it.

    The rules that read facts miss about half of them. Knowing what to look for, we can also find
    a subject's employer or town in those words.
    """

    def __init__(self, document: Document, facts: PageFacts) -> None:
        self._document, self.facts = document, facts

    @property
    def has_namesakes(self) -> bool:
        return self.facts.bearers > 1

    def compare(self, known: KnownFacts) -> FactComparison:
        """With the bearer of the name who fits best, if the page has several."""
        each = (self._compare(known, stated) for stated in self._by_bearer_and_kind)
        return max(each, key=lambda one: (not one.conflicting, len(one.agreeing)))

    @cached_property
    def _by_bearer_and_kind(self) -> list[dict[str, list[Fact]]]:
        found: list[dict[str, list[Fact]]] = [{} for _ in range(self.facts.bearers)]
        for fact in self.facts.facts:
            found[fact.bearer].setdefault(fact.kind, []).append(fact)
        return found

    def _compare(self, known: KnownFacts, stated: Mapping[str, list[Fact]]) -> FactComparison:
        agreeing = []
        for ours, spellings in zip(known.facts, known.spellings, strict=True):
            theirs = next((fact for fact in stated.get(ours.kind, ()) if agree(ours, fact)), None)
            if theirs := theirs or self._look_up(ours, spellings):
                agreeing.append((ours, theirs))
        unmatched = known.kinds - {ours.kind for ours, _ in agreeing}
        other = (stated.get(kind, ()) for kind in _CIRCUMSTANCES if kind in unmatched)
        return FactComparison(
            agreeing=tuple(agreeing),
            conflicting=tuple(known.conflicts(chain.from_iterable(stated.values()))),
            other=tuple(chain.from_iterable(other)),
        )

    def _look_up(self, known: Fact, spellings: Sequence[str]) -> Fact | None:
        """The same fact in the words near the name. It has no `page`, unlike one that was read."""
        for sought in spellings:
            for passage in self._passages:
                if sought in passage.plain:
                    text, quote = passage.as_written(sought)
                    return Fact(known.kind, text, "", value=known.value, quote=quote)
        return None

    @cached_property
    def _passages(self) -> list["_Passage"]:
        spans: list[tuple[int, int]] = []
        for mention in self._document.mentions[:_MOST_MENTIONS]:
            start = max(mention.start - _REACH, 0)
            if spans and start <= spans[-1][1]:
                start, _ = spans.pop()
            spans.append((start, mention.end + _REACH))
        text = self._document.text
        return [_Passage(text[start:end]) for start, end in spans or [(0, 2 * _REACH)]]


class _Passage:
    def __init__(self, text: str) -> None:
        self._text = text
        self._spans: list[tuple[int, int]] = []  # in `text`, of each plain word
        words = []
        for word in _WORD.finditer(text):
            for part in [word[0].lower()] if word[0].isascii() else plain(word[0]).split():
                words.append(part)
                self._spans.append(word.span())
        self.plain = f" {' '.join(words)} "

    def as_written(self, sought: str) -> tuple[str, str]:
        """The first place of some plain words: alone, and with a few words around them."""
        first = self.plain.count(" ", 0, self.plain.index(sought))
        last = first + len(sought.split()) - 1

        def stretch(margin: int) -> str:
            spans = self._spans[max(first - margin, 0) : last + margin + 1]
            return self._text[spans[0][0] : spans[-1][1]]

        return stretch(0), stretch(_QUOTED)

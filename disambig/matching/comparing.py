"""A subject's facts against one page's: what agrees, and what cannot both be true."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from disambig.facts import PageFacts, agree, conflict
from disambig.facts.values import plain
from disambig.records import Fact
from disambig.text.documents import Document

# These change in a lifetime, so that another one is a doubt and no conflict.
CIRCUMSTANCES = ("occupation", "organisation", "place")
_IDENTIFYING = {"identifier", "email", "organisation", "family", "associate"}
_NARROWING = {"born", "died", "middle", "place", "occupation"}  # Two of these identify.
_LOOKED_UP = (*CIRCUMSTANCES, "field", "family", "associate", "word")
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

    def compare(self, known: Sequence[Fact]) -> FactComparison:
        """With the bearer of the name who fits best, if the page has several."""
        each = (self._compare(known, bearer) for bearer in range(self.facts.bearers))
        return max(each, key=lambda one: (not one.conflicting, len(one.agreeing)))

    def _compare(self, known: Sequence[Fact], bearer: int) -> FactComparison:
        stated = [fact for fact in self.facts.facts if fact.bearer == bearer]
        agreeing = []
        for ours in known:
            theirs = next((fact for fact in stated if agree(ours, fact)), None)
            if theirs := theirs or self._look_up(ours):
                agreeing.append((ours, theirs))
        unmatched = {fact.kind for fact in known} - {ours.kind for ours, _ in agreeing}
        return FactComparison(
            agreeing=tuple(agreeing),
            conflicting=tuple(conflicts(known, stated)),
            other=tuple(f for f in stated if f.kind in CIRCUMSTANCES and f.kind in unmatched),
        )

    def _look_up(self, known: Fact) -> Fact | None:
        """The same fact in the words near the name, where no rule read it as a statement."""
        if known.kind not in _LOOKED_UP:
            return None
        for passage, words in self._passages:
            for sought in dict.fromkeys((known.value, plain(known.text))):
                if sought and f" {sought} " in words:
                    return _found(known, sought, passage)
        return None

    @cached_property
    def _passages(self) -> list[tuple[str, str]]:
        """Each as written and as plain words."""
        spans: list[tuple[int, int]] = []
        for mention in self._document.mentions[:_MOST_MENTIONS]:
            start = max(mention.start - _REACH, 0)
            if spans and start <= spans[-1][1]:
                start, _ = spans.pop()
            spans.append((start, mention.end + _REACH))
        passages = (self._document.text[start:end] for start, end in spans or [(0, 2 * _REACH)])
        return [(passage, f" {plain(passage)} ") for passage in passages]


def _found(known: Fact, sought: str, passage: str) -> Fact:
    """It has no `page`, which tells it from a fact that was read."""
    words = [(part, word) for word in _WORD.finditer(passage) for part in plain(word[0]).split()]
    parts, wanted = [part for part, _ in words], sought.split()
    starts = (at for at in range(len(parts)) if parts[at : at + len(wanted)] == wanted)
    if (first := next(starts, None)) is None:  # scripts without spaces are cut up differently
        return Fact(known.kind, known.text, "", value=known.value, quote=known.text)
    last = first + len(wanted) - 1

    def stretch(margin: int) -> str:
        start, end = words[max(first - margin, 0)], words[min(last + margin, len(words) - 1)]
        return passage[start[1].start() : end[1].end()]

    return Fact(known.kind, stretch(0), "", value=known.value, quote=stretch(_QUOTED))


def conflicts(known: Sequence[Fact], stated: Sequence[Fact]) -> Iterator[tuple[Fact, Fact]]:
    """Someone may have two middle names, so facts of a kind conflict only if none of them fit."""
    pairs = [(ours, theirs, conflict(ours, theirs)) for ours in known for theirs in stated]
    fitting = {ours.kind for ours, theirs, clash in pairs if ours.kind == theirs.kind and not clash}
    for ours, theirs, clash in pairs:
        if clash and not (ours.kind == theirs.kind and ours.kind in fitting):
            yield ours, theirs

"""A subject's facts against one page's: what agrees, and what cannot both be true."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product

from disambig.facts import PageFacts, agree, conflict
from disambig.facts.values import plain
from disambig.features.sites import known_sites
from disambig.matching.identity import IDENTIFIES, SUGGESTS, identity_points
from disambig.records import Fact, fold
from disambig.text.documents import Document

# These change in a lifetime, so that another one is a doubt and no conflict.
_CIRCUMSTANCES = ("occupation", "organisation", "place")
_LIFELONG = {"born", "died", "middle", "given", "generation", "gender"}
_LOOKED_UP = ("name", *_CIRCUMSTANCES, "field", "family", "associate", "word")
# Characters on either side of the name. Further off, a trade or a town is often someone else's.
_NEAR, _AROUND = 250, 1500
_COMMON = {"occupation", "field", "place"}
_MOST_BEARERS = 2  # of the name, on a page that is more than a list of them
_MOST_MENTIONS = 12
_LONG_WORD = 30
_QUOTED = 5  # words on either side of what was found
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True, kw_only=True)
class FactComparison:
    """In each pair the subject's fact comes first."""

    agreeing: tuple[tuple[Fact, Fact], ...] = ()
    conflicting: tuple[tuple[Fact, Fact], ...] = ()
    # The page's circumstances, of a kind of which the subject has only others.
    other: tuple[Fact, ...] = ()
    stated_kinds: frozenset[str] = frozenset()  # of which the page has any fact

    @cached_property
    def shared_kinds(self) -> set[str]:
        return {known.kind for known, _ in self.agreeing}

    @cached_property
    def other_kinds(self) -> set[str]:
        return {fact.kind for fact in self.other}

    @cached_property
    def points(self) -> int:
        return identity_points(self.agreeing, self.stated_kinds, self.other_kinds)

    @property
    def identifies(self) -> bool:
        return self.points >= IDENTIFIES

    @property
    def suggests(self) -> bool:
        return self.points >= SUGGESTS and not self.is_elsewhere

    @property
    def is_elsewhere(self) -> bool:
        """Whether the page puts its person only in other organisations, or only in other places."""
        return bool(self.other_kinds - {"occupation"})

    @property
    def allows_tie(self) -> bool:
        """The algorithm takes a shared town for a tie, but namesakes are often neighbours."""
        is_only_local = "place" in self.shared_kinds and self.points < SUGGESTS
        return not (self.is_elsewhere or is_only_local)


class KnownFacts:
    """A subject's facts, ready to be compared with many pages."""

    def __init__(self, facts: Iterable[Fact], name: str) -> None:
        # A relative who is called by the name itself would be found on every page.
        own = set(plain(name).split())
        telling = (f for f in facts if f.kind not in _LOOKED_UP or set(f.value.split()) - own)
        self.facts = list({(fact.kind, fact.value): fact for fact in telling}.values())
        self.kinds = {fact.kind for fact in self.facts}
        self.lifelong = [fact for fact in self.facts if fact.kind in _LIFELONG]
        self.spellings = [
            [one for one in dict.fromkeys(map(_searchable, (fact.value, fact.text))) if one.strip()]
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

    def __init__(self, document: Document, facts: PageFacts, url: str) -> None:
        self._document, self.facts = document, facts
        self.is_directory = facts.bearers > _MOST_BEARERS or known_sites().is_people_search(url)
        self.has_namesakes = facts.bearers > 1 or self.is_directory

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
            stated_kinds=frozenset(stated),
            other=tuple(chain.from_iterable(other)),
        )

    def _look_up(self, known: Fact, spellings: Sequence[str]) -> Fact | None:
        """The same fact in the words around the name. Unlike one that was read, it has no page."""
        if not spellings:
            return None
        for passage in self._near if known.kind in _COMMON else self._around:
            for sought in spellings:
                if sought in passage.plain:
                    text, quote = passage.as_written(sought)
                    return Fact(known.kind, text, "", value=known.value, quote=quote)
        return None

    @cached_property
    def _near(self) -> list["_Passage"]:
        return self._passages(_NEAR)

    @cached_property
    def _around(self) -> list["_Passage"]:
        return self._passages(_AROUND)

    def _passages(self, reach: int) -> list["_Passage"]:
        spans: list[tuple[int, int]] = []
        for mention in self._document.mentions[:_MOST_MENTIONS]:
            start = max(mention.start - reach, 0)
            if spans and start <= spans[-1][1]:
                start, _ = spans.pop()
            spans.append((start, mention.end + reach))
        text = self._document.text
        # Each starts at the beginning of a word.
        return [
            _Passage(text[text.rfind(" ", max(start - _LONG_WORD, 0), start) + 1 or start : end])
            for start, end in spans or [(0, 2 * reach)]
        ]


class _Passage:
    """Some text, to be searched whatever its case, accents and punctuation."""

    def __init__(self, text: str) -> None:
        self._text, self.plain = text, _searchable(text)

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        return [word.span() for word in _WORD.finditer(self._text)]

    def as_written(self, sought: str) -> tuple[str, str]:
        """The first place of some searchable words: alone, and with a few words around them."""
        if len(self._spans) != self.plain.count(" ") - 1:  # A sign such as ½ became two words.
            return sought.strip(), ""
        first = self.plain.count(" ", 0, self.plain.index(sought))
        last = first + len(sought.split()) - 1

        def stretch(margin: int) -> str:
            spans = self._spans[max(first - margin, 0) : last + margin + 1]
            return self._text[spans[0][0] : spans[-1][1]]

        return stretch(0), stretch(_QUOTED)


def _searchable(text: str) -> str:
    """Its words in lower case without accents, with a space on either side of each."""
    return f" {' '.join(_WORD.findall(fold(text)))} "

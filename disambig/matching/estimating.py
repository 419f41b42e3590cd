"""How likely each page is to be one subject's, and which ones match by themselves.

Pages are named by their position in the search.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from disambig.decisions import Group
from disambig.matching.comparing import FactComparison, KnownFacts
from disambig.matching.weighing import Weighing

Figures = NDArray[np.float64]  # one for each page

# Probabilities.
MATCH = 0.9  # the least shown for a match, which is about as often as they are right
_LIKELY = 0.8  # enough for a page that something identifies
CLOSE = 0.8  # of two pages being about one person
_VERY_SURE = 0.9
_SUREST = 0.999
_LEAST_SHARE = 0.05  # of a person's pages that must be identified, for a tie alone to count
# Log-odds added to the algorithm's. It has learnt from pages, whose facts are often misread,
# while a subject's are certain and can be looked for. On WePS-1, a person's own page has their
# organisation 25 times as often as a namesake's, and another trade or town a quarter as often.
_IDENTIFYING, _EACH_OTHER_KIND, _CONFLICTING = 1.5, -1.0, -2.0


@dataclass(frozen=True, eq=False, kw_only=True)
class Estimate:
    weighing: Weighing
    subject: int  # its place among the weighing's subjects
    people: Sequence[Group]  # the name's clusters, with the user's corrections
    said: Mapping[int, bool]  # whether a page is the subject's, by the user's own word

    @property
    def count(self) -> int:
        return len(self.weighing.search.pages)

    @cached_property
    def given(self) -> list[int]:
        """The user's own pages, which describe the subject too unless namesakes share them."""
        theirs = (page for page, is_theirs in self.said.items() if is_theirs)
        return [page for page in theirs if not self.weighing.pages[page].has_namesakes]

    @cached_property
    def descriptions(self) -> list[int]:
        """The pages that stand for the subject: their own, if it says anything, and those given."""
        is_told = self.weighing.subjects[self.subject].has_details
        return [self.count + self.subject, *self.given] if is_told else self.given

    def facts_with(self, pages: Sequence[int]) -> KnownFacts:
        """The subject's facts, and those that some of their pages add."""
        known = self.weighing.known[self.subject]
        settled = known.kinds & {"born", "died"}
        stated = (fact for page in pages for fact in self.weighing.pages[page].facts.facts)
        added = [fact for fact in stated if fact.kind not in settled]
        return KnownFacts([*known.facts, *added], self.weighing.search.name) if added else known

    @cached_property
    def facts(self) -> list[FactComparison]:
        known = self.facts_with(self.given)
        return [page.compare(known) for page in self.weighing.pages[: self.count]]

    @cached_property
    def by_algorithm(self) -> Figures:
        rows = self.weighing.probability[self.descriptions, : self.count]
        return np.asarray(rows.max(axis=0, initial=0), float)

    @cached_property
    def alone(self) -> Figures:
        """The probability without the help of the subject's other pages."""
        shifts = [_shift(facts) for facts in self.facts]
        found: Figures = expit(logit(np.clip(self.by_algorithm, 1 - _SUREST, _SUREST)) + shifts)
        found[list(self.said)] = list(self.said.values())
        return found

    def is_identified(self, page: int) -> bool:
        """Whether something that identifies a person ties the page directly to the subject."""
        facts = self.facts[page]
        if facts.identifies:
            return True
        if self.weighing.pages[page].has_namesakes:
            return False
        if facts.suggests and self.by_algorithm[page] >= _VERY_SURE:
            return True
        # A page of nothing but stated facts can be tied only by those, which were just compared.
        in_prose = self.descriptions if self.weighing.subjects[self.subject].about else self.given
        return facts.allows_tie and bool(self.weighing.tied[page, in_prose].any())

    @cached_property
    def _candidates(self) -> list[int]:
        likely = np.flatnonzero(self.alone >= _LIKELY).tolist()
        return [
            page
            for page in likely
            if self.said.get(page)
            or (self.is_identified(page) and not self.facts[page].conflicting)
        ]

    @cached_property
    def contested(self) -> NDArray[np.bool_]:
        """Whether more of the pages that go with each rule the subject out than identify them.

        A page on a father's career may not conflict with his son, but his other pages do.
        """
        conflicting = [page for page, facts in enumerate(self.facts) if facts.conflicting]
        against = {*conflicting, *(page for page, theirs in self.said.items() if not theirs)}
        close = self.weighing.probability[: self.count, : self.count] > CLOSE
        votes = close[list(against - set(self.given))].sum(axis=0)
        found: NDArray[np.bool_] = votes > close[self._candidates].sum(axis=0)
        return found

    @cached_property
    def identified(self) -> list[int]:
        """The pages that match by themselves."""
        pages = self.weighing.pages
        clear = {
            page
            for page in self._candidates
            if page in self.said or not (self.contested[page] or pages[page].is_directory)
        }

        def is_chance(page: int) -> bool:
            """Among the many pages of a namesake, one is tied to almost anybody."""
            if page in self.said or self.facts[page].identifies:
                return False
            return len(clear & self.companions[page]) < _LEAST_SHARE * len(self.companions[page])

        return sorted(page for page in clear if not is_chance(page))

    @cached_property
    def companions(self) -> list[frozenset[int]]:
        """For each page, all pages of the same person, itself among them."""
        found = [frozenset[int]()] * self.count
        for cluster in self.people:
            members = frozenset(page for page in cluster if page < self.count)
            for page in members:
                found[page] = found[page] | members if found[page] else members
        return found


def _shift(facts: FactComparison) -> float:
    if facts.conflicting:
        return _CONFLICTING
    doubts = _EACH_OTHER_KIND * len(facts.other_kinds)
    # The algorithm has already counted the rare names of free text in full.
    is_stated = facts.identifies and "name" not in facts.shared_kinds
    return _IDENTIFYING + doubts / 2 if is_stated else doubts

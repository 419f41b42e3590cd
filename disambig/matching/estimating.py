"""How likely each page is to be one subject's, and which pages identify them.

Pages are named by their position in the search.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from disambig.decisions import Group
from disambig.features.groups import membership
from disambig.matching import odds
from disambig.matching.comparing import FactComparison, KnownFacts
from disambig.matching.odds import Figures, Measures
from disambig.matching.weighing import Weighing

Flags = NDArray[np.bool_]  # one for each page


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
        return KnownFacts([*known.facts, *added]) if added else known

    @cached_property
    def facts(self) -> list[FactComparison]:
        known = self.facts_with(self.given)
        return [page.compare(known) for page in self.weighing.pages[: self.count]]

    @cached_property
    def identified(self) -> Flags:
        """Whether something that identifies a person ties the page directly to the subject."""
        tied = self.weighing.tied[self.descriptions, : self.count].any(axis=0)
        return np.array(
            [
                self.said.get(page, self._is_identified(page, bool(tied[page])))
                for page in range(self.count)
            ],
            bool,
        )

    def _is_identified(self, page: int, is_tied: bool) -> bool:
        facts = self.facts[page]
        if facts.conflicting or self.weighing.pages[page].has_namesakes:
            return False
        return facts.identifies or (is_tied and not facts.is_elsewhere)

    @cached_property
    def alone_measures(self) -> Measures:
        rows = self.weighing.probability[self.descriptions, : self.count]
        return odds.alone_measures(rows.max(axis=0, initial=0).astype(float), self.facts)

    @cached_property
    def alone(self) -> Figures:
        found = odds.probability(self.alone_measures, odds.ALONE)
        found[list(self.said)] = list(self.said.values())
        return found

    @cached_property
    def company_measures(self) -> Measures:
        members = membership(self.people, len(self.weighing.corpus))[:, : self.count]
        mean = members @ self.alone / np.maximum(members.sum(axis=1), 1)
        company = members.T @ mean / np.maximum(members.sum(axis=0), 1)
        closest = np.where(self.identified, self.alone, 0)
        for anchor in self.anchors:
            np.maximum(closest, self.alone[anchor] * self._links(anchor), out=closest)
        return odds.company_measures(alone=self.alone, closest=closest, company=company)

    @cached_property
    def anchors(self) -> list[int]:
        """The pages through which others can match."""
        likely = np.flatnonzero(self.identified & (self.alone > 0.5)).tolist()
        return [page for page in likely if not self.weighing.pages[page].has_namesakes]

    def _links(self, page: int) -> Figures:
        return self.weighing.probability[page, : self.count].astype(float)

    @cached_property
    def probability(self) -> Figures:
        return odds.probability(self.company_measures, odds.IN_COMPANY)

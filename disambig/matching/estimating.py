"""What speaks for and against each page being one subject's.

Pages are named by their position in the search.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import logit

from disambig.decisions import Group
from disambig.matching.comparing import FactComparison, KnownFacts, pooled
from disambig.matching.descriptions import last_year_alive
from disambig.matching.weighing import Weighing
from disambig.records import Fact

Figures = NDArray[np.float64]  # one for each page
_SUREST = 0.998
_TELL_KIN_APART = ("born", "died", "generation", "occupation")  # A firm or a town does not.


def log_odds_of(probability: ArrayLike) -> Figures:
    """Bounded, so that one certainty cannot outweigh all other evidence."""
    return np.asarray(logit(np.clip(probability, 1 - _SUREST, _SUREST)), float)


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
    def known(self) -> KnownFacts:
        return self.facts_with(self.given)

    @cached_property
    def facts(self) -> list[FactComparison]:
        return [page.compare(self.known) for page in self.weighing.pages[: self.count]]

    @cached_property
    def by_algorithm(self) -> Figures:
        rows = self.weighing.probability[self.descriptions, : self.count]
        return np.asarray(rows.max(axis=0, initial=0), float)

    @cached_property
    def tied(self) -> NDArray[np.bool_]:
        """Whether evidence of identity joins each page to one of those given."""
        return np.asarray(self.weighing.tied[self.given, : self.count].any(axis=0))

    @cached_property
    def with_relatives(self) -> list[FactComparison]:
        """Each page against what is said of the subject's relatives and not of the subject."""
        if not (relatives := self.weighing.relatives(self.subject)):
            return [FactComparison()] * self.count
        own = {(fact.kind, fact.value) for fact in self.known.facts}
        pages = self.weighing.pages[: self.count]
        return [pooled([page.compare(one) for one in relatives]).without(own) for page in pages]

    def sign_of_relative(self, page: int) -> Fact | None:
        """A fact that the page states, which fits a relative rather than the subject."""
        if self.facts[page].shared_kinds & {"born", "generation"}:
            return None
        stated = {
            theirs.kind: theirs for _, theirs in self.with_relatives[page].agreeing if theirs.page
        }
        return next((stated[kind] for kind in _TELL_KIN_APART if kind in stated), None)

    def earlier_death(self, page: int) -> Fact | None:
        """One that the page states, of a time before what is told of the subject."""
        if "born" in self.facts[page].shared_kinds:
            return None
        deaths = self.weighing.pages[page].facts.of("died")
        return next((one for one in deaths if int(one.value[:4]) + 1 < self._last_year), None)

    @cached_property
    def _last_year(self) -> int:
        return last_year_alive(self.weighing.subjects[self.subject], self.known.facts)

    def rules_out(self, page: int) -> bool:
        """By the user's word or, without that, by a fact that is not the subject's."""
        if page in self.said:
            return not self.said[page]
        return bool(
            self.facts[page].conflicting or self.sign_of_relative(page) or self.earlier_death(page)
        )

    @cached_property
    def ruled_out(self) -> list[int]:
        return list(filter(self.rules_out, range(self.count)))

    @cached_property
    def companions(self) -> list[frozenset[int]]:
        """For each page, all pages of the same person, itself among them."""
        found = [frozenset[int]()] * self.count
        for cluster in self.people:
            members = frozenset(page for page in cluster if page < self.count)
            for page in members:
                found[page] = found[page] | members if found[page] else members
        return found

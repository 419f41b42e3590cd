"""One of the name's people as a candidate for being the subject, judged by all their pages.

Deciding page by page fails both ways. Among the many pages of a namesake one fits almost anybody,
while each of the subject's own pages has only a part of what is known.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import log

import numpy as np
from scipy.special import expit

from disambig.facts import conflict
from disambig.matching.comparing import LIFELONG, FactComparison, pooled
from disambig.matching.estimating import Estimate, Figures, log_odds_of
from disambig.matching.free_text import is_few_words

# The log-odds that a candidate is the subject: a logistic regression on the development names of
# `benchmarks/matching.py`, rounded. The longer the list, the more chances a coincidence has.
_BASE = -0.9
_BY_LIKENESS = 0.7  # for the log-odds of the algorithm's mean probability
_BY_POINT = 0.1  # of identity
_BY_SHARE = 2.5  # of the subject's facts that are found, as a namesake lacks most of them
_BY_LOG_PAGES = -0.5
_MOST_POINTS, _FEWEST_PAGES = 16, 10
# A page's mean probability with the candidate's others: the least for sharing their verdict,
# and the least for a page that rules the subject out to count against them.
_FIRM, _NEAR = 0.75, 0.6
_APART = 0.4  # the mean probability below which two candidates are not one person
# In log-odds: the subject's absence, which a candidate must beat, and what is enough against that
# and all strangers together.
_ABSENT, _ENOUGH = 0.0, -0.4
_SURE_ALONE, _CLEARLY_LIKELIER = 1, 2  # in log-odds
_OUTNUMBERED = 4  # times as many pages


@dataclass(frozen=True, eq=False, kw_only=True)
class Candidate:
    """Pages are named by their position."""

    estimate: Estimate
    pages: list[int]

    @cached_property
    def core(self) -> list[int]:
        """The pages that are about this person alone, if there are any."""
        stating = self.estimate.weighing.pages
        return [page for page in self.pages if not stating[page].has_namesakes] or self.pages

    @cached_property
    def facts(self) -> FactComparison:
        return pooled([self.estimate.facts[page] for page in self.core])

    @property
    def share(self) -> float:
        """How much of what is known of the subject their pages have."""
        return len(self.facts.found) / (len(self.estimate.known.expected) + 1)

    @cached_property
    def is_confirmed(self) -> bool:
        """Whether the user has given one of the pages that are firmly this person's."""
        return bool(self.estimate.given) and not set(self._firm).isdisjoint(self.estimate.given)

    @cached_property
    def log_odds(self) -> float:
        if self.is_confirmed:
            return float(log_odds_of(1))
        likeness = self.estimate.by_algorithm[self.core].mean()
        return (
            _BASE
            + _BY_LIKENESS * float(log_odds_of(likeness))
            + _BY_POINT * min(self.facts.points, _MOST_POINTS)
            + _BY_SHARE * self.share
            + _BY_LOG_PAGES * log(max(self.estimate.count, _FEWEST_PAGES))
        )

    @property
    def probability(self) -> float:
        return float(expit(self.log_odds))

    @cached_property
    def belonging(self) -> Figures:
        """For each of `pages`, its mean probability with the others; 1 where there are none."""
        others = np.not_equal.outer(self.pages, self.core)
        total = (self.estimate.weighing.probability[np.ix_(self.pages, self.core)] * others).sum(1)
        count = others.sum(axis=1)
        return np.asarray(np.divide(total, count, out=np.ones(len(count)), where=count > 0))

    @cached_property
    def eligible(self) -> dict[int, float]:
        """The pages that can share the candidate's verdict, each with its `belonging`."""
        estimate = self.estimate
        return {
            page: belonging
            for page, belonging in zip(self.pages, self.belonging.tolist(), strict=True)
            if not (estimate.rules_out(page) or page in self._dissenting)
            if not estimate.weighing.pages[page].is_directory
        }

    def is_tied(self, page: int) -> bool:
        """Whether a page is about this person alone, and more than resembles their others."""
        weighing = self.estimate.weighing
        loose = weighing.grouping.only_resembles
        return not (weighing.pages[page].has_namesakes or (loose is not None and loose[page]))

    @cached_property
    def _firm(self) -> list[int]:
        close = (page for page, belonging in self.eligible.items() if belonging >= _FIRM)
        return list(filter(self.is_tied, close))

    @cached_property
    def _dissenting(self) -> set[int]:
        """The pages with a lifelong fact, such as "he", that as many others contradict."""
        stating = self.estimate.weighing.pages
        stated = [(page, fact) for page in self.core for fact in stating[page].facts.of(*LIFELONG)]
        distinct = {(fact.kind, fact.value): fact for _, fact in stated}
        votes = Counter((fact.kind, fact.value) for _, fact in stated)
        outvoted = {
            key
            for key, fact in distinct.items()
            if any(votes[k] >= votes[key] and conflict(fact, one) for k, one in distinct.items())
        }
        return {
            page
            for page, fact in stated
            if (fact.kind, fact.value) in outvoted
            and fact.kind not in self.estimate.facts[page].shared_kinds
        }

    @cached_property
    def identified(self) -> list[int]:
        """The pages that lead to the subject, or none if only a topic does."""
        estimate, facts = self.estimate, self.estimate.facts
        if direct := list(filter(self._leads_to_subject, self.eligible)):
            return direct
        if self.facts.identifies or self.facts.suggests:  # Each page has a part of the evidence.
            return [page for page in self._firm if facts[page].points > 0]
        return [page for page in self._firm if estimate.tied[page] and facts[page].allows_tie]

    def _leads_to_subject(self, page: int) -> bool:
        facts = self.estimate.facts[page]
        has_namesakes = self.estimate.weighing.pages[page].has_namesakes
        if not (facts.identifies or (facts.suggests and not has_namesakes)):
            return False
        alone = Candidate(estimate=self.estimate, pages=[page])
        return self.eligible[page] >= _FIRM or alone.log_odds > _SURE_ALONE

    @cached_property
    def is_contested(self) -> bool:
        """Whether as many pages that go with the candidate rule the subject out as identify them.

        A page on a father's career may not conflict with his son, but his other pages do.
        """
        # Another birthday in the subject's year is a namesake's, whom only that year brought here.
        is_mixed = any(conflict(*pair) for pair in self.facts.conflicting)
        if "born" in self.facts.shared_kinds and not is_mixed:
            return False  # Then those pages are no more the candidate's than the subject's.
        against = self.estimate.ruled_out
        likeness = self.estimate.weighing.probability[np.ix_(against, self.core)].mean(axis=1)
        votes = int(((likeness > _NEAR) | np.isin(against, self.core)).sum())
        return votes > 0 and votes >= len(self.identified)

    @property
    def fits(self) -> bool:
        return (self.is_confirmed or bool(self.identified)) and not self.is_contested

    def beats(self, others: Iterable["Candidate"]) -> bool:
        """Whether it holds its own against the subject being someone else, or on no page at all."""
        if self.is_confirmed or self.log_odds <= self._least_log_odds:
            return self.is_confirmed
        # With evidence of its own against another, each may be one part of the subject's life.
        strangers = (
            one.log_odds
            for one in others
            if self._is_apart_from(one)
            if not (one.fits and self.facts.without(one.facts.found).identifies)
        )
        return bool(self.log_odds - np.logaddexp.reduce([_ABSENT, *strangers]) > _ENOUGH)

    @property
    def _least_log_odds(self) -> float:
        """The other names in a longer text may be of its topic, where typed ones were chosen."""
        about = self.estimate.weighing.subjects[self.estimate.subject].about
        has_only_names = self.facts.shared_kinds <= {"name", "place", "gender"}
        return _SURE_ALONE if has_only_names and not is_few_words(about) else _ABSENT

    def _is_apart_from(self, other: "Candidate") -> bool:
        likeness = self.estimate.weighing.probability[np.ix_(self.core, other.core)].mean()
        return other is not self and bool(likeness < _APART)

    def is_rivalled_by(self, other: "Candidate") -> bool:
        """Whether the two cannot be one person, and the other is about as likely the subject."""
        if other is self or self.is_confirmed:
            return False
        conflicts, block = self.estimate.weighing.grouping.conflict, np.ix_(self.core, other.core)
        # A single page that conflicts with many is more often misread than a namesake's.
        if conflicts is None or _OUTNUMBERED * len(other.core) < len(self.core):
            return False
        # Mere likeness, or a "he" on one side, cannot choose between two whom the facts fit alike.
        own_facts = self.facts.without(other.facts.found).shared_kinds - {"gender"}
        is_clearly_likelier = own_facts and self.log_odds - other.log_odds >= _CLEARLY_LIKELIER
        return not is_clearly_likelier and bool(conflicts[block].any())

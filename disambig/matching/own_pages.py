"""Which pages are a subject's: the anchors, tied to them directly, and those that follow."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from math import log

import numpy as np

from disambig.corrections.records import Correction
from disambig.matching.candidates import Candidate
from disambig.matching.comparing import FactComparison, KnownFacts
from disambig.matching.estimating import Estimate, Figures, log_odds_of
from disambig.matching.support import support
from disambig.records import Fact

# The log-odds that a page follows its anchors: a logistic regression on the development names of
# `benchmarks/matching.py`, rounded. In a longer list more strangers resemble them by chance.
_BASE, _BY_SUPPORT, _BY_LIKENESS, _BY_LOG_PAGES = 0.95, 0.75, 0.55, -1.25
_BY_SHARE = 3.7  # of the subject's facts that the page's person has
_LIST_LENGTHS = (10, 200)
_FOLLOWS = 1.5
_ANCHORS_SEARCHED = 5


class OwnPages:
    """Pages are named by their position. `corrections` are those to the people of the name."""

    def __init__(self, estimate: Estimate, corrections: Sequence[Correction]) -> None:
        self._estimate, self._weighing = estimate, estimate.weighing
        at = {page: position for position, page in enumerate(self._weighing.corpus.ids)}
        unrelated = (one for one in corrections if one.kind == "unrelated")
        self.unrelated = {at[page] for one in unrelated for page in one.pages}
        joining = (one for one in corrections if one.joins and one.kind != "unsure")
        self._joined = {at[page] for one in joining for page in one.firm(one.pages + one.joins)}
        self._moved = {at[page] for one in corrections for page in one.placed}
        self.with_anchors = cache(self._compare_with_anchors)

    def nearest(self, page: int, others: Iterable[int]) -> int:
        return max(sorted(others), key=self._weighing.probability[page].__getitem__)

    @cached_property
    def candidates(self) -> list[Candidate]:
        """The algorithm's own people. The user's corrections apply to their pages afterwards."""
        estimate, found = self._estimate, []
        judged = set(range(estimate.count)) - self.unrelated
        for cluster in self._weighing.grouping.clusters:
            pages = judged.intersection(cluster)
            whole = Candidate(estimate=estimate, pages=sorted(pages))
            # A given page agrees with itself, which says nothing of those that it only resembles.
            if not pages.isdisjoint(estimate.given) and not whole.is_confirmed:
                whole = Candidate(estimate=estimate, pages=sorted(pages - set(estimate.given)))
            found.append(whole)
        return [one for one in found if one.pages]

    @cached_property
    def candidate_of(self) -> dict[int, Candidate]:
        """By page. One that is under several people has the likeliest."""
        ranked = sorted(self.candidates, key=lambda one: one.log_odds)
        return {page: one for one in ranked for page in one.pages}

    @cached_property
    def _fitting(self) -> list[Candidate]:
        return [one for one in self.candidates if one.fits]

    @cached_property
    def rivalled(self) -> list[Candidate]:
        return [one for one in self._fitting if any(map(one.is_rivalled_by, self._fitting))]

    @cached_property
    def _chosen(self) -> list[Candidate]:
        """There may be several, as the algorithm often leaves one person's pages in parts."""
        unrivalled = (one for one in self._fitting if one not in self.rivalled)
        return [one for one in unrivalled if one.beats(self.candidates)]

    @cached_property
    def identified(self) -> set[int]:
        """Those that match by themselves, less any that the user has moved away from the rest."""
        estimate = self._estimate
        sure = {page for one in self._chosen for page in one.identified}
        sure |= {page for page, is_theirs in estimate.said.items() if is_theirs}
        staying = (sure - self._moved) | set(estimate.given)
        return {page for page in sure if not staying or staying & estimate.companions[page]}

    @cached_property
    def anchors(self) -> set[int]:
        return {page for page in self.identified if not self._weighing.pages[page].has_namesakes}

    @cached_property
    def _learnt(self) -> KnownFacts:
        return self._estimate.facts_with(sorted(self.anchors))

    def _compare_with_anchors(self, page: int) -> FactComparison:
        if not self.anchors:
            return self._estimate.facts[page]
        return self._weighing.pages[page].compare(self._learnt)

    def named_by_anchors(self, page: int) -> Fact | None:
        """An organisation of the page's that an anchor names too, though no rule read it there."""
        others = [fact for fact in self.with_anchors(page).other if fact.kind == "organisation"]
        if not others or not self.anchors:
            return None
        sought = KnownFacts(others, self._weighing.search.name)
        for anchor in sorted(self.anchors)[:_ANCHORS_SEARCHED]:
            for fact, _ in self._weighing.pages[anchor].compare(sought).agreeing:
                return fact
        return None

    @cached_property
    def probability(self) -> Figures:
        found = np.zeros(self._estimate.count)
        for one in self.candidates:
            found[one.pages] = np.maximum(found[one.pages], one.probability * one.belonging)
        if not self.anchors:
            return found
        # Their own pages say more than the user did, so likeness to those counts for half.
        likeness = self._weighing.probability[sorted(self.anchors), : len(found)].mean(axis=0)
        likeness[list(self.identified)] = 1
        return np.asarray((found + likeness) / 2)

    @cached_property
    def followers(self) -> dict[int, int]:
        """The pages that match through another, each with that page."""
        estimate, found = self._estimate, {}
        bound = {page for one in self._chosen for page in one.eligible if self._is_bound(page, one)}
        for page in set(range(estimate.count)) - self.identified - self.unrelated:
            beside = self.anchors & estimate.companions[page]
            if not beside or estimate.rules_out(page):
                continue
            if page in self._joined and self._joined & beside:
                found[page] = self.nearest(page, self._joined & beside)
            elif page in bound:
                found[page] = self.nearest(page, beside)
        return found

    def _is_bound(self, page: int, candidate: Candidate) -> bool:
        """Whether a page of a chosen candidate hangs firmly enough by that person's anchors."""
        beside, facts = sorted(self.anchors.intersection(candidate.pages)), self.with_anchors(page)
        if not beside or facts.conflicting or not (facts.identifies or candidate.is_tied(page)):
            return False
        likeness = self._weighing.probability[page, beside].mean()
        log_odds = (
            _BASE
            + _BY_SUPPORT * self._support[page]
            + _BY_LIKENESS * log_odds_of(likeness)
            + _BY_SHARE * candidate.share
            + _BY_LOG_PAGES * log(np.clip(self._estimate.count, *_LIST_LENGTHS))
        )
        return bool(log_odds >= _FOLLOWS)

    @cached_property
    def _support(self) -> Figures:
        return support(self._estimate)

"""Which pages are a subject's: the anchors, tied to them directly, and those that follow."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

import numpy as np

from disambig.corrections.records import Correction
from disambig.matching.comparing import FactComparison, KnownFacts
from disambig.matching.estimating import MATCH, Estimate, Figures
from disambig.records import Fact

# A page's mean probability with the anchors: the least at which it can follow them by facts that
# identify, the least at which it can by a tie, and that at which it needs neither.
_LINKED_BY_FACTS, _LINKED, _INSEPARABLE = 0.6, 0.75, 0.95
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
    def identified(self) -> set[int]:
        """Those that match by themselves, less any that the user has moved away from the rest."""
        estimate = self._estimate
        sure = set(estimate.identified) - self.unrelated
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
    def _links(self) -> Figures:
        """Each page's mean probability with the anchors of its own person."""
        links = np.zeros(self._estimate.count)
        for page, companions in enumerate(self._estimate.companions):
            beside = list(self.anchors & companions)
            if beside and not self._estimate.facts[page].conflicting:
                links[page] = self._weighing.probability[page, beside].mean()
        return links

    @cached_property
    def probability(self) -> Figures:
        alone, anchors = self._estimate.alone, list(self.anchors)
        if not anchors:
            return alone
        # Their own pages say more than the user did, so a page that is unlike them is unlikely.
        found = np.minimum(alone, self._weighing.probability[anchors, : len(alone)].mean(axis=0))
        found[list(self.identified)] = alone[list(self.identified)]
        return np.maximum(found, alone[anchors].max() * self._links)

    @cached_property
    def followers(self) -> dict[int, int]:
        """The pages that match through another, each with that page."""
        estimate = self._estimate
        settled = self.identified | self.unrelated | estimate.said.keys()
        found, untied = {}, set()
        for page in range(estimate.count):
            beside = self.anchors & estimate.companions[page]
            if not beside or page in settled or estimate.facts[page].conflicting:
                continue
            if page in self._joined and self._joined & beside:
                found[page] = self.nearest(page, self._joined & beside)
            elif self._may_follow(page) and self._is_bound(page):
                found[page] = self.nearest(page, beside)
            elif self._may_follow(page) and self._may_be_tied(page):
                untied.add(page)
        # Ties lead on from page to page, but only among those that are close to the anchors.
        sources = sorted(self.anchors | found.keys())
        for source in sources:
            if not self._weighing.pages[source].has_namesakes:
                reached = sorted(page for page in untied if self._weighing.tied[source, page])
                found |= dict.fromkeys(reached, source)
                untied.difference_update(reached)
                sources += reached
        return found

    def _may_follow(self, page: int) -> bool:
        if self._estimate.contested[page] or self._weighing.pages[page].is_directory:
            return False
        facts = self.with_anchors(page)
        least = _LINKED_BY_FACTS if facts.identifies else _LINKED
        return self._links[page] >= least and not facts.conflicting

    def _may_be_tied(self, page: int) -> bool:
        return self.with_anchors(page).allows_tie and not self._weighing.pages[page].has_namesakes

    def _is_bound(self, page: int) -> bool:
        """By the facts that it shares with the anchors, or by being all but one with them."""
        facts = self.with_anchors(page)
        is_close = self._links[page] >= (MATCH if facts.suggests else _INSEPARABLE)
        return facts.identifies or (is_close and self._may_be_tied(page))

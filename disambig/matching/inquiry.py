"""The verdicts for one subject, with their reasons.

A page is theirs if it is among their `OwnPages`. It is someone else's only if something says so.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from disambig.clustering import Effect, PageReason
from disambig.corrections.records import Correction
from disambig.matching.comparing import FactComparison
from disambig.matching.estimating import CLOSE, MATCH, Estimate
from disambig.matching.fact_reasons import reasons_against, reasons_for
from disambig.matching.own_pages import OwnPages
from disambig.matching.verdicts import Verdict

_EVEN, _DOUBTFUL, _UNLIKELY = 0.5, 0.3, 0.05  # probabilities
_DISCOUNT = 5  # on the odds
_BARE = 100  # characters, in which a page has little but the name
_MOST_SHARED = 2  # reasons from what a page shares with the subject's other pages


def _why(effect: Effect, text: str) -> PageReason:
    return PageReason(effect=effect, text=text)


def _discounted(probability: float) -> float:
    """The algorithm's figure for a page that nothing identifies, brought down to what is true.

    It expects a page to have company, while a subject may be absent. The discount is that found
    for such pages on the development names of `benchmarks/matching.py`.
    """
    return min(probability / (probability + _DISCOUNT * (1 - probability)), CLOSE)


class Inquiry:
    """Pages are named by their position."""

    def __init__(self, estimate: Estimate, corrections: Sequence[Correction]) -> None:
        self._estimate, self._weighing = estimate, estimate.weighing
        self._own = OwnPages(estimate, corrections)
        self._ids = self._weighing.corpus.ids

    def judge(self, page: int) -> tuple[Verdict, float, list[PageReason]]:
        estimate, own, facts = self._estimate, self._own, self._estimate.facts[page]
        favour, against = reasons_for(facts), reasons_against(facts)
        probability = float(own.probability[page])
        if page in estimate.said:
            is_theirs = estimate.said[page]
            return "match" if is_theirs else "different", float(is_theirs), [*favour, *against]
        if page in own.unrelated:
            return "different", 0, [_why("against", "Marked as unrelated")]
        if not estimate.descriptions:
            return "unknown", probability, [_why("against", "Nothing is known of your person")]
        if not self._weighing.corpus.documents[page].text:
            return "unknown", probability, [_why("against", "The page has no text to go by")]
        if page in own.identified:
            if not facts.identifies:
                favour += self._weighing.reasons(page, own.nearest(page, estimate.descriptions))
            return "match", max(probability, MATCH), [*favour, *against]
        if page in own.followers:
            return "match", max(probability, MATCH), [*self._why_it_follows(page), *against]
        is_likely = probability >= _EVEN and not self._is_bare(page)
        probability = _discounted(probability)
        if shared := self._shared_with_anchors(page):
            return "possible", probability, [*shared, _why("against", self._what_is_lacking(page))]
        if reasons := self._signs_of_stranger(page):
            return "different", probability, [*reasons, *favour]
        against.append(_why("against", self._what_is_lacking(page)))
        if is_likely or facts.identifies or "word" in facts.shared_kinds or self._fits_all(page):
            nearest = own.nearest(page, [*estimate.descriptions, *own.anchors])
            if nearest < estimate.count:
                favour.append(_why("for", f"Resembles page {self._ids[nearest]}, which matches"))
            favour = favour or self._weighing.reasons(page, nearest)
            return "possible", probability, [*favour, *against]
        return "unknown", probability, [*favour, *against]

    def _shared_with_anchors(self, page: int) -> list[PageReason]:
        """What identifies it only by the subject's other pages, such as an earlier employer."""
        facts = self._own.with_anchors(page)
        if self._estimate.facts[page].identifies or facts.conflicting:
            return []
        if not facts.suggests:
            if (named := self._own.named_by_anchors(page)) is None:
                return []
            facts = FactComparison(agreeing=((named, named),))
        opening = _why("for", "Shares facts with pages that match")
        return [opening, *reasons_for(facts)[:_MOST_SHARED]]

    def _why_it_follows(self, page: int) -> list[PageReason]:
        source, facts = self._own.followers[page], self._own.with_anchors(page)
        tie = _why("for", f"Tied to page {self._ids[source]}, which matches")
        return [tie, *(reasons_for(facts)[:_MOST_SHARED] or self._weighing.reasons(page, source))]

    def _what_is_lacking(self, page: int) -> str:
        if self._weighing.pages[page].has_namesakes:
            return "It speaks of several people of this name"
        if self._estimate.contested[page]:
            return "It resembles pages that cannot be your person's"
        if self._estimate.is_identified(page) or self._own.with_anchors(page).suggests:
            return "Too little else fits to be sure"
        return "Nothing on it singles out your person"

    def _fits_all(self, page: int) -> bool:
        """Whether it has every fact that the user gave. If those are few, no page can do better."""
        given = self._weighing.known[self._estimate.subject].facts
        agreeing = {(ours.kind, ours.value) for ours, _ in self._estimate.facts[page].agreeing}
        return bool(given) and all((fact.kind, fact.value) in agreeing for fact in given)

    def _is_bare(self, page: int) -> bool:
        is_short = len(self._weighing.corpus.documents[page].text) < _BARE
        return is_short and not self._estimate.facts[page].agreeing

    def _signs_of_stranger(self, page: int) -> list[PageReason]:
        if page in self._strangers:
            return self._strangers[page]
        beside = self._estimate.companions[page] & self._strangers.keys()
        if not beside or self._estimate.facts[page].identifies:
            return []
        if self._is_bare(page) or self._is_in_doubt(page):
            return []
        nearest = self._own.nearest(page, beside)
        if self._weighing.probability[page, nearest] < CLOSE:
            return []
        return [_why("against", f"Goes with page {self._ids[nearest]}, which is someone else's")]

    @cached_property
    def _strangers(self) -> dict[int, list[PageReason]]:
        """The pages that are someone else's by what they say themselves, or by the user's word."""
        said = self._estimate.said
        signs = {page: self._own_signs(page) for page in range(self._estimate.count)}
        found = {page: reasons for page, reasons in signs.items() if reasons and page not in said}
        return found | {page: [] for page in said if not said[page]}

    def _own_signs(self, page: int) -> list[PageReason]:
        facts = self._estimate.facts[page]
        if facts.identifies or self._own.probability[page] >= _DOUBTFUL:
            return []
        if facts.conflicting:
            return reasons_against(facts)
        if self._is_in_doubt(page):
            return []
        # People change jobs and towns, but seldom their trade as well.
        if "occupation" in facts.other_kinds and facts.is_elsewhere and not facts.agreeing:
            return reasons_against(facts)
        if self._estimate.by_algorithm[page] < _UNLIKELY:
            return reasons_against(facts) or reasons_against(self._own.with_anchors(page))
        return []

    def _is_in_doubt(self, page: int) -> bool:
        """Whether any page of the same person may well be the subject's."""
        return not self._likely.isdisjoint(self._estimate.companions[page])

    @cached_property
    def _likely(self) -> set[int]:
        pages = self._weighing.pages
        # Without pages of their own to go by, other circumstances may be another part of one life.
        figures = self._own.probability
        if not self._own.anchors:
            figures = np.maximum(figures, self._estimate.by_algorithm)
        likely = np.flatnonzero(figures >= _DOUBTFUL).tolist()
        return {page for page in likely if not (pages[page].has_namesakes or self._is_bare(page))}

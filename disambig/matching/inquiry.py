"""The verdicts for one subject, with their reasons.

A page is theirs if it is among their `OwnPages`. It is someone else's only if something says so.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from disambig.clustering import Effect, PageReason
from disambig.corrections.records import Correction
from disambig.matching.comparing import FactComparison
from disambig.matching.estimating import Estimate
from disambig.matching.fact_reasons import (
    death_reason,
    reasons_against,
    reasons_for,
    relative_reason,
)
from disambig.matching.own_pages import OwnPages
from disambig.matching.verdicts import Verdict

# Probabilities.
_MATCH = 0.9  # the least shown for a match, which is about as often as they are right
_CLOSE = 0.8  # of two pages being about one person, and the most shown for any other verdict
_WORTH_CHECKING, _DOUBTFUL = 0.2, 0.1
# The same for the algorithm's own figure, which expects a page to have company.
_ALIKE, _SOMEWHAT_ALIKE, _UNLIKE = 0.5, 0.3, 0.05
_BARE = 100  # characters, in which a page has little but the name
_MOST_SHARED = 2  # reasons from what a page shares with the subject's other pages


def _why(effect: Effect, text: str) -> PageReason:
    return PageReason(effect=effect, text=text)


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
        if not (document := self._weighing.corpus.documents[page]).text:
            unread = f"Could not be read: {document.problem or 'it has no text'}"
            return "unknown", probability, [_why("against", unread)]
        if page in own.identified:
            if not facts.identifies:
                favour += self._weighing.reasons(page, own.nearest(page, estimate.descriptions))
            return "match", max(probability, _MATCH), [*favour, *against]
        if page in own.followers:
            return "match", max(probability, _MATCH), self._why_it_follows(page)
        probability = min(probability, _CLOSE)
        if sign := estimate.sign_of_relative(page):
            # Children often take up a parent's trade, so only dates and "Sr." are decisive.
            if sign.kind != "occupation":
                return "different", 0, [relative_reason(sign), *against, *favour]
            against.append(relative_reason(sign))
        if facts.has_other_life:
            return "different", min(probability, _UNLIKE), [*against, *favour]
        if facts.is_slip:
            slip = _why("against", "One of the two dates may be a slip")
            return "possible", min(probability, _ALIKE), [*favour, *against, slip]
        if death := estimate.earlier_death(page):
            against.append(death_reason(death))
        if shared := self._shared_with_anchors(page):
            return "possible", probability, [*shared, _why("against", self._what_is_lacking(page))]
        if reasons := self._signs_of_stranger(page):
            return "different", probability, [*reasons, *favour]
        against.append(_why("against", self._what_is_lacking(page)))
        if self._is_worth_checking(page):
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
        if not self._own.anchors:  # Then these are the user's own facts.
            return reasons_for(facts)
        opening = _why("for", "Shares facts with pages that match")
        return [opening, *reasons_for(facts)[:_MOST_SHARED]]

    def _why_it_follows(self, page: int) -> list[PageReason]:
        source, facts = self._own.followers[page], self._own.with_anchors(page)
        tie = _why("for", f"Tied to page {self._ids[source]}, which matches")
        shared = reasons_for(facts)[:_MOST_SHARED] or self._weighing.reasons(page, source)
        # An employer that their other pages state is not "another", though the user left it out.
        return [tie, *shared, *reasons_against(facts)]

    def _what_is_lacking(self, page: int) -> str:
        if self._weighing.pages[page].has_namesakes:
            return "It speaks of several people of this name"
        candidate = self._own.candidate_of[page]
        if candidate.is_contested:
            return "It resembles pages that cannot be your person's"
        if candidate in self._own.rivalled:
            return "Two different people of this name fit what you said"
        if self._own.with_anchors(page).suggests:
            return "Too little else fits to be sure"
        return "Nothing on it singles out your person"

    def _is_worth_checking(self, page: int) -> bool:
        facts, candidate = self._estimate.facts[page], self._own.candidate_of[page]
        if facts.identifies or self._has_all(facts):
            return True
        # Once their pages are known, one typed word does not make a page unlike them a candidate.
        is_plausible = not self._own.anchors or self._own.probability[page] >= _UNLIKE
        if "word" in facts.shared_kinds and is_plausible:
            return True
        if self._estimate.with_relatives[page].shared_kinds & {"organisation", "name"}:
            return True  # It may be the family's firm.
        if self._is_bare(page):
            return False
        if self._own.probability[page] >= _WORTH_CHECKING:
            return True
        # While none of the subject's pages is known, the best guesses are worth a look too.
        is_guess = self._estimate.by_algorithm[page] >= _ALIKE or self._has_all(candidate.facts)
        return is_guess and not self._own.anchors

    def _has_all(self, facts: FactComparison) -> bool:
        """Whether every fact that the user gave agrees. If those are few, nobody can fit better."""
        given = self._weighing.known[self._estimate.subject].expected
        return bool(given) and all((fact.kind, fact.value) in facts.found for fact in given)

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
        if self._weighing.probability[page, nearest] < _CLOSE:
            return []
        cause = "".join(f": {one.text}" for one in self._strangers[nearest][:1])
        company = f"Goes with page {self._ids[nearest]}, which is someone else's{cause}"
        return [_why("against", company), *reasons_against(self._estimate.facts[page])]

    @cached_property
    def _strangers(self) -> dict[int, list[PageReason]]:
        """The pages that are someone else's by what they say themselves, or by the user's word."""
        said = self._estimate.said
        signs = {page: self._own_signs(page) for page in range(self._estimate.count)}
        found = {page: reasons for page, reasons in signs.items() if reasons and page not in said}
        return found | {page: [] for page in said if not said[page]}

    def _own_signs(self, page: int) -> list[PageReason]:
        facts = self._estimate.facts[page]
        if facts.identifies or facts.is_slip or self._own.probability[page] >= _WORTH_CHECKING:
            return []
        if facts.conflicting:
            return reasons_against(facts)
        if self._is_in_doubt(page):
            return []
        # People change jobs and towns, but seldom their trade as well.
        if "occupation" in facts.contradicted and facts.is_elsewhere and not facts.agreeing:
            return reasons_against(facts)
        if self._estimate.by_algorithm[page] < _UNLIKE:
            both = (facts, self._own.with_anchors(page))
            return next((reasons_against(one) for one in both if one.points_to_another), [])
        return []

    def _is_in_doubt(self, page: int) -> bool:
        """Whether any page of the same person may well be the subject's."""
        return not self._likely.isdisjoint(self._estimate.companions[page])

    @cached_property
    def _likely(self) -> set[int]:
        pages = self._weighing.pages
        is_likely = self._own.probability >= _DOUBTFUL
        # Without pages of their own to go by, other circumstances may be another part of one life.
        if not self._own.anchors:
            is_likely |= self._estimate.by_algorithm >= _SOMEWHAT_ALIKE
        likely = np.flatnonzero(is_likely).tolist()
        return {page for page in likely if not (pages[page].has_namesakes or self._is_bare(page))}

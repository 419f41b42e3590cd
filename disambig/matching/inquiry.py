"""The verdicts for one subject.

A page is theirs if it is likely to be, and something that identifies a person ties it to them,
directly or through another of their pages. It is someone else's only if something says so.
"""

from collections.abc import Sequence
from functools import cache, cached_property

from disambig.corrections.records import Correction
from disambig.matching.comparing import FactComparison, KnownFacts
from disambig.matching.estimating import Estimate
from disambig.matching.fact_reasons import reasons_against, reasons_for
from disambig.matching.verdicts import Verdict
from disambig.records import Effect, PageReason

# Probabilities.
MATCH = 0.9
_POSSIBLE = 0.3
_UNLIKELY = 0.1
_CLOSE = 0.8  # of two pages being about one person


def _why(effect: Effect, text: str) -> PageReason:
    return PageReason(effect=effect, text=text)


class Inquiry:
    """Pages are named by their position. `corrections` are those to the people of the name."""

    def __init__(self, estimate: Estimate, corrections: Sequence[Correction]) -> None:
        self._estimate, self._weighing = estimate, estimate.weighing
        self._ids = self._weighing.corpus.ids
        at = {page: position for position, page in enumerate(self._ids)}
        unrelated = (one for one in corrections if one.kind == "unrelated")
        self._unrelated = {at[page] for one in unrelated for page in one.pages}
        joining = (one for one in corrections if one.joins and one.kind != "unsure")
        self._joined = {at[page] for one in joining for page in one.firm(one.pages + one.joins)}
        self._moved = {at[page] for one in corrections for page in one.placed}
        self._person_of: list[set[int]] = [set() for _ in self._ids]
        for person, cluster in enumerate(estimate.people):
            for page in cluster:
                self._person_of[page].add(person)
        self._with_anchors = cache(self._compare_with_anchors)

    def judge(self, page: int) -> tuple[Verdict, float, list[PageReason]]:
        estimate, facts = self._estimate, self._estimate.facts[page]
        favour, against = reasons_for(facts), reasons_against(facts)
        probability = float(estimate.probability[page])
        if page in estimate.said:
            is_theirs = estimate.said[page]
            return "match" if is_theirs else "different", float(is_theirs), [*favour, *against]
        if page in self._unrelated:
            return "different", 0, [_why("against", "Marked as unrelated")]
        if not estimate.descriptions:
            return "unknown", probability, [_why("against", "Nothing is known of your person")]
        if not self._weighing.corpus.documents[page].text:
            return "unknown", probability, [_why("against", "The page has no text to go by")]
        if page in self._anchors:
            if not facts.identifies:
                favour += self._weighing.reasons(page, self._nearest(page, estimate.descriptions))
            return "match", probability, [*favour, *against]
        if (anchor := self._anchor_of(page)) is not None:
            tie = _why("for", f"Tied to page {self._ids[anchor]}, which matches")
            shared = reasons_for(self._with_anchors(page)) or self._weighing.reasons(page, anchor)
            return "match", max(probability, MATCH), [tie, *shared, *against]
        if reasons := self._signs_of_stranger(page):
            return "different", min(probability, _POSSIBLE), [*reasons, *favour]
        against.append(_why("against", self._what_is_lacking(page)))
        if probability >= _POSSIBLE or facts.identifies or "word" in facts.shared_kinds:
            nearest = self._nearest(page, [*estimate.descriptions, *self._anchors])
            if nearest < estimate.count:
                favour.append(_why("for", f"Resembles page {self._ids[nearest]}, which matches"))
            favour = favour or self._weighing.reasons(page, nearest)
            return "possible", min(probability, MATCH - 0.01), [*favour, *against]
        return "unknown", probability, [*favour, *against]

    def _what_is_lacking(self, page: int) -> str:
        if self._weighing.pages[page].has_namesakes:
            return "It speaks of several people of this name"
        if self._estimate.identified[page]:
            return "Too little else fits to be sure"
        return "Nothing on it singles out your person"

    def _together(self, page: int, other: int) -> bool:
        return not self._person_of[page].isdisjoint(self._person_of[other])

    def _nearest(self, page: int, others: Sequence[int]) -> int:
        return others[int(self._weighing.probability[page, others].argmax())]

    @cached_property
    def _anchors(self) -> list[int]:
        """Those that match, less any that the user has moved away from the rest of them."""
        estimate = self._estimate
        sure = [
            page
            for page in estimate.anchors
            if page in estimate.given
            or (estimate.probability[page] >= MATCH and page not in self._unrelated)
        ]
        staying = [page for page in sure if page not in self._moved or page in estimate.given]
        return [
            page
            for page in sure
            if page in staying or not staying or any(self._together(page, one) for one in staying)
        ]

    def _compare_with_anchors(self, page: int) -> FactComparison:
        return self._weighing.pages[page].compare(self._learnt)

    @cached_property
    def _learnt(self) -> KnownFacts:
        return self._estimate.facts_with(self._anchors)

    def _anchor_of(self, page: int) -> int | None:
        """The page through which this one matches, if any."""
        beside = [anchor for anchor in self._anchors if self._together(page, anchor)]
        if not beside or self._estimate.facts[page].conflicting:
            return None
        if page in self._joined and not self._joined.isdisjoint(beside):
            return self._nearest(page, beside)
        if self._estimate.probability[page] < MATCH or self._weighing.pages[page].has_namesakes:
            return None
        facts = self._with_anchors(page)
        tied = [anchor for anchor in beside if self._weighing.tied[page, anchor]]
        if not facts.conflicting and (facts.identifies or (tied and not facts.is_elsewhere)):
            return self._nearest(page, tied or beside)
        return None

    def _own_signs(self, page: int) -> list[PageReason]:
        """What the page itself says that points to someone else."""
        facts, probability = self._estimate.facts[page], self._estimate.probability[page]
        if facts.identifies or self._estimate.said.get(page):
            return []
        if probability >= _UNLIKELY:
            return reasons_against(facts) if facts.conflicting and probability < 0.5 else []
        return reasons_against(facts) or reasons_against(self._with_anchors(page))

    @cached_property
    def _strangers(self) -> dict[int, list[PageReason]]:
        signs = {page: self._own_signs(page) for page in range(self._estimate.count)}
        return {p: why for p, why in signs.items() if why or self._estimate.said.get(p) is False}

    def _signs_of_stranger(self, page: int) -> list[PageReason]:
        if page in self._strangers:
            return self._strangers[page]
        beside = [other for other in self._strangers if self._together(page, other)]
        if not beside or self._estimate.probability[page] >= _POSSIBLE:
            return []
        nearest = self._nearest(page, beside)
        if self._weighing.probability[page, nearest] < _CLOSE:
            return []
        return [_why("against", f"Goes with page {self._ids[nearest]}, which is someone else's")]

"""The verdicts for one subject.

A page is theirs if something that identifies a person ties it to them: directly, which makes it
an anchor, or through an anchor. It is someone else's only if it says who that is.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np

from disambig.corrections.records import Correction
from disambig.decisions import Group
from disambig.matching.comparing import FactComparison
from disambig.matching.fact_reasons import reasons_against, reasons_for
from disambig.matching.verdicts import Check, PageVerdict, Verdict
from disambig.matching.weighing import Weighing
from disambig.records import Effect, Fact, PageReason

# Probabilities.
_ANCHOR = 0.8  # of the subject and a page that share something that identifies
_LINKED = 0.85  # of a page and the anchors, on average
_POSSIBLE = 0.3
_UNLIKELY = 0.1
_SUREST = 0.99  # Only the user is certain.

_IDENTIFYING = {"identifier", "email", "organisation", "family", "associate"}
_NARROWING = {"born", "died", "middle", "place", "occupation"}  # Two of these identify.


class Inquiry:
    """Pages are named by their position. `people` are the name's clusters, as corrected."""

    def __init__(
        self,
        weighing: Weighing,
        number: int,
        *,
        people: Sequence[Group],
        known: Sequence[str],
        checks: Mapping[str, Check],
        corrections: Sequence[Correction],
    ) -> None:
        self._weighing, self._number, self._checks = weighing, number, checks
        self._ids = [page.id for page in weighing.search.pages]
        count = len(self._ids)
        at = {page: position for position, page in enumerate(self._ids)}
        said = dict.fromkeys(known, True) | {page: one.confirmed for page, one in checks.items()}
        self._said = {at[page]: theirs for page, theirs in said.items()}
        self._unrelated = {
            at[p] for one in corrections if one.kind == "unrelated" for p in one.pages
        }
        self._joined = {
            at[p] for one in corrections if one.joins for p in one.pages + one.joins[:1]
        }
        self._parted = {at[p] for one in corrections if one.leaves for p in one.pages}
        self._person_of: list[set[int]] = [set() for _ in range(count + len(weighing.subjects))]
        for person, cluster in enumerate(people):
            for page in cluster:
                self._person_of[page].add(person)
        self._direct = weighing.direct(number)
        self._facts = weighing.comparisons[number]

    def verdicts(self) -> Iterator[PageVerdict]:
        for page, id_ in enumerate(self._ids):
            verdict, probability, reasons = self._judge(page)
            if page in self._said:
                probability = float(self._said[page])
            else:
                probability = round(min(max(probability, 1 - _SUREST), _SUREST), 3)
            yield PageVerdict(
                page=id_,
                verdict=verdict,
                probability=probability,
                reasons=tuple(reasons),
                check=self._checks.get(id_),
            )

    @cached_property
    def _anchors(self) -> dict[int, float]:
        """Each with its probability, the surest first."""
        found = {page: 1.0 for page, theirs in self._said.items() if theirs}
        for page in np.argsort(-self._direct, kind="stable").tolist():
            if self._direct[page] < _ANCHOR:
                break
            if page not in self._said and self._identifies(page) and self._may_match(page):
                parted = page in self._parted and not self._together(page, self._own_place)
                if not parted:
                    found[page] = float(self._direct[page])
        return found

    @property
    def _own_place(self) -> int:
        return len(self._ids) + self._number

    def _identifies(self, page: int) -> bool:
        facts = self._facts[page]
        narrowed = len(facts.shared_kinds & _NARROWING) > 1 and not facts.other
        tied = self._weighing.is_tied(self._own_place, page) and not facts.is_elsewhere
        return tied or narrowed or bool(facts.shared_kinds & _IDENTIFYING)

    def _may_match(self, page: int) -> bool:
        several = self._weighing.pages[page].facts.bearers > 1
        return not (several or self._facts[page].conflicting or page in self._unrelated)

    def _together(self, page: int, other: int) -> bool:
        return not self._person_of[page].isdisjoint(self._person_of[other])

    def _through_anchors(self, page: int) -> tuple[float, int | None]:
        """The probability by the anchors of its own person, and the closest of them."""
        anchors = [one for one in self._anchors if one != page and self._together(page, one)]
        if not anchors:
            return 0.0, None
        links = self._weighing.probability[page, anchors]
        link = 1.0 if page in self._joined else float(links.mean())
        return link, anchors[int(links.argmax())]

    @cached_property
    def _learnt(self) -> list[Fact]:
        """What the subject's own pages add to what the user said."""
        facts = (self._weighing.pages[page].facts.facts for page in self._anchors)
        distinct = {(fact.kind, fact.value): fact for own in facts for fact in own}
        return [*self._weighing.known[self._number], *distinct.values()]

    def _against(self, page: int) -> FactComparison:
        own = self._facts[page]
        if own.conflicting or own.other or not self._anchors:
            return own
        return self._weighing.pages[page].compare(self._learnt)

    def _follows(self, page: int, anchor: int) -> bool:
        facts = self._weighing.pages[page].compare(self._learnt)
        tied = self._weighing.is_tied(page, anchor) and not facts.is_elsewhere
        return not facts.conflicting and (tied or bool(facts.shared_kinds & _IDENTIFYING))

    @cached_property
    def _strangers(self) -> dict[int, FactComparison]:
        """The pages that themselves say that they are about someone else."""
        found = {}
        for page in range(len(self._ids)):
            likelihood = self._likelihood(page)
            if self._said.get(page) is False or (
                self._facts[page].conflicting and not self._facts[page].shared_kinds & _IDENTIFYING
            ):
                found[page] = self._facts[page]
            elif likelihood < _UNLIKELY:
                facts = self._against(page)
                if facts.conflicting or facts.other:
                    found[page] = facts
        return found

    def _likelihood(self, page: int) -> float:
        link, _ = self._through_anchors(page)
        return max(float(self._direct[page]), link * max(self._anchors.values(), default=0))

    def _judge(self, page: int) -> tuple[Verdict, float, list[PageReason]]:
        facts = self._facts[page]
        favour, against = reasons_for(facts), reasons_against(facts)
        probability = self._likelihood(page)
        link, anchor = self._through_anchors(page)
        if page in self._said:
            given = [] if self._ids[page] in self._checks else [_why("for", "You gave this page")]
            return "match" if self._said[page] else "different", 1, [*given, *favour, *against]
        if page in self._unrelated:
            return "different", 0, [_why("against", "Marked as unrelated")]
        if not self._weighing.corpus.documents[page].text:
            return "unknown", probability, [_why("against", "The page has no text to go by")]
        if page in self._anchors:
            if not facts.shared_kinds & _IDENTIFYING:
                favour += self._weighing.reasons(page, self._own_place)
            return "match", probability, [*favour, *against]
        if page in self._strangers:
            found = reasons_against(self._strangers[page])
            return "different", min(probability, _UNLIKELY), [*found, *favour]
        if (
            anchor is not None
            and link >= _LINKED
            and self._may_match(page)
            and (page in self._joined or self._follows(page, anchor))
        ):
            tie = _why("for", f"Tied to page {self._ids[anchor]}, which matches")
            shared = self._weighing.reasons(page, anchor)
            return "match", probability, [tie, *favour, *shared, *against]
        if probability >= _POSSIBLE or self._identifies(page) or "word" in facts.shared_kinds:
            if anchor is not None:
                favour.append(_why("for", f"Resembles page {self._ids[anchor]}, which matches"))
            favour = favour or self._weighing.reasons(page, self._own_place)
            return "possible", probability, [*favour, *(against or [_NOT_IDENTIFIED])]
        if probability < _UNLIKELY and (stranger := self._stranger_beside(page)) is not None:
            reason = f"Goes with page {self._ids[stranger]}, which is about someone else"
            return "different", probability, [_why("against", reason), *favour]
        return "unknown", probability, [*favour, *(against or [_NOT_IDENTIFIED])]

    def _stranger_beside(self, page: int) -> int | None:
        beside = [other for other in self._strangers if self._together(page, other)]
        links = self._weighing.probability[page, beside]
        return beside[int(links.argmax())] if beside and links.max() >= _LINKED else None


def _why(effect: Effect, text: str) -> PageReason:
    return PageReason(effect=effect, text=text)


_NOT_IDENTIFIED = _why("against", "Nothing on it singles out your person")

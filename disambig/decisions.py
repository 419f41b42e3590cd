"""What every algorithm returns: clusters, and the comparisons that led to them.

Pages are named here by their position in the search, from 0.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

Group = tuple[int, ...]


class Outcome(IntEnum):
    APART = 0  # the score did not pass the threshold
    JOINED = 1  # this comparison merged two clusters
    AGREED = 2  # it passed, and the pages were already together
    OUTDONE = 3  # it passed, but a better match or the rest of its groups outweighed it
    BLOCKED = 4  # a rule forbade it, whatever the score


class Rule(IntEnum):
    NONE = 0
    SOCIAL_PAGE = 1
    SAME_NETWORK = 2
    PEOPLE_SEARCH = 3
    CORRECTION = 4
    CONFLICT = 5
    UNTIED = 6


RULE_REASONS = {
    Rule.NONE: "",
    Rule.SOCIAL_PAGE: "social pages are always kept on their own",
    Rule.SAME_NETWORK: "two profiles on one social network are usually two people",
    Rule.PEOPLE_SEARCH: "a people-search site lists many different people",
    Rule.CORRECTION: "you said that they are different people",
    Rule.CONFLICT: "they state facts that cannot both be true of one person",
    Rule.UNTIED: "they are alike, but no name or fact ties them together",
}


@dataclass(frozen=True)
class Evidence:
    """Something that weighed in a comparison."""

    text: str  # a shared word or phrase as a page spells it, a link, or a plain-words clue
    weight: float  # its share of the score; for a clue, log-odds (negative is against)
    kind: str = "words"  # "words", "link" (one page links to the other), "hub" or "clue"
    quotes: tuple[str, ...] = ()  # the left and the right page's own words, for a fact
    is_bookkeeping: bool = False  # it makes the weights add up, and says nothing about the pages


@dataclass(frozen=True, kw_only=True)
class Decision:
    stage: str
    left: Group
    right: Group
    score: float
    threshold: float
    outcome: Outcome
    rule: Rule
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Stage:
    """One phase's comparisons as columns, in the order made: 2,000 pages give two million.

    `left` and `right` index `groups`, which starts with each page on its own, so that in a stage
    that compares pages they are simply page positions.
    """

    key: str
    title: str  # plain words
    score_name: str  # what `score` measures, in plain words
    groups: Sequence[Group]
    left: NDArray[np.int32]
    right: NDArray[np.int32]
    score: NDArray[np.float32]
    threshold: NDArray[np.float32]
    outcome: NDArray[np.int8]
    rule: NDArray[np.int8]
    clusters: Sequence[Group]  # as they stand after this stage
    explain: Callable[[int], Sequence[Evidence]]  # by row, from the data that decided

    def __len__(self) -> int:
        return len(self.left)

    def decision(self, row: int) -> Decision:
        return Decision(
            stage=self.key,
            left=self.groups[self.left[row]],
            right=self.groups[self.right[row]],
            score=float(self.score[row]),
            threshold=float(self.threshold[row]),
            outcome=Outcome(self.outcome[row]),
            rule=Rule(self.rule[row]),
            evidence=tuple(self.explain(row)),
        )


@dataclass(frozen=True, eq=False)
class Grouping:
    """An algorithm's answer. Every page is in a cluster; a page may be in several."""

    clusters: Sequence[Group]
    stages: Sequence[Stage] = ()
    _: KW_ONLY
    confidence: NDArray[np.float64] | None = None  # that each page is in the right place
    probability: NDArray[np.float32] | None = None  # that each pair is about one person
    tied: NDArray[np.bool_] | None = None  # whether evidence of identity, not topic, joins a pair
    conflict: NDArray[np.bool_] | None = None  # whether a pair's facts rule out one person
    only_resembles: NDArray[np.bool_] | None = None  # whether a page is placed without being tied
    ran_with: Mapping[str, object] = field(default_factory=dict)  # settings it had to change
    notes: tuple[str, ...] = ()


def singletons(count: int) -> list[Group]:
    return [(page,) for page in range(count)]


def groups_of(labels: NDArray[np.integer]) -> list[Group]:
    """Cluster labels, one a page, as groups in the order of their best-ranked pages."""
    members: dict[int, list[int]] = {}
    for page, label in enumerate(labels.tolist()):
        members.setdefault(label, []).append(page)
    return [tuple(pages) for pages in members.values()]

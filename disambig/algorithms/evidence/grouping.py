"""The steps of `evidence` for one name: read, compare, judge, group and explain."""

from collections.abc import Collection
from functools import cached_property

import numpy as np
from scipy.special import expit, logit

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.clues import CLUES
from disambig.algorithms.evidence.confidence import Placement
from disambig.algorithms.evidence.explanation import weighed_clues
from disambig.algorithms.evidence.highlights import Highlights
from disambig.algorithms.evidence.judging import Judgement, judge
from disambig.algorithms.evidence.parts import COPY, combined, rounds_of
from disambig.algorithms.evidence.people import find_people, outcomes
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.table import compare_pages, compared_pages, read_traits
from disambig.algorithms.evidence.weights import Weights, fingerprint
from disambig.algorithms.pairs import Pairs
from disambig.decisions import Evidence, Grouping, Rule
from disambig.features.corpus import Corpus

TRAINED_NOTE = "The weights were trained on this name, so its score is better than a new name's."
_CAUTION_RANGE = 7  # This many log-odds lie between "never miss a page" and "never mix people".
_NEVER = -12.0
_NO_TEXT = Evidence("One of the pages has no text to go by", _NEVER, "clue")
_NOT_COMPARED = Evidence("The pages have too little in common to be compared", _NEVER, "clue")
_COPY = Evidence("One page is a copy of the other", COPY, "clue")


def group_with(
    corpus: Corpus,
    weights: Weights,
    *,
    encoder: str,
    caution: float = 0.5,
    without: Collection[str] = (),
) -> Grouping:
    """`without` names the groups of clues that are switched off."""
    judged = corpus.remember(
        ("evidence", weights, encoder, frozenset(without)),
        lambda: _JudgedSearch(SearchReading(corpus, encoder), weights, without),
    )
    cut = float(expit(logit(weights.cut) + (caution - 0.5) * _CAUTION_RANGE))
    estimates = judged.estimates
    people = find_people(estimates, cut)
    clusters, probability = people.clusters, estimates.probability
    rule = np.where(estimates.same_network, np.int8(Rule.SAME_NETWORK), np.int8(Rule.NONE))
    rule[people.parted() & (probability > cut)] = Rule.UNTIED
    rule[estimates.conflict] = Rule.CONFLICT
    pairs = Pairs(
        key="evidence",
        title="Weighing the evidence",
        score_name="probability of being one person",
        score=estimates.score,
        threshold=cut,
        rule=rule,
        explain=judged.explain,
    )
    placement = Placement(estimates, clusters)
    return Grouping(
        clusters,
        stages=[pairs.stage(outcomes(probability, clusters, cut), clusters)],
        confidence=placement.confidence(weights.confidence),
        probability=probability,
        tied=estimates.tied,
        conflict=estimates.conflict,
        only_resembles=~placement.tied & ~placement.alone,
        notes=(TRAINED_NOTE,) if fingerprint(corpus) in weights.trained_on else (),
    )


class _JudgedSearch:
    """Everything that does not depend on the cut-off."""

    def __init__(self, reading: SearchReading, weights: Weights, without: Collection[str]) -> None:
        self._reading, self._weights = reading, weights
        clues = [clue for clue in CLUES if clue.group not in without]
        traits, words = read_traits(reading, clues), reading.words

        def judge_some(pages: Array) -> Judgement:
            table = compare_pages(traits.take(pages), clues)
            return judge(table, weights, use_context="context" not in without)

        self._rounds = rounds_of(compared_pages(reading), words, judge_some, weights.cut)
        self.estimates = combined(self._rounds, original=words.original, traits=traits)

    def explain(self, left: int, right: int) -> list[Evidence]:
        if not all(self._reading.corpus.documents[page].text for page in (left, right)):
            return [_NO_TEXT]
        return self._clues(left, right) + self._highlights.between(left, right)

    def _clues(self, left: int, right: int) -> list[Evidence]:
        original = self._reading.words.original
        if original[left] == original[right]:
            return [_COPY]
        for one in self._rounds:
            first, second = one.row[[left, right]].tolist()
            if min(first, second) >= 0:
                pages = int(one.pages[first]), int(one.pages[second])
                return weighed_clues(
                    one.judgement(), self._weights, self._reading, rows=(first, second), pages=pages
                )
        return [_NOT_COMPARED]

    @cached_property
    def _highlights(self) -> Highlights:
        return Highlights(self._reading)

"""`evidence`: the probability that two pages are about one person, then average-link clusters."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.special import expit, logit

from disambig.algorithms.evidence.clues import Clues, Table, gather_clues
from disambig.algorithms.evidence.explanation import Shared, weighed_clues
from disambig.algorithms.evidence.matrices import Matrix
from disambig.algorithms.evidence.meaning import meanings
from disambig.algorithms.evidence.people import confidence, find_people, outcomes
from disambig.algorithms.evidence.weights import Weights, built_in, fingerprint, read_weights
from disambig.algorithms.evidence.words import read_words
from disambig.algorithms.pairs import Pairs
from disambig.config import Config
from disambig.decisions import Constraints, Evidence, Grouping, Rule
from disambig.features.corpus import Corpus
from disambig.features.encoder_files import EncoderUnavailable

TRAINED_NOTE = "The weights were trained on this name, so its score is better than a new name's."
_CAUTION_RANGE = 7  # in log-odds, from "never miss a page" to "never mix people"
_NO_TEXT = Evidence("One of the pages has no text to go by", -12.0, "clue")


def evidence(corpus: Corpus, config: Config) -> Grouping:
    weights = read_weights(Path(config.weights) if config.weights else built_in(config.encoder))
    try:
        grouping = group_with(corpus, weights, config.caution)
    except EncoderUnavailable as error:
        note = f"evidence-lexical ran, without the language model, because {error}."
        grouping = group_with(corpus, read_weights(built_in("none")), config.caution)
        ran_with = {"encoder": "none", "weights": ""}
        return replace(grouping, ran_with=ran_with, notes=(note, *grouping.notes))
    if weights.encoder != config.encoder:  # a weights file fits only the encoder it was made with
        return replace(grouping, ran_with={"encoder": weights.encoder})
    return grouping


def group_with(corpus: Corpus, weights: Weights, caution: float = 0.5) -> Grouping:
    judged = corpus.remember(("evidence", weights), lambda: _judge(corpus, weights))
    cut = float(expit(logit(weights.cut) + (caution - 0.5) * _CAUTION_RANGE))
    return judged.group(cut, Constraints())


@dataclass(frozen=True, eq=False)
class _Judged:
    """Everything that does not depend on the cut-off or on the user's corrections."""

    corpus: Corpus
    weights: Weights
    clues: Clues
    table: Table
    score: Matrix  # (pages, pages)
    probability: Matrix  # the same, but 0 where a rule forbids the comparison

    def group(self, cut: float, settled: Constraints) -> Grouping:
        clusters = find_people(self.probability, self.clues.order, cut, settled)
        title, measure = "Weighing the evidence", "probability of being one person"
        pairs = Pairs("evidence", title, measure, self.score, cut, self.clues.rule, self.explain)
        return Grouping(
            clusters,
            [pairs.stage(outcomes(self.probability, clusters, cut), clusters)],
            confidence(self.probability, clusters),
            self.probability,
            notes=(TRAINED_NOTE,) * (fingerprint(self.corpus) in self.weights.trained_on),
            regroup=lambda corrections: self.group(cut, corrections),
        )

    def explain(self, left: int, right: int) -> list[Evidence]:
        pair = self.clues.pair(left, right)
        if pair is None:
            return [_NO_TEXT]
        shared = self.corpus.remember("shared words", lambda: Shared(self.corpus))
        return weighed_clues(self.weights, self.table, pair) + shared(left, right)


def _judge(corpus: Corpus, weights: Weights) -> _Judged:
    words = read_words(corpus)
    clues = gather_clues(corpus, words, meanings(words, corpus.name, weights.encoder))
    score, table = np.zeros((len(corpus), len(corpus)), np.float32), clues.table
    if len(clues.order) > 1:
        pairs, table = weights.judge(clues)
        score = clues.square(pairs)
    return _Judged(corpus, weights, clues, table, score, score * (clues.rule == Rule.NONE))

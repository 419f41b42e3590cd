"""From examples to weights."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from disambig.algorithms.evidence.clues import Table
from disambig.algorithms.evidence.matrices import Matrix
from disambig.algorithms.evidence.network import columns
from disambig.algorithms.evidence.people import find_people
from disambig.algorithms.evidence.weights import Weights, with_context
from disambig.decisions import Constraints
from disambig.evaluation.scores import Scores, score
from disambig.training.descent import Sample, fit_network
from disambig.training.examples import Example

_CUTS = np.linspace(0.25, 0.65, 9)


def fit(examples: Sequence[Example], encoder: str) -> Weights:
    examples = [example for example in examples if len(example.pairs)]
    nothing = [np.zeros(len(example.clues.allowed), np.float32) for example in examples]
    sample = _sample(examples, [example.clues.table for example in examples], nothing)
    direct = fit_network(sample, units=0, runs=1, steps=2000, decay=0.005)
    firsts, tables = zip(*(with_context(direct, e.clues) for e in examples), strict=True)
    context = fit_network(_sample(examples, tables, firsts), 16, runs=4, steps=1500, decay=0.003)
    known = frozenset(example.fingerprint for example in examples)
    weights = Weights(encoder, direct, context, 0.5, known)
    return replace(weights, cut=_best_cut(examples, weights))


def _sample(
    examples: Sequence[Example], tables: Sequence[Table], given: Sequence[Matrix]
) -> Sample:
    keys = tuple(tables[0])
    weight = np.concatenate([np.full(len(e.pairs), e.weight / len(e.pairs)) for e in examples])
    return Sample(
        keys,
        np.concatenate([columns(t, keys, e.pairs) for e, t in zip(examples, tables, strict=True)]),
        np.concatenate([example.same for example in examples]),
        (weight / weight.mean()).astype(np.float32),
        np.concatenate([g[e.pairs] for e, g in zip(examples, given, strict=True)]),
    )


def probabilities(example: Example, weights: Weights) -> Matrix:
    clues = example.clues
    return clues.square(weights.judge(clues)[0] * clues.allowed)


def scores_at(example: Example, probability: Matrix, cut: float) -> Scores:
    clusters = find_people(probability, example.clues.order, cut, Constraints())
    return score([{example.ids[page] for page in cluster} for cluster in clusters], example.gold)


def _best_cut(examples: Sequence[Example], weights: Weights) -> float:
    """The top of a parabola through the scores, which is steadier than the best single score."""
    total = np.zeros(len(_CUTS))
    for example in examples:
        probability = probabilities(example, weights)
        total += [example.weight * scores_at(example, probability, cut).bcubed_f for cut in _CUTS]
    fine = np.linspace(_CUTS[0], _CUTS[-1], 41)
    return float(fine[np.polyval(np.polyfit(_CUTS, total, 2), fine).argmax()])

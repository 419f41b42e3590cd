"""From examples to weights."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from disambig.algorithms.evidence.clues import Table
from disambig.algorithms.evidence.matrices import Matrix
from disambig.algorithms.evidence.network import Network, columns
from disambig.algorithms.evidence.people import find_people
from disambig.algorithms.evidence.weights import Weights, with_context
from disambig.errors import InputError
from disambig.evaluation.scores import Scores, f_measure, score
from disambig.training.descent import Sample, adjust_network, fit_network
from disambig.training.examples import Example
from disambig.training.views import AS_GIVEN

_CUTS = np.linspace(0.3, 0.7, 5)
_ALPHA = 0.6  # a stranger's page does a user more harm than a missed one
_DECAY = 0.003
_UNITS, _RUNS = 16, 8  # with fewer runs, the random start shows in the scores
_NAMES_BEHIND_START = 50  # about as many as the built-in weights have seen


def fit(examples: Sequence[Example], encoder: str, start: Weights | None = None) -> Weights:
    """New weights, or `start` adjusted: a few names can shift good weights but not replace them."""
    examples = [example for example in examples if len(example.pairs) and example.weight]
    given = [example for example in examples if example.view == AS_GIVEN]
    if not given:
        raise InputError("Training needs a name with at least two labelled pages that have text.")
    doubt = _NAMES_BEHIND_START / sum(example.weight for example in given) if start else 0

    def learn(sample: Sample, before: Network | None, units: int, runs: int) -> Network:
        if before:
            return adjust_network(before, sample, 5 * _DECAY * max(doubt, 1))
        return fit_network(sample, units, runs, _DECAY)

    plain = [_labelled(example, example.clues.table) for example in examples]
    nothing = [np.zeros(len(example.pairs), np.float32) for example in examples]
    sample = _sample(examples, plain, nothing)
    signs = np.array(list(map(_sign, sample.keys)))
    direct = learn(replace(sample, signs=signs), start.direct if start else None, 0, 1)

    firsts, tables = [], []
    for example in examples:
        first, table = with_context(direct, example.clues)
        firsts.append(first[example.pairs])
        tables.append(_labelled(example, table))
    sample = _sample(examples, tables, firsts)
    context = learn(sample, start.context if start else None, _UNITS, _RUNS)

    known = frozenset(example.fingerprint for example in given)
    weights = Weights(encoder, direct, context, 0.5, known | (start.trained_on if start else known))
    cut = _best_cut(given, weights)
    return replace(weights, cut=(cut + doubt * start.cut) / (1 + doubt) if start else cut)


def _sign(key: str) -> int:
    """Whatever else holds, more in common never speaks against two pages, nor a conflict for."""
    if key.endswith(("_differs", "apart", "profiles")):
        return -1
    likeness = ("page.", "near.", "phrases.", "links.", "meaning.near")
    return int(key.endswith("same") or key.startswith(likeness))


def _labelled(example: Example, table: Table) -> Table:
    return {key: values[example.pairs] for key, values in table.items()}


def _sample(examples: Sequence[Example], tables: list[Table], given: list[Matrix]) -> Sample:
    keys = tuple(tables[0])
    weight = np.concatenate([np.full(len(e.pairs), e.weight / len(e.pairs)) for e in examples])
    return Sample(
        keys,
        np.concatenate([columns(table, keys, slice(None)) for table in tables]),
        np.concatenate([example.same for example in examples]),
        (weight / weight.mean()).astype(np.float32),
        np.concatenate(given),
        np.zeros(len(keys)),
    )


def probabilities(example: Example, weights: Weights) -> Matrix:
    """(pages, pages)."""
    clues = example.clues
    if len(clues.order) < 2:
        return np.zeros((clues.pages, clues.pages), np.float32)
    return clues.square(weights.judge(clues)[0] * clues.allowed)


def scores_at(example: Example, probability: Matrix, cut: float) -> Scores:
    clusters = find_people(probability, example.clues, cut)
    return score([{example.ids[page] for page in cluster} for cluster in clusters], example.gold)


def _best_cut(examples: Sequence[Example], weights: Weights) -> float:
    """The top of a parabola through the scores, which is steadier than the best single score."""
    total = np.zeros(len(_CUTS))
    for example in examples:
        probability = probabilities(example, weights)
        for place, cut in enumerate(_CUTS):
            found = scores_at(example, probability, cut)
            value = f_measure(found.bcubed_precision, found.bcubed_recall, _ALPHA)
            total[place] += example.weight * value
    fine = np.linspace(_CUTS[0], _CUTS[-1], 41)
    return float(fine[np.polyval(np.polyfit(_CUTS, total, 2), fine).argmax()])

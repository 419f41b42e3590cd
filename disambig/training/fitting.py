"""Fitting the weights of `evidence`: direct clues, context, cut-off, then confidence."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.clues import CLUES, MEASURES
from disambig.algorithms.evidence.confidence import Placement
from disambig.algorithms.evidence.judging import Estimates, first_guess, judge
from disambig.algorithms.evidence.network import Network
from disambig.algorithms.evidence.people import find_people
from disambig.algorithms.evidence.table import Columns
from disambig.algorithms.evidence.weights import Weights
from disambig.errors import InputError
from disambig.evaluation.scores import f_measure
from disambig.training.descent import Sample, adjust_network, fit_network
from disambig.training.examples import Example
from disambig.training.forms import AS_GIVEN
from disambig.training.trials import belongs, scores_at

_CUTS = np.linspace(0.3, 0.7, 5)
_ALPHA = 0.6  # A stranger's page does a user more harm than a missed one.
_NAMES_BEHIND_START = 50  # With this many names of a user's own, the built-in weights count half.
_ADJUSTING_DECAY = 0.015
_CONFIDENCE_VIEWS = (AS_GIVEN, "same trade", "few pages")
# The second step may use a measure of topic either way, but a fact only as it reads.
_FACTUAL = frozenset(
    measure.key
    for clue in CLUES
    for measure in clue.measures
    if clue.group == "facts" or measure.identifies or measure.says
)
_CONFIDENCE_SIGNS = {"placement.rival": -1, "placement.size": 0}


@dataclass(frozen=True, kw_only=True)
class _Shape:
    units: int
    runs: int  # With fewer runs, the random start shows in the scores.
    decay: float


_DIRECT = _Shape(units=16, runs=2, decay=1e-3)
_CONTEXT = _Shape(units=48, runs=4, decay=4e-4)
_CONFIDENCE = _Shape(units=8, runs=1, decay=2e-3)


@dataclass(frozen=True, eq=False, kw_only=True)
class _Cases:
    """Some pairs or pages of one example."""

    columns: Columns
    truth: Array
    given: Array
    weight: float


def fit(examples: Sequence[Example], encoder: str, start: Weights | None = None) -> Weights:
    """New weights, or `start` adjusted: a few names can shift good weights but not replace them."""
    examples = [example for example in examples if len(example.pairs) and example.weight]
    given = [example for example in examples if example.view == AS_GIVEN]
    if not given:
        raise InputError("Training needs a name with at least two labelled pages that have text.")
    doubt = _NAMES_BEHIND_START / sum(example.weight for example in given) if start else 0

    def learn(sample: Sample, part: str, shape: _Shape) -> Network:
        if start:
            decay = _ADJUSTING_DECAY * max(doubt, 1)
            return adjust_network(getattr(start, part), sample, decay=decay)
        return fit_network(sample, units=shape.units, runs=shape.runs, decay=shape.decay)

    signs = {key: int(measure.sign) for key, measure in MEASURES.items()}
    cases = [_pairs(one, one.table.columns, one.table.prior) for one in examples]
    direct = learn(_sample(cases, signs, start.direct if start else None), "direct", _DIRECT)

    cases = []
    for example in examples:
        guess, columns = first_guess(example.table, direct)
        cases.append(_pairs(example, columns, guess))
    signs = {key: signs[key] for key in _FACTUAL}
    context = learn(_sample(cases, signs, start.context if start else None), "context", _CONTEXT)

    known = frozenset(example.fingerprint for example in given)
    weights = Weights(
        encoder=encoder,
        direct=direct,
        context=context,
        confidence=start.confidence if start else direct,
        cut=0.5,
        trained_on=known | start.trained_on if start else known,
    )
    judged = [
        (example, judge(example.table, weights).estimates)
        for example in examples
        if example.view in _CONFIDENCE_VIEWS
    ]
    cut = _best_cut([pair for pair in judged if pair[0].view == AS_GIVEN])
    if start:
        return replace(weights, cut=(cut + doubt * start.cut) / (1 + doubt))
    cases = [_placed_pages(example, estimates, cut) for example, estimates in judged]
    if not any(len(one.truth) for one in cases):
        raise InputError("Training from nothing needs names that have several pages a person.")
    signs = dict.fromkeys(cases[0].columns, 1) | _CONFIDENCE_SIGNS
    confidence = learn(_sample(cases, signs, None), "confidence", _CONFIDENCE)
    return replace(weights, cut=cut, confidence=confidence)


def _pairs(example: Example, columns: Columns, given: Array) -> _Cases:
    return _Cases(
        columns={key: values[example.pairs] for key, values in columns.items()},
        truth=example.same,
        given=given[example.pairs],
        weight=example.weight,
    )


def _placed_pages(example: Example, estimates: Estimates, cut: float) -> _Cases:
    clusters = find_people(estimates, cut)
    placement, right = Placement(estimates, clusters), belongs(example, clusters)
    rows = np.flatnonzero(~placement.alone & ~np.isnan(right))
    return _Cases(
        columns={key: values[rows] for key, values in placement.columns().items()},
        truth=right[rows],
        given=np.zeros(len(rows)),
        weight=example.weight,
    )


def _sample(cases: Sequence[_Cases], signs: dict[str, int], start: Network | None) -> Sample:
    """Each example has its own weight, however many cases it gives."""
    cases = [one for one in cases if len(one.truth)]
    keys = start.keys if start else tuple(cases[0].columns)
    values = [np.array([one.columns[key] for key in keys], np.float32).T for one in cases]
    return Sample(
        keys=keys,
        signs=np.array([signs.get(key, 0) for key in keys]),
        values=np.ascontiguousarray(np.concatenate(values)),
        truth=np.concatenate([one.truth for one in cases], dtype=np.float32),
        weight=np.concatenate([np.full(len(c.truth), c.weight / len(c.truth)) for c in cases]),
        given=np.concatenate([one.given for one in cases], dtype=np.float32),
    )


def _best_cut(judged: Sequence[tuple[Example, Estimates]]) -> float:
    """The top of a parabola through the scores, which is steadier than the best single score."""
    total = np.zeros(len(_CUTS))
    for example, estimates in judged:
        for place, cut in enumerate(_CUTS):
            found = scores_at(example, find_people(estimates, cut))
            value = f_measure(found.bcubed_precision, found.bcubed_recall, _ALPHA)
            total[place] += example.weight * value
    fine = np.linspace(_CUTS[0], _CUTS[-1], 41)
    return float(fine[np.polyval(np.polyfit(_CUTS, total, 2), fine).argmax()])

"""Fitting the weights of `evidence`: direct clues, context, cut-off, then confidence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.clues import MEASURES
from disambig.algorithms.evidence.clues.clue import Sign
from disambig.algorithms.evidence.confidence import Placement
from disambig.algorithms.evidence.judging import Estimates, first_guess, judge
from disambig.algorithms.evidence.network import Network
from disambig.algorithms.evidence.people import find_people
from disambig.algorithms.evidence.table import Columns
from disambig.algorithms.evidence.weights import Weights
from disambig.errors import InputError
from disambig.training.descent import Sample, adjust_network, fit_network
from disambig.training.examples import Example
from disambig.training.forms import AS_GIVEN
from disambig.training.trials import belongs, scores_at

_CUTS = np.linspace(0.3, 0.7, 5)
# In a set of hard cases, joining two strangers costs this much more than parting one person.
_HARD_STRANGER_COST = 2.5
_NAMES_BEHIND_START = 50  # With this many names of a user's own, the built-in weights count half.
_ADJUSTING_DECAY = 0.015
# The measures of context by which more can only speak for one person.
_SUPPORT = re.compile(r"others\.|groups\.(level|\w+_(mean|reach))")
_CONFIDENCE_VIEWS = (AS_GIVEN, "same trade", "few pages")
# A page that fits less well than the rest of its card is suspect, so cohesion may count against.
_CONFIDENCE_SIGNS = {"placement.rival": -1, "placement.cohesion": 0, "placement.size": 0}


@dataclass(frozen=True, kw_only=True)
class _Shape:
    units: int
    runs: int  # With fewer runs, the random start shows in the scores.
    decay: float


_DIRECT = _Shape(units=32, runs=2, decay=5e-4)
_CONTEXT = _Shape(units=60, runs=4, decay=1e-4)
_CONFIDENCE = _Shape(units=8, runs=1, decay=2e-3)


@dataclass(frozen=True, eq=False, kw_only=True)
class _Cases:
    """Some pairs or pages of one example, among which its weight is shared out."""

    columns: Columns
    truth: Array
    given: Array
    weight: Array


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
    signs = {key: _context_sign(key) for key in cases[0].columns}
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
    cut = _best_cut(
        [(one, found) for one, found in judged if one.view == AS_GIVEN and not one.is_hard]
    )
    if start:
        return replace(weights, cut=(cut + doubt * start.cut) / (1 + doubt))
    cases = [_placed_pages(example, estimates, cut) for example, estimates in judged]
    if not any(len(one.truth) for one in cases):
        raise InputError("Training from nothing needs names that have several pages a person.")
    signs = dict.fromkeys(cases[0].columns, 1) | _CONFIDENCE_SIGNS
    confidence = learn(_sample(cases, signs, None), "confidence", _CONFIDENCE)
    return replace(weights, cut=cut, confidence=confidence)


def _context_sign(key: str) -> int:
    """A direct measure keeps its sign in the second step, also when pooled over groups."""
    if _SUPPORT.match(key):
        return Sign.FOR
    if key.startswith("pooled."):
        key = key.split(".", 2)[2]
    if key in MEASURES:
        return MEASURES[key].sign
    return Sign.AGAINST if key == "conflict" else Sign.EITHER


def _pairs(example: Example, columns: Columns, given: Array) -> _Cases:
    weight = example.weight / len(example.pairs)
    stranger_cost = _HARD_STRANGER_COST if example.is_hard else 1
    return _Cases(
        columns={key: values[example.pairs] for key, values in columns.items()},
        truth=example.same,
        given=given[example.pairs],
        weight=np.where(example.same, weight, weight * stranger_cost),
    )


def _placed_pages(example: Example, estimates: Estimates, cut: float) -> _Cases:
    clusters = find_people(estimates, cut).clusters
    placement, right = Placement(estimates, clusters), belongs(example, clusters)
    rows = np.flatnonzero(~placement.alone & ~np.isnan(right))
    return _Cases(
        columns={key: values[rows] for key, values in placement.columns().items()},
        truth=right[rows],
        given=np.zeros(len(rows)),
        weight=np.full(len(rows), example.weight / max(len(rows), 1)),
    )


def _sample(cases: Sequence[_Cases], signs: dict[str, int], start: Network | None) -> Sample:
    cases = [one for one in cases if len(one.truth)]
    keys = start.keys if start else tuple(cases[0].columns)
    values = [np.array([one.columns[key] for key in keys], np.float32).T for one in cases]
    return Sample(
        keys=keys,
        signs=np.array([signs.get(key, 0) for key in keys]),
        values=np.ascontiguousarray(np.concatenate(values)),
        truth=np.concatenate([one.truth for one in cases], dtype=np.float32),
        weight=np.concatenate([one.weight for one in cases]),
        given=np.concatenate([one.given for one in cases], dtype=np.float32),
    )


def _best_cut(judged: Sequence[tuple[Example, Estimates]]) -> float:
    """The top of a parabola through the scores, which is steadier than the best single score."""
    total = np.zeros(len(_CUTS))
    for example, estimates in judged:
        for place, cut in enumerate(_CUTS):
            found = scores_at(example, find_people(estimates, cut).clusters)
            total[place] += example.weight * found.bcubed_f
    fine = np.linspace(_CUTS[0], _CUTS[-1], 41)
    return float(fine[np.polyval(np.polyfit(_CUTS, total, 2), fine).argmax()])

"""Fitting a Network by gradient descent."""

from copy import deepcopy
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.network import Network
from disambig.training.averaging import mean_network

_BATCH = 512
_STEPS = 3000
_WARM_UP_STEPS = 30
_RATE = 8e-3
_LEARNED = ("linear_weights", "bias", "hidden_weights", "hidden_bias", "output_weights")


@dataclass(frozen=True, eq=False, kw_only=True)
class Sample:
    keys: tuple[str, ...]
    signs: Array  # (keys,) 1 or -1 where a measure may only speak for or only against; else 0.
    values: Array  # (cases, keys)
    truth: Array  # (cases,)
    weight: Array  # (cases,)
    given: Array  # (cases,) log-odds that the network only has to correct.


def fit_network(sample: Sample, *, units: int, runs: int, decay: float) -> Network:
    """The mean of several runs from different random starts, as one wider network."""
    starts = _untrained(sample, units=units, runs=runs)
    inputs = starts[0].standardised(sample.values)
    fitted = []
    for seed, start in enumerate(starts):
        zero = replace(start, **{name: np.zeros_like(getattr(start, name)) for name in _LEARNED})
        fitted.append(_descend(start, zero, sample, inputs, decay=decay, seed=seed))
    return mean_network(fitted)


def adjust_network(start: Network, sample: Sample, *, decay: float) -> Network:
    """Moved from `start` only as far as the sample makes a case for."""
    return _descend(start, start, sample, start.standardised(sample.values), decay=decay, seed=0)


def _untrained(sample: Sample, *, units: int, runs: int) -> list[Network]:
    values, keys, random = sample.values, len(sample.keys), np.random.default_rng(0)
    centre = values.mean(axis=0, dtype=float).astype(np.float32)
    spread, low, high = values.std(axis=0) + 0.05, values.min(axis=0), values.max(axis=0)
    return [
        Network(
            keys=sample.keys,
            centre=centre,
            spread=spread,
            low=low,
            high=high,
            linear_weights=np.zeros(keys, np.float32),
            bias=np.zeros(1, np.float32),
            hidden_weights=random.standard_normal((keys, units), np.float32) * 0.5 / keys**0.5,
            hidden_bias=np.zeros(units, np.float32),
            output_weights=np.resize(np.array([0.1, -0.1], np.float32), units),
        )
        for _ in range(runs)
    ]


def _descend(
    start: Network, anchor: Network, sample: Sample, inputs: Array, *, decay: float, seed: int
) -> Network:
    """Adam (Kingma and Ba 2015) on the log loss, with a pull towards `anchor`.

    After each step, every path from a signed measure to the answer is put back to that sign.
    """
    network = deepcopy(start)
    learned = {name: getattr(network, name) for name in _LEARNED}
    means, squares = ({n: np.zeros_like(array) for n, array in learned.items()} for _ in range(2))
    direction = np.where(np.signbit(start.output_weights), -1, 1).astype(np.float32)
    signs = sample.signs.astype(np.float32)
    signed = {
        "linear_weights": signs,
        "hidden_weights": np.outer(signs, direction),
        "output_weights": direction,
    }
    chance = sample.weight / sample.weight.sum()
    batches = np.random.default_rng(seed).choice(len(inputs), (_STEPS, _BATCH), p=chance)
    for step, rows in enumerate(batches, 1):
        slopes = _slopes(network, inputs[rows], sample.given[rows], sample.truth[rows])
        rate = _RATE * min(step / _WARM_UP_STEPS, 1) * (1 - step / _STEPS)
        for (name, array), slope in zip(learned.items(), slopes, strict=True):
            slope += decay * (array - getattr(anchor, name))
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.01 * (slope * slope - squares[name]) + 1e-20
            array -= rate * means[name] / (np.sqrt(squares[name]) + 1e-7)
        for name, sign in signed.items():
            learned[name] *= learned[name] * sign >= 0
    return network


def _slopes(network: Network, inputs: Array, given: Array, truth: Array) -> tuple[Array, ...]:
    """The gradient of the mean log loss, for each of `_LEARNED`."""
    units = network.units(inputs)
    answer = inputs @ network.linear_weights + units @ network.output_weights + network.bias
    error = (expit(given + answer) - truth) / len(inputs)
    at_units = np.outer(error, network.output_weights) * (units > 0)
    return (
        error @ inputs,
        error.sum(keepdims=True),
        inputs.T @ at_units,
        at_units.sum(axis=0),
        error @ units,
    )

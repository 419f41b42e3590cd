"""Fitting a Network by gradient descent."""

from copy import deepcopy
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from disambig.algorithms.evidence.matrices import Matrix
from disambig.algorithms.evidence.network import Network

_BATCH = 512
_STEPS = 1400
_RATE = 5e-3
_LEARNED = ("straight", "bias", "into", "offsets", "out")


@dataclass(frozen=True, eq=False)
class Sample:
    keys: tuple[str, ...]
    values: Matrix  # (pairs, keys)
    same: Matrix  # (pairs,)
    weight: Matrix  # (pairs,) with a mean of 1
    given: Matrix  # (pairs,) log-odds that the network only has to correct
    signs: Matrix  # (keys,) 1 or -1 where a measure may only speak for or only against; else 0


def fit_network(sample: Sample, units: int, runs: int, decay: float) -> Network:
    """The mean of several runs from different random starts, as one wider network."""
    fitted = []
    for seed in range(runs):
        start = _untrained(sample, units, seed)
        zero = replace(start, into=0 * start.into, out=0 * start.out)
        fitted.append(_descend(start, zero, sample, decay, seed))
    return replace(
        fitted[0],
        straight=np.mean([one.straight for one in fitted], axis=0),
        bias=np.mean([one.bias for one in fitted], axis=0),
        into=np.hstack([one.into for one in fitted]),
        offsets=np.hstack([one.offsets for one in fitted]),
        out=np.hstack([one.out for one in fitted]) / runs,
    )


def adjust_network(start: Network, sample: Sample, decay: float) -> Network:
    """Moved from `start` only as far as the sample makes a case for."""
    return _descend(start, start, sample, decay, 0)


def _untrained(sample: Sample, units: int, seed: int) -> Network:
    values, keys, random = sample.values, len(sample.keys), np.random.default_rng(seed)
    return Network(
        sample.keys,
        values.mean(axis=0, dtype=float).astype(np.float32),
        values.std(axis=0) + 0.05,
        values.min(axis=0),
        values.max(axis=0),
        np.zeros(keys, np.float32),
        np.zeros(1, np.float32),
        random.standard_normal((keys, units), np.float32) * 0.5 / keys**0.5,
        np.zeros(units, np.float32),
        random.standard_normal(units, np.float32) * 0.1,
    )


def _descend(start: Network, anchor: Network, sample: Sample, decay: float, seed: int) -> Network:
    """Adam (Kingma and Ba 2015) on the weighted log loss, with a pull towards `anchor`."""
    network = deepcopy(start)
    inputs = np.ascontiguousarray(network.standardised(sample.values))
    learned = {name: getattr(network, name) for name in _LEARNED}
    means, squares = ({name: 0 * array for name, array in learned.items()} for _ in range(2))
    batches = np.random.default_rng(seed).integers(len(inputs), size=(_STEPS, _BATCH))
    for step, rows in enumerate(batches, 1):
        batch = inputs[rows]
        units = network.units(batch)
        answer = sample.given[rows] + batch @ network.straight + units @ network.out + network.bias
        error = (expit(answer) - sample.same[rows]) * sample.weight[rows] / _BATCH
        at_units = np.outer(error, network.out) * (units > 0)
        slopes = (
            error @ batch,
            error.sum(keepdims=True),
            batch.T @ at_units,
            at_units.sum(axis=0),
            error @ units,
        )
        rate = _RATE * min(step / 30, 1) * (1 - step / _STEPS)
        for (name, array), slope in zip(learned.items(), slopes, strict=True):
            slope += decay * (array - getattr(anchor, name))
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.01 * (slope * slope - squares[name])
            array -= rate * means[name] / (np.sqrt(squares[name]) + 1e-7)
        network.straight[network.straight * sample.signs < 0] = 0
    return network

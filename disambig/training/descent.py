"""Fitting a Network by gradient descent."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from disambig.algorithms.evidence.matrices import Matrix
from disambig.algorithms.evidence.network import Network

_BATCH = 512
_RATE = 5e-3
_LEARNED = ("straight", "bias", "into", "offsets", "out")


@dataclass(frozen=True, eq=False)
class Sample:
    keys: tuple[str, ...]
    values: Matrix  # (pairs, keys)
    same: Matrix  # (pairs,)
    weight: Matrix  # (pairs,) with a mean of 1
    given: Matrix  # (pairs,) log-odds that the network only has to correct


def fit_network(sample: Sample, units: int, runs: int, steps: int, decay: float) -> Network:
    """The mean of several runs from different random starts, as one wider network."""
    fitted = [
        _descend(_untrained(sample, units, seed), sample, steps, decay, seed)
        for seed in range(runs)
    ]
    return replace(
        fitted[0],
        straight=np.mean([one.straight for one in fitted], axis=0),
        bias=np.mean([one.bias for one in fitted], axis=0),
        into=np.hstack([one.into for one in fitted]),
        offsets=np.hstack([one.offsets for one in fitted]),
        out=np.hstack([one.out for one in fitted]) / runs,
    )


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


def _descend(network: Network, sample: Sample, steps: int, decay: float, seed: int) -> Network:
    """Adam (Kingma and Ba 2015) on the weighted log loss; changes `network` in place."""
    inputs = np.ascontiguousarray(network.standardised(sample.values))
    learned = [getattr(network, name) for name in _LEARNED]
    means, squares = ([np.zeros_like(array) for array in learned] for _ in range(2))
    batches = np.random.default_rng(seed).integers(len(inputs), size=(steps, _BATCH))
    for step, rows in enumerate(batches, 1):
        batch = inputs[rows]
        units = network.units(batch)
        answer = sample.given[rows] + batch @ network.straight + units @ network.out + network.bias
        error = (expit(answer) - sample.same[rows]) * sample.weight[rows] / _BATCH
        at_units = np.outer(error, network.out) * (units > 0)
        slopes = (
            error @ batch + decay * network.straight,
            error.sum(keepdims=True),
            batch.T @ at_units + decay * network.into,
            at_units.sum(axis=0),
            error @ units + decay * network.out,
        )
        rate = _RATE * min(step / 30, 1) * (1 - step / steps)
        for array, slope, mean, square in zip(learned, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            array -= rate * mean / (np.sqrt(square) + 1e-7)
    return network

"""A logistic regression with a hidden layer beside it, whose answer splits among its inputs."""

from dataclasses import dataclass

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.table import Columns

_BLOCK = 4096  # This many pairs stay in the processor's cache.
# Every half-precision number, by its bits. Looking them up is quicker than NumPy's conversion.
with np.errstate(invalid="ignore"):  # Some of the bits are no number.
    _HALVES = np.arange(2**16, dtype=np.uint16).view(np.float16).astype(np.float32)


@dataclass(frozen=True, eq=False, kw_only=True)
class Network:
    keys: tuple[str, ...]  # The measures that it reads.
    centre: Array  # (keys,) a typical pair.
    spread: Array  # (keys,)
    low: Array  # (keys,) it is not trusted outside the range that it was fitted on.
    high: Array  # (keys,)
    linear_weights: Array  # (keys,)
    bias: Array  # (1,)
    hidden_weights: Array  # (keys, units)
    hidden_bias: Array  # (units,)
    output_weights: Array  # (units,)

    def inputs(self, columns: Columns, pairs: slice | Array) -> Array:
        """(pairs, keys), standardised. A measure that is switched off has its typical value."""
        count = len(next(iter(columns.values()))[pairs])
        values = np.empty((len(self.keys), count), np.float32)
        for row, key in enumerate(self.keys):
            values[row] = _widened(columns[key][pairs]) if key in columns else self.centre[row]
        return self.standardised(values.T)

    def standardised(self, values: Array) -> Array:
        result: Array = (np.clip(values, self.low, self.high) - self.centre) / self.spread
        return result

    def units(self, inputs: Array) -> Array:
        return np.maximum(inputs @ self.hidden_weights + self.hidden_bias, 0)

    def answer(self, inputs: Array) -> Array:
        hidden = self.units(inputs) @ self.output_weights
        result: Array = inputs @ self.linear_weights + hidden + self.bias
        return result

    def log_odds(self, columns: Columns) -> Array:
        """(pairs,) its answer for every pair."""
        starts = range(0, len(next(iter(columns.values()))), _BLOCK)
        blocks = (self.inputs(columns, slice(start, start + _BLOCK)) for start in starts)
        return np.concatenate([self.answer(block) for block in blocks])

    def contributions(self, columns: Columns, pair: int) -> tuple[float, dict[str, float]]:
        """The answer for a typical pair, and what each measure adds to it for this one.

        These are integrated gradients (Sundararajan et al. 2017), exact for one hidden layer.
        """
        inputs = self.inputs(columns, slice(pair, pair + 1))[0].astype(float)
        moved, typical = inputs @ self.hidden_weights, np.zeros_like(inputs)
        active = (self.units(inputs) - self.units(typical)) / np.where(moved == 0, 1, moved)
        slopes = self.linear_weights + self.hidden_weights @ (active * self.output_weights)
        added = dict(zip(self.keys, (inputs * slopes).tolist(), strict=True))
        return float(self.answer(typical)[0]), added


def _widened(values: Array) -> Array:
    return _HALVES.take(values.view(np.uint16)) if values.dtype == np.float16 else values

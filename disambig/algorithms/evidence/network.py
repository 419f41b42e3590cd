"""A logistic regression with an optional hidden layer, whose answer splits among its inputs."""

from dataclasses import dataclass

import numpy as np

from disambig.algorithms.evidence.clues import Table
from disambig.algorithms.evidence.matrices import Matrix

_BLOCK = 8192  # pairs at a time, to stay in the processor's cache


@dataclass(frozen=True, eq=False)
class Network:
    keys: tuple[str, ...]  # the measures that it reads
    centre: Matrix  # (keys,) a typical pair
    spread: Matrix  # (keys,)
    low: Matrix  # (keys,) it is not trusted outside the range that it was fitted on
    high: Matrix  # (keys,)
    straight: Matrix  # (keys,)
    bias: Matrix  # (1,)
    into: Matrix  # (keys, units)
    offsets: Matrix  # (units,)
    out: Matrix  # (units,)

    def inputs(self, table: Table, pairs: slice | Matrix) -> Matrix:
        """(pairs, keys), standardised."""
        return self.standardised(columns(table, self.keys, pairs))

    def standardised(self, values: Matrix) -> Matrix:
        result: Matrix = (np.clip(values, self.low, self.high) - self.centre) / self.spread
        return result

    def units(self, inputs: Matrix) -> Matrix:
        return np.maximum(inputs @ self.into + self.offsets, 0)

    def answer(self, inputs: Matrix) -> Matrix:
        result: Matrix = inputs @ self.straight + self.units(inputs) @ self.out + self.bias
        return result

    def log_odds(self, table: Table) -> Matrix:
        """(pairs,)."""
        starts = range(0, len(table[self.keys[0]]), _BLOCK)
        return np.concatenate(
            [self.answer(self.inputs(table, slice(s, s + _BLOCK))) for s in starts]
        )

    def parts(self, table: Table, pair: int) -> tuple[float, dict[str, float]]:
        """The answer for a typical pair, and what each measure adds to it for this one.

        These are integrated gradients (Sundararajan et al. 2017), exact for one hidden layer.
        """
        inputs = self.inputs(table, slice(pair, pair + 1))[0].astype(float)
        moved, typical = inputs @ self.into, np.zeros_like(inputs)
        active = (self.units(inputs) - self.units(typical)) / np.where(moved == 0, 1, moved)
        added = inputs * (self.straight + self.into @ (active * self.out))
        return float(self.answer(typical)[0]), dict(zip(self.keys, added.tolist(), strict=True))


def columns(table: Table, keys: tuple[str, ...], pairs: slice | Matrix) -> Matrix:
    return np.array([table[key][pairs] for key in keys], np.float32).T

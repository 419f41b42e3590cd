"""Precision, recall and F1 from counts."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class MatchCounts:
    correct: int
    found: int
    expected: int

    @property
    def precision(self) -> float:
        return self.correct / self.found if self.found else 0.0

    @property
    def recall(self) -> float:
        return self.correct / self.expected if self.expected else 0.0

    @property
    def f1(self) -> float:
        return 2 * self.correct / (self.found + self.expected) if self.correct else 0.0

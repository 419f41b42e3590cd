"""What the clues have read from each page, ready to be compared."""

from collections.abc import Mapping
from dataclasses import dataclass

from disambig.algorithms.evidence.bags import Array, Bag


@dataclass(frozen=True, eq=False)
class Traits:
    """Each part is a Bag, or an array whose first axis is the pages."""

    pages: int
    parts: Mapping[str, Bag | Array]

    def bag(self, key: str) -> Bag:
        part = self.parts[key]
        assert isinstance(part, Bag)
        return part

    def array(self, key: str) -> Array:
        part = self.parts[key]
        assert not isinstance(part, Bag)
        return part

    def take(self, pages: Array) -> "Traits":
        """The traits of some pages, in the order given."""
        parts = {
            key: part.take(pages) if isinstance(part, Bag) else part[pages]
            for key, part in self.parts.items()
        }
        return Traits(len(pages), parts)

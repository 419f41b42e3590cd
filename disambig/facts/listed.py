"""One name's facts, page by page, as the library and `disambig facts` give them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from disambig.facts.reading import PageFacts
from disambig.records import Fact, Listing

if TYPE_CHECKING:
    import pandas as pd

_NO_FACT = Fact("", "", "")


@dataclass(frozen=True, kw_only=True)
class NameFacts:
    name: str
    pages: Mapping[str, PageFacts] = field(repr=False)  # by page id, in ranking order
    listings: Mapping[str, Listing] = field(repr=False)  # the same pages' titles and addresses
    notes: tuple[str, ...] = ()

    def rows(self) -> list[dict[str, object]]:
        """One row for each fact, and an empty one for a page that states none."""
        return [
            {
                "name": self.name,
                "page": page,
                **(fields_of(fact) if read.facts else dict.fromkeys(fields_of(fact), "")),
                "bearers": read.bearers,
                "url": self.listings[page].url,
                "warning": self.listings[page].warning,
            }
            for page, read in self.pages.items()
            for fact in read.facts or [_NO_FACT]
        ]

    def to_frame(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.rows())


def fields_of(fact: Fact) -> dict[str, object]:
    """Without the page, which the fact is listed under."""
    fields = {"kind": fact.kind, "value": fact.value} | vars(fact)
    del fields["page"]
    return fields

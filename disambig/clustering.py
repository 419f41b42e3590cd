"""The result that users get: the people found for one name, and what it says of each page."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from disambig.quotations import with_ellipses
from disambig.records import Fact, Listing
from disambig.wording import signed

if TYPE_CHECKING:
    import pandas as pd

    from disambig.decisions import Stage

Effect = Literal["for", "against"]
UNSURE = 0.6  # a page with less confidence is flagged


@dataclass(frozen=True, kw_only=True)
class PageReason:
    """Something that speaks for or against a page being a certain person's."""

    effect: Effect
    text: str
    quote: str = ""  # from the page itself
    excerpt: str = field(default="", repr=False, compare=False)  # the quote, marked where it is cut

    def on_page(self, text: str) -> PageReason:
        return replace(self, excerpt=with_ellipses(self.quote, text)) if self.quote else self

    @property
    def words(self) -> str:
        return f"{self.text}: “{self.excerpt or self.quote}”" if self.quote else self.text


@dataclass(frozen=True)
class Person:
    id: str
    label: str
    pages: tuple[str, ...]
    facts: tuple[Fact, ...] = field(default=(), repr=False)  # filled by `with_profiles`
    # Facts on two of their pages that cannot both be true of one person; filled like `facts`.
    conflicts: tuple[tuple[Fact, Fact], ...] = field(default=(), repr=False, kw_only=True)


@dataclass(frozen=True, kw_only=True)
class CorrectionNote:
    words: str
    pages: tuple[str, ...]
    made: str = ""  # an ISO date, where known
    placed: tuple[str, ...] = ()  # of `pages`, those that the user placed
    who: str = ""  # where the user gave their name
    kind: str = ""  # such as "move"

    @property
    def signature(self) -> str:
        return signed(self.who, self.made)


@dataclass(frozen=True)
class Clustering:
    """The people found for one name, largest first. Every page is under a person or set aside."""

    name: str
    people: tuple[Person, ...]
    _: KW_ONLY
    set_aside: Mapping[str, str]  # page id -> reason
    pages: Mapping[str, Listing] = field(repr=False)  # by page id, in ranking order
    settings: Mapping[str, object]  # of the configuration that really ran
    confidence: Mapping[str, float] = field(default_factory=dict, repr=False)  # by page id
    # The ids of pages that are under a person for their topic, with nothing that identifies them.
    only_resembles: frozenset[str] = field(default=frozenset(), repr=False)
    notes: tuple[str, ...] = ()
    stages: tuple[Stage, ...] = field(default=(), repr=False, compare=False)
    corrections: tuple[CorrectionNote, ...] = ()
    config: str = ""  # the name of the configuration that really ran
    answer_file: str = field(default="", repr=False)  # as in `Search`
    # By person id and page id. Filled only for reports, by `justify.with_reasons`.
    reasons: Mapping[tuple[str, str], tuple[PageReason, ...]] = field(
        default_factory=dict, repr=False
    )
    # The user's columns that have one value for the whole name, such as a client reference.
    details: Mapping[str, str] = field(default_factory=dict, repr=False)

    @classmethod
    def unlabelled(
        cls,
        name: str,
        clusters: Iterable[Iterable[str]],
        *,
        config: str = "",
        notes: tuple[str, ...] = (),
    ) -> Clustering:
        """Page ids in clusters and no more. That is enough to score, and quick to make and send."""
        people = (Person(f"p{n}", "", tuple(pages)) for n, pages in enumerate(clusters, 1))
        return cls(
            name, tuple(people), set_aside={}, pages={}, settings={}, notes=notes, config=config
        )

    @property
    def clusters(self) -> list[frozenset[str]]:
        return [frozenset(person.pages) for person in self.people]

    def rows(self) -> list[dict[str, object]]:
        """One row for each page under each person, then one for each page set aside.

        A name without pages has a row too, so that it does not go missing.
        """
        if not self.pages:
            nothing = Listing(
                id="", url="", title="", language="", passage="", warning="no pages for this name"
            )
            return replace(self, pages={"": nothing}, set_aside={"": ""}).rows()
        placed = [(p.id, p.label, page) for p in self.people for page in p.pages]
        return [
            {
                "name": self.name,
                "person": person,
                "label": label,
                "page": page,
                "title": self.pages[page].title,
                "url": self.pages[page].url,
                "language": self.pages[page].language,
                "confidence": self.confidence.get(page),
                "set_aside": self.set_aside.get(page, ""),
                "warning": self.pages[page].warning,
                "only_resembles": page in self.only_resembles,
            }
            for person, label, page in placed + [("", "", page) for page in self.set_aside]
        ]

    def to_frame(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.rows())

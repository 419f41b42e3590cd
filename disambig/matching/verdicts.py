"""What matching returns: for one subject, a verdict on every page of their name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from disambig.clustering import PageReason
from disambig.records import Listing
from disambig.subjects import Subject
from disambig.wording import counted, signed

if TYPE_CHECKING:
    import pandas as pd

Verdict = Literal["match", "possible", "unknown", "different"]
VERDICTS: tuple[Verdict, ...] = ("match", "possible", "unknown", "different")  # likeliest first
NO_DETAILS = "No details"  # the outcome for someone of whom only the name is known


@dataclass(frozen=True, kw_only=True)
class Check:
    """A user's own answer about a page, which overrules the program's."""

    confirmed: bool  # or else rejected
    who: str = ""
    made: str = ""  # an ISO date and time
    note: str = ""

    @property
    def words(self) -> str:
        """Such as "Confirmed by Eva on 2026-03-05"."""
        answer = "Confirmed" if self.confirmed else "Rejected"
        return f"{answer} {signed(self.who, self.made)}".strip()


@dataclass(frozen=True, kw_only=True)
class PageVerdict:
    page: str
    verdict: Verdict
    probability: float  # that the page is about the subject
    reasons: tuple[PageReason, ...] = ()
    check: Check | None = None


@dataclass(frozen=True, kw_only=True)
class Matching:
    """One subject, and every page of their name, the likeliest first."""

    subject: Subject
    pages: tuple[PageVerdict, ...] = field(default=(), repr=False)
    listings: Mapping[str, Listing] = field(default_factory=dict, repr=False)  # by page id
    settings: Mapping[str, object] = field(default_factory=dict, repr=False)
    config: str = ""  # the name of the configuration that really ran
    notes: tuple[str, ...] = ()
    problem: str = ""  # why the name's pages could not be judged at all

    @property
    def name(self) -> str:
        return self.subject.name

    @property
    def found(self) -> bool:
        return bool(self.having("match"))

    def having(self, verdict: Verdict) -> list[PageVerdict]:
        return [page for page in self.pages if page.verdict == verdict]

    @property
    def outcome(self) -> str:
        """The answer in a word or two, for a list of many subjects."""
        if self.problem:
            return "Failed"
        if self.found:
            return "Found"
        if self.having("possible"):
            return "Not sure"
        if not self.pages:
            return "No pages"
        if not self.subject.is_described:
            return NO_DETAILS
        return "None found" if self.having("different") else "Cannot tell"

    @property
    def answer(self) -> str:
        """The answer in plain sentences."""
        total = len(self.pages)
        matches, possible, unknown, _ = (len(self.having(verdict)) for verdict in VERDICTS)
        if self.problem:
            return f"This name could not be checked: {self.problem}"
        if not total:
            return "There are no pages for this name."
        if matches:
            verb = "is" if matches == 1 else "are"
            more = f" {possible:,} more may be." if possible else ""
            return f"{matches:,} of {counted(total, 'page')} {verb} about your person.{more}"
        if possible:
            return f"No page is surely about your person, but {possible:,} of {total:,} may be."
        if not self.subject.is_described:
            return "A name alone cannot tell your person from their namesakes."
        if unknown == total:
            return "These pages give too little to tell whether any is about your person."
        if unknown:
            unclear = f"{unknown:,} of {total:,} {'gives' if unknown == 1 else 'give'}"
            return f"None of these pages was found to be your person; {unclear} too little to tell."
        return "None of these pages is your person."

    def rows(self) -> list[dict[str, object]]:
        """One row for each page. A subject without pages has one too, so that none goes missing."""
        who = {"ref": self.subject.ref, "name": self.name, "found": self.found}
        return [who | self._row(page) for page in self.pages] or [who | dict.fromkeys(_COLUMNS)]

    def _row(self, page: PageVerdict) -> dict[str, object]:
        listing, check = self.listings[page.page], page.check
        values = (
            *(page.page, page.verdict, page.probability, listing.title, listing.url),
            *(reasons_in_words(page.reasons, effect) for effect in ("for", "against")),
            *((check.words, check.note) if check else ("", "")),
            listing.warning,
        )
        return dict(zip(_COLUMNS, values, strict=True))

    def to_frame(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.rows())


_COLUMNS = (
    *("page", "verdict", "probability", "title", "url"),
    *("reasons_for", "reasons_against", "checked", "note", "warning"),
)


def reasons_in_words(reasons: tuple[PageReason, ...], effect: str) -> str:
    """Those of one effect, for a cell of a table."""
    return " | ".join(reason.words for reason in reasons if reason.effect == effect)

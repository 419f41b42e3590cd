"""What the user has said about a search, as it is stored."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal

Kind = Literal[
    # From the Fix menus.
    "move",
    "take out",
    "unrelated",
    "merge",
    "split",
    "rename",
    # From Review: the answers about two groups, and the pages that moved in an answer's wake.
    "join",
    "part",
    "unsure",
    "follow",
    # About two bare pages, from a table or a program.
    "same",
    "different",
    # Whether a page is a subject's. These leave the people as they are.
    "confirm",
    "reject",
]
ANSWERS = ("join", "part", "unsure")
_PLACING = ("move", "take out", "unrelated", "split")
_JOINING = ("move", "merge", "join", "follow", "same")
_LEAVING = ("take out", "split", "part", "different")


@dataclass(frozen=True)
class Correction:
    """One act of the user's.

    Pages are named by id. A person is named by all the pages that the user saw under them, surest
    first, so that the act can be repeated exactly, and under any other algorithm.
    """

    kind: Kind
    pages: tuple[str, ...]
    joins: tuple[str, ...] = ()  # whom the pages belong with
    leaves: tuple[str, ...] = ()  # whom they do not
    label: str = ""  # at the time, of the person joined or else left; or the new label
    was: str = ""  # at the time, of the person merged, renamed or left by a move
    made: str = ""  # an ISO date, perhaps with the time
    number: int = 0  # its place in a saved history; 0 until it has been accepted into one
    _: KW_ONLY
    doubtful: tuple[str, ...] = ()  # pages above that came along, but that no one vouched for
    subject: str = ""  # the id of the subject for whom a page is confirmed or rejected
    note: str = ""
    who: str = ""

    @property
    def named(self) -> tuple[str, ...]:
        return self.pages + self.joins + self.leaves

    @property
    def is_whole(self) -> bool:
        """Whether it has the sides that its kind needs, and no others."""
        joins_fit = bool(self.joins) == (self.kind in _JOINING)
        may_leave_no_one = self.kind in ("move", "unrelated")
        leaves_fit = bool(self.leaves) == (self.kind in _LEAVING) or may_leave_no_one
        return bool(self.pages) and joins_fit and leaves_fit

    @property
    def pair(self) -> tuple[str, str]:
        """For an answer, the two pages that were asked about."""
        return self.pages[0], (self.joins or self.leaves)[0]

    @property
    def placed(self) -> tuple[str, ...]:
        """The pages that the user has themselves put where they are."""
        return self.pages if self.kind in _PLACING else ()

    def firm(self, pages: tuple[str, ...]) -> tuple[str, ...]:
        """Those of `pages` that the user vouched for."""
        doubtful = set(self.doubtful)
        return tuple(page for page in pages if page not in doubtful)


def same(page: str, other: str) -> Correction:
    return Correction("same", (page,), joins=(other,))


def different(page: str, other: str) -> Correction:
    return Correction("different", (page,), leaves=(other,))


def renamed(correction: Correction, names: Mapping[str, str]) -> Correction | None:
    """With its pages under other names, less those that have none; None if too few are left."""
    pages, joins, leaves, doubtful = (
        tuple(names[page] for page in side if page in names)
        for side in (correction.pages, correction.joins, correction.leaves, correction.doubtful)
    )
    left = replace(correction, pages=pages, joins=joins, leaves=leaves, doubtful=doubtful)
    # An answer is about the two pages that were shown, whatever came along with them.
    is_answer = correction.kind in ("join", "part")
    if not left.is_whole or (is_answer and not names.keys() >= {*correction.pair}):
        return None
    return left

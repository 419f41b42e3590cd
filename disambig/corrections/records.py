"""What the user has said about a search, and the constraints that follow from it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from disambig.decisions import Constraints

Kind = Literal[
    "same",
    "different",
    "unsure",
    "move",
    "take out",
    "unrelated",
    "merge",
    "split",
    "rename",
    "confirm",
    "reject",
]
_TAKE_PAGES_AWAY = ("move", "take out", "unrelated", "split")


@dataclass(frozen=True)
class Correction:
    """One act of the user's. Pages are named by id, and a person by their pages, surest first."""

    kind: Kind
    pages: tuple[str, ...]
    joins: tuple[str, ...] = ()  # whom the pages belong with
    leaves: tuple[str, ...] = ()  # whom they do not
    label: str = ""  # at the time, of the person joined or else left; or the new label
    was: str = ""  # at the time, of the person merged or renamed
    made: str = ""  # an ISO date, perhaps with the time
    number: int = 0  # its place in the workspace's history
    subject: str = ""  # the id of the subject for whom a page is confirmed or rejected
    note: str = ""
    who: str = ""

    @property
    def placed(self) -> tuple[str, ...]:
        """The pages that the user has themselves put where they are."""
        return self.pages if self.kind in _TAKE_PAGES_AWAY else ()


def same(page: str, other: str) -> Correction:
    return Correction("same", (page,), joins=(other,))


def different(page: str, other: str) -> Correction:
    return Correction("different", (page,), leaves=(other,))


class Link(NamedTuple):
    left: str
    right: str
    cause: Correction
    firm: bool = True  # or else it gives way to any link that it contradicts


class PairConstraints:
    """Corrections, oldest first, as pairs of pages that are together or apart.

    A person named in a correction is that person as they then stood. A page that the user later
    takes from them no longer speaks for them, so merging two people and then taking one page out
    is no contradiction.
    """

    def __init__(self, corrections: Sequence[Correction]) -> None:
        self.together: list[Link] = []
        self.apart: list[Link] = []
        self.unrelated = {p: c for c in corrections if c.kind == "unrelated" for p in c.pages}
        self._order = {id(correction): place for place, correction in enumerate(corrections)}
        taken_later: list[set[str]] = []
        for correction in reversed(corrections):
            self._add(correction, taken_later)
            if correction.placed:
                taken_later.insert(0, set(correction.placed))
        self._bundle, self._reached_by = self._walk()

    def _add(self, said: Correction, taken_later: Sequence[set[str]]) -> None:
        if not (said.joins or said.leaves):
            return
        first, *rest = _remaining(said.pages, taken_later)
        joins = _remaining(said.joins, taken_later)
        # Moving a page says nothing about the other pages of the person that it joins.
        tied = [*rest, *(joins if said.kind == "merge" else joins[:1])]
        self.together += [Link(first, page, said) for page in tied]
        firm = set(_remaining(said.leaves, taken_later))
        self.apart += [Link(first, page, said, page in firm) for page in said.leaves]

    def _walk(self) -> tuple[dict[str, str], dict[str, Link]]:
        """The first page of each tied page's bundle, and the link that leads back towards it."""
        links: dict[str, list[Link]] = defaultdict(list)
        for link in self.together:
            links[link.left].append(link)
            links[link.right].append(link._replace(left=link.right, right=link.left))
        bundle: dict[str, str] = {}
        reached_by: dict[str, Link] = {}
        for start in links:
            queue = [] if start in bundle else [start]
            bundle.setdefault(start, start)
            for page in queue:
                for link in links[page]:
                    if link.right not in bundle:
                        bundle[link.right], reached_by[link.right] = start, link
                        queue.append(link.right)
        return bundle, reached_by

    def _tied(self, link: Link) -> bool:
        return self._bundle.get(link.left, link.left) == self._bundle.get(link.right, link.right)

    def _way_back(self, page: str) -> Iterator[str]:
        while page in self._reached_by:
            yield page
            page = self._reached_by[page].left

    def conflict(self) -> list[Correction]:
        """Some corrections, oldest first, that cannot all be true; none if all can."""
        causes: list[Correction] = []
        for link in self.together:
            for page in self.unrelated.keys() & (link.left, link.right):
                causes = [link.cause, self.unrelated[page]]
        if broken := next((link for link in self.apart if link.firm and self._tied(link)), None):
            between = set(self._way_back(broken.left)) ^ set(self._way_back(broken.right))
            causes = [broken.cause, *(self._reached_by[page].cause for page in between)]
        by_place = {self._order[id(cause)]: cause for cause in causes}
        return [by_place[place] for place in sorted(by_place)]

    def pairs(self) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
        """The pairs of page ids that are together, and those that are apart."""
        together = (link[:2] for link in reversed(self.together))
        apart = (link[:2] for link in reversed(self.apart) if not self._tied(link))
        return list(dict.fromkeys(together)), list(dict.fromkeys(apart))

    def constraints(self, ids: Sequence[str]) -> Constraints:
        at = {page: position for position, page in enumerate(ids)}
        together, apart = (tuple((at[a], at[b]) for a, b in pairs) for pairs in self.pairs())
        return Constraints(together, apart, frozenset(at[page] for page in self.unrelated))


def _remaining(pages: Sequence[str], taken_later: Sequence[set[str]]) -> Sequence[str]:
    """Never none: to take the last page away is to take the correction back, which is asked."""
    for taken in taken_later:
        pages = [page for page in pages if page not in taken] or pages
    return pages


def consistent(corrections: Sequence[Correction]) -> tuple[list[Correction], list[Correction]]:
    """Those that can all be true, and the older ones that must wait for that.

    Each correction is checked when it is made, but pages can vanish from a file and come back.
    """
    kept, waiting = list(corrections), []
    while conflict := PairConstraints(kept).conflict():
        waiting.append(conflict[0])
        kept.remove(conflict[0])
    return kept, waiting


def renamed(correction: Correction, names: Mapping[str, str]) -> Correction | None:
    """With its pages under other names, less those that have none; None if too few are left."""
    pages, joins, leaves = (
        tuple(names[page] for page in side if page in names)
        for side in (correction.pages, correction.joins, correction.leaves)
    )
    lost_its_object = (correction.joins and not joins) or (correction.leaves and not leaves + joins)
    if not pages or lost_its_object:
        return None
    return replace(correction, pages=pages, joins=joins, leaves=leaves)

"""Keeps count of what a source gives, so that nothing can be dropped without a word."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from disambig.account import Account, Omission
from disambig.errors import InputError

OTHER_COLLECTION = "in another collection"
_NO_REASON = "nothing in it describes a page"


@dataclass
class Ledger:
    """A reader enters each file, sheet and row as it meets it, by its place.

    Whatever no page or name comes from in the end is reported, whether or not a reader gave a
    reason for it.
    """

    notes: list[str] = field(default_factory=list)  # what else the user should know
    _kinds: dict[str, str] = field(default_factory=dict)
    _containers: dict[str, str] = field(default_factory=dict)
    _reasons: dict[str, tuple[str, bool]] = field(default_factory=dict)
    _used: set[str] = field(default_factory=set)

    def give(self, kind: str, place: str, *, within: str = "") -> None:
        self._kinds[place] = kind
        if within:
            self._containers[place] = within

    def explain(self, place: str, reason: str, *, routine: bool = False) -> None:
        """Says why the thing at `place` is left out, if it is. The first reason stands."""
        self._reasons.setdefault(place, (reason, routine))

    def leave_out(self, kind: str, place: str, reason: str, *, routine: bool = False) -> None:
        self.give(kind, place)
        self.explain(place, reason, routine=routine)

    def leave_out_for(self, path: str, error: InputError) -> None:
        """Leaves out a file because of an error, whose message starts with the file's path."""
        problem = str(getattr(error, "problem", error)).removesuffix(".")
        if problem.startswith(f"{path} "):
            problem = "it" + problem.removeprefix(path)
        self.leave_out("file", path, problem)

    def pass_over(self, places: Iterable[str], reason: str, *, routine: bool = False) -> None:
        """Gives the reason also for the rows, sheets and files that hold them."""
        for place in places:
            while place:
                self.explain(place, reason, routine=routine)
                place = self._containers.get(place, "")

    def use(self, places: Iterable[str]) -> None:
        """A sheet or a file counts as used when any of its rows does."""
        for place in places:
            while place and place not in self._used:
                self._used.add(place)
                place = self._containers.get(place, "")

    def account(self) -> Account:
        left_out = []
        for place, kind in self._kinds.items():
            if place not in self._used:
                reason, routine = self._reasons.get(place, (_NO_REASON, False))
                left_out.append(Omission(kind=kind, place=place, reason=reason, routine=routine))
        used = Counter(kind for place, kind in self._kinds.items() if place in self._used)
        return Account(used=dict(used), left_out=tuple(left_out))

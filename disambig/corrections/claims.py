"""What corrections claim about pages, whichever algorithm groups them.

The one rule for contradictions stands here. A new correction that contradicts earlier ones is
refused. Once it has been accepted into a history, which the app asks about, it overrules them as
far as its own pages go, and they hold for the rest.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Set
from dataclasses import dataclass

from disambig.corrections.messages import Contradiction
from disambig.corrections.records import Correction

_UNITING = ("move", "merge", "join", "same", "split")


@dataclass(frozen=True, eq=False)
class _Link:
    """Two sides that are one person, or that are not. Later corrections take pages off them."""

    cause: Correction
    pages: set[str]
    others: set[str]


# For each page that must-links reach: the link, and the page that it was reached from.
_Paths = dict[str, tuple[_Link, str] | None]


class Claims:
    def __init__(self, corrections: Iterable[Correction] = ()) -> None:
        self.unrelated: dict[str, Correction] = {}
        self.placed: set[str] = set()
        self.label_of: dict[str, str] = {}  # by page: the user's label for its person
        self.renames: dict[str, Correction] = {}  # by label, of those still in use
        self._must_links: dict[str, list[_Link]] = defaultdict(list)  # by page
        self._cannot_links: dict[str, list[_Link]] = defaultdict(list)
        self._order: dict[int, int] = {}
        self._history: list[Correction] = []
        for correction in corrections:
            self.add(correction)

    def add(self, said: Correction) -> None:
        self._order[id(said)] = len(self._history)
        self._history.append(said)
        overruled: list[Correction] = []
        if said.placed:
            overruled += self._release(said)
        if said.kind in _UNITING:
            overruled += self._unite(said)
        if said.kind == "unrelated":
            self.unrelated |= dict.fromkeys(said.pages, said)
        elif said.leaves:
            overruled += self._separate(said)
        if said.kind == "rename":
            self._rename(said)
        if overruled and not said.number:
            places = sorted({self._order[id(one)] for one in (*overruled, said)})
            raise Contradiction([self._history[place] for place in places])

    def tied_to(self, pages: Iterable[str]) -> set[str]:
        """The pages, and all that must stay with them."""
        return set(self._paths(pages))

    def bundles(self, pages: Iterable[str]) -> Iterator[set[str]]:
        """The pages, in the groups that must stay together."""
        left = set(pages)
        while left:
            bundle = self.tied_to([next(iter(left))]) & left
            left -= bundle
            yield bundle

    def opposed_to(self, pages: Iterable[str]) -> set[str]:
        """The pages that the user has kept apart from any of these. Labels are not counted."""
        sides: dict[int, set[str]] = {}
        for page in pages:
            for link in self._cannot_links.get(page, ()):
                if page in link.pages:
                    sides[id(link.others)] = link.others
                elif page in link.others:
                    sides[id(link.pages)] = link.pages
        return set().union(*sides.values())

    def labels_on(self, pages: Iterable[str]) -> set[str]:
        return {self.label_of[page] for page in pages if page in self.label_of}

    def clash(self, pages: Collection[str], others: Collection[str]) -> bool:
        """Whether the two groups cannot be one person."""
        named_differently = len(self.labels_on([*pages, *others])) > 1
        return named_differently or not self.opposed_to(pages).isdisjoint(others)

    def is_free(self, page: str) -> bool:
        """Whether the user has left it to the program where this page goes."""
        spoken_for = page in self.placed or page in self.label_of
        return not spoken_for and len(self.tied_to([page])) == 1

    def _paths(self, starts: Iterable[str]) -> _Paths:
        paths: _Paths = dict.fromkeys(starts)
        queue, walked = list(paths), set()
        for page in queue:
            for link in self._must_links.get(page, ()):
                if link not in walked:
                    walked.add(link)
                    reached = sorted((link.pages | link.others).difference(paths))
                    paths |= dict.fromkeys(reached, (link, page))
                    queue += reached
        return paths

    def _release(self, said: Correction) -> Iterator[Correction]:
        """A page taken from a person no longer speaks for them, unless it was the last to."""
        placed = set(said.placed)
        self._keep_label_behind(said)
        self.placed |= placed
        for link in self._untie(placed):
            if bool(link.pages) != bool(link.others) and link.cause.joins:
                yield link.cause
        for page in said.placed:
            self.label_of.pop(page, None)
            if (mark := self.unrelated.pop(page, None)) and said.kind != "unrelated":
                yield mark
            for link in self._cannot_links.get(page, ()):
                if link.cause.placed and not link.others <= placed:
                    link.others.discard(page)

    def _keep_label_behind(self, said: Correction) -> None:
        """A label stays with the person who is left, even if they lose every page that bore it."""
        label = said.was if said.kind == "move" else said.label
        if label not in self.renames:
            return
        if not said.leaves:
            self._relabel(label, None)
        elif label not in self.labels_on(said.leaves):
            self.label_of |= dict.fromkeys(said.leaves, label)

    def _untie(self, pages: Set[str]) -> set[_Link]:
        """Take the pages off their must-links, and return those that still joined two sides."""
        links = {link for page in pages for link in self._must_links.pop(page, ())}
        whole = {link for link in links if link.pages and link.others}
        for link in links:
            link.pages.difference_update(pages)
            link.others.difference_update(pages)
        return whole

    def _unite(self, said: Correction) -> Iterator[Correction]:
        # Moving a page says nothing about the other pages of the person that it joins.
        vouched = said.pages if said.kind == "move" else said.firm(said.pages + said.joins)
        paths = self._paths(vouched) | dict.fromkeys(said.pages + said.joins)
        united = set(paths)
        for link in {link for page in united for link in self._cannot_links.get(page, ())}:
            left, right = link.pages & united, link.others & united
            if left and right:
                yield link.cause
                yield from (*_causes(paths, min(left)), *_causes(paths, min(right)))
                link.pages.difference_update(left)
                _enter(self._cannot_links, _Link(link.cause, left, link.others - right))
        yield from (self.unrelated.pop(page) for page in united & self.unrelated.keys())
        yield from self._share_label(said, united)
        if said.kind != "move":
            sides = set(said.firm(said.pages)), set(said.firm(said.joins))
            _enter(self._must_links, _Link(said, *sides))

    def _share_label(self, said: Correction, united: Set[str]) -> Iterator[Correction]:
        if said.kind == "move":
            if said.label in self.renames:
                self.label_of |= dict.fromkeys(said.pages, said.label)
            return
        borne = self.labels_on(united)
        if said.kind == "same":
            if len(borne) > 1:
                yield from (self.renames[label] for label in borne)
            labels = [self.label_of[p] for p in said.joins + said.pages if p in self.label_of]
            labels = labels[:1]
        else:
            seen = (said.label, said.was) if said.joins else ()
            labels = [label for label in dict.fromkeys(seen) if label in self.renames]
        if labels:
            for absorbed in labels[1:]:
                self._relabel(absorbed, labels[0])
            bearers = [*said.firm(said.pages + said.joins), *(united & self.label_of.keys())]
            self.label_of |= dict.fromkeys(bearers, labels[0])
        elif len(borne) > 1:  # strays of two named people, which the user saw as someone else's
            for page in united:
                self.label_of.pop(page, None)

    def _separate(self, said: Correction) -> Iterator[Correction]:
        pages, leaves = said.firm(said.pages), said.firm(said.leaves)
        paths = self._paths(pages)
        if tied := [page for page in leaves if page in paths]:
            yield from _causes(paths, tied[0])
            self._untie(set(pages))
        if said.kind == "part" and said.label in self.labels_on(said.leaves):
            for page in said.pages:
                self.label_of.pop(page, None)
        _enter(self._cannot_links, _Link(said, set(pages), set(leaves)))

    def _rename(self, said: Correction) -> None:
        if said.label != said.was:
            self._relabel(said.label, None)
            self._relabel(said.was, said.label)
        self.renames[said.label] = said
        self.label_of |= dict.fromkeys(self.tied_to(said.firm(said.pages)), said.label)

    def _relabel(self, old: str, new: str | None) -> None:
        """Retire a label. Its pages take the `new` one, if there is one."""
        if self.renames.pop(old, None):
            for page in [page for page, label in self.label_of.items() if label == old]:
                if new:
                    self.label_of[page] = new
                else:
                    del self.label_of[page]


def _enter(links: dict[str, list[_Link]], link: _Link) -> None:
    for page in link.pages | link.others:
        links[page].append(link)


def _causes(paths: _Paths, page: str) -> Iterator[Correction]:
    """The corrections that tie a page to where the paths start."""
    while step := paths[page]:
        link, page = step
        yield link.cause

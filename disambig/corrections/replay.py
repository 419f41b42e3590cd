"""Corrections made again, oldest first, on whatever people an algorithm has found.

On the people that the user saw, each correction does exactly what it says and nothing else. On
other people, such as another algorithm's or those with more pages, it changes as little as makes
it true.
"""

from collections.abc import Callable, Iterable, Sequence, Set

import numpy as np
from numpy.typing import NDArray

from disambig.corrections.claims import Claims
from disambig.corrections.cutting import followers
from disambig.corrections.records import Correction
from disambig.corrections.roll import Roll


class Replay:
    def __init__(
        self, roll: Roll, ids: Sequence[str], alike: Callable[[], NDArray[np.float32]]
    ) -> None:
        """`alike` gives the (pages, pages) likeness, and is called only if it is needed."""
        self.roll, self.claims = roll, Claims()
        self._ids, self._alike = ids, alike
        self._position = {page: position for position, page in enumerate(ids)}
        self._evicted: list[int] = []  # people cut off by the correction at hand, unasked
        self._edits = {
            "move": self._move,
            "follow": self._follow,
            "take out": self._take_out,
            "unrelated": self._set_aside,
            "split": self._split,
            "part": self._part,
            "different": self._part,
            "merge": self._join,
            "join": self._join,
            "same": self._join_pair,
            "rename": self._rename,
        }

    def apply(self, said: Correction) -> None:
        self.claims.add(said)
        if said.kind not in self._edits:
            return
        roll = self.roll
        touched, first_new = roll.holders(said.named), len(roll.pages)
        sizes = [len(roll.pages[person]) for person in touched]
        sources = roll.holders(said.placed)
        self._edits[said.kind](said)
        shrunk = [p for p, size in zip(touched, sizes, strict=True) if len(roll.pages[p]) < size]
        self._settle_labels(said, {*shrunk, *sources})
        while self._evicted:
            self._send_home(self._evicted.pop(), said)
        for person in (*shrunk, *range(first_new, len(roll.pages))):
            # A page about several people needs no person of its own.
            if len(roll.pages[person]) == 1 and not roll.own(person) and not roll.label(person):
                roll.remove(roll.pages[person], person)

    def _target(self, said: Correction) -> int:
        return self.roll.labelled.get(said.label, self.roll.holders(said.joins)[0])

    def _move(self, said: Correction) -> None:
        roll, target = self.roll, self._target(said)
        sources = [one for one in roll.holders(said.pages) if self._is_left(one, said)]
        roll.transfer(said.pages, target)
        for source in set(sources) - {target}:
            roll.remove(said.pages, source)
        self._evict(target, core=set(said.pages), kin=said.joins)

    def _is_left(self, person: int, said: Correction) -> bool:
        pages = self.roll.pages[person]
        return not pages.isdisjoint(said.leaves) if said.leaves else pages == set(said.pages)

    def _follow(self, said: Correction) -> None:
        target = self._target(said)
        for page in said.pages:
            may_move = self.claims.is_free(page) and not self.roll.is_shared(page)
            if may_move and not self.claims.clash([page], self.roll.own(target)):
                self.roll.transfer([page], target)

    def _take_out(self, said: Correction) -> None:
        roll = self.roll
        for source in roll.holders(said.pages):
            if not roll.pages[source].isdisjoint(said.leaves):
                roll.found(roll.pages[source].intersection(said.pages))
                roll.remove(said.pages, source)

    def _set_aside(self, said: Correction) -> None:
        for page in said.pages:
            for source in self.roll.holders([page]):
                self.roll.remove([page], source)
            self.roll.found([page])

    def _split(self, said: Correction) -> None:
        self._part(said)
        self._gather(said, self.roll.holders(said.pages)[0], along=[])

    def _part(self, said: Correction) -> None:
        pages, leaves = set(said.firm(said.pages)), set(said.firm(said.leaves))
        for person in self.roll.holders(pages):
            held = self.roll.pages[person]
            if not held.isdisjoint(leaves):
                going = self.claims.tied_to(pages) & held
                staying = self.claims.tied_to(leaves) & held - going
                self._cut(person, staying, going, staying_kin=said.leaves, going_kin=said.pages)

    def _join(self, said: Correction) -> None:
        roll, named = self.roll, set(said.named)
        holders, sides = roll.holders(named), (set(said.pages), set(said.joins))
        along = [one for one in holders if roll.pages[one] in sides or roll.is_mostly(one, named)]
        labels = [label for label in (said.label, said.was) if label in roll.labelled]
        target = roll.labelled[labels[0]] if labels else (along or holders)[0]
        if len(set(labels)) > 1:
            along.insert(0, roll.labelled.pop(labels[1]))
        self._gather(said, target, along)

    def _join_pair(self, said: Correction) -> None:
        """Two pages bring their people along, unless they are about several."""
        roll, pair = self.roll, said.joins + said.pages
        holders = roll.holders(pair)
        if roll.pages[holders[0]].issuperset(pair):
            return
        along = roll.holders(page for page in pair if not roll.is_shared(page))
        along.sort(key=lambda one: (not roll.label(one), -len(roll.pages[one])))
        self._gather(said, (along or holders)[0], along)

    def _gather(self, said: Correction, target: int, along: Iterable[int]) -> None:
        """Bring the firm pages to `target`, and the people `along` whole where nothing forbids."""
        roll, core = self.roll, self.claims.tied_to(said.firm(said.pages + said.joins))
        for person in along:
            is_someone_else = person == target or roll.label(person)
            if not is_someone_else and not self._clash(person, roll.pages[target] | core):
                roll.absorb(person, target)
        roll.transfer(core, target)
        self._evict(target, core=core, kin=said.pages + said.joins)

    def _rename(self, said: Correction) -> None:
        if said.was in self.roll.labelled:
            self.roll.labelled[said.label] = self.roll.labelled.pop(said.was)
        else:
            self.roll.labelled.pop(said.label, None)
        self._place_label(said.label, said.pages)

    def _place_label(self, label: str, pages: Sequence[str]) -> None:
        """Part the label's pages from other labels', and give it to a person if none has it."""
        roll, bearers = self.roll, self._bearers(label)
        for person in roll.holders(pages):
            self._evict(person, core=roll.own(person) & bearers)
        if label in roll.labelled:
            return
        unnamed = [person for person in roll.holders(pages) if not roll.label(person)]
        if not unnamed:  # the pages are all under people who bear other labels
            going = self.claims.tied_to(pages)
            sources = roll.holders(going)
            unnamed = [roll.found(going)]
            for source in sources:
                roll.remove(going & bearers, source)
        roll.labelled[label] = unnamed[0]

    def _settle_labels(self, said: Correction, losers: Set[int]) -> None:
        """Drop retired labels, and move one whose person has lost all the pages that bear it."""
        roll = self.roll
        for label, person in list(roll.labelled.items()):
            if label not in self.claims.renames or not roll.pages[person]:
                del roll.labelled[label]
            elif person in losers:
                bearers = self._bearers(label)
                if bearers and bearers.isdisjoint(roll.pages[person]):
                    del roll.labelled[label]
        just_borne = self.claims.labels_on(said.named)
        for label in self.claims.renames:
            is_due = label in just_borne or label not in roll.labelled
            if is_due and (bearers := self._bearers(label)):
                self._place_label(label, sorted(bearers))

    def _bearers(self, label: str) -> set[str]:
        return {page for page, borne in self.claims.label_of.items() if borne == label}

    def _clash(self, person: int, pages: Set[str]) -> bool:
        """A page about several people may bear the label of any of them."""
        held = self.roll.pages[person]
        own = [page for page in held | pages if not self.roll.is_shared(page)]
        named_differently = len(self.claims.labels_on(own)) > 1
        return named_differently or not self.claims.opposed_to(held).isdisjoint(pages)

    def _evict(self, person: int, *, core: Set[str], kin: Iterable[str] = ()) -> None:
        """Cut from a person the pages that may not be with the `core`, which is surely right."""
        roll, claims = self.roll, self.claims
        own, held = roll.own(person), roll.pages[person]
        opposed = claims.opposed_to(core)
        if labels := claims.labels_on(own & core):
            opposed |= {page for page in own if not claims.labels_on([page]) <= labels}
        staying = claims.tied_to(core) & held
        if going := claims.tied_to(opposed & held) & held - staying:
            self._evicted.append(self._cut(person, staying, going, staying_kin=kin))

    def _cut(
        self,
        person: int,
        staying: set[str],
        going: set[str],
        *,
        staying_kin: Iterable[str] = (),
        going_kin: Iterable[str] = (),
    ) -> int:
        """Make two people of one, and return the new one. The user saw `kin` with each side."""
        roll, claims = self.roll, self.claims
        held = roll.pages[person]
        free = roll.own(person) - staying - going
        for side, kin in ((staying, staying_kin), (going, going_kin)):
            side |= claims.tied_to(free.intersection(kin)) & free
            free -= side
        for side in (staying, going):
            labels = claims.labels_on(side)
            side |= claims.tied_to(p for p in free if claims.label_of.get(p) in labels) & free
            free -= side
        going |= self._followers(free, staying, going)
        going = claims.tied_to(going) & held - staying  # a tied page may be about several people
        # The label, or else the number, stays with the side that has the better right to it.
        bearers = self._bearers(label) if (label := roll.label(person)) else held
        if len(going & bearers) > len(bearers & held - going):
            going = held - going
        roll.remove(going, person)
        return roll.found(going)

    def _followers(self, free: Set[str], staying: Set[str], going: Set[str]) -> set[str]:
        if not (free and staying and going):
            return set()

        def positions(pages: Iterable[str]) -> tuple[int, ...]:
            return tuple(sorted(self._position[page] for page in pages))

        bundles = sorted(map(positions, self.claims.bundles(free)))
        following = followers(
            self._alike(), bundles, staying=positions(staying), leaving=positions(going)
        )
        return {self._ids[position] for position in following}

    def _send_home(self, person: int, said: Correction) -> None:
        """Pages cut from a stranger go to their own person, if the user has shown who that is."""
        roll, pages = self.roll, self.roll.pages[person]
        if roll.label(person) or not pages:
            return
        homes = [roll.labelled.get(label) for label in self.claims.labels_on(roll.own(person))]
        if said.kind == "move" and not pages.isdisjoint(said.leaves):
            homes.append(roll.holders(said.leaves)[0])
        for home in homes:
            if home is not None and home != person and not self._clash(home, pages):
                roll.absorb(person, home)
                return

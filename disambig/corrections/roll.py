"""The people of one search while corrections are made to them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Set


class Roll:
    """People are known by their place in a list that only grows, so that no correction renumbers
    anyone else. One who has lost every page stays in it, empty.
    """

    def __init__(self, clusters: Iterable[Iterable[str]]) -> None:
        self.pages: list[set[str]] = []
        self.first_pages: list[frozenset[str]] = []  # what each person began with
        self.labelled: dict[str, int] = {}  # the user's labels
        self.changed: dict[int, None] = {}  # whose pages have changed, the latest last
        self._under: dict[str, set[int]] = defaultdict(set)
        for cluster in clusters:
            self.found(cluster)
        self.changed.clear()

    def found(self, pages: Iterable[str]) -> int:
        """Add a person. The pages stay under anyone else that they are under."""
        self.first_pages.append(frozenset(pages))
        self.pages.append(set())
        self.put(self.first_pages[-1], len(self.pages) - 1)
        return len(self.pages) - 1

    def put(self, pages: Iterable[str], person: int) -> None:
        for page in set(pages) - self.pages[person]:
            self.pages[person].add(page)
            self._under[page].add(person)
            self.changed[person] = self.changed.pop(person, None)

    def remove(self, pages: Iterable[str], person: int) -> None:
        for page in self.pages[person].intersection(pages):
            self.pages[person].remove(page)
            self._under[page].remove(person)
            self.changed[person] = self.changed.pop(person, None)

    def transfer(self, pages: Iterable[str], person: int) -> None:
        """Put pages under `person` instead. One that is about several people keeps the others."""
        for page in set(pages) - self.pages[person]:
            if not self.is_shared(page):
                self.remove([page], *self._under[page])
            self.put([page], person)

    def absorb(self, gone: int, person: int) -> None:
        self.put(self.pages[gone], person)
        self.remove(self.pages[gone], gone)

    def is_shared(self, page: str) -> bool:
        return len(self._under[page]) > 1

    def own(self, person: int) -> set[str]:
        """Their pages that are under no one else."""
        return {page for page in self.pages[person] if not self.is_shared(page)}

    def holders(self, pages: Iterable[str]) -> list[int]:
        """Who holds any of these pages: the most first, and of equals the smallest."""
        held = Counter(person for page in pages for person in self._under[page])
        return sorted(held, key=lambda person: (-held[person], len(self.pages[person]), person))

    def label(self, person: int) -> str:
        """The user's label for them, if they have one."""
        return next((label for label, one in self.labelled.items() if one == person), "")

    def is_mostly(self, person: int, pages: Set[str]) -> bool:
        """Whether at least half of their own pages are among these."""
        own = self.own(person)
        return 0 < len(own) <= 2 * len(own & pages)

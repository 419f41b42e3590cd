"""Who is who: people keep their number and label while their pages change."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count

from disambig.config import Config, from_toml
from disambig.decisions import Group
from disambig.errors import InputError
from disambig.features.corpus import Corpus
from disambig.profiles.labels import label_people
from disambig.records import fold

Pages = tuple[str, ...]

# A label gives way to a new one that the person's pages bear out this much more often.
_CLEARLY_BETTER = 1.3
_SHORTEST_TELLING_WORD = 4


@dataclass(frozen=True)
class Known:
    """Someone who has been shown. The absent are remembered, so that undo brings them back."""

    number: int
    label: str  # the app's own, not the user's; empty if they never needed one
    pages: Pages
    present: bool = True


# The people as they stood when pages were last added, by the settings of the time, in TOML.
Rosters = Mapping[str, Sequence[Known]]


def roster_for(rosters: Rosters, config: Config) -> Sequence[Known]:
    """The roster of these settings, or else the latest."""
    for toml, roster in rosters.items():
        # Read rather than compared as text, since a later version may have more settings.
        with suppress(InputError, ValueError):
            if from_toml(toml) == config:
                return roster
    return next(reversed(list(rosters.values())), ())


def match(clusters: Sequence[Collection[str]], groups: Sequence[Collection[str]]) -> dict[int, int]:
    """Each cluster's group, one to one: the largest overlaps first, and of equals the closest."""
    places = defaultdict(list)
    for number, pages in enumerate(clusters):
        for page in pages:
            places[page].append(number)
    overlaps = Counter((c, g) for g, pages in enumerate(groups) for p in pages for c in places[p])

    def rank(pair: tuple[int, int]) -> tuple[int, ...]:
        cluster, group = pair
        return -overlaps[pair], len(groups[group]), group, cluster

    matches: dict[int, int] = {}
    taken = set()
    for cluster, group in sorted(overlaps, key=rank):
        if cluster not in matches and group not in taken:
            matches[cluster] = group
            taken.add(group)
    return matches


def identify(
    found: Sequence[Pages], created: Sequence[Pages], roster: Sequence[Known]
) -> list[Known]:
    """One for each person that the algorithm `found`, then for each that a correction `created`.

    Those who are not on the `roster` take the next numbers. The created choose last and in turn,
    so that a new correction renumbers no one.
    """
    left = sorted(roster, key=lambda one: (not one.present, one.number))
    numbers = count(max((one.number for one in roster), default=0) + 1)
    people = []
    for clusters in (found, *([pages] for pages in created)):
        matches = match(clusters, [one.pages for one in left])
        people += [
            left[matches[place]] if place in matches else Known(next(numbers), "", pages)
            for place, pages in enumerate(clusters)
        ]
        matched = set(matches.values())
        left = [one for place, one in enumerate(left) if place not in matched]
    return people


@dataclass(frozen=True)
class Labeller:
    corpus: Corpus
    found: Sequence[Group]  # the algorithm's clusters, which say what pages are about several
    describes: bool = True  # If not, every label is empty, and no facts are read for one.

    def fresh(self, people: Sequence[Pages], taken: Iterable[str] = ()) -> list[str]:
        if not (people and self.describes):
            return [""] * len(people)
        position = {page: place for place, page in enumerate(self.corpus.ids)}
        clusters = [tuple(position[page] for page in pages) for pages in people]
        return label_people(self.corpus, clusters, taken, among=self.found)

    def updated(self, people: Sequence[tuple[Known, Pages]], taken: Iterable[str]) -> list[Known]:
        """People with the pages that they have now, and a label that suits those.

        Of those who need a new label, the earlier choose first.
        """
        needing = {one.number: pages for one, pages in people if not self._suits(one, pages)}
        labels = dict(zip(needing, self.fresh(list(needing.values()), taken), strict=True))
        return [
            replace(one, label=labels.get(one.number, one.label), pages=pages, present=True)
            for one, pages in people
        ]

    def _suits(self, person: Known, pages: Pages) -> bool:
        """Whether their label, quoted from their earlier pages, is about as good as a new one."""
        if not person.label or set(pages) == set(person.pages):
            return bool(person.label)
        (rival,) = self.fresh([pages])
        if rival == person.label:
            return True
        has_doubled = len(pages) >= 2 * len(person.pages)
        return not has_doubled and _holds(self.corpus, person.label, pages, rival)


def _holds(corpus: Corpus, label: str, pages: Pages, rival: str) -> bool:
    """Whether the pages bear out every word of `label`, and `rival` not clearly better."""
    wanted = set(pages)
    texts = [
        fold(f"{document.text} {listing.url}")
        for listing, document in zip(corpus.listings, corpus.documents, strict=True)
        if listing.id in wanted
    ]

    def pages_with_each_word(phrase: str) -> list[int]:
        words = set(re.findall(r"\w+", fold(phrase)))
        telling = {word for word in words if len(word) >= _SHORTEST_TELLING_WORD} or words
        return [sum(word in text for text in texts) for word in telling]

    own = pages_with_each_word(label)
    return all(own) and sum(pages_with_each_word(rival)) <= _CLEARLY_BETTER * sum(own)

"""More labelled searches from the few there are: other selections, mixtures and look-alikes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.linalg import block_diag

from disambig.algorithms.evidence.bags import Array, Bag, Items, summed
from disambig.algorithms.evidence.traits import Traits

Random = np.random.Generator

_TRADE_PEOPLE, _TRADE_PAGES = 3, 8
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)  # Multiplying by this scatters the bits of a code.


@dataclass(frozen=True, eq=False)
class Labelled:
    """Some pages, and whom each is about."""

    traits: Traits
    members: Array  # (people, pages)

    def take(self, pages: Array) -> "Labelled":
        members = self.members[:, pages]
        return Labelled(self.traits.take(pages), members[members.any(axis=1)])

    def changed(self, parts: Mapping[str, Bag | Array]) -> "Labelled":
        return Labelled(Traits(self.traits.pages, {**self.traits.parts, **parts}), self.members)

    def people(self) -> list[Array]:
        """For each person, the pages that are about nobody else."""
        sole = self.members & (self.members.sum(axis=0) == 1)
        return [np.flatnonzero(own) for own in sole if own.any()]


def stacked(parts: Sequence[Labelled]) -> Labelled:
    """The pages of several searches as those of one name. No person is in two of the parts."""
    merged: dict[str, Bag | Array] = {}
    for key, first in parts[0].traits.parts.items():
        if isinstance(first, Bag):
            merged[key] = _stacked_bags([part.traits.bag(key) for part in parts])
        else:
            merged[key] = np.concatenate([part.traits.array(key) for part in parts])
    members = block_diag(*(part.members for part in parts)).astype(bool)
    return Labelled(Traits(members.shape[1], merged), members)


def _stacked_bags(bags: Sequence[Bag]) -> Bag:
    cells = [bag.items.take(bag.item) for bag in bags]
    codes = np.concatenate([one.code for one in cells])
    code, first, item = np.unique(codes, return_index=True, return_inverse=True)
    starts = np.cumsum([0, *(bag.pages for bag in bags)])
    return Bag(
        pages=int(starts[-1]),
        items=Items(
            code=code,
            rarity=np.concatenate([one.rarity for one in cells])[first],
            proper=np.concatenate([one.proper for one in cells])[first],
        ),
        page=np.concatenate([bag.page + start for bag, start in zip(bags, starts, strict=False)]),
        item=item,
        count=np.concatenate([bag.count for bag in bags]),
    )


def _log_uniform(low: int, high: int, random: Random) -> int:
    return round(np.exp(random.uniform(np.log(low), np.log(high))))


def some_pages(search: Labelled, random: Random, *, count: int = 0) -> Labelled:
    """Labelled pages drawn at random: by default a few, as someone might paste them."""
    labelled = random.permutation(np.flatnonzero(search.members.any(axis=0)))
    return search.take(labelled[: count or _log_uniform(3, 16, random)])


def without_meaning(search: Labelled) -> Labelled:
    """As if no language model could be had."""
    parts = ("meaning", "roll call")
    return search.changed({part: np.zeros_like(search.traits.array(part)) for part in parts})


def anonymous(search: Labelled) -> Labelled:
    """Made-up namesakes teach caution whatever the name, so theirs counts as not known."""
    return search.changed({"commonness": np.zeros(search.traits.pages)})


def best_known(search: Labelled, random: Random) -> Labelled:
    """Some pages of the person who has most."""
    return search.take(random.permutation(max(search.people(), key=len))[:_TRADE_PAGES])


def same_trade(searches: Sequence[Labelled]) -> list[list[int]]:
    """For each search, itself and those whose best-known people are most like its own."""
    people = stacked([search.take(max(search.people(), key=len)) for search in searches])
    words = people.traits.bag("near words")
    members = people.members / people.members.sum(axis=1, keepdims=True)
    alike = members @ words.cosine(words.damped * words.rarity) @ members.T
    np.fill_diagonal(alike, np.inf)
    nearest: list[list[int]] = np.argsort(-alike, axis=1)[:, :_TRADE_PEOPLE].tolist()
    return nearest


def mixture(searches: Sequence[Labelled], random: Random, *, short: bool) -> Labelled:
    """Some pages of some people of several names, as if they all had one name."""
    people = [(number, own) for number, search in enumerate(searches) for own in search.people()]
    # People with several pages are few and teach most, so they are drawn more readily.
    odds = np.array([min(len(own), 10) for _, own in people]) ** random.uniform(0.5, 2)
    wanted, most = _log_uniform(2, 30, random), _log_uniform(4, 30, random)
    if short:
        wanted, most = int(random.integers(2, 9)), int(random.integers(1, 5))
    chosen: dict[int, list[int]] = {}
    for person in random.choice(len(people), min(wanted, len(people)), False, odds / odds.sum()):
        number, own = people[person]
        count = random.integers(most // 4, most) + 1
        chosen.setdefault(number, []).extend(random.permutation(own)[:count])
    return stacked([searches[number].take(np.array(pages)) for number, pages in chosen.items()])


def with_page_about_two(search: Labelled, random: Random) -> Labelled:
    """One more page joins two people's pages end to end. It must not chain those people."""
    people = search.people()
    if len(people) < 2:
        return search
    chosen = random.permutation(len(people))[:2]
    pages = np.array([random.choice(people[person]) for person in chosen])
    two = search.traits.take(pages)
    parts: dict[str, Bag | Array] = {}
    for key, part in two.parts.items():
        if isinstance(part, Bag):
            first = np.zeros_like(part.page)
            parts[key] = summed(1, part.items, page=first, item=part.item, count=part.count)
        else:
            parts[key] = np.zeros_like(part[:1]) if part.dtype == np.uint64 else part[:1]
    meaning = two.array("meaning").sum(axis=0, keepdims=True)
    parts["meaning"] = meaning / (np.linalg.norm(meaning) or 1)
    traits = stacked([search, Labelled(Traits(1, parts), np.ones((1, 1), bool))]).traits
    return Labelled(traits, np.c_[search.members, search.members[:, pages].any(axis=1)])


def with_look_alike(search: Labelled, random: Random) -> Labelled:
    """Some of one person's pages become a stranger's who does the same things elsewhere.

    Those pages keep their subject and their plain words, and get other proper names.
    """
    people = [own for own in search.people() if len(own) > 1]
    if not people:
        return search
    sizes = np.array([len(own) for own in people])
    own = random.permutation(people[random.choice(len(people), p=sizes / sizes.sum())])
    moved = own[: random.integers(1, len(own) // 2 + 1)]
    stranger = search.take(moved)
    salt, changed = random.integers(2**62, dtype=np.uint64), random.uniform(0.7, 1)
    parts: dict[str, Bag | Array] = {}
    for key, part in stranger.traits.parts.items():
        if isinstance(part, Bag):
            code = part.items.code
            # Which names change depends on the name alone, so that the bags agree.
            luck = ((code ^ salt) * _GOLDEN >> np.uint64(48)) / 2**16
            code = np.where(part.items.proper & (luck < changed), code ^ salt, code)
            parts[key] = replace(part, items=replace(part.items, code=code))
        elif part.dtype == np.uint64:  # The codes of addresses and sites.
            parts[key] = np.where(part == 0, part, part ^ salt)
    parts["life"] = np.fromiter(((),) * len(moved), object)
    rest = search.take(np.setdiff1d(np.arange(search.traits.pages), moved))
    return stacked([rest, stranger.changed(parts)])

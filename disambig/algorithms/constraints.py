"""The one step by which every algorithm honours the user's corrections.

It changes the answer as little as it can: a cluster is cut only where it holds pages that must be
apart, and clusters are joined only where they share pages that must be together.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from disambig.decisions import (
    Constraints,
    Evidence,
    Group,
    Grouping,
    Outcome,
    Rule,
    Stage,
    singletons,
)
from disambig.features.corpus import Corpus
from disambig.features.pages import words_of
from disambig.features.similarity import Vectors
from disambig.features.weighting import weigh


class Bundles:
    """Pages that must stay together, each bundle named by its first page."""

    def __init__(self, count: int, constraints: Constraints) -> None:
        self.of = list(range(count))
        self.pages = {page: [page] for page in range(count)}
        for left, right in constraints.together:
            kept, gone = sorted((self.of[left], self.of[right]))
            if kept != gone:
                for page in self.pages[gone]:
                    self.of[page] = kept
                self.pages[kept] += self.pages.pop(gone)
        self.opposed: dict[int, set[int]] = defaultdict(set)
        for left, right in constraints.apart:
            self.opposed[self.of[left]].add(self.of[right])
            self.opposed[self.of[right]].add(self.of[left])

    def is_free(self, page: int) -> bool:
        return len(self.pages[self.of[page]]) == 1 and not self.opposed[page]

    def clash(self, pages: Iterable[int], others: Iterable[int]) -> bool:
        theirs = {self.of[page] for page in others}
        return any(not self.opposed[b].isdisjoint(theirs) for b in {self.of[p] for p in pages})


def likeness(corpus: Corpus, grouping: Grouping) -> NDArray[np.float32]:
    """(pages, pages): the algorithm's own probabilities, or else the similarity of the words."""
    if grouping.probability is not None:
        return grouping.probability

    def by_words() -> NDArray[np.float32]:
        vectors = Vectors(weigh(words_of(corpus).counts, "tfidf"), "cosine", 1, None)
        return vectors.compare()[0].astype(np.float32)

    return corpus.remember("likeness", by_words)


def honour(
    corpus: Corpus, grouping: Grouping, constraints: Constraints, moved: Set[int] = frozenset()
) -> Grouping:
    """An algorithm's answer, changed to meet constraints that do not contradict each other.

    Pages that must be together bring their people together, unless they were merely `moved`.
    """
    if constraints == Constraints():
        return grouping
    before = grouping.clusters
    if grouping.regroup:
        grouping = grouping.regroup(constraints)
    bundles = Bundles(len(corpus), constraints)
    alike = partial(likeness, corpus, grouping)
    places = Counter(page for cluster in grouping.clusters for page in cluster)
    pieces: list[set[int]] = []
    for cluster in grouping.clusters:
        pages = [page for page in cluster if page not in constraints.unrelated]
        if bundles.clash(pages, pages):
            # A page about two people resembles many, and stays with the larger part.
            shared = {page for page in pages if places[page] > 1 and bundles.is_free(page)}
            parts = _cut([page for page in pages if page not in shared], bundles, alike())
            max(parts, key=len).update(shared)
            pieces += parts
        else:
            pieces.append(set(pages))
    _join(pieces, bundles, moved, alike)
    clusters = sorted(_without_repeats(pieces) + [(page,) for page in constraints.unrelated])
    stage = _record(len(corpus), constraints, before, clusters)
    return replace(grouping, clusters=clusters, stages=(*grouping.stages, stage), regroup=None)


def _cut(pages: Sequence[int], bundles: Bundles, alike: NDArray[np.float32]) -> list[set[int]]:
    """Opposed bundles seed the parts; the rest follow their closest page, the surest first."""
    members: dict[int, list[int]] = defaultdict(list)
    for page in pages:
        members[bundles.of[page]].append(page)
    opposed = {bundle: members.keys() & bundles.opposed[bundle] for bundle in members}
    parts: list[set[int]] = []
    barred: list[set[int]] = []
    part_of = np.full(len(alike), -1)
    for seed in sorted(filter(opposed.get, members), key=lambda bundle: len(opposed[bundle])):
        allowed = [part for part in range(len(parts)) if seed not in barred[part]]
        if len(allowed) > 1:
            closeness = np.where(np.isin(part_of, allowed), alike[members[seed]].max(axis=0), -1)
            allowed = [int(part_of[closeness.argmax()])]
        if not allowed:
            allowed = [len(parts)]
            parts.append(set())
            barred.append(set())
        parts[allowed[0]].update(members[seed])
        barred[allowed[0]] |= opposed[seed]
        part_of[members[seed]] = allowed[0]

    free = np.array([page for page in pages if part_of[page] < 0], int)
    # Larger parts first, so that a page like none of them stays with the crowd.
    seeds = np.array([page for part in sorted(parts, key=len, reverse=True) for page in part])
    to_seeds = alike[np.ix_(free, seeds)]
    reach, target = to_seeds.max(axis=1), part_of[seeds[to_seeds.argmax(axis=1)]]
    while (waiting := part_of[free] < 0).any():
        best = int(np.argmax(np.where(waiting, reach, -np.inf)))
        joining, part = members[bundles.of[free[best]]], target[best]
        parts[part].update(joining)
        part_of[joining] = part
        offered = alike[joining].max(axis=0)[free]
        target[offered > reach] = part
        reach = np.maximum(reach, offered)
    return parts


def _join(
    pieces: list[set[int]],
    bundles: Bundles,
    moved: Set[int],
    alike: Callable[[], NDArray[np.float32]],
) -> None:
    """Bring each bundle into one piece, with the rest of its pieces where that is allowed."""
    for bundle in (set(pages) for pages in bundles.pages.values() if len(pages) > 1):
        staying = bundle - moved
        holding = [piece for piece in pieces if not piece.isdisjoint(bundle)]
        home, *others = sorted(holding, key=lambda piece: (-len(piece & staying), -len(piece)))
        for piece in others:
            # A page under two people is already home, and must not make one person of them.
            if not (strays := (piece & bundle) - home):
                continue
            if strays <= moved or bundles.clash(piece, home):
                free = [page for page in piece if bundles.is_free(page)]
                strays |= _followers(free, sorted(piece), strays, alike()) if free else set()
            else:
                strays = set(piece)
            home |= strays
            piece -= strays


def _followers(
    free: list[int], piece: list[int], leaving: set[int], alike: NDArray[np.float32]
) -> set[int]:
    """The free pages whose closest page in the piece is leaving it."""
    closeness = np.where(np.equal.outer(free, piece), -1, alike[np.ix_(free, piece)])
    goes = np.isin(piece, list(leaving))
    closer = closeness[:, goes].max(axis=1) > closeness[:, ~goes].max(axis=1).clip(0)
    return set(np.array(free)[closer].tolist())


def _without_repeats(pieces: Sequence[set[int]]) -> list[Group]:
    """A page cut from one of its two people needs no cluster of its own."""
    clusters = {tuple(sorted(piece)) for piece in pieces if piece}
    places = Counter(page for cluster in clusters for page in cluster)
    return [cluster for cluster in clusters if len(cluster) > 1 or places[cluster[0]] == 1]


def _record(
    count: int, constraints: Constraints, before: Sequence[Group], after: Sequence[Group]
) -> Stage:
    pairs = np.sort(np.array(constraints.together + constraints.apart, np.int32).reshape(-1, 2))
    same = np.arange(len(pairs)) < len(constraints.together)
    cluster_of = np.zeros(count, int)
    for number, cluster in enumerate(before):
        cluster_of[list(cluster)] = number
    agreed = cluster_of[pairs[:, 0]] == cluster_of[pairs[:, 1]]
    outcome = np.select([~same, agreed], [Outcome.BLOCKED, Outcome.AGREED], Outcome.JOINED)
    said = Evidence("you said that they are the same person", 1, "clue")
    return Stage(
        "corrections",
        "Your corrections",
        "your answer",
        singletons(count),
        pairs[:, 0],
        pairs[:, 1],
        same.astype(np.float32),
        np.full(len(pairs), 0.5, np.float32),
        outcome.astype(np.int8),
        np.where(same, Rule.NONE, Rule.CORRECTION).astype(np.int8),
        after,
        lambda row: [said] if same[row] else [],
    )

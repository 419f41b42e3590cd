"""The review queue: which pair of pages to ask about next.

Each possible change, joining two people or cutting a branch off one, is worth its chance of being
right times the B-Cubed that it would gain. The best is asked about through one page of each side.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform

from disambig.corrections.claims import Claims
from disambig.corrections.records import Correction
from disambig.corrections.revision import Matrix, revised
from disambig.decisions import Group
from disambig.features.corpus import Corpus

Floats = NDArray[np.floating]
Pages = NDArray[np.intp]

# These were chosen with `benchmarks/review_curve.py`.
# What a "no" across one person costs if only the page that was shown is a stranger's, and its
# whole branch is cut off with it; as a share of the pages at stake.
_FALSE_CUT = 0.3
_TELLING = 0.5  # how far a page is chosen for showing the doubt, beside being typical of its side
_NAMELESS = 0.15  # the chance that a reader can place a page that never names the person
_UNSURE = 0.7  # the chance that it was this page of the two that could not be placed
_CONTAGION = 0.3  # that a page about the same thing cannot be placed either
_CANDIDATES = 30
_NEARLY_CERTAIN = 0.999  # only what the user has tied is certain
_WORTH_ASKING = 0.02  # in pages


@dataclass(frozen=True, kw_only=True)
class ReviewQuestion:
    """Two groups of page ids. The first page of each is shown, and speaks for the rest."""

    left: tuple[str, ...]
    right: tuple[str, ...]
    together: bool  # whether they are under one person now

    @property
    def pair(self) -> tuple[str, str]:
        return self.left[0], self.right[0]


@dataclass(frozen=True, eq=False, kw_only=True)
class _Change:
    gain: float  # expected, in pages
    left: Pages
    right: Pages
    cuts: bool


def next_question(
    corpus: Corpus, clusters: Sequence[Group], probability: Matrix, said: Sequence[Correction]
) -> ReviewQuestion | None:
    """None when no answer is likely to change anything.

    `clusters` are the people with the corrections `said`, and `probability` is without them.
    """
    ids, claims = corpus.ids, Claims(said)
    position = {page: place for place, page in enumerate(ids)}
    chance = _chances(revised(probability, ids, said), clusters, claims, position)
    unsure = [{position[page] for page in one.pages} for one in said if one.kind == "unsure"]
    settled = (one for one in said if one.kind != "follow" and (one.joins or one.leaves))
    placed = {position[page] for one in settled for page in one.firm(one.named)}
    counts, answerable = _page_weights(corpus, chance, unsure, placed)

    # A page about two people, or none, cannot speak for one.
    places = Counter(page for cluster in clusters for page in cluster)
    cluster_of = {page: cluster for cluster in clusters for page in cluster if places[page] == 1}
    askable = {p for p in cluster_of if corpus.documents[p].text and ids[p] not in claims.unrelated}
    people = [np.array(own) for c in clusters if (own := [p for p in c if p in askable])]

    def clash(left: Pages, right: Pages) -> bool:
        return claims.clash(*([ids[p] for p in cluster_of[side[0]]] for side in (left, right)))

    changes = [*_joins(people, chance, counts, clash)]
    changes += [cut for person in people for cut in _cuts(person, chance, counts)]
    best, most = None, _WORTH_ASKING
    for change in sorted(changes, key=lambda change: -change.gain):
        if change.gain <= most:
            break
        left = _speaker(change.left, change.right, change.cuts, chance, answerable)
        right = _speaker(change.right, change.left, change.cuts, chance, answerable)
        worth = change.gain * answerable[left] * answerable[right]
        if worth > most and {left, right} not in unsure:
            best, most = (change, left, right), worth
    if best is None:
        return None
    change, left, right = best
    left_group, right_group = cluster_of[left], cluster_of[right]
    if change.cuts:
        branch = claims.tied_to(ids[page] for page in change.left)
        left_group = tuple(page for page in left_group if ids[page] in branch)
        right_group = tuple(page for page in right_group if ids[page] not in branch)
    return ReviewQuestion(
        left=tuple(ids[page] for page in dict.fromkeys([left, *left_group])),
        right=tuple(ids[page] for page in dict.fromkeys([right, *right_group])),
        together=change.cuts,
    )


def _chances(
    probability: Matrix, clusters: Sequence[Group], claims: Claims, position: Mapping[str, int]
) -> Floats:
    """(pages, pages) probabilities, with no doubt left about what the user has settled."""
    chance = np.minimum(probability, _NEARLY_CERTAIN)
    placed = {position[page] for page in claims.placed}
    for cluster in clusters:
        if moved := sorted(placed.intersection(cluster)):
            chance[np.ix_(moved, cluster)] = chance[np.ix_(cluster, moved)] = _NEARLY_CERTAIN
    for bundle in claims.bundles(position):
        tied = [position[page] for page in bundle]
        chance[np.ix_(tied, tied)] = 1
    return chance


def _page_weights(
    corpus: Corpus, chance: Floats, unsure: Sequence[set[int]], placed: set[int]
) -> tuple[Floats, Floats]:
    """How far each page is about one of the people at all, and how likely a reader is to tell."""
    counts = np.array([1 if document.mentioned else _NAMELESS for document in corpus.documents])
    answerable = np.ones(len(counts))
    for pair in unsure:
        blame = _UNSURE if len(suspects := pair - placed) > 1 else 1
        for page in suspects:
            counts = counts * (1 - blame * _CONTAGION * chance[page])
            answerable[page] *= 1 - blame
    counts[list(placed)] = 1
    return counts, answerable * counts


def _stake(left: Floats, right: Floats) -> Floats:
    """Joining or parting groups of these sizes changes the sum of B-Cubed over pages by so much."""
    return 2 * left * right / (left + right)


def _joins(
    people: Sequence[Pages], chance: Floats, counts: Floats, clash: Callable[[Pages, Pages], bool]
) -> Iterator[_Change]:
    if len(people) < 2:
        return
    pages, starts = np.concatenate(people), np.cumsum([0, *map(len, people[:-1])])
    weighed = chance[np.ix_(pages, pages)] * counts[pages] * counts[pages, None]
    totals = np.add.reduceat(np.add.reduceat(weighed, starts, axis=0), starts, axis=1)
    sizes = np.add.reduceat(counts[pages], starts)
    gain = np.triu(totals / np.outer(sizes, sizes) * _stake(sizes[:, None], sizes), 1)
    lefts, rights = np.nonzero(gain > _WORTH_ASKING)
    wanted = _CANDIDATES
    for pair in np.argsort(-gain[lefts, rights], kind="stable"):
        left, right = people[lefts[pair]], people[rights[pair]]
        if not clash(left, right):
            yield _Change(gain=gain[lefts[pair], rights[pair]], left=left, right=right, cuts=False)
            wanted -= 1
            if not wanted:
                return


def _cuts(person: Pages, chance: Floats, counts: Floats) -> Iterator[_Change]:
    """Each branch of the person's own average-link tree, against the rest of their pages."""
    if len(person) < 2:
        return
    own = chance[np.ix_(person, person)].astype(float)
    branches = [[page] for page in range(len(person))]
    # For each branch: its weight, and its probabilities summed towards the rest of the person.
    weight, outward = counts[person].tolist(), (own.sum(axis=1) - 1).tolist()
    loose = []
    for first, second, distance, _ in linkage(squareform(1 - own, checks=False), "average"):
        a, b = int(first), int(second)
        between = (1 - distance) * len(branches[a]) * len(branches[b])
        branches.append(branches[a] + branches[b])
        weight.append(weight[a] + weight[b])
        outward.append(outward[a] + outward[b] - 2 * between)
        if distance > 0:  # or else the user has tied them
            loose += [a, b]
    size, share = np.array([len(branches[b]) for b in loose]), np.array(weight)[loose]
    mean = np.array(outward)[loose] / size / (len(person) - size)
    is_one_page = (size == 1) | (size == len(person) - 1)
    risk = np.where(is_one_page, 0, _FALSE_CUT * mean)
    gain = (1 - mean - risk) * _stake(share, weight[-1] - share)
    for best in np.argsort(-gain, kind="stable")[:_CANDIDATES]:
        branch = branches[loose[best]]
        smaller, larger = sorted((person[branch], np.delete(person, branch)), key=len)
        yield _Change(gain=gain[best], left=smaller, right=larger, cuts=True)


def _speaker(side: Pages, other: Pages, cuts: bool, chance: Floats, answerable: Floats) -> int:
    """The page that is typical of its side and, of those, the likeliest to show a mistake."""
    typical, towards = (chance[np.ix_(side, pages)].mean(axis=1) for pages in (side, other))
    fit = typical + _TELLING * (1 - towards if cuts else 1 + towards)
    return int(side[np.argmax(fit * answerable[side])])

"""A search of thousands of pages is judged in parts, since most of its pairs share nothing.

Similar pages are put into one part. A last round compares a few pages of each group that the
parts gave, and two pages of different parts take the estimate of the pages that stand for them.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from scipy.cluster.hierarchy import leaves_list, linkage
from scipy.special import expit

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.judging import Estimates, Judgement
from disambig.algorithms.evidence.people import find_people
from disambig.algorithms.evidence.table import condensed, shared_names
from disambig.algorithms.evidence.traits import Traits
from disambig.algorithms.evidence.words import Words

MOST_AT_ONCE = 800
_PART = 400  # The weights know lists of up to this many pages.
_DELEGATES = 3  # This many pages stand for a group in the last round.
_NEAR = 50
_FLAGS = (
    *("tied", "conflict", "doubt", "same_network"),
    *("share_fact", "elsewhere", "names_would_show"),
)
COPY = 7.0  # The log-odds of a page and its near-copy.


@dataclass(frozen=True, eq=False)
class Round:
    """Some pages judged together. Pages are named by their position in the search."""

    pages: Array
    estimates: Estimates
    judgement: Callable[[], Judgement]  # The clues behind the estimates.
    row: Array  # (pages of the search,) the row that stands for each, or -1.


def rounds_of(
    pages: Array, words: Words, judge: Callable[[Array], Judgement], cut: float
) -> list[Round]:
    """The first round in which two pages have different rows is the one that judges them."""
    if len(pages) <= MOST_AT_ONCE:
        return [_whole(pages, _rows(pages, words), judge)] if len(pages) > 1 else []
    parts, pull = _parts(pages, words)
    rounds = [_part(part, _rows(part, words), judge) for part in parts]
    groups = [group for one in rounds for group in _groups(one, cut)]
    return [*rounds, _last_round(groups, pull, words, judge)]


def _parts(pages: Array, words: Words) -> tuple[list[Array], Array]:
    """Each part's pages, and how like any page of another part each page of the search is."""
    bag = words.bag(words.nearness(_NEAR)).take(pages)
    alike = bag.cosine(bag.damped * bag.rarity * bag.distinctiveness)
    order = leaves_list(linkage(1 - condensed(alike), "average"))
    parts = [np.sort(part) for part in np.array_split(order, math.ceil(len(pages) / _PART))]
    for part in parts:
        alike[np.ix_(part, part)] = 0
    pull = np.zeros(words.pages)
    pull[pages] = alike.max(axis=1)
    return [pages[part] for part in parts], pull


def _rows(pages: Array, words: Words) -> Array:
    row = np.full(words.pages, -1)
    row[pages] = np.arange(len(pages))
    return row[words.original]


def _whole(pages: Array, row: Array, judge: Callable[[Array], Judgement]) -> Round:
    judgement = judge(pages)
    return Round(pages, judgement.estimates, lambda: judgement, row)


def _part(pages: Array, row: Array, judge: Callable[[Array], Judgement]) -> Round:
    """Its clues take much memory, so they are dropped, and worked out again if asked for."""
    return Round(pages, judge(pages).estimates, cache(partial(judge, pages)), row)


def _groups(part: Round, cut: float) -> Iterator[Array]:
    """Each group's pages, the most typical first."""
    estimates = part.estimates
    for cluster in find_people(estimates, cut).clusters:
        fit = estimates.score[np.ix_(cluster, cluster)].sum(axis=1)
        yield part.pages[np.array(cluster)[np.argsort(-fit, kind="stable")]]


def _last_round(
    groups: Sequence[Array], pull: Array, words: Words, judge: Callable[[Array], Judgement]
) -> Round:
    """It has room for the groups whose pages are most like pages of other parts."""
    delegate = np.full(words.pages, -1)
    chosen: dict[int, int] = {}
    for group in sorted(groups, key=lambda group: -pull[group].sum()):
        own = group[: min(_DELEGATES, MOST_AT_ONCE - len(chosen))].tolist()
        if own:
            rows = [chosen.setdefault(page, len(chosen)) for page in own]
            delegate[group] = np.resize(rows, len(group))
    pages = np.array(list(chosen))
    return _whole(pages, delegate[words.original], judge)


def combined(rounds: Sequence[Round], *, original: Array, traits: Traits) -> Estimates:
    """The estimates for all pages of the search. A copy has those of its original."""
    shape = (len(original), len(original))
    matrices = {"score": np.zeros(shape, np.float32)}
    matrices |= {name: np.zeros(shape, bool) for name in _FLAGS}
    for one in reversed(rounds):
        pages = np.flatnonzero(one.row >= 0)
        rows = one.row[pages]
        for name, matrix in matrices.items():
            judged = getattr(one.estimates, name).take(rows, axis=1)
            # Row by row, so that no second matrix of this size is made.
            for page, row in zip(pages.tolist(), rows.tolist(), strict=True):
                matrix[page][pages] = judged[row]
    copies = np.equal.outer(original, original)
    np.fill_diagonal(copies, False)
    matrices["score"][copies] = expit(COPY)
    matrices["tied"][copies] = matrices["share_fact"][copies] = True
    names = shared_names(traits)
    return Estimates(
        listing=traits.array("listing")[original],
        proper_names=names.take(original) if names else None,
        **matrices,
    )

"""What the rest of the result list says about each pair, given a first guess at every pair.

These measures are what lets one cut-off serve a name with one owner and a name with eighty.
"""

import numpy as np
from scipy.cluster.hierarchy import cophenet, fcluster, linkage
from scipy.sparse import csr_array
from scipy.spatial.distance import squareform

from disambig.algorithms.evidence.clues import Table, condense
from disambig.algorithms.evidence.matrices import Matrix, Measures, of_both

_NEIGHBOURS = 10
_CORES = {"tight": 0.7, "loose": 0.5}


def log_odds(probability: Matrix) -> Matrix:
    bounded = np.clip(probability, 1e-3, 1 - 1e-3).astype(np.float32, copy=False)
    return np.log(bounded / (1 - bounded))


def context_clues(guess: Matrix) -> Table:
    """`guess` is (pairs,): the probability by the direct clues alone."""
    table = {}
    for key, values in _measures(guess):
        half = (condense(values) if values.ndim == 2 else values).astype(np.float16)
        table[key] = np.broadcast_to(half, guess.shape)
    return table


def _measures(guess: Matrix) -> Measures:
    guess = np.maximum(guess, 1e-4)  # products of tinier numbers are very slow to compute
    square = squareform(guess)
    yield "direct.guess", log_odds(guess)
    yield from _neighbours(square)
    average = linkage(1 - guess, "average")
    yield "others.chain", log_odds(1 - cophenet(linkage(1 - guess, "single")))
    yield "groups.level", log_odds(1 - cophenet(average))
    for kind, cut in _CORES.items():
        yield from _cores(square, fcluster(average, 1 - cut, "distance") - 1, kind)
    yield "list.mean", log_odds(guess.mean(keepdims=True))
    yield "list.size", np.log([len(square)])
    yield from of_both("typical.mean", log_odds(square.sum(axis=1) / (len(square) - 1)))
    yield from of_both("typical.best", log_odds(square.max(axis=1)))


def _neighbours(square: Matrix) -> Measures:
    with_self = square + np.eye(len(square), dtype=np.float32)
    sharp = with_self * with_self * with_self
    for key, rows in (("others.alike", with_self), ("others.closest", sharp)):
        unit = rows / np.linalg.norm(rows, axis=1, keepdims=True)
        yield key, unit @ unit.T
    votes = sharp / sharp.sum(axis=1, keepdims=True)
    voted = votes @ with_self
    yield "others.vote_low", log_odds(condense(np.minimum(voted, voted.T)))
    yield "others.vote_high", log_odds(condense(np.maximum(voted, voted.T)))
    yield "others.votes", log_odds(condense(voted @ votes.T))
    # Only through each page's nearest few, so that the work grows with the pairs.
    best, second, pages = np.zeros_like(square), np.zeros_like(square), np.arange(len(square))
    for through in np.argsort(-square, axis=1)[:, :_NEIGHBOURS].T:
        path = np.minimum(square[pages, through][:, None], square[through])
        np.maximum(second, np.minimum(best, path), out=second)
        np.maximum(best, path, out=best)
    # One page between two people may be about both; two such pages seldom are.
    for key, path in (("others.path", best), ("others.second_path", second)):
        yield key, log_odds(condense(np.maximum(path, path.T)))


def _cores(square: Matrix, core: Matrix, kind: str) -> Measures:
    """Each page stands in a core of pages that surely go together; compare the two cores."""
    pages = len(core)
    members = csr_array((np.ones(pages, np.float32), (core, np.arange(pages))))
    size = np.bincount(core)
    low, high = np.triu_indices(pages, 1)
    cells = core[low].astype(np.int64) * len(size) + core[high]
    apart = ~np.eye(len(size), dtype=bool)
    pairs = np.maximum(np.outer(size, size) - np.diag(size), 1)
    best = np.maximum.reduceat(square[np.argsort(core, kind="stable")], np.cumsum(size) - size)
    reach = members @ best.T / size[:, None]
    for key, between in {
        "mean": log_odds(members @ (members @ square).T / pairs),
        "same": ~apart,
        "reach_low": log_odds(np.minimum(reach, reach.T)) * apart,
        "reach_high": log_odds(np.maximum(reach, reach.T)) * apart,
        "smaller": np.log(np.minimum.outer(size, size)) * apart,
        "larger": np.log(np.maximum.outer(size, size)) * apart,
        "share": np.maximum.outer(size, size) / pages * apart,
    }.items():
        yield f"groups.{kind}_{key}", between.astype(np.float16).take(cells)
    yield f"list.{kind}_largest", np.array([size.max() / pages])
    yield f"list.{kind}_alone", np.array([np.sum(size == 1) / pages])

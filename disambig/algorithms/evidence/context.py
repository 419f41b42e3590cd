"""What the rest of the result list says about each pair, given a first guess at every pair.

These measures are what lets one cut-off serve a name with one owner and a name with eighty.
None says how many people the whole list seems to have: three colleagues look like one.
"""

from collections.abc import Iterator

import numpy as np
from scipy.cluster.hierarchy import cophenet, fcluster, linkage

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.cores import Cores
from disambig.algorithms.evidence.table import Columns, PairTable, condensed, square

# Each is (pages, pages), (pairs,) or one figure for the whole list.
Figures = Iterator[tuple[str, Array]]

# By the start of a key: what to say when it speaks for one person, and when against.
WORDING = {
    "others": ("Other pages connect the two", "The other pages give little support"),
    "groups": ("Their closest pages go together", "Their closest pages form separate groups"),
    "pooled": (
        "Their closest pages have names and facts in common",
        "Their closest pages have few names or facts in common",
    ),
    "typical": ("Both are like many of the results", "Few of the results are like these two"),
}

_NEIGHBOURS = 10
_CORES = {"certain": 0.88, "tight": 0.7, "loose": 0.5}  # The mean probability within each.
# Direct measures that are taken again between whole cores: as centroids, or at their strongest.
_POOLED_COSINES = (
    *("near.distinct", "page.rare", "role.letters"),
    *("proper.near", "associate.same", "organisation.words"),
    *("trade.words", "stated.names"),
)
_POOLED_AT_BEST = (
    *("proper.full", "phrases.near", "links.direct"),
    *("associate.shared", "organisation.shared", "contact.shared", "given.name_same"),
    *("organisation.differs", "place.differs", "trade.differs", "place.shared", "trade.shared"),
)


def log_odds(probability: Array) -> Array:
    bounded = np.clip(probability, 1e-3, 1 - 1e-3).astype(np.float32, copy=False)
    return np.log(bounded / (1 - bounded))


def context_columns(guess: Array, table: PairTable) -> Columns:
    """`guess` is (pairs,): the probability by the direct clues alone."""
    columns = {}
    for key, values in _figures(guess, table):
        half = (condensed(values) if values.ndim == 2 else values).astype(np.float16)
        columns[key] = np.broadcast_to(half, guess.shape)
    return columns


def _figures(guess: Array, table: PairTable) -> Figures:
    guess = np.maximum(guess, 1e-4)  # Products of tinier numbers are very slow to compute.
    matrix = square(guess)
    yield "direct.guess", log_odds(guess)
    yield from _neighbours(matrix)
    average = linkage(1 - guess, "average")
    yield "others.chain", log_odds(1 - cophenet(linkage(1 - guess, "single")))
    yield "groups.level", log_odds(1 - cophenet(average))
    for kind, cut in _CORES.items():
        cores = Cores(fcluster(average, 1 - cut, "distance") - 1)
        yield from _between_cores(matrix, cores, kind)
        if kind != "tight":
            yield from _pooled(table, cores, kind)
    yield "list.size", np.log([len(matrix)])
    means = matrix.sum(axis=1) / (len(matrix) - 1)
    for key, values in (("mean", log_odds(means)), ("best", log_odds(matrix.max(axis=1)))):
        yield f"typical.{key}_low", np.minimum.outer(values, values)
        yield f"typical.{key}_high", np.maximum.outer(values, values)


def _neighbours(matrix: Array) -> Figures:
    with_self = matrix + np.eye(len(matrix), dtype=np.float32)
    sharp = with_self * with_self * with_self
    for key, rows in (("others.alike", with_self), ("others.closest", sharp)):
        unit = rows / np.linalg.norm(rows, axis=1, keepdims=True)
        yield key, unit @ unit.T
    votes = sharp / sharp.sum(axis=1, keepdims=True)
    voted = votes @ with_self
    yield "others.vote_low", log_odds(condensed(np.minimum(voted, voted.T)))
    yield "others.vote_high", log_odds(condensed(np.maximum(voted, voted.T)))
    yield "others.votes", log_odds(condensed(voted @ votes.T))
    # Paths lead only through each page's nearest few, so that the work grows with the pairs.
    best, second, pages = np.zeros_like(matrix), np.zeros_like(matrix), np.arange(len(matrix))
    for through in np.argsort(-matrix, axis=1)[:, :_NEIGHBOURS].T:
        path = np.minimum(matrix[pages, through][:, None], matrix[through])
        np.maximum(second, np.minimum(best, path), out=second)
        np.maximum(best, path, out=best)
    # One page between two people may be about both; two such pages seldom are.
    for key, path in (("others.path", best), ("others.second_path", second)):
        yield key, log_odds(condensed(np.maximum(path, path.T)))


def _between_cores(matrix: Array, cores: Cores, kind: str) -> Figures:
    size, pages = cores.size, len(matrix)
    reach = cores.members @ cores.best(matrix).T / size[:, None]
    yield f"groups.{kind}_mean", cores.by_pair(log_odds(cores.means(matrix)))
    yield f"groups.{kind}_same", cores.by_pair(np.eye(len(size)))
    for key, between in {
        "reach_low": log_odds(np.minimum(reach, reach.T)),
        "reach_high": log_odds(np.maximum(reach, reach.T)),
        "smaller": np.log(np.minimum.outer(size, size)),
        "larger": np.log(np.maximum.outer(size, size)),
        "share": np.maximum.outer(size, size) / pages,
    }.items():
        yield f"groups.{kind}_{key}", cores.by_pair_apart(between)


def _pooled(table: PairTable, cores: Cores, kind: str) -> Figures:
    """What any page of a core says counts for all its pages."""
    columns = table.columns
    for key in filter(columns.__contains__, _POOLED_COSINES):
        # The column holds the root of each cosine.
        sums = cores.sums(square(columns[key].astype(np.float32) ** 2)) + np.diag(cores.size)
        lengths = np.sqrt(np.diag(sums))
        yield (
            f"pooled.{kind}.{key}",
            cores.by_pair_apart(np.sqrt(sums / np.outer(lengths, lengths))),
        )
    at_best: dict[str, Array] = {key: columns[key] for key in _POOLED_AT_BEST if key in columns}
    at_best["conflict"] = table.any_of(lambda measure: measure.prior < 0) & ~table.with_listing
    for key, values in at_best.items():
        best = cores.best(cores.best(square(values.astype(np.float32))).T)
        yield f"pooled.{kind}.{key}", cores.by_pair_apart(best)

"""What the user's answers about some pairs of pages imply for the other pairs.

If two pages are one person, pages like the one are likelier to go with pages like the other. The
errors of the log-odds are taken as a Gaussian process in which two pairs vary together as far as
their pages are alike, and are moved to their most probable values given the answers (the mode of
Laplace's approximation; Rasmussen and Williams 2006, section 3.4).
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from disambig.decisions import Constraints, Group

Matrix = NDArray[np.float32]

_VARIANCE = 8.0  # of the error in a pair's log-odds
_REACH = 0.6  # the power of the probability that says how alike two pages are
_LARGEST_SHIFT = 3.0  # in log-odds: what the evidence is sure of, only a direct answer changes
_ANSWERS = 300
_SURE = 1e-4


def revised(probability: Matrix, clusters: Sequence[Group], settled: Constraints) -> Matrix:
    """(pages, pages) probabilities of being one person, in the light of the corrections.

    `clusters` are the people as they were found without any.
    """
    pairs = np.array(settled.together + settled.apart, int).reshape(-1, 2)
    same = np.arange(len(pairs)) < len(settled.together)
    handled = _handled(settled.together, clusters) | _handled(settled.apart, clusters)
    telling = np.flatnonzero(~np.isin(pairs, list(handled)).any(axis=1))[-_ANSWERS:]
    if not len(telling):
        return probability
    pairs, same = pairs[telling], same[telling]
    odds = np.exp(_shift(probability, pairs, same)) * probability
    new: Matrix = odds / (odds + (1 - probability))
    new[pairs[:, 0], pairs[:, 1]] = new[pairs[:, 1], pairs[:, 0]] = same
    return new


def _handled(pairs: Sequence[tuple[int, int]], clusters: Sequence[Group]) -> set[int]:
    """The pages that are paired with most of a person, as in taking out, moving and merging.

    That says where the page goes. It must not rearrange the people whom the user has just seen.
    """
    person = {page: number for number, cluster in enumerate(clusters) for page in cluster}
    partners = Counter((a, person[b]) for pair in pairs for a, b in (pair, pair[::-1]))
    return {page for (page, who), n in partners.items() if n > max(1, len(clusters[who]) / 2)}


def _shift(probability: Matrix, pairs: NDArray[np.int_], same: NDArray[np.bool_]) -> Matrix:
    """(pages, pages) changes in log-odds."""
    left, right = pairs.T
    like_left, like_right = probability[left] ** _REACH, probability[right] ** _REACH
    like_left[range(len(pairs)), left] = like_right[range(len(pairs)), right] = 1
    kernel = like_left[:, left] * like_right[:, right] + like_left[:, right] * like_right[:, left]
    kernel *= _VARIANCE
    before = logit(probability[left, right].clip(_SURE, 1 - _SURE))
    step = 1 / (1 + kernel.sum(axis=1) / 4)  # short enough never to overshoot
    pull = np.zeros(len(pairs), np.float32)
    for _ in range(60):
        pull += step * (same - expit(before + kernel @ pull) - pull)
    shift = (like_left.T * (_VARIANCE * pull)) @ like_right
    clipped: Matrix = (shift + shift.T).clip(-_LARGEST_SHIFT, _LARGEST_SHIFT)
    return clipped

"""What the user's answers about some pairs of pages imply for the other pairs.

If two pages are one person, pages like the one are likelier to go with pages like the other. The
errors of the log-odds are taken as a Gaussian process in which two pairs vary together as far as
their pages are alike, and are moved to their most probable values given the answers (the mode of
Laplace's approximation; Rasmussen and Williams 2006, section 3.4).
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from disambig.corrections.records import Correction

Matrix = NDArray[np.float32]

_ABOUT_PAIRS = ("join", "part", "same", "different")
_VARIANCE = 8.0  # of the error in a pair's log-odds
_LARGEST_SHIFT = 3.0  # in log-odds: what the evidence is sure of, only a direct answer changes
_LATEST_ANSWERS = 300
_SURE = 1e-4
_ITERATIONS = 60


def revised(probability: Matrix, ids: Sequence[str], corrections: Sequence[Correction]) -> Matrix:
    """(pages, pages) probabilities of being one person, in the light of the answers about pairs.

    A move or a merge says where pages go, and is taken to say nothing about other pages.
    """
    position = {page: place for place, page in enumerate(ids)}
    answers = [one for one in corrections if one.kind in _ABOUT_PAIRS][-_LATEST_ANSWERS:]
    if not answers:
        return probability
    pairs = np.array([[position[page] for page in one.pair] for one in answers])
    same = np.array([bool(one.joins) for one in answers])
    odds = np.exp(_shift(probability, pairs, same)) * probability
    new: Matrix = odds / (odds + (1 - probability))
    new[pairs[:, 0], pairs[:, 1]] = new[pairs[:, 1], pairs[:, 0]] = same
    return new


def _shift(probability: Matrix, pairs: NDArray[np.int_], same: NDArray[np.bool_]) -> Matrix:
    """(pages, pages) changes in log-odds."""
    left, right = pairs.T
    like_left, like_right = probability[left], probability[right]
    like_left[range(len(pairs)), left] = like_right[range(len(pairs)), right] = 1
    kernel = like_left[:, left] * like_right[:, right] + like_left[:, right] * like_right[:, left]
    kernel *= _VARIANCE
    before = logit(probability[left, right].clip(_SURE, 1 - _SURE))
    step = 1 / (1 + kernel.sum(axis=1) / 4)  # short enough never to overshoot
    pull = np.zeros(len(pairs), np.float32)
    for _ in range(_ITERATIONS):
        pull += step * (same - expit(before + kernel @ pull) - pull)
    shift = (like_left.T * (_VARIANCE * pull)) @ like_right
    clipped: Matrix = (shift + shift.T).clip(-_LARGEST_SHIFT, _LARGEST_SHIFT)
    return clipped

"""How much speaks for each page being the subject's, counting the pages that it goes with.

The algorithm sometimes joins two namesakes through a few pages that fit both, such as lists of
books. The evidence for the subject then lies on one side of the group, and fades across the bridge.
"""

import numpy as np

from disambig.matching.estimating import Estimate, Figures, log_odds_of

_BY_POINT = 0.2  # of identity, in log-odds
_POINTS_RANGE = (-8, 16)
_FROM_NEIGHBOURS = 0.6  # the share of a page's support
_STEPS = 8  # after which less than 2% is still to be passed on
# A link weighs its probability to this power, so that one sure link outweighs many vague ones.
_SHARPNESS = 4
_OWN_LINK, _SHARED_PAGE = (
    0.3,
    0.1,
)  # the weights of a page's link to itself, and of one on namesakes


def support(estimate: Estimate) -> Figures:
    """In log-odds. This is label propagation over the algorithm's probabilities."""
    weighing, count = estimate.weighing, estimate.count
    points = np.clip([facts.points for facts in estimate.facts], *_POINTS_RANGE)
    own = log_odds_of(estimate.by_algorithm) + _BY_POINT * points
    links = weighing.probability[:count, :count] ** _SHARPNESS
    links[:, [page.has_namesakes for page in weighing.pages[:count]]] *= _SHARED_PAGE
    np.fill_diagonal(links, _OWN_LINK)
    links /= links.sum(axis=1, keepdims=True)
    spread = own
    for _ in range(_STEPS):
        passed_on = links @ spread.astype(links.dtype)
        spread = (1 - _FROM_NEIGHBOURS) * own + _FROM_NEIGHBOURS * passed_on
    return spread

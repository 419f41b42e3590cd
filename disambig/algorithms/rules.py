"""Which pages may not be compared: the rules for social pages (thesis 6.2, 6.6, 6.8)."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from disambig.decisions import Rule
from disambig.features.networks import networks_of
from disambig.features.sites import known_sites


def social_rules(
    left: NDArray[np.bool_], right: NDArray[np.bool_], social: str
) -> NDArray[np.int8]:
    """The Rule between each row of `left` and each of `right`, as a matrix.

    A row marks the social networks that a page, or any page of a cluster, is on.
    """
    rules = np.zeros((len(left), len(right)), np.int8)
    if social == "same-network":
        rules[left @ right.T] = Rule.SAME_NETWORK
    elif social == "one-in-one":
        rules[left.any(axis=1, keepdims=True) | right.any(axis=1)] = Rule.SOCIAL_PAGE
    return rules


def page_rules(
    urls: Sequence[str], social: str, *, people_search: bool = False
) -> NDArray[np.int8]:
    """The Rule that forbids comparing each pair of pages, as a (pages, pages) matrix."""
    networks = networks_of(urls)
    rules = social_rules(networks, networks, social)
    if people_search:
        listing = np.array(list(map(known_sites().is_people_search, urls)), dtype=bool)
        misleading = listing[:, None] & (listing | networks.any(axis=1))
        rules[(misleading | misleading.T) & (rules == Rule.NONE)] = Rule.PEOPLE_SEARCH
    return rules

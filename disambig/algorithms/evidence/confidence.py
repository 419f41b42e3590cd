"""How sure it is that each page is in the right place."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components
from scipy.special import expit

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.context import log_odds
from disambig.algorithms.evidence.judging import Estimates
from disambig.algorithms.evidence.network import Network
from disambig.algorithms.evidence.table import Columns
from disambig.decisions import Group
from disambig.features.groups import membership

# However alike its topic, a page that nothing ties to its person is never surer than this.
MOST_BY_TOPIC = 0.85
# The network is fitted on names that the other weights have seen, so its log-odds are too bold.
_TRUST = 2 / 3


class Placement:
    """How each page stands to its own person and to the others. Each array is (pages,)."""

    def __init__(self, estimates: Estimates, clusters: Sequence[Group]) -> None:
        probability = estimates.probability
        self.rival = estimates.fit_elsewhere(membership(clusters, len(probability)))
        self.size = np.ones(len(probability))
        self.own, self.best, self.cohesion, self.ties = np.zeros((4, len(probability)))
        self.tied = np.zeros(len(probability), bool)
        # A page that is under several people is judged by the largest, then by the closest.
        shared = (one for one in clusters if len(one) > 1)
        for cluster in sorted(shared, key=lambda c: (len(c), probability[np.ix_(c, c)].sum())):
            pages, block = list(cluster), np.ix_(cluster, cluster)
            within, ties = probability[block], estimates.tied[block]
            self.size[pages] = len(pages)
            self.own[pages] = within.sum(axis=1) / (len(pages) - 1)
            self.best[pages] = within.max(axis=1)
            self.cohesion[pages] = self.own[pages].mean()
            self.ties[pages] = ties.sum(axis=1) / (len(pages) - 1)
            self.tied[pages] = _in_main_part(ties, self.own[pages])

    @property
    def alone(self) -> Array:
        alone: Array = self.size == 1
        return alone

    def columns(self) -> Columns:
        figures = {
            "own": log_odds(self.own),
            "best": log_odds(self.best),
            "cohesion": log_odds(self.cohesion),
            "ties": np.sqrt(self.ties),
            "tied": self.tied,
            "rival": log_odds(self.rival),
            "size": np.log(self.size),
        }
        return {f"placement.{key}": values.astype(np.float16) for key, values in figures.items()}

    def confidence(self, network: Network) -> Array:
        """That a page is no stranger's; for a lone page, that it belongs with nobody."""
        placed = expit(_TRUST * network.log_odds(self.columns()))
        placed = np.where(self.tied, placed, np.minimum(placed, MOST_BY_TOPIC))
        return np.where(self.alone, 1 - self.rival, placed).astype(float)


def _in_main_part(ties: Array, fit: Array) -> Array:
    """(pages,) whether a chain of ties leads to most of the person's other tied pages."""
    part = connected_components(csr_array(ties), directed=False)[1]
    in_main: Array = (part == np.bincount(part, fit).argmax()) & ties.any(axis=1)
    return in_main

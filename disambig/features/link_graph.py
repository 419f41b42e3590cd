"""How a name's pages link to each other and to the same third pages."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from disambig.decisions import Evidence
from disambig.features.corpus import Corpus
from disambig.text.urls import url_key


@dataclass(frozen=True, eq=False, kw_only=True)
class LinkGraph:
    """Addresses are in the form that `url_key` gives them."""

    addresses: list[str]  # each page's own
    targets: list[str]  # every address that is linked to, once
    matrix: csr_array  # a row for each page, with a 1 for each of its targets
    points_to: NDArray[np.bool_]  # whether the row's page links to the column's page
    in_common: NDArray[np.int32]  # how many targets the row's and the column's page share

    def direct(self, left: int, right: int) -> list[Evidence]:
        """The links from either page to the other."""
        return [
            Evidence(self.addresses[target], 1, "link")
            for source, target in ((left, right), (right, left))
            if self.points_to[source, target]
        ]

    def hubs(self, left: int, right: int) -> list[Evidence]:
        """The addresses that both pages link to."""
        matrix = self.matrix
        own = (matrix.indices[matrix.indptr[i] : matrix.indptr[i + 1]] for i in (left, right))
        return [Evidence(self.targets[target], 1, "hub") for target in np.intersect1d(*own)]


def links_of(corpus: Corpus) -> LinkGraph:
    return corpus.remember("links", lambda: _links(corpus))


def _links(corpus: Corpus) -> LinkGraph:
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    addresses = list(map(url_key, corpus.urls))
    own = [numbers[address] for address in addresses]
    targets = [numbers[link] for document in corpus.documents for link in document.links]
    bounds = np.cumsum([0] + [len(document.links) for document in corpus.documents])
    matrix = csr_array(
        (np.ones(len(targets), np.int32), np.array(targets, np.int64), bounds),
        (len(corpus), len(numbers)),
    )
    points_to, in_common = matrix[:, own].toarray() > 0, (matrix @ matrix.T).toarray()
    return LinkGraph(
        addresses=addresses,
        targets=list(numbers),
        matrix=matrix,
        points_to=points_to,
        in_common=in_common,
    )

"""How a name's pages link to each other and to the same third pages."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from disambig.features.corpus import Corpus
from disambig.text.urls import url_key


@dataclass(frozen=True, eq=False)
class Links:
    targets: list[str]  # each distinct link, as a `url_key`
    matrix: csr_array  # (pages, targets)
    points_to: NDArray[np.bool_]  # (pages, pages): the row's page links to the column's
    in_common: NDArray[np.int32]  # (pages, pages): how many links both have

    def hubs(self, left: int, right: int) -> list[str]:
        """The addresses that both pages link to."""
        matrix = self.matrix
        own = (matrix.indices[matrix.indptr[i] : matrix.indptr[i + 1]] for i in (left, right))
        return [self.targets[target] for target in np.intersect1d(*own)]


def links_of(corpus: Corpus) -> Links:
    return corpus.remember("links", lambda: _links(corpus))


def _links(corpus: Corpus) -> Links:
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    addresses = [numbers[url_key(url)] for url in corpus.urls]
    targets = [numbers[link] for document in corpus.documents for link in document.links]
    bounds = np.cumsum([0] + [len(document.links) for document in corpus.documents])
    matrix = csr_array(
        (np.ones(len(targets), np.int32), np.array(targets, np.int64), bounds),
        (len(corpus), len(numbers)),
    )
    return Links(
        list(numbers), matrix, matrix[:, addresses].toarray() > 0, (matrix @ matrix.T).toarray()
    )

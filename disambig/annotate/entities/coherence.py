"""Choose each mention's entity by how well it goes with those of the other mentions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from disambig.annotate.entities.knowledge import Anchor, KnowledgeBase, Sense

Method = Literal["jaccard", "tagme", "commonness"]
Matrix = NDArray[np.float64]


@dataclass(frozen=True, slots=True, kw_only=True)
class Spot:
    """A phrase that is the text of some link, and so may be a mention."""

    start: int
    end: int
    anchor: Anchor


def choose(
    spots: Sequence[Spot], base: KnowledgeBase, *, method: Method, epsilon: float, min_shared: int
) -> list[tuple[Sense, float]]:
    """For each spot, its entity and that entity's mean relatedness to the other choices."""
    if method == "commonness" or len(spots) < 2:
        return [(spot.anchor.senses[0], 0.0) for spot in spots]
    senses = [sense for spot in spots for sense in spot.anchor.senses]
    sizes = np.array([len(spot.anchor.senses) for spot in spots])
    firsts = np.cumsum(sizes) - sizes
    owner = np.repeat(np.arange(len(spots)), sizes)
    commonness = np.array([sense.commonness for sense in senses])

    # "New York" is no evidence about "York": spots that share words do not vote on each other.
    starts, ends = np.array([(spot.start, spot.end) for spot in spots]).T
    apart = (starts[:, None] >= ends) | (ends[:, None] <= starts)
    related = relatedness([sense.entity for sense in senses], base, method, min_shared)
    related[~apart[np.ix_(owner, owner)]] = 0

    def best(scores: Matrix, tolerance: float) -> NDArray[np.intp]:
        """The epsilon rule: of the senses near a spot's top score, the commonest (the first)."""
        near = scores >= np.maximum.reduceat(scores, firsts)[owner] * (1 - tolerance)
        return np.minimum.reduceat(np.where(near, np.arange(len(senses)), len(senses)), firsts)

    # Dividing by the number of mentions, as the formulas do, would not change any choice.
    if method == "tagme":
        scores = related @ (commonness / sizes[owner])
    else:
        likeliest = best(related @ commonness, 0)
        scores = related[:, likeliest] @ commonness[likeliest]
    chosen = best(scores, epsilon)
    coherence = related[np.ix_(chosen, chosen)].sum(axis=1) / apart.sum(axis=1).clip(min=1)
    return [(senses[index], float(value)) for index, value in zip(chosen, coherence, strict=True)]


def relatedness(
    entities: Sequence[int], base: KnowledgeBase, method: Method, min_shared: int = 1
) -> Matrix:
    """How related each pair of entities is, by the articles that link to both.

    The measure is the Jaccard index or, for "tagme", that of Milne and Witten.
    """
    from scipy.sparse import csr_array

    distinct, place = np.unique(entities, return_inverse=True)
    incoming = [base.incoming(entity) for entity in distinct.tolist()]
    sizes = np.array([len(articles) for articles in incoming])
    links = csr_array(
        (np.ones(sizes.sum(), np.float32), np.concatenate(incoming), np.r_[0, np.cumsum(sizes)]),
        shape=(len(distinct), base.articles + 1),
    )
    shared = (links @ links.T).toarray().astype(np.float64)
    shared[shared < min_shared] = 0
    sizes = sizes.clip(min=1)
    if method == "jaccard":
        values = shared / (sizes[:, None] + sizes - shared)
    else:
        spread = np.log(np.maximum.outer(sizes, sizes) / shared.clip(min=1))
        room = np.log(base.articles / np.minimum.outer(sizes, sizes)).clip(min=1e-9)
        values = np.where(shared > 0, 1 - spread / room, 0).clip(min=0)
    return np.asarray(values[np.ix_(place, place)])

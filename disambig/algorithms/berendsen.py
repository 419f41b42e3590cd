"""Berendsen's two tracks: HAC without the social pages, then those (thesis algorithm 6.6)."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from disambig.algorithms.hac import Similarities, agglomerate, deciding_pair, similarities
from disambig.algorithms.ledger import Ledger, over_clusters
from disambig.algorithms.pairs import TOLERANCE, shared_features
from disambig.config import Config
from disambig.decisions import Evidence, Group, Grouping, Outcome, Stage
from disambig.features.corpus import Corpus
from disambig.features.networks import networks_of


def berendsen(corpus: Corpus, config: Config) -> Grouping:
    pages = similarities(corpus, config, social="one-in-one")
    stages = [agglomerate(pages, config)]
    social = networks_of(corpus.urls).sum(axis=1) > 0
    if config.merge == "iterative" and social.any() and not social.all():
        stages.append(_add_social_pages(pages, social, stages[0].clusters, config))
    return Grouping(stages[-1].clusters, stages)


def _add_social_pages(
    pages: Similarities, social: NDArray[np.bool_], clusters: Sequence[Group], config: Config
) -> Stage:
    """In rounds, each social page bids for its most similar cluster, which takes the best bid."""
    ledger, threshold = Ledger(len(social)), config.merge_threshold
    hosts = [cluster for cluster in clusters if not social[cluster[0]]]
    numbers = np.array([ledger.group(host) for host in hosts])
    closest = over_clusters(np.maximum, pages.measured, hosts)  # (hosts, pages)
    taken = np.zeros(len(hosts))  # social pages in each
    waiting = np.flatnonzero(social)
    while len(waiting):
        scores = closest[:, waiting] / (1 + config.penalty * taken[:, None])
        wanted, bid = scores.argmax(axis=0), scores.max(axis=0)
        passing = np.flatnonzero(bid > threshold + TOLERANCE)
        if not len(passing):
            ledger.add(waiting[:, None], numbers, scores.T, threshold, Outcome.APART)
            break
        passing = passing[np.argsort(-bid[passing], kind="stable")]
        winners = passing[np.unique(wanted[passing], return_index=True)[1]]
        outcome = np.where(np.isin(passing, winners), Outcome.JOINED, Outcome.OUTDONE)
        ledger.add(waiting[passing], numbers[wanted[passing]], bid[passing], threshold, outcome)
        for page, host in zip(waiting[winners], wanted[winners], strict=True):
            numbers[host] = ledger.join(page, numbers[host])
            closest[host] = np.maximum(closest[host], pages.measured[page])
            taken[host] += 1
        waiting = np.delete(waiting, winners)

    def explain(left: int, right: int) -> list[Evidence]:
        pair = deciding_pair(pages.measured, ledger.groups[left], ledger.groups[right], "single")
        return shared_features(pages.features, pages.vectors, *pair)

    merged = [ledger.groups[number] for number in (*numbers, *waiting)]
    return ledger.stage("social", "Social pages", "similarity, less the penalty", merged, explain)

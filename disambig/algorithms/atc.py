"""Adaptive Threshold Clustering and its multilingual form, ATMC (Delgado 2017, table 7.7)."""

from functools import partial

import numpy as np

from disambig.algorithms.merging import merge_clusters
from disambig.algorithms.pairs import Pairs, join_passing, shared_features
from disambig.algorithms.rules import page_rules
from disambig.config import Config
from disambig.decisions import Evidence, Grouping, Stage, singletons
from disambig.features.corpus import Corpus
from disambig.features.link_graph import links_of
from disambig.features.pages import vectors_of


def atc(corpus: Corpus, config: Config) -> Grouping:
    stages: list[Stage] = []
    clusters = singletons(len(corpus))
    for runs, compare in ((config.links != "none", _by_links), (config.phases >= 2, _by_phrases)):
        if runs:
            stages.append(join_passing(compare(corpus, config), clusters))
            clusters = list(stages[-1].clusters)
    if config.phases == 3:
        stages.append(merge_clusters(corpus, config, clusters))
    return Grouping(stages[-1].clusters if stages else clusters, stages)


def _by_links(corpus: Corpus, config: Config) -> Pairs:
    links, urls = links_of(corpus), corpus.urls
    indirect = config.links == "indirect"

    def explain(left: int, right: int) -> list[Evidence]:
        return links.direct(left, right) + (links.hubs(left, right) if indirect else [])

    score = links.points_to.astype(np.int32) + links.points_to.T + links.in_common * indirect
    rules = page_rules(urls, _rule_for_links(config), config.people_search)
    return Pairs("links", "Links between pages", "connecting links", score, 0.0, rules, explain)


def _rule_for_links(config: Config) -> str:
    if config.uses("social_links") and config.social_links != "as-social":
        return config.social_links
    # Removing words does nothing to links, so the thesis pairs it with the same-network rule.
    return "same-network" if config.social == "vocabulary" else config.social


def _by_phrases(corpus: Corpus, config: Config) -> Pairs:
    features, vectors = vectors_of(corpus, config)
    similarity, threshold = vectors.compare()
    rules = page_rules(corpus.urls, config.social)
    explain = partial(shared_features, features, vectors)
    return Pairs("phrases", "Shared phrases", "similarity", similarity, threshold, rules, explain)

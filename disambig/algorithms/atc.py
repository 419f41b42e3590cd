"""Adaptive Threshold Clustering and its multilingual form, ATMC (Delgado 2017, table 7.7)."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

import numpy as np
from pydantic import Field
from pydantic.fields import FieldInfo

from disambig.algorithms.base import Condition, Formula, Preset, StageHelp
from disambig.algorithms.merging import merge_clusters
from disambig.algorithms.pairs import Pairs, join_passing, shared_features
from disambig.algorithms.rules import page_rules
from disambig.algorithms.shared_settings import (
    Capitalised,
    Ngram,
    SocialRule,
    VectorConfig,
    Weighting,
    WeightingScheme,
)
from disambig.decisions import Evidence, Group, Grouping, Stage, singletons
from disambig.features.corpus import Corpus
from disambig.features.link_graph import links_of

_PHRASE_SETTINGS = (
    "features",
    "ngram",
    "skip",
    "capitalised",
    "entity_model",
    "weighting",
    "similarity",
)
_CENTROID_SETTINGS = ("centroid", "centroid_weighting")
_SOCIAL_SETTINGS = ("social", "network_share", "social_links", "people_search")
_LANGUAGE_SETTINGS = ("languages", "translation_server")

_ADAPTIVE_THRESHOLD = Formula(
    latex=r"\text{threshold} = \begin{cases}"
    r"\frac{1}{2n}\left(\frac{m - c}{m} + \frac{m - c}{M}\right) & \text{if } c > 0 \\"
    r"\frac{1}{n} & \text{if nothing is shared} \end{cases}",
    legend="$m$ and $M$ count the features of the smaller and the larger side, $c$ those they "
    "share, and $n$ the words in a feature. The more of the smaller side is shared, the less is "
    "needed.",
)
_STAGE_WORDS = {
    "links": "The score counts links from one page to the other and, with indirect links, the "
    "addresses to which both link. One is enough.",
    "phrases": "Each page is a list of weighted phrases. Every pair has its own threshold.",
    "clusters": "Each group in turn is compared with the others by its typical words, and takes "
    "in the most similar one that passes.",
}


class AtcConfig(VectorConfig):
    presets = {
        "atmc": Preset(
            summary="Links, shared phrases and topics, across languages",
            changes={"languages": "balanced"},
        ),
        "atc": Preset(summary="Links, shared phrases and topics"),
        "upnd": Preset(summary="Shared phrases only", changes={"links": "none", "phases": 2}),
        "links": Preset(summary="Links only", changes={"phases": 1}),
    }
    conditions = (
        Condition(
            settings=("people_search", "social_links"),
            words="atc with links",
            holds=lambda config: config.links != "none",
        ),
        Condition(
            settings=(*_PHRASE_SETTINGS, *_LANGUAGE_SETTINGS, "network_share", "social_links"),
            words="atc from phase 2",
            holds=lambda config: config.phases >= 2,
        ),
        Condition(
            settings=_CENTROID_SETTINGS,
            words="atc with phase 3",
            holds=lambda config: config.phases == 3,
        ),
        *VectorConfig.conditions,
    )

    algorithm: str = "atc"
    phases: int = Field(
        default=3,
        ge=1,
        le=3,
        title="Stop after phase",
        description="1 follows links, 2 compares phrases, 3 merges whole clusters.",
    )
    links: Literal["indirect", "direct", "none"] = Field(
        default="indirect",
        title="Links",
        description="Direct: one page links to the other. Indirect: or both link to a third.",
    )
    ngram: Ngram = 3
    capitalised: Capitalised = True
    weighting: Weighting = "binary"
    centroid: Literal["dficf", "truncated", "plain"] = Field(
        default="dficf",
        title="Centroid",
        description="A cluster's words: the distinctive half, the heavier half, or all.",
    )
    centroid_weighting: WeightingScheme = Field(
        default="tfidf",
        title="Centroid weighting",
        description="How much each word counts in phase 3.",
    )
    social: SocialRule = "same-network"
    social_links: Literal["as-social", "same-network", "one-in-one", "none"] = Field(
        default="as-social",
        title="Social pages in phase 1",
        description="A rule for links that differs from the one for text.",
    )
    people_search: bool = Field(
        default=True,
        title="People-search rule",
        description="Ignore links between a people-search site and social pages or its like.",
    )

    @classmethod
    def declared(cls) -> dict[str, FieldInfo]:
        """In the order of the phases, rather than with the inherited settings first."""
        phases = ("phases", "links", *_PHRASE_SETTINGS, *_CENTROID_SETTINGS)
        order = ("algorithm", *phases, *_SOCIAL_SETTINGS, *_LANGUAGE_SETTINGS)
        return {setting: cls.model_fields[setting] for setting in order} | super().declared()

    def cluster(self, corpus: Corpus) -> Grouping:
        stages: list[Stage] = []
        clusters: Sequence[Group] = singletons(len(corpus))
        if self.links != "none":
            stages.append(join_passing(_by_links(corpus, self), clusters))
            clusters = stages[-1].clusters
        if self.phases >= 2:
            stages.append(join_passing(_by_phrases(corpus, self), clusters))
            clusters = stages[-1].clusters
        if self.phases == 3:
            stages.append(
                merge_clusters(
                    corpus,
                    self,
                    clusters,
                    centroid=self.centroid,
                    weighting=self.centroid_weighting,
                )
            )
            clusters = stages[-1].clusters
        return Grouping(clusters, stages)

    def stage_help(self, stage: str) -> StageHelp:
        if stage == "links":
            return StageHelp(words=_STAGE_WORDS[stage])
        formulas = (self.similarity_formula(), _ADAPTIVE_THRESHOLD)
        return StageHelp(words=_STAGE_WORDS[stage], formulas=formulas)


def _by_links(corpus: Corpus, config: AtcConfig) -> Pairs:
    links, urls = links_of(corpus), corpus.urls
    indirect = config.links == "indirect"

    def explain(left: int, right: int) -> list[Evidence]:
        return links.direct(left, right) + (links.hubs(left, right) if indirect else [])

    score = links.points_to.astype(np.int32) + links.points_to.T
    if indirect:
        score = score + links.in_common
    rules = page_rules(urls, _rule_for_links(config), people_search=config.people_search)
    return Pairs(
        key="links",
        title="Links between pages",
        score_name="connecting links",
        score=score,
        threshold=0.0,
        rule=rules,
        explain=explain,
    )


def _rule_for_links(config: AtcConfig) -> str:
    if config.uses("social_links") and config.social_links != "as-social":
        return config.social_links
    # Removing words does nothing to links, so the thesis pairs it with the same-network rule.
    return "same-network" if config.social == "vocabulary" else config.social


def _by_phrases(corpus: Corpus, config: AtcConfig) -> Pairs:
    features, vectors = config.page_vectors(corpus)
    similarity, threshold = vectors.compare()
    rules = page_rules(corpus.urls, config.social)
    explain = partial(shared_features, features, vectors)
    return Pairs(
        key="phrases",
        title="Shared phrases",
        score_name="similarity",
        score=similarity,
        threshold=threshold,
        rule=rules,
        explain=explain,
    )

"""Berendsen's two tracks: HAC without the social pages, then those (thesis algorithm 6.6)."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field
from pydantic.fields import FieldInfo

from disambig.algorithms.base import Condition, Preset, StageHelp
from disambig.algorithms.hac import (
    HacConfig,
    Similarities,
    Threshold,
    agglomerate,
    deciding_pair,
    similarities,
)
from disambig.algorithms.pairs import TOLERANCE, shared_features
from disambig.algorithms.recorder import StageRecorder, over_clusters
from disambig.algorithms.shared_settings import SocialRule
from disambig.decisions import Evidence, Group, Grouping, Outcome, Stage
from disambig.features.corpus import Corpus
from disambig.features.networks import networks_of


class BerendsenConfig(HacConfig):
    presets = {"berendsen": Preset(summary="Similar words, with social pages treated apart")}
    conditions = (
        *HacConfig.conditions,
        Condition(
            settings=("merge_threshold", "penalty"),
            words="merge=iterative",
            holds=lambda config: config.merge == "iterative",
        ),
    )

    algorithm: str = "berendsen"
    social: SocialRule = "one-in-one"
    threshold: Threshold = 0.225
    merge: Literal["iterative", "union"] = Field(
        default="iterative",
        title="Merging social pages",
        description="Add each social page to the cluster most like it, or leave them all alone.",
    )
    merge_threshold: float = Field(
        default=0.5,
        ge=0,
        le=1,
        title="Threshold for social pages",
        description="A social page joins a cluster that is more similar than this.",
    )
    penalty: float = Field(
        default=1.0,
        ge=0,
        le=10,
        title="Penalty",
        description="How much less similar a cluster gets for each social page that it has.",
    )

    @classmethod
    def declared(cls) -> dict[str, FieldInfo]:
        """The rule for social pages is no choice here: the first track leaves them all alone."""
        fixed = ("social", "network_share")
        return {key: one for key, one in super().declared().items() if key not in fixed}

    def cluster(self, corpus: Corpus) -> Grouping:
        pages = similarities(corpus, self)
        stages = [agglomerate(pages, self)]
        social = networks_of(corpus.urls).sum(axis=1) > 0
        if self.merge == "iterative" and social.any() and not social.all():
            stages.append(_add_social_pages(pages, social, stages[0].clusters, self))
        return Grouping(stages[-1].clusters, stages)

    def stage_help(self, stage: str) -> StageHelp:
        if stage != "social":
            return super().stage_help(stage)
        return StageHelp(
            words="Each social page bids for its most similar group. The similarity is divided by "
            "1 + penalty × the social pages that the group already has.",
            formulas=(self.similarity_formula(),),
        )


def _add_social_pages(
    pages: Similarities,
    social: NDArray[np.bool_],
    clusters: Sequence[Group],
    config: BerendsenConfig,
) -> Stage:
    """In rounds, each social page bids for its most similar cluster, which takes the best bid."""
    recorder, threshold = StageRecorder(len(social)), config.merge_threshold
    hosts = [cluster for cluster in clusters if not social[cluster[0]]]
    numbers = np.array([recorder.group(host) for host in hosts])
    closest = over_clusters(np.maximum, pages.measured, hosts)  # of each host to each page
    taken = np.zeros(len(hosts))  # how many social pages each host has
    waiting = np.flatnonzero(social)
    while len(waiting):
        scores = closest[:, waiting] / (1 + config.penalty * taken[:, None])
        wanted, bid = scores.argmax(axis=0), scores.max(axis=0)
        passing = np.flatnonzero(bid > threshold + TOLERANCE)
        if not len(passing):
            recorder.add(waiting[:, None], numbers, scores.T, threshold, Outcome.APART)
            break
        passing = passing[np.argsort(-bid[passing], kind="stable")]
        # The bids are in falling order, so the first for each host is its best.
        winners = passing[np.unique(wanted[passing], return_index=True)[1]]
        outcome = np.where(np.isin(passing, winners), Outcome.JOINED, Outcome.OUTDONE)
        recorder.add(waiting[passing], numbers[wanted[passing]], bid[passing], threshold, outcome)
        for page, host in zip(waiting[winners], wanted[winners], strict=True):
            numbers[host] = recorder.join(page, numbers[host])
            closest[host] = np.maximum(closest[host], pages.measured[page])
            taken[host] += 1
        waiting = np.delete(waiting, winners)

    def explain(left: int, right: int) -> list[Evidence]:
        pair = deciding_pair(
            pages.measured, recorder.groups[left], recorder.groups[right], "single"
        )
        return shared_features(pages.features, pages.vectors, *pair)

    merged = [recorder.groups[number] for number in (*numbers, *waiting)]
    return recorder.stage("social", "Social pages", "similarity, less the penalty", merged, explain)

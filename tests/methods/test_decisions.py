"""What every method promises about its clusters and its record of them."""

import numpy as np
import pytest

from disambig.algorithms import group_pages
from disambig.config import PRESETS, configure
from disambig.decisions import Outcome, Rule, singletons
from disambig.features.corpus import read_search
from tests.methods.made_up import Sheet, corpus_of, grouping, random_pages, terms

CONFIGS = [
    *(c for c in PRESETS.values() if c.algorithm not in ("evidence", "all-in-one")),
    configure("atc", similarity="jaccard", centroid="plain", centroid_weighting="zscore"),
    configure("atmc", social="vocabulary", skip=2, centroid="truncated"),
    configure("hac", social="same-network"),
    configure("hac", linkage="average", threshold=0.05, social="one-in-one"),
    configure("hac", linkage="complete", threshold=0.05, social="same-network"),
    configure("affinity", social="same-network"),
    configure("berendsen", penalty=0, merge_threshold=0.1),
    configure("berendsen", merge="union", linkage="average"),
]
every_method = pytest.mark.parametrize("config", CONFIGS, ids=lambda config: config.name)


def replay(clusters, stage):
    """The clusters that the stage's JOINED rows make, each of which must join two."""
    for row in np.flatnonzero(stage.outcome == Outcome.JOINED):
        pages = {*stage.groups[stage.left[row]], *stage.groups[stage.right[row]]}
        one, other = (cluster for cluster in clusters if pages.intersection(cluster))
        clusters = [c for c in clusters if c not in (one, other)] + [tuple(sorted(one + other))]
    return sorted(clusters)


@every_method
def test_the_record_accounts_for_the_clusters(config, demo):
    for corpus in [*(corpus_of(*random_pages(seed)) for seed in range(6)), *map(read_search, demo)]:
        found, clusters = group_pages(corpus, config), singletons(len(corpus))
        for stage in found.stages:
            clusters = replay(clusters, stage)
            assert clusters == sorted(stage.clusters)
            passed = np.isin(stage.outcome, [Outcome.JOINED, Outcome.AGREED, Outcome.OUTDONE])
            assert (stage.score >= stage.threshold)[passed].all()
            assert (stage.score <= stage.threshold + 1e-6)[stage.outcome == Outcome.APART].all()
            assert ((stage.outcome == Outcome.BLOCKED) == (stage.rule != Rule.NONE)).all()
            for row in np.flatnonzero(stage.outcome == Outcome.JOINED)[-3:]:
                assert stage.decision(row).evidence
            for row in range(0, len(stage), 97):
                assert bool(stage.decision(row).evidence) == (stage.score[row] > 0)
        assert clusters == sorted(found.clusters)


@every_method
def test_pages_without_features_stay_alone(config):
    alike = [terms(*range(start, start + 6), capitalised=True) for start in (0, 0, 0, 9, 9, 9)]
    pages = ["", "Ana Ruiz", "the", terms(70, 71, 72, capitalised=True), "", *alike]
    found = group_pages(corpus_of(*pages), config).clusters
    assert set(singletons(5)) <= set(found)


@every_method
@pytest.mark.parametrize(
    "pages",
    [
        [],
        ["W1 W2 W3"],
        ["", ""],
        ["w1", "w2", "w3"],
        ["W1 W2 W3"] * 3,
        [Sheet("W1 W2 W3", "http://facebook.com/a"), Sheet("", "http://facebook.com/b", "es")],
    ],
    ids=["none", "one", "empty", "nothing shared", "identical", "all social"],
)
def test_degenerate_searches_are_still_partitioned(config, pages):
    found = group_pages(corpus_of(*pages), config).clusters
    assert sorted(page for cluster in found for page in cluster) == list(range(len(pages)))


def test_evidence_is_spelt_as_a_page_has_it():
    pages = ["Hospital Virgen del Rocío de Sevilla", "HOSPITAL VIRGEN ROCIO"]
    (stage,) = grouping([Sheet(text, language="es") for text in pages], "upnd").stages
    assert [(e.text, e.weight) for e in stage.decision(0).evidence] == [
        ("Hospital Virgen del Rocío", 1)
    ]


def test_phase_3_explains_with_the_centroids_of_that_moment():
    pages = [terms(1, 2, 3), terms(1, 2, 3, 4, 5), terms(3, 4, 5), terms(8), terms(8)]
    stage = grouping(pages, "atc", centroid="plain", centroid_weighting="binary").stages[-1]
    first, second, _ = map(stage.decision, np.flatnonzero(stage.outcome == Outcome.JOINED))
    assert (first.left, first.right, second.left, second.right) == ((0,), (1,), (2,), (0, 1))
    assert [(e.text, e.weight) for e in second.evidence] == [
        ("w3", 0.5),
        ("w4", 0.25),
        ("w5", 0.25),
    ]

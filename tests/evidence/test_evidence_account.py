"""What `evidence` says about its answer, and what must not change the answer."""

import random
from dataclasses import replace

import numpy as np
import pytest
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.special import expit

import disambig
from disambig.algorithms import group_pages
from disambig.algorithms.evidence.grouping import TRAINED_NOTE
from disambig.charts.waterfall import percent, waterfall
from disambig.config import configure
from disambig.decisions import Outcome
from disambig.features.corpus import read_search
from disambig.records import Search


@pytest.fixture
def corpus(demo):
    return read_search(demo["Adrian Kestwick"])


def test_the_clues_add_up_to_the_probability(corpus, preset):
    (stage,) = group_pages(corpus, configure(preset)).stages
    for row in range(0, len(stage), 5):
        decision = stage.decision(row)
        total = sum(one.weight for one in decision.evidence if one.kind == "clue")
        assert expit(total) == pytest.approx(decision.score, abs=1e-4)


def test_shared_words_are_given_for_highlighting(corpus):
    (stage,) = group_pages(corpus, configure("evidence-lexical")).stages
    decision = stage.decision(1)  # the professor's own page and his group's
    assert "Saltmarsh" in " ".join(one.text for one in decision.evidence if one.kind == "words")


def test_the_waterfall_ends_at_the_probability(corpus):
    decision = group_pages(corpus, configure("evidence-lexical")).stages[0].decision(2)
    figure = waterfall(decision)
    bars = figure.data[0]
    assert expit(bars.base[-1] + bars.x[-1]) == pytest.approx(decision.score, abs=1e-4)
    assert percent(decision.score) in figure.layout.annotations[-1].text


def test_joined_pairs_connect_each_person(corpus, preset):
    grouping = group_pages(corpus, configure(preset))
    (stage,) = grouping.stages
    joined = stage.outcome == Outcome.JOINED
    ends = (stage.left[joined], stage.right[joined])
    graph = coo_array((np.ones(joined.sum()), ends), (len(corpus),) * 2).toarray()
    for cluster in grouping.clusters:
        assert connected_components(graph[np.ix_(cluster, cluster)], directed=False)[0] == 1
    assert (stage.score[joined] > stage.threshold[joined]).all()
    assert ((grouping.confidence >= 0) & (grouping.confidence <= 1)).all()


def test_caution_only_ever_separates(corpus):
    counts = [
        len(group_pages(corpus, configure("evidence-lexical", caution=caution)).clusters)
        for caution in (0, 0.25, 0.5, 0.75, 1)
    ]
    assert counts == sorted(counts)
    assert counts[0] < counts[2] < counts[-1]


@pytest.mark.parametrize("name", ["Andrew Powell", "Tim Whisler"])
def test_the_order_of_the_pages_does_not_matter(weps1, preset, name):
    search = weps1[name]
    shuffled = Search(name, tuple(random.Random(1).sample(search.pages, len(search.pages))))
    first, second = (disambig.disambiguate(one, preset) for one in (search, shuffled))
    assert set(first.clusters) == set(second.clusters)
    assert first.confidence == pytest.approx(second.confidence, abs=2e-3)


def test_a_name_that_was_trained_on_says_so(weps1, demo):
    def noted(search):
        return TRAINED_NOTE in disambig.disambiguate(search, "evidence-lexical").notes

    search = weps1["Luke Choi"]
    assert noted(search)
    assert not noted(replace(search, pages=search.pages[:8]))
    assert not noted(demo["Adrian Kestwick"])

"""Mean F on WePS-1 training against an independent implementation of the thesis."""

import pytest

import disambig
from disambig.config import configure
from disambig.evaluation.scores import mean_scores
from disambig.evaluation.sweep import Sweep, threshold_curve
from disambig.features.corpus import read_search

pytestmark = pytest.mark.slow

REFERENCE = {
    "one-in-one": 0.498,
    "all-in-one": 0.645,
    "links": 0.584,
    "upnd": 0.824,
    "atc phases=2": 0.835,
    "atc": 0.838,
    "hac": 0.784,
}


@pytest.fixture(scope="module")
def measured(weps1):
    configs = [*(name for name in REFERENCE if " " not in name), configure("atc", phases=2), "atmc"]
    means = disambig.evaluate(weps1, configs, jobs=1).means()
    return {name: scores.bcubed_f for name, scores in means.items()}


@pytest.mark.parametrize("name", REFERENCE)
def test_f_is_near_the_reference(measured, name):
    margin = 0.001 if name.endswith("-in-one") else 0.02
    assert measured[name] == pytest.approx(REFERENCE[name], abs=margin)


def test_atmc_loses_nothing_on_english_pages(measured):
    assert measured["atmc"] >= measured["atc"] - 0.01


def test_hac_with_the_best_thresholds(weps1):
    hac = configure("hac")
    sweep = Sweep({s.name: threshold_curve(read_search(s), hac, weps1.gold[s.name]) for s in weps1})
    best = mean_scores([scores for _, scores in sweep.best_per_name.values()])
    assert best.bcubed_f == pytest.approx(0.877, abs=0.02)
    assert sweep.best_threshold == pytest.approx(0.13, abs=0.03)

"""Floors on the real collections, cross-validated by name. See docs/results.md for the figures."""

from statistics import mean

import pytest

import disambig
from benchmarks.hard_lists import WRONG_GOLD
from benchmarks.study import WEB_SETS
from disambig.algorithms.evidence import built_in_weights
from disambig.algorithms.evidence.weights import read_weights
from disambig.training.examples import deal_folds, examples_of, read_sets
from disambig.training.forms import AS_GIVEN
from disambig.training.trials import scores_of
from disambig.training.validation import weights_by_fold

pytestmark = pytest.mark.slow

# To be quick, these weights are fitted on half of the web names and without the poorer forms, so
# they score lower than the shipped ones would.
FLOORS = {"english": (0.865, 0.845, 0.75), "none": (0.865, 0.85, 0.77)}
# The shipped weights have seen these names. This only tells that they still fit the measures.
SHIPPED_FLOORS = {"english": 0.89, "none": 0.885}


@pytest.fixture(scope="module")
def collections(data):
    return [disambig.load(data / name) for name in WEB_SETS]


@pytest.fixture(scope="module", params=FLOORS)
def encoder(request, english):
    return request.param


@pytest.fixture(scope="module")
def examples(collections, encoder):
    sets = read_sets(collections, encoder=encoder, poorer=False)
    halves = {name: fold % 2 for name, fold in deal_folds(sets).items()}
    return examples_of(sets, halves, skip=[WRONG_GOLD])


def test_cross_validated_quality(collections, examples, encoder):
    weights = weights_by_fold(examples, encoder)
    found = [
        mean(
            scores_of(example, weights[min(example.folds)]).bcubed_f
            for example in examples
            if example.collection == one.title and example.view == AS_GIVEN
        )
        for one in collections
    ]
    assert all(f >= floor for f, floor in zip(found, FLOORS[encoder], strict=True)), found


def test_the_shipped_weights_fit_the_measures(examples, encoder):
    given = [example for example in examples if example.view == AS_GIVEN]
    weights = read_weights(built_in_weights(encoder))
    found = mean(scores_of(example, weights).bcubed_f for example in given)
    assert found >= SHIPPED_FLOORS[encoder]

"""Floors on the real collections, cross-validated by name. See docs/results.md for the figures."""

from statistics import mean

import pytest

import disambig
from benchmarks.evidence import SETS, WRONG_GOLD, without
from disambig.algorithms.evidence.weights import built_in, read_weights
from disambig.training.examples import examples_of
from disambig.training.validation import cross_validate, scores_of

# To be quick, these weights are fitted on half of the names, and only on the searches as given,
# so they score lower than the shipped ones would. Each floor is about 0.025 below what they reach.
FLOORS = {"english": (0.865, 0.845, 0.75), "none": (0.865, 0.87, 0.77)}
# The shipped weights have seen these names. This only tells that they still fit the measures.
SHIPPED_FLOORS = {"evidence": 0.89, "evidence-lexical": 0.885}


@pytest.fixture(scope="module")
def sets(data):
    return [disambig.load(data / name) for name in SETS]


@pytest.fixture(scope="module")
def examples(english, sets):
    return examples_of(sets, "english", [WRONG_GOLD], extra_views=False)


@pytest.mark.parametrize("encoder", FLOORS)
def test_cross_validated_quality(sets, examples, encoder):
    own = without(examples, ("meaning.",) if encoder == "none" else ())
    tried = list(cross_validate(own, encoder, part=lambda example: example.fold % 2))
    found = [
        mean(scores_of(*pair).bcubed_f for pair in tried if pair[0].collection == one.title)
        for one in sets
    ]
    assert all(f >= floor for f, floor in zip(found, FLOORS[encoder], strict=True)), found


@pytest.mark.parametrize("preset", SHIPPED_FLOORS)
def test_the_shipped_weights_fit_the_measures(examples, preset):
    weights = read_weights(built_in(disambig.configure(preset).encoder))
    found = mean(scores_of(example, weights).bcubed_f for example in examples)
    assert found >= SHIPPED_FLOORS[preset]

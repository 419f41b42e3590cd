import numpy as np

from disambig.algorithms.evidence.weights import read_weights


def test_half_precision_measures_are_read_exactly():
    network, rng = read_weights().direct, np.random.default_rng(0)
    halves = {key: rng.normal(size=5_000).astype(np.float16) for key in network.keys}
    singles = {key: values.astype(np.float32) for key, values in halves.items()}
    assert np.array_equal(network.log_odds(halves), network.log_odds(singles))

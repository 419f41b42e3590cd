"""Several fits as one. What each owes to its random start and its made-up views cancels out."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

import numpy as np

from disambig.algorithms.evidence.network import Network
from disambig.algorithms.evidence.weights import Weights

DRAWS = 3  # Weights that are fitted from nothing are the mean over this many draws of the views.
_IDLE = 1e-4


def mean_weights(fits: Sequence[Weights]) -> Weights:
    return replace(
        fits[0],
        direct=mean_network([one.direct for one in fits]),
        context=mean_network([one.context for one in fits]),
        confidence=mean_network([one.confidence for one in fits]),
        cut=mean(one.cut for one in fits),
    )


def mean_network(networks: Sequence[Network]) -> Network:
    """One wider network whose answer is the mean of theirs. They read the same measures."""
    alike = [_standardised_like(networks[0], one) for one in networks]
    wide = replace(
        alike[0],
        low=np.min([one.low for one in alike], axis=0),
        high=np.max([one.high for one in alike], axis=0),
        linear_weights=np.mean([one.linear_weights for one in alike], axis=0),
        bias=np.mean([one.bias for one in alike], axis=0),
        hidden_weights=np.hstack([one.hidden_weights for one in alike]),
        hidden_bias=np.hstack([one.hidden_bias for one in alike]),
        output_weights=np.hstack([one.output_weights for one in alike]) / len(alike),
    )
    return _without_idle_units(wide)


def _without_idle_units(network: Network) -> Network:
    """Weight decay leaves about half of the units with no say, and each one costs time."""
    say = abs(network.output_weights) * np.linalg.norm(network.hidden_weights, axis=0)
    return replace(
        network,
        hidden_weights=network.hidden_weights[:, say > _IDLE],
        hidden_bias=network.hidden_bias[say > _IDLE],
        output_weights=network.output_weights[say > _IDLE],
    )


def _standardised_like(model: Network, network: Network) -> Network:
    """`network`, with the same answers from inputs that are standardised as `model`'s are."""
    scale = model.spread / network.spread
    shift = (model.centre - network.centre) / network.spread
    return replace(
        network,
        centre=model.centre,
        spread=model.spread,
        linear_weights=network.linear_weights * scale,
        bias=network.bias + shift @ network.linear_weights,
        hidden_weights=network.hidden_weights * scale[:, None],
        hidden_bias=network.hidden_bias + shift @ network.hidden_weights,
    )

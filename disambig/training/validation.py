"""Weights that have never seen the name that they are tried on."""

from collections.abc import Callable, Sequence

from disambig.algorithms.evidence.weights import Weights
from disambig.training.examples import Example
from disambig.training.fitting import fit


def weights_by_fold(
    examples: Sequence[Example],
    encoder: str,
    start: Weights | None = None,
    *,
    is_barred: Callable[[Example, int], bool] = lambda example, fold: False,
) -> dict[int, Weights]:
    """For each fold, weights and a cut-off that are fitted on the other folds alone.

    `is_barred` keeps more from a fold's weights, such as a collection that shares its pages.
    """
    return {
        fold: fit(
            [one for one in examples if fold not in one.folds and not is_barred(one, fold)],
            encoder,
            start,
        )
        for fold in sorted({fold for example in examples for fold in example.folds})
    }

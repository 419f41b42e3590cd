"""Weights that have never seen the name that they are tried on."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from operator import attrgetter

from disambig.algorithms.evidence import group_with
from disambig.algorithms.evidence.weights import Weights
from disambig.decisions import Grouping
from disambig.evaluation.scores import Scores
from disambig.features.corpus import Corpus, read_search
from disambig.records import Collection, Gold
from disambig.training.examples import Example, examples_of
from disambig.training.fitting import fit, probabilities, scores_at
from disambig.training.views import AS_GIVEN


def cross_validate(
    examples: Sequence[Example],
    encoder: str,
    start: Weights | None = None,
    part: Callable[[Example], Hashable] = attrgetter("fold"),
) -> Iterator[tuple[Example, Weights]]:
    """Each example with weights, and a cut-off, fitted on the other parts alone."""
    for held in dict.fromkeys(map(part, examples)):
        weights = fit([example for example in examples if part(example) != held], encoder, start)
        yield from ((example, weights) for example in examples if part(example) == held)


def scores_of(example: Example, weights: Weights) -> Scores:
    return scores_at(example, probabilities(example, weights), weights.cut)


def held_out(
    collections: Sequence[Collection], encoder: str, skip: Sequence[str] = ()
) -> Iterator[tuple[Corpus, Gold, Grouping]]:
    """Every labelled name, grouped as the app would group a name that it was not trained on."""
    by_title = {collection.title: collection for collection in collections}
    for example, weights in cross_validate(examples_of(collections, encoder, skip), encoder):
        if example.view == AS_GIVEN:
            corpus = read_search(by_title[example.collection][example.name])
            yield corpus, example.gold, group_with(corpus, weights)

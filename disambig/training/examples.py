"""Labelled searches, as the clues and answers that fitting needs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

import numpy as np

from disambig.algorithms.evidence.clues import Clues, gather_clues
from disambig.algorithms.evidence.matrices import Matrix
from disambig.algorithms.evidence.weights import fingerprint
from disambig.records import Collection, Gold, name_key
from disambig.training.views import AS_GIVEN, TrainingView, abroad, mixture, one_register, views_of

FOLDS = 5
_PAIRS = 1000  # of one search; more add little, since they share their pages
_MIXABLE = 10  # labelled pages
_FULL_SIZE = 30  # a search with fewer labelled pages counts for less


@dataclass(frozen=True, eq=False)
class Example:
    collection: str
    name: str
    fold: int
    view: str
    fingerprint: str
    ids: list[str]
    gold: Gold
    clues: Clues
    pairs: Matrix  # a sample of the labelled pairs, as places in the table
    same: Matrix  # (pairs,)
    weight: float  # 0 for one that is only scored


def _folds(collections: Sequence[Collection]) -> dict[str, int]:
    """By `name_key`. Names are dealt out in order of ambiguity, so that the folds are alike."""
    folds: dict[str, int] = {}
    for collection in collections:
        for name, _ in sorted(collection.gold.items(), key=lambda g: (len(g[1].people), g[0])):
            folds.setdefault(name_key(name), len(folds) % FOLDS)
    return folds


def examples_of(
    collections: Sequence[Collection],
    encoder: str,
    skip: Sequence[str] = (),
    progress: Callable[[int, int], None] = lambda done, total: None,
    extra_views: bool = True,
    draw: int = 0,
) -> list[Example]:
    """Every view of every labelled name. Nothing is learned from the names in `skip`.

    Each `draw` makes up other views.
    """
    folds, skipped = _folds(collections), set(map(name_key, skip))
    examples = []
    for done, (collection, fold) in enumerate(product(collections, range(FOLDS)), 1):
        kinds: dict[str, list[TrainingView]] = {}
        for search in collection:
            gold, key = collection.gold.get(search.name), name_key(search.name)
            if gold and gold.people and folds[key] == fold:
                for view in islice(views_of(search, gold, encoder), None if extra_views else 1):
                    examples.append(_example(collection.title, fold, view, key not in skipped))
                    if len(gold.pages) > _MIXABLE and key not in skipped and extra_views:
                        kinds.setdefault(view.kind, []).append(view)
        # Names are mixed only within a fold, so that no held-out page is ever trained on.
        random = np.random.default_rng(fold + FOLDS * draw)
        for view in _made_up(list(kinds.values()), encoder, random):
            examples.append(_example(collection.title, fold, view, True))
        progress(done, len(collections) * FOLDS)
    return examples


def _made_up(
    kinds: list[list[TrainingView]], encoder: str, random: np.random.Generator
) -> Iterator[TrainingView]:
    for views in kinds:
        for view in views:
            yield (mixed := mixture(views, random))
            yield replace(mixture([view], random), kind="fewer pages")
            yield (translated := abroad((view, mixed)[random.integers(2)], encoder, random))
            yield mixture(views, random, few=True)
            yield abroad(mixture(views, random, few=True), encoder, random)
            yield one_register((view, mixed, translated)[random.integers(3)], random)


def _example(collection: str, fold: int, view: TrainingView, teaches: bool) -> Example:
    corpus, gold, ids = view.corpus, view.gold, view.corpus.ids
    clues = gather_clues(corpus, view.words, view.meanings)
    members = np.array([[id in person for id in ids] for person in gold.people], np.float32)
    labelled = members.any(axis=0)
    known = np.flatnonzero(clues.condensed(np.outer(labelled, labelled)))
    pairs = np.random.default_rng(0).permutation(known)[:_PAIRS]
    same = clues.condensed(members.T @ members > 0)[pairs]
    size = min(labelled.sum() / _FULL_SIZE, 1)
    weight = teaches * (size if view.kind == AS_GIVEN else 0.5 * size**0.5)
    mark = fingerprint(corpus)
    return Example(
        collection, corpus.name, fold, view.kind, mark, ids, gold, clues, pairs, same, weight
    )

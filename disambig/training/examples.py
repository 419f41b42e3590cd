"""Labelled searches, as the clues and answers that fitting needs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from disambig.algorithms.evidence.clues import Clues, gather_clues
from disambig.algorithms.evidence.matrices import Matrix
from disambig.algorithms.evidence.people import membership
from disambig.algorithms.evidence.weights import fingerprint
from disambig.records import Collection, Gold, name_key
from disambig.training.views import AS_GIVEN, View, abroad, mixture, views_of

FOLDS = 5
_PAIRS = 1000  # of one search; more add little, since they share their pages
_FULL_SIZE = 30  # a search with fewer labelled pages counts for less
_MIXTURES = 1  # for each name and view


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
    weight: float


def folds_of(collections: list[Collection]) -> dict[str, int]:
    """By `name_key`. Names are dealt out in order of ambiguity, so that the folds are alike."""
    folds: dict[str, int] = {}
    for collection in collections:
        for name, _ in sorted(collection.gold.items(), key=lambda g: (len(g[1].people), g[0])):
            folds.setdefault(name_key(name), len(folds) % FOLDS)
    return folds


def examples_of(collection: Collection, folds: dict[str, int], encoder: str) -> Iterator[Example]:
    """Every view of every labelled name. Names are mixed only with others of their fold."""
    labelled = [
        s for s in collection if s.name in collection.gold and collection.gold[s.name].people
    ]
    for fold in range(FOLDS):
        random = np.random.default_rng(fold)
        kinds: dict[str, list[View]] = {}
        for search in (s for s in labelled if folds[name_key(s.name)] == fold):
            for view in views_of(search, collection.gold[search.name], encoder):
                yield _example(collection.title, fold, view)
                if len(view.gold.pages) > 10 and search.name != "George Clinton":
                    kinds.setdefault(view.kind, []).append(view)
        for views in kinds.values():
            for view in views:
                mixed = mixture(views, random)
                yield _example(collection.title, fold, mixed)
                yield _example(
                    collection.title, fold, replace(mixture([view], random), kind="fewer pages")
                )
                yield _example(
                    collection.title,
                    fold,
                    abroad((view, mixed)[random.integers(2)], encoder, random),
                )


def _example(collection: str, fold: int, view: View) -> Example:
    corpus, gold, ids = view.corpus, view.gold, view.corpus.ids
    clues = gather_clues(corpus, view.words, view.meanings)
    people = [tuple(i for i, id in enumerate(ids) if id in person) for person in gold.people]
    members = membership([person for person in people if person], len(ids)).toarray()
    labelled = members.any(axis=0)
    known = np.flatnonzero(clues.condensed(np.outer(labelled, labelled)))
    pairs = np.random.default_rng(0).permutation(known)[:_PAIRS]
    same = clues.condensed(members.T @ members > 0)[pairs]
    weight = min(labelled.sum() / _FULL_SIZE, 1) * (1 if view.kind == AS_GIVEN else 0.5)
    mark = fingerprint(corpus)
    return Example(
        collection, corpus.name, fold, view.kind, mark, ids, gold, clues, pairs, same, weight
    )

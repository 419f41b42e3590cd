"""Labelled searches, as the clues and answers that fitting needs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from disambig.algorithms.evidence.clues import Clues, gather_clues
from disambig.algorithms.evidence.matrices import Matrix
from disambig.algorithms.evidence.people import membership
from disambig.algorithms.evidence.weights import fingerprint
from disambig.features.corpus import Corpus, read_search
from disambig.records import Collection, Gold, Page, Search, name_key

AS_GIVEN = "as given"
_PAIRS = 1500  # of one search; more add little, since they share their pages
_FULL_SIZE = 30  # a name with fewer labelled pages counts for less


@dataclass(frozen=True, eq=False)
class Example:
    collection: str
    name: str  # a `name_key`: all views of a name stay in one fold
    view: str
    fingerprint: str
    ids: list[str]
    gold: Gold
    clues: Clues
    pairs: Matrix  # a sample of the labelled pairs, as places in the table
    same: Matrix  # (pairs,)
    weight: float


def examples_of(collection: Collection, encoder: str) -> Iterator[Example]:
    """Each labelled name as given, and as it would be with less to go by."""
    for search in collection:
        gold = collection.gold.get(search.name)
        if gold and len(gold.pages) > 1:
            for view, corpus in _views(search):
                yield _example(collection.title, view, corpus, gold, encoder)


def _views(search: Search) -> Iterator[tuple[str, Corpus]]:
    corpus = read_search(search)
    yield AS_GIVEN, corpus
    if _mostly([bool(page.body) for page in search.pages]):
        texts = (document.text.partition("\n")[2] for document in corpus.documents)
        bare = tuple(Page(id, text=text) for id, text in zip(corpus.ids, texts, strict=True))
        yield "text only", read_search(Search(search.name, bare))
    if _mostly([bool(page.snippet and (page.body or page.text)) for page in search.pages]):
        results = tuple(replace(page, body=None, text="") for page in search.pages)
        yield "snippets only", read_search(Search(search.name, results))


def _mostly(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)


def _example(collection: str, view: str, corpus: Corpus, gold: Gold, encoder: str) -> Example:
    clues, ids = gather_clues(corpus, encoder), corpus.ids
    people = [tuple(i for i, id in enumerate(ids) if id in person) for person in gold.people]
    members = membership([person for person in people if person], len(ids)).toarray()
    labelled = members.any(axis=0)
    known = np.flatnonzero(clues.condensed(np.outer(labelled, labelled)))
    pairs = np.random.default_rng(0).permutation(known)[:_PAIRS]
    same = clues.condensed(members.T @ members > 0)[pairs]
    weight = min(labelled.sum() / _FULL_SIZE, 1) * (1 if view == AS_GIVEN else 0.5)
    name, mark = name_key(corpus.name), fingerprint(corpus)
    return Example(collection, name, view, mark, ids, gold, clues, pairs, same, weight)

"""A person's pages divided by subject, with Divisive Binary K-means."""

from dataclasses import dataclass

import numpy as np

from disambig.algorithms.bitmeans import divisive_binary_kmeans
from disambig.clustering import Person
from disambig.features.corpus import Corpus
from disambig.profiles.terms import held_by, terms_of

FEWEST_PAGES = 8  # fewer are taken in at a glance
OTHER_PAGES = "Other pages"
_PAGES_A_TOPIC, _MOST_TOPICS = 4, 6
_TERMS_A_PAGE = 40  # so that a long page does not resemble every other
_ACCEPTANCE = 0.3
_NAME_TERMS = 3


@dataclass(frozen=True)
class Topic:
    name: str  # words of its centroid, as its pages write them
    pages: tuple[str, ...]


def topics_of(corpus: Corpus, person: Person) -> list[Topic]:
    """Largest first, with every page in one; none where the pages are few or do not divide."""
    if len(person.pages) < FEWEST_PAGES:
        return []
    terms, ids, own = terms_of(corpus), corpus.ids, set(person.pages)
    pages = np.array([position for position, page in enumerate(ids) if page in own])
    held = held_by(terms.running, pages.tolist())
    dividing = (held >= 2) & (held <= 0.6 * len(pages))
    if not dividing.any():
        return []
    matrix = (terms.running[pages] + 2 * terms.near[pages]).multiply(dividing * np.log1p(held))
    matrix = matrix.tocsr()
    for row in np.split(matrix.data, matrix.indptr[1:-1]):
        row[np.argsort(-row, kind="stable")[_TERMS_A_PAGE:]] = 0
    matrix.eliminate_zeros()
    groups = divisive_binary_kmeans(
        matrix, min(len(pages) // _PAGES_A_TOPIC, _MOST_TOPICS), _ACCEPTANCE
    )

    everywhere = held_by(terms.anywhere, pages.tolist())
    topics, named = [], set[int]()
    for label in range(len(groups.centroids)):
        members, centroid = pages[groups.labels == label].tolist(), groups.terms(label)
        inside = held_by(terms.running, members)[centroid]
        merit = inside**3 / everywhere[centroid] ** 1.5 * (inside >= 2) * terms.telling[centroid]
        ranked = centroid[np.argsort(-merit, kind="stable")][: np.count_nonzero(merit)].tolist()
        if best := [term for term in ranked if term not in named][:_NAME_TERMS]:
            named.update(best)
            name = ", ".join(terms.spell(term, members)[0] for term in best)
            topics.append(Topic(name, tuple(ids[page] for page in members)))
    topics.sort(key=lambda topic: -len(topic.pages))
    left = own.difference(*(topic.pages for topic in topics))
    rest = [Topic(OTHER_PAGES, tuple(page for page in person.pages if page in left))]
    return topics + (rest if left else []) if len(topics) > 1 else []

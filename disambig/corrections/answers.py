"""An answer on the Review screen, as corrections."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

import numpy as np

from disambig.corrections.applying import correct
from disambig.corrections.claims import Claims
from disambig.corrections.records import Correction
from disambig.corrections.review import ReviewQuestion
from disambig.corrections.revision import Matrix, revised
from disambig.decisions import Grouping
from disambig.features.corpus import Corpus
from disambig.features.groups import membership
from disambig.records import Clustering

Reply = Literal["yes", "no", "unsure"]

# A page follows an answer if its mean probability of going with one of the two groups becomes at
# least `_FITS`, has risen by `_RISE`, and is its best. It must be alone, or fit its own person by
# less than `_UNSURE`. Chosen with `benchmarks/review_curve.py`.
_FITS, _RISE, _UNSURE = 0.5, 0.05, 0.6


def answer(question: ReviewQuestion, reply: Reply, shown: Clustering | None = None) -> Correction:
    """Only the two pages that were shown are vouched for. The rest of each group comes along."""
    if reply == "unsure":
        return Correction("unsure", question.pair)
    doubtful = tuple(p for p in question.left + question.right if p not in question.pair)
    if reply == "no":
        return Correction("part", question.left, leaves=question.right, doubtful=doubtful)
    people = shown.people if shown else ()
    was, label = (next((p.label for p in people if page in p.pages), "") for page in question.pair)
    return Correction("join", question.left, question.right, (), label, was, doubtful=doubtful)


def following(
    corpus: Corpus, found: Grouping, probability: Matrix, said: Sequence[Correction]
) -> list[Correction]:
    """The moves of lone and unsure pages that the answer at the end of `said` calls for.

    `found` is the algorithm's own grouping. Whole people are never moved: the next question asks.
    """
    *earlier, latest = said
    if latest.kind == "unsure":
        return []
    ids, claims, clusters = corpus.ids, Claims(said), correct(corpus, found, said).clusters
    members = membership(clusters, len(ids))
    inside = members.toarray() > 0
    partners = np.maximum(inside.sum(axis=1, keepdims=True) - inside, 1)
    # (people, pages): each page's mean probability of going with each person's other pages.
    before, after = (
        (members @ chance - inside * chance.diagonal()) / partners
        for chance in (revised(probability, ids, earlier), revised(probability, ids, said))
    )
    asked_about = inside[:, [ids.index(page) for page in latest.pair]].any(axis=1)
    best, everyone = after.argmax(axis=0), np.arange(len(ids))
    fit = after[best, everyone]
    is_drawn = asked_about[best] & (fit >= _FITS) & (fit - before[best, everyone] >= _RISE)
    is_loose = ((after * inside).max(axis=0) < _UNSURE) & (inside.sum(axis=0) == 1)
    moves, groups = defaultdict(list), set(latest.named)
    for page in np.flatnonzero(is_drawn & is_loose & ~inside[best, everyone]).tolist():
        if ids[page] not in groups and claims.is_free(ids[page]):
            moves[best[page]].append(page)
    corrections = []
    for person, pages in moves.items():
        joins = tuple(ids[page] for page in clusters[person])
        allowed: list[str] = []
        for page in pages:
            if not claims.clash([ids[page]], [*joins, *allowed]):
                allowed.append(ids[page])
        if allowed:
            corrections.append(Correction("follow", tuple(allowed), joins))
    return corrections

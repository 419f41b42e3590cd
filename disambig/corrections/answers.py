"""An answer on the Review screen, as corrections."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np

from disambig.clustering import UNSURE, Clustering
from disambig.corrections.applying import correct
from disambig.corrections.claims import Claims
from disambig.corrections.records import Correction
from disambig.corrections.review import ReviewQuestion
from disambig.corrections.revision import Matrix, revised
from disambig.decisions import Grouping
from disambig.features.corpus import Corpus
from disambig.features.groups import membership

Reply = Literal["yes", "no", "unsure"]

# A page follows an answer if its mean probability of going with one of the two groups is now its
# highest, is at least `_FITS`, and has risen by `_RISE`. Chosen with `benchmarks/review_curve.py`.
_FITS, _RISE = 0.4, 0.15


def answer(question: ReviewQuestion, reply: Reply, shown: Clustering | None = None) -> Correction:
    """Only the two pages that were shown are vouched for. The rest of each group comes along."""
    if reply == "unsure":
        return Correction("unsure", question.pair)
    left, right = question.left, question.right
    doubtful = tuple(dict.fromkeys(left[1:] + right[1:]))
    people = shown.people if shown else ()
    was, label = (next((p.label for p in people if page in p.pages), "") for page in question.pair)
    if reply == "yes":
        return Correction("join", left, joins=right, label=label, was=was, doubtful=doubtful)
    cut = label if question.together else ""
    return Correction("part", left, leaves=right, label=cut, doubtful=doubtful)


def following(
    corpus: Corpus, found: Grouping, probability: Matrix, said: Sequence[Correction]
) -> list[Correction]:
    """The moves of lone and unsure pages that the answer at the end of `said` calls for.

    `found` is the algorithm's own grouping. Whole people are never moved: the next question asks.
    """
    *earlier, latest = said
    if latest.kind == "unsure":
        return []
    now = correct(corpus, found, said)
    ids, claims, clusters = corpus.ids, Claims(said), now.clusters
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
    moves, groups = defaultdict(list), set(latest.named)
    for page in _lone_or_unsure(now):
        is_unspoken = ids[page] not in groups and claims.is_free(ids[page])
        if is_drawn[page] and is_unspoken and not inside[best[page], page]:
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


def _lone_or_unsure(grouping: Grouping) -> Iterator[int]:
    """The pages that may move unasked. Every person keeps at least their surest page."""
    under = Counter(page for cluster in grouping.clusters for page in cluster)
    for cluster in grouping.clusters:
        own = [page for page in cluster if under[page] == 1]
        if len(cluster) == 1:
            yield from own
        elif (confidence := grouping.confidence) is not None:
            own.sort(key=lambda page: -confidence[page])
            yield from (page for page in own[1:] if confidence[page] < UNSURE)

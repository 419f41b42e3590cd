"""An algorithm's clusters, changed to agree with the user's corrections."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import partial
from itertools import compress

import numpy as np

from disambig.corrections.claims import Claims
from disambig.corrections.cutting import likeness
from disambig.corrections.records import Correction
from disambig.corrections.replay import Replay
from disambig.corrections.roll import Roll
from disambig.decisions import Evidence, Group, Grouping, Outcome, Rule, Stage, singletons
from disambig.errors import InputError
from disambig.features.corpus import Corpus


@dataclass(frozen=True, eq=False, kw_only=True)
class Corrected(Grouping):
    """A grouping with the user's corrections, and where each of its people came from."""

    found: Sequence[Group]  # the algorithm's own clusters
    created: Sequence[Group] = ()  # the first pages of each person whom a correction made
    origins: Sequence[int]  # for each cluster, its place in `found` and then `created`
    labels: Mapping[int, str] = field(default_factory=dict)  # the user's, by origin
    changed: Sequence[int] = ()  # the origins of those whose pages changed, the latest last


def correct(corpus: Corpus, grouping: Grouping, corrections: Sequence[Correction]) -> Grouping:
    """An algorithm's answer with the user's corrections, without running the algorithm again."""
    if not corrections:
        return grouping
    ids = corpus.ids
    position = {page: place for place, page in enumerate(ids)}
    if unknown := {page for one in corrections for page in one.named}.difference(position):
        raise InputError(f'A correction names page "{min(unknown)}", which {corpus.name} lacks.')
    roll = Roll([ids[page] for page in cluster] for cluster in grouping.clusters)
    replay = Replay(roll, ids, partial(likeness, corpus, grouping))
    for correction in corrections:
        replay.apply(correction)

    def group(pages: set[str] | frozenset[str]) -> Group:
        return tuple(sorted(position[page] for page in pages))

    people = sorted((group(pages), origin) for origin, pages in enumerate(roll.pages) if pages)
    clusters = [cluster for cluster, _ in people]
    parts = {part.name: getattr(grouping, part.name) for part in fields(Grouping)}
    parts["clusters"] = clusters
    if pairs := list(dict.fromkeys(_pairs(corrections, roll, replay.claims))):
        rows = [(position[left], position[right], same) for left, right, same in pairs]
        parts["stages"] = (*grouping.stages, _stage(rows, grouping.clusters, clusters, len(ids)))
    sure = replay.claims.placed | _joined_alone(corrections, replay.claims)
    if grouping.confidence is not None:
        parts["confidence"] = np.where([page in sure for page in ids], 1, grouping.confidence)
    if grouping.only_resembles is not None:
        resembling = set(compress(ids, grouping.only_resembles)) - sure
        resembling -= _tied_by_user(resembling, roll, replay.claims)
        parts["only_resembles"] = np.array([page in resembling for page in ids])
    return Corrected(
        **parts,
        found=grouping.clusters,
        created=[group(pages) for pages in roll.first_pages[len(grouping.clusters) :]],
        changed=list(roll.changed),
        origins=[origin for _, origin in people],
        labels={origin: label for label, origin in roll.labelled.items()},
    )


def _joined_alone(corrections: Sequence[Correction], claims: Claims) -> set[str]:
    """Lone pages that the user joined to someone, whose confidence was that of being alone."""
    joining = (one for one in corrections if one.kind in ("merge", "join"))
    alone = {side[0] for one in joining for side in (one.pages, one.joins) if len(side) == 1}
    return {page for page in alone if len(claims.tied_to([page])) > 1}


def _tied_by_user(resembling: set[str], roll: Roll, claims: Claims) -> set[str]:
    """Pages that the user tied to all of their person, or to a page that identifies them."""
    tied = set[str]()
    for pages in roll.pages:
        for bundle in claims.bundles(pages):
            if len(bundle) == len(pages) or not bundle <= resembling:
                tied |= bundle
    return tied


def _pairs(
    corrections: Sequence[Correction], roll: Roll, claims: Claims
) -> Iterator[tuple[str, str, bool]]:
    """Pairs of pages that the corrections still hold together (True) or apart."""
    for said in corrections:
        partners = said.pages if said.kind == "split" else said.joins
        for page in said.pages if partners else ():
            held = [roll.pages[person] for person in roll.holders([page])]
            with_it = (p for p in partners if p != page and any(p in pages for pages in held))
            if partner := next(with_it, None):
                yield page, partner, True
        for page in said.firm(said.pages)[:1] if said.leaves else ():
            opposed = claims.opposed_to([page])
            yield from ((page, other, False) for other in said.leaves if other in opposed)


def _stage(
    rows: Sequence[tuple[int, int, bool]],
    before: Sequence[Group],
    after: Sequence[Group],
    pages: int,
) -> Stage:
    table = np.array(rows, np.int32)
    pairs, same = np.sort(table[:, :2]), table[:, 2].astype(bool)
    cluster_of = np.zeros(pages, int)
    for number, cluster in enumerate(before):
        cluster_of[list(cluster)] = number
    agreed = cluster_of[pairs[:, 0]] == cluster_of[pairs[:, 1]]
    outcome = np.select([~same, agreed], [Outcome.BLOCKED, Outcome.AGREED], Outcome.JOINED)
    said = Evidence("you said that they are the same person", 1, "clue")
    return Stage(
        key="corrections",
        title="Your corrections",
        score_name="your answer",
        groups=singletons(pages),
        left=pairs[:, 0],
        right=pairs[:, 1],
        score=same.astype(np.float32),
        threshold=np.full(len(pairs), 0.5, np.float32),
        outcome=outcome.astype(np.int8),
        rule=np.where(same, Rule.NONE, Rule.CORRECTION).astype(np.int8),
        clusters=after,
        explain=lambda row: [said] if same[row] else [],
    )

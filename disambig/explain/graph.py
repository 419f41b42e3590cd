"""What connects a name's pages: links, shared links, merges, and what rules blocked."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from disambig.decisions import RULE_REASONS, Group, Outcome, Stage
from disambig.explain.reasons import Step, merges
from disambig.features.corpus import Corpus
from disambig.features.link_graph import links_of

MOST_LINKS = 1_500
MOST_SPOKES = 1_500
_LINK_STAGE = "links"


@dataclass(frozen=True)
class Edge:
    kind: str  # "direct", "merge" or "blocked"
    left: int
    right: int
    why: str


@dataclass(frozen=True)
class Hub:
    """Addresses to which all of these pages link."""

    pages: Group
    addresses: tuple[str, ...]


@dataclass(frozen=True)
class Graph:
    edges: tuple[Edge, ...]
    hubs: tuple[Hub, ...]
    links_left_out: int = 0
    hubs_left_out: int = 0


def graph_of(corpus: Corpus, stages: Sequence[Stage]) -> Graph:
    direct, links_left_out = _direct(corpus)
    hubs, hubs_left_out = _hubs(corpus)
    merged = merge_edges([stage for stage in stages if stage.key != _LINK_STAGE])
    return Graph(
        (*direct, *merged, *blocked_edges(stages)), tuple(hubs), links_left_out, hubs_left_out
    )


def merge_edges(stages: Sequence[Stage]) -> list[Edge]:
    return [_edge("merge", step, step.stage.title) for step in merges(stages)]


def _edge(kind: str, step: Step, why: str) -> Edge:
    """A comparison of clusters is drawn between their best-ranked pages."""
    return Edge(kind, step.near[0], step.far[0], why)


def _direct(corpus: Corpus) -> tuple[list[Edge], int]:
    points_to = links_of(corpus).points_to
    pairs = np.argwhere(np.triu(points_to | points_to.T, 1))
    drawn = pairs[np.linspace(0, len(pairs) - 1, min(len(pairs), MOST_LINKS)).astype(int)]
    edges = []
    for left, right in drawn.tolist():
        if not points_to[left, right]:
            left, right = right, left
        why = "they link to each other" if points_to[right, left] else "one links to the other"
        edges.append(Edge("direct", left, right, why))
    return edges, len(pairs) - len(edges)


def _hubs(corpus: Corpus) -> tuple[list[Hub], int]:
    links = links_of(corpus)
    linking = links.matrix.tocsc()
    shared = np.flatnonzero(np.diff(linking.indptr) > 1)
    linking = linking[:, shared]
    addresses = defaultdict(list)
    for target, (start, end) in zip(shared, pairwise(linking.indptr), strict=True):
        addresses[tuple(sorted(set(linking.indices[start:end].tolist())))].append(
            links.targets[target]
        )
    # A hub whose pages all share a larger one connects nothing more.
    hubs_of: defaultdict[int, set[int]] = defaultdict(set)
    needed: list[Hub] = []
    for pages in sorted(addresses, key=lambda pages: (-len(pages), pages)):
        if len(pages) > 1 and not set.intersection(*(hubs_of[page] for page in pages)):
            for page in pages:
                hubs_of[page].add(len(needed))
            needed.append(Hub(pages, tuple(sorted(addresses[pages], key=len))))
    # The fewer pages share an address, the more it says about them.
    needed.reverse()
    fitting = np.count_nonzero(np.cumsum([len(hub.pages) for hub in needed]) <= MOST_SPOKES)
    return needed[:fitting], len(needed) - int(fitting)


def blocked_edges(stages: Sequence[Stage]) -> list[Edge]:
    """For each page, the strongest match in each stage that a rule kept from merging."""
    edges: dict[frozenset[int], Edge] = {}
    for stage in stages:
        rows = np.flatnonzero((stage.outcome == Outcome.BLOCKED) & (stage.score > stage.threshold))
        rows = rows[np.argsort(stage.threshold[rows] - stage.score[rows], kind="stable")]
        sides = np.column_stack([stage.left[rows], stage.right[rows]]).ravel()
        for row in np.unique(rows[np.unique(sides, return_index=True)[1] // 2]).tolist():
            step = Step(stage, row)
            edge = _edge("blocked", step, RULE_REASONS[step.rule])
            edges.setdefault(frozenset((edge.left, edge.right)), edge)
    return list(edges.values())

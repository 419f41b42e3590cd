"""Where each page sits on the map: a disc for each person, and lone pages in rows below.

A free force layout would pile up a site's pages and move whenever an edge is switched off.
Distances are in units of the gap between two pages.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy.optimize import quadratic_assignment
from scipy.sparse import block_array, coo_array, csr_array
from scipy.sparse.csgraph import depth_first_order, minimum_spanning_tree
from scipy.spatial.distance import cdist

from disambig.decisions import Group
from disambig.explain.graph import Graph
from disambig.features.groups import membership

_GOLDEN_ANGLE = np.pi * (3 - 5**0.5)
_LARGEST_UNTANGLED = 200  # pages in a disc
_HUB_SPOTS = 48  # tried for each hub, from the middle of its pages outwards
_ASPECT, _NARROW_ASPECT = 1.35, 0.6
_COLUMNS = 240  # across the map, for placing discs
_LABEL_COLUMNS = 44
_LABELLED = 15


@dataclass(frozen=True)
class Disc:
    cluster: int  # its place among the clusters given
    x: float
    y: float
    radius: float
    room: float  # across, for its label
    labelled: bool


@dataclass(frozen=True, eq=False)
class Layout:
    places: NDArray[np.float64]  # (pages, 2); y grows downwards
    hubs: NDArray[np.float64]  # (hubs, 2)
    discs: tuple[Disc, ...]
    lone_from: float | None  # the y at which the lone pages begin
    width: float
    height: float


def lay_out(clusters: Sequence[Group], pages: int, graph: Graph, *, narrow: bool = False) -> Layout:
    """A page that is in several clusters sits in the first.

    A `narrow` layout, for a column, is upright and leaves no room for labels.
    """
    pulls = _pulls(graph, pages)
    unplaced, members = set(range(pages)), {}
    for number, cluster in enumerate(clusters):
        if len(own := [page for page in cluster if page in unplaced]) > 1:
            members[number] = own
            unplaced.difference_update(own)
    radii = {number: 0.62 * len(own) ** 0.5 + 0.4 for number, own in members.items()}
    area = sum((2 * radius + 1.2) ** 2 for radius in radii.values()) + len(unplaced) * 1.5
    aspect = _NARROW_ASPECT if narrow else _ASPECT
    width = max((area * aspect) ** 0.5 * 1.1, 2 * max(radii.values(), default=0) + 1, 9)
    headroom = 0 if narrow else width / 26  # for a line of text

    # Largest first, each disc takes the highest place that is wide enough.
    places, discs = np.zeros((pages, 2)), list[Disc]()
    skyline, column_width = np.zeros(_COLUMNS), width / _COLUMNS
    for number in sorted(radii, key=lambda number: -radii[number]):
        radius, has_label = radii[number], not narrow and len(discs) < _LABELLED
        span = max(ceil((2 * radius + 0.4) / column_width), _LABEL_COLUMNS if has_label else 1)
        floors = sliding_window_view(skyline, span).max(axis=1)
        left = int(floors.argmin())
        floor = floors[left] + headroom if has_label else floors[left]
        centre = (left + span / 2) * column_width, floor + radius
        skyline[left : left + span] = centre[1] + radius + 0.4
        places[members[number]] = _untangled(members[number], pulls) + centre
        discs.append(Disc(number, *centre, radius, span * column_width, has_label))
    top = float(skyline.max())

    lone = sorted(unplaced)
    if lone:
        lone = [lone[place] for place in _along_edges(pulls[lone][:, lone])]
    across = int(width / 1.1)
    line, column = np.divmod(np.arange(len(lone)), across)
    column = np.where(line % 2, across - 1 - column, column)  # to and fro keeps neighbours close
    places[lone] = np.column_stack([(column + 0.5) * width / across, top + headroom + line + 0.6])
    height = top + (headroom + line[-1] + 1.4 if lone else 0)
    return Layout(
        places,
        _hub_places(graph, places),
        tuple(discs),
        top if lone else None,
        width,
        float(height),
    )


def _pulls(graph: Graph, pages: int) -> csr_array:
    """How strongly each two pages are drawn together, as a matrix of shape (pages, pages)."""
    ends = np.array([(edge.left, edge.right) for edge in graph.edges], int).reshape(-1, 2)
    edges = coo_array((np.ones(len(ends)), tuple(ends.T)), (pages, pages))
    linking = membership([hub.pages for hub in graph.hubs], pages)
    shared = linking.T @ (linking / linking.sum(axis=1)[:, None])
    return csr_array(edges + edges.T + shared)


def _hub_places(graph: Graph, places: NDArray[np.float64]) -> NDArray[np.float64]:
    """Amid each hub's pages, in the emptiest spot nearby."""
    taken, nearby = places, _spiral(_HUB_SPOTS) * 0.25
    for hub in graph.hubs:
        spots = places[list(hub.pages)].mean(axis=0) + nearby
        taken = np.vstack([taken, spots[cdist(spots, taken).min(axis=1).clip(0, 0.45).argmax()]])
    return taken[len(places) :]


def _spiral(count: int) -> NDArray[np.float64]:
    """Evenly spaced places round the origin, like a sunflower's seeds."""
    turns = np.arange(count)
    spots = 0.62 * np.sqrt(turns + 0.5) * np.exp(1j * _GOLDEN_ANGLE * turns)
    spots -= spots.mean()
    return np.column_stack([spots.real, spots.imag])


def _untangled(pages: list[int], pulls: csr_array) -> NDArray[np.float64]:
    """A place for each page, chosen to keep the edges short."""
    spots = _spiral(len(pages))
    among = pulls[pages][:, pages]
    if len(pages) <= _LARGEST_UNTANGLED:
        seeded = {"rng": np.random.default_rng(0)}
        placed = quadratic_assignment(among.toarray(), cdist(spots, spots), options=seeded)
        return spots[placed.col_ind]
    # Too many for that: follow the edges, and fill the disc to and fro in bands.
    band = np.floor(spots[:, 1] / 4)
    to_and_fro = np.lexsort([np.where(band % 2, -spots[:, 0], spots[:, 0]), band])
    return spots[to_and_fro[np.argsort(_along_edges(among))]]


def _along_edges(pulls: csr_array) -> NDArray[np.int32]:
    """An order in which each page tends to follow one that it is connected to."""
    # One more page, faintly tied to all, lets a single walk reach every part.
    faint = csr_array(np.full((1, pulls.shape[0]), 1e-9))
    tree = minimum_spanning_tree(-block_array([[pulls, faint.T], [faint, None]]))
    order: NDArray[np.int32] = depth_first_order(tree, pulls.shape[0], directed=False)[0][1:]
    return order

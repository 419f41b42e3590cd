"""Where each page sits on the map: a disc for each person, and lone pages in rows below.

A free force layout would pile up a site's pages and move whenever an edge is switched off.
Distances are in units of the gap between two pages.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import quadratic_assignment
from scipy.sparse import coo_array, csr_array
from scipy.sparse.csgraph import reverse_cuthill_mckee
from scipy.spatial.distance import cdist

from disambig.decisions import Group
from disambig.explain.graph import Graph
from disambig.explain.groups import membership

_GOLDEN_ANGLE = np.pi * (3 - 5**0.5)
_LARGEST_UNTANGLED = 200  # pages in a disc; more stand in ranking order
_ASPECT = 1.35
_DISCS_IN_A_ROW = 6  # at most, so that their labels fit
_LABELLED = 18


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


def lay_out(clusters: Sequence[Group], pages: int, graph: Graph) -> Layout:
    """A page that is in several clusters sits in the first."""
    pulls = _pulls(graph, pages)
    unplaced, members = set(range(pages)), {}
    for number, cluster in enumerate(clusters):
        if len(own := [page for page in cluster if page in unplaced]) > 1:
            members[number] = own
            unplaced.difference_update(own)
    radii = {number: 0.62 * len(own) ** 0.5 + 0.4 for number, own in members.items()}
    area = sum((2 * radius + 1.2) ** 2 for radius in radii.values()) + len(unplaced) * 1.5
    width = max((area * _ASPECT) ** 0.5 * 1.1, 2 * max(radii.values(), default=0) + 1, 9)
    headroom = width / 26  # for a line of text

    places, discs, top = np.zeros((pages, 2)), [], 0.0
    for row in _shelves(radii, width):
        tallest, spare = radii[next(iter(row))], (width - sum(row.values())) / len(row)
        labelled, left = len(discs) < _LABELLED, 0.0
        for number, room in row.items():
            centre = (left + (room + spare) / 2, top + headroom * labelled + tallest)
            places[members[number]] = _untangled(members[number], pulls) + centre
            discs.append(Disc(number, *centre, radii[number], room + spare, labelled))
            left += room + spare
        top += headroom * labelled + 2 * tallest + 0.4

    lone = sorted(unplaced)
    if lone:
        order = reverse_cuthill_mckee(pulls[lone][:, lone], symmetric_mode=True)
        lone = [lone[place] for place in order[::-1]]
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
    """(pages, pages): how much each two should be near each other."""
    ends = np.array([(edge.left, edge.right) for edge in graph.edges], int).reshape(-1, 2)
    edges = coo_array((np.ones(len(ends)), tuple(ends.T)), (pages, pages))
    linking = membership([hub.pages for hub in graph.hubs], pages)
    shared = linking.T @ (linking / linking.sum(axis=1)[:, None])
    return csr_array(edges + edges.T + shared)


def _hub_places(graph: Graph, places: NDArray[np.float64]) -> NDArray[np.float64]:
    """Amid each hub's pages, in the emptiest spot nearby."""
    taken = places
    for hub in graph.hubs:
        spots = places[list(hub.pages)].mean(axis=0) + _spiral(12) * 0.25
        taken = np.vstack([taken, spots[cdist(spots, taken).min(axis=1).clip(0, 0.45).argmax()]])
    return taken[len(places) :]


def _shelves(radii: dict[int, float], width: float) -> list[dict[int, float]]:
    """Rows of discs, largest first, with the room that each takes."""
    rows: list[dict[int, float]] = []
    for place, number in enumerate(sorted(radii, key=lambda number: -radii[number])):
        room = max(2 * radii[number] + 0.6, width / _DISCS_IN_A_ROW * (place < _LABELLED + 5))
        if not rows or sum(rows[-1].values()) + room > width * 1.001:
            rows.append({})
        rows[-1][number] = room
    return rows


def _spiral(count: int) -> NDArray[np.float64]:
    """Evenly spaced places round the origin, like a sunflower's seeds."""
    turns = np.arange(count)
    spots = 0.62 * np.sqrt(turns + 0.5) * np.exp(1j * _GOLDEN_ANGLE * turns)
    spots -= spots.mean()
    return np.column_stack([spots.real, spots.imag])


def _untangled(pages: list[int], pulls: csr_array) -> NDArray[np.float64]:
    """A place for each page, chosen to keep the edges short."""
    spots = _spiral(len(pages))
    if not 3 < len(pages) <= _LARGEST_UNTANGLED:
        return spots
    among = pulls[pages][:, pages].toarray()
    return spots[quadratic_assignment(among, cdist(spots, spots)).col_ind]

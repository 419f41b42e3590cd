from itertools import pairwise

import numpy as np
import pytest
from scipy.spatial.distance import pdist

from disambig.algorithms import group_pages
from disambig.config import PRESETS
from disambig.explain import graph as graphs
from disambig.explain.graph import Edge, Graph, Hub, graph_of
from disambig.explain.layout import lay_out
from disambig.features.corpus import read_search
from tests.support import search_of


def page(url, *links, words=""):
    anchors = "".join(f'<a href="https://{link}">there</a>' for link in links)
    return {"url": f"https://{url}", "html": f"<p>Ana Ruiz wrote this. {words}</p>{anchors}"}


def graph_for(*pages):
    corpus = read_search(search_of(*pages))
    return graph_of(
        corpus, group_pages(corpus, PRESETS["atc"].model_copy(update={"phases": 2})).stages
    )


def test_each_kind_of_connection():
    phrase = "Royal Botanic Garden Edinburgh"
    graph = graph_for(
        page("a.example"),
        page("b.example", "a.example", "lab.example", "lab.example/people"),
        page("c.example", "lab.example", "lab.example/people", words=phrase),
        page("d.example", words=phrase),
        page("facebook.com/one", "facebook.com/help"),
        page("facebook.com/two", "facebook.com/help"),
    )
    assert [(edge.kind, edge.left, edge.right) for edge in graph.edges] == [
        ("direct", 1, 0),
        ("merge", 2, 3),
        ("blocked", 4, 5),
    ]
    assert "social network" in graph.edges[-1].why
    assert Hub((1, 2), ("lab.example", "lab.example/people")) in graph.hubs


def test_what_is_left_out_is_counted(monkeypatch):
    monkeypatch.setattr(graphs, "MOST_LINKS", 4)
    monkeypatch.setattr(graphs, "MOST_SPOKES", 3)
    sites = [f"{letter}.example" for letter in "abcde"]
    graph = graph_for(
        *(page(s, *sites) for s in sites), page("y.org", "z.org"), page("x.org", "z.org")
    )
    assert (sum(edge.kind == "direct" for edge in graph.edges), graph.links_left_out) == (4, 6)
    assert [hub.pages for hub in graph.hubs] == [(5, 6)]
    assert graph.hubs_left_out > 0


def test_the_layout_is_stable_and_no_pages_overlap(weps1):
    corpus = read_search(weps1["John Kennedy"])
    grouping = group_pages(corpus, PRESETS["atc"])
    graph = graph_of(corpus, grouping.stages)
    layout, again = (lay_out(grouping.clusters, len(corpus), graph) for _ in range(2))
    assert np.array_equal(layout.places, again.places)
    assert pdist(layout.places).min() > 0.9
    assert (layout.places > 0).all() and (layout.places < [layout.width, layout.height]).all()
    for disc in layout.discs:
        inside = np.hypot(*(layout.places - [disc.x, disc.y]).T) < disc.radius
        assert set(np.flatnonzero(inside)) == set(grouping.clusters[disc.cluster])


@pytest.mark.parametrize("pages", [60, 600])
def test_connected_pages_sit_near_each_other(pages):
    order = np.random.default_rng(0).permutation(pages).tolist()
    ring = tuple(Edge("direct", a, b, "") for a, b in pairwise(order))
    places = lay_out([tuple(range(pages))], pages, Graph(ring, ())).places
    lengths = np.hypot(*(places[order[1:]] - places[order[:-1]]).T)
    assert lengths.mean() < pdist(places).mean() / 2


def test_a_page_under_two_people_has_one_place():
    layout = lay_out([(0, 1, 2), (2, 3)], 5, Graph((), ()))
    assert [disc.cluster for disc in layout.discs] == [0]
    assert pdist(layout.places).min() > 0.9

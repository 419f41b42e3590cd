import json
from itertools import combinations

import numpy as np
import pytest

from disambig import disambiguate
from disambig.charts.decisions import comparisons_chart, steps_chart
from disambig.charts.flows import flow_chart
from disambig.charts.link_map import EDGE_WORDS, links_chart
from disambig.clustering import Person
from disambig.decisions import Grouping
from disambig.explain.graph import graph_of
from disambig.explain.layout import lay_out
from disambig.explain.people import flows, homes
from disambig.explain.steps import snapshots
from disambig.export.colours import PALETTE, person_colour, person_symbol
from disambig.features.corpus import read_search
from tests.support import search_of

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "ordinary": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


@pytest.mark.parametrize("vision", VISIONS)
def test_the_palette_is_distinct_to_everyone(vision):
    linear = (np.array([list(bytes.fromhex(colour[1:])) for colour in PALETTE]) / 255) ** 2.2
    seen = (linear @ np.transpose(VISIONS[vision])).clip(0, 1)
    x, y, z = np.cbrt(seen @ TO_XYZ.T / TO_XYZ.sum(axis=1)).T
    lab = np.column_stack([116 * y, 500 * (x - y), 200 * (y - z)])
    assert min(np.linalg.norm(a - b) for a, b in combinations(lab, 2)) > 12


def test_people_who_share_a_colour_differ_in_shape():
    looks = {(person_colour(f"p{n}"), person_symbol(f"p{n}")) for n in range(1, 71)}
    assert len(looks) == 70


def test_text_from_pages_is_never_markup_in_a_chart():
    hostile = '<a href="//x.example">%{y}'
    pages = [{"title": hostile, "text": "Ana Ruiz, Royal Botanic Garden Edinburgh"}] * 2
    search = search_of(*pages)
    corpus, stages = read_search(search), disambiguate(search, "atc").stages
    people, listings = [Person("p1", hostile, ("1", "2"))], corpus.listings
    graph, grouping = graph_of(corpus, stages), Grouping([(0, 1)], stages)
    taken = snapshots(grouping, grouping, corpus.ids, None)
    for chart in (
        comparisons_chart(stages[1], np.arange(1), np.zeros(1, np.int8), listings),
        steps_chart(taken, listings, dict.fromkeys("12", people[0]), 0),
        links_chart(
            graph, lay_out([(0, 1)], 2, graph), listings, people, homes(people), EDGE_WORDS
        ),
        flow_chart(
            flows(people, people, "12"), people, people, dict(zip("12", listings, strict=True))
        ),
    ):
        drawn = repr(json.loads(chart.to_json()))
        assert "&lt;a href" in drawn
        assert "<a " not in drawn and ";%{y}" not in drawn

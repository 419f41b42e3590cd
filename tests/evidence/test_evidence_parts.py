"""A large search is judged in parts. Here the parts are small, so that a few pages are enough."""

from itertools import combinations

import pytest
from scipy.special import expit

from disambig.algorithms import group_pages
from disambig.algorithms.evidence import parts
from disambig.config import configure
from disambig.features.corpus import read_search
from tests.evidence.test_evidence_people import CELLIST, DOCTOR, STRANGERS
from tests.support import search_of

PAGES = [*DOCTOR, *CELLIST, *STRANGERS, DOCTOR[0], {"url": "https://empty.example/"}]


def grouped(monkeypatch, *, most_at_once, part):
    monkeypatch.setattr(parts, "MOST_AT_ONCE", most_at_once)
    monkeypatch.setattr(parts, "_PART", part)
    return group_pages(read_search(search_of(*PAGES)), configure("evidence-lexical"))


@pytest.mark.parametrize("part", [2, 3, 5])
def test_a_person_whose_pages_are_in_several_parts_is_found_whole(monkeypatch, part):
    clusters = grouped(monkeypatch, most_at_once=9, part=part).clusters
    assert sorted(clusters) == [(0, 1, 2, 10), (3, 4, 5), (6,), (7,), (8,), (9,), (11,)]


@pytest.mark.parametrize(("most_at_once", "part"), [(9, 2), (9, 5), (4, 3)])
def test_the_clues_add_up_in_every_round(monkeypatch, most_at_once, part):
    (stage,) = grouped(monkeypatch, most_at_once=most_at_once, part=part).stages
    decisions = [stage.decision(row) for row in range(len(stage))]
    assert [one.left + one.right for one in decisions] == list(combinations(range(len(PAGES)), 2))
    for decision in decisions:
        total = sum(one.weight for one in decision.evidence if one.kind == "clue")
        assert expit(total) == pytest.approx(decision.score, abs=1e-4)


def test_pages_that_the_last_round_has_no_room_for_are_said_not_to_be_compared(monkeypatch):
    (stage,) = grouped(monkeypatch, most_at_once=4, part=3).stages
    decisions = map(stage.decision, range(len(stage)))
    skipped = [one for one in decisions if "too little in common" in one.evidence[0].text]
    assert {one.score for one in skipped} == {0}

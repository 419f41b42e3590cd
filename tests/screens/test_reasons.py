from itertools import combinations, pairwise

import numpy as np
import pytest

from disambig.algorithms import group_pages
from disambig.algorithms.recorder import StageRecorder
from disambig.config import PRESETS, configure
from disambig.decisions import Grouping, Outcome, Rule
from disambig.explain.passages import passages_with
from disambig.explain.points import Verdict, thin, verdicts
from disambig.explain.reasons import why
from disambig.explain.steps import nested_order, snapshots
from disambig.features.corpus import read_search
from disambig.records import Gold

JOINED, APART, BLOCKED = Outcome.JOINED, Outcome.APART, Outcome.BLOCKED


def stage_of(pages, rows, clusters=(), key="made-up"):
    """Each row is (left, right, score, outcome[, rule]); a side is a page or a tuple of pages."""
    recorder = StageRecorder(pages)
    for left, right, score, *ending in rows:
        sides = (side if isinstance(side, int) else recorder.group(side) for side in (left, right))
        recorder.add(*sides, score, 0.5, *ending)
    return recorder.stage(key, key, "similarity", clusters, lambda *_: [])


def sides(reason):
    return [(step.near, step.far) for step in reason.steps]


def test_the_chain_runs_from_the_first_page_to_the_second_without_side_branches():
    rows = [(2, 3, 0.9, JOINED), (1, 4, 0.9, JOINED), (0, 1, 0.8, JOINED), (2, 1, 0.6, JOINED)]
    grouping = Grouping([(0, 1, 2, 3, 4)], [stage_of(5, rows)])
    assert sides(why(grouping, 5, 0, 3)) == [((0,), (1,)), ((1,), (2,)), ((2,), (3,))]
    assert sides(why(grouping, 5, 3, 1)) == [((3,), (2,)), ((2,), (1,))]


def test_a_merge_of_whole_clusters_needs_no_steps_inside_them():
    pages = stage_of(4, [(0, 1, 0.9, JOINED), (2, 3, 0.9, JOINED)])
    clusters = stage_of(4, [((0, 1), (2, 3), 0.7, JOINED)])
    grouping = Grouping([(0, 1, 2, 3)], [pages, clusters])
    assert sides(why(grouping, 4, 3, 1)) == [((2, 3), (0, 1))]
    assert sides(why(grouping, 4, 0, 1)) == [((0,), (1,))]


def test_the_nearest_miss_may_be_between_other_pages_of_the_two_people():
    rows = [(0, 1, 0.9, JOINED), (0, 2, 0.1, APART), (2, 1, 0.4, APART), (1, 3, 0.49, APART)]
    reason = why(Grouping([(0, 1), (2,), (3,)], [stage_of(4, rows)]), 4, 0, 2)
    assert not reason.together
    assert sides(reason) == [((1,), (2,))]
    assert [step.score for step in reason.direct] == [pytest.approx(0.1)]


def test_a_rule_that_overrode_a_match_comes_before_a_later_miss():
    early = stage_of(2, [(0, 1, 0.9, BLOCKED, Rule.SAME_NETWORK)])
    late = stage_of(2, [(0, 1, 0.49, APART)])
    assert why(Grouping([(0,), (1,)], [early, late]), 2, 0, 1).steps[0].rule == Rule.SAME_NETWORK


def test_a_correction_comes_before_the_merge_that_it_undid():
    merged = stage_of(3, [(0, 1, 0.9, JOINED), (1, 2, 0.9, JOINED)])
    split = stage_of(3, [(0, 1, 0, BLOCKED, Rule.CORRECTION), (1, 2, 0, BLOCKED, Rule.CORRECTION)])
    grouping = Grouping([(0, 2), (1,)], [merged, split])
    assert why(grouping, 3, 1, 0).steps[0].rule == Rule.CORRECTION
    assert sides(why(grouping, 3, 0, 2)) == [((0,), (1,)), ((1,), (2,))]


def test_a_page_under_two_people_is_with_both_and_does_not_join_them():
    rows = [(0, 1, 0.9, JOINED), (1, 2, 0.9, JOINED), (0, 2, 0.2, APART)]
    grouping = Grouping([(0, 1), (1, 2)], [stage_of(3, rows)])
    assert sides(why(grouping, 3, 1, 2)) == [((1,), (2,))]
    apart = why(grouping, 3, 0, 2)
    assert (apart.together, sides(apart)) == (False, [((0,), (2,))])


def test_an_algorithm_without_stages_gives_no_steps():
    reason = why(Grouping([(0, 1)]), 2, 0, 1)
    assert (reason.together, reason.steps, reason.direct) == (True, (), ())


CONFIGS = [config for name, config in PRESETS.items() if name not in ("evidence", "all-in-one")]


@pytest.mark.parametrize(
    "config", [*CONFIGS, configure("hac", linkage="average")], ids=lambda c: c.name
)
def test_every_algorithm_accounts_for_every_pair(demo, config):
    corpus = read_search(demo.searches[0])
    grouping = group_pages(corpus, config)
    for first, second in list(combinations(range(len(corpus)), 2))[::3]:
        reason = why(grouping, len(corpus), first, second)
        assert reason.together == any({first, second} <= set(c) for c in grouping.clusters)
        if reason.together:
            assert first in reason.steps[0].near and second in reason.steps[-1].far
            assert all(step.outcome == JOINED for step in reason.steps)
            assert all(set(a.far) & set(b.near) for a, b in pairwise(reason.steps))
        else:
            for step in reason.steps:
                assert any(first in c and set(step.near) & set(c) for c in grouping.clusters)
                assert any(second in c and set(step.far) & set(c) for c in grouping.clusters)


def test_verdicts():
    rows = {
        (0, 1, 0.9, JOINED): Verdict.RIGHT,
        (1, 3, 0.9, JOINED): Verdict.WRONG,
        (0, 3, 0.1, APART): Verdict.RIGHT,
        (0, 2, 0.9, BLOCKED): Verdict.WRONG,
        (1, 0, 0.1, APART): Verdict.MADE_GOOD,
        (0, 4, 0.9, JOINED): Verdict.UNKNOWN,
        ((0, 1, 3, 4), 2, 0.9, JOINED): Verdict.RIGHT,
        ((0, 1, 2), 3, 0.9, JOINED): Verdict.WRONG,
    }
    judged = verdicts(stage_of(5, rows), 5, gold=[(0, 1, 2), (3,)], final=[(0, 1, 3), (2,), (4,)])
    assert judged.tolist() == list(rows.values())


@pytest.mark.parametrize("thresholds_vary", [True, False])
def test_thinning_keeps_every_merge_and_the_outliers(thresholds_vary):
    random, recorder, count = np.random.default_rng(0), StageRecorder(2), 200_000
    score, outcome = random.random(count) * 0.2, np.full(count, APART)
    outcome[:50], score[777] = JOINED, 0.9
    recorder.add(0, 1, score, random.random(count) if thresholds_vary else 0.5, outcome)
    stage, judged = recorder.stage("", "", "", [], None), np.zeros(count, np.int8)
    judged[888] = Verdict.WRONG
    kept = thin(stage, np.arange(count), judged, most=1_000)
    assert 400 < len(kept) <= 1_050
    assert {*range(50), 777, 888} <= set(kept.tolist())


def test_snapshots_score_the_algorithm_and_never_the_corrections():
    first = stage_of(4, [(0, 2, 1, JOINED)], [(0, 2), (1,), (3,)], "first")
    own, corrected = Grouping(first.clusters, [first]), Grouping([(0, 2, 3), (1,)])
    taken = snapshots(own, corrected, "abcd", Gold((frozenset("acd"), frozenset("b"))))
    assert [one.key for one in taken] == ["start", "first", "corrections"]
    assert [one.scores.bcubed_recall for one in taken[:2]] == pytest.approx([1 / 2, 2 / 3])
    assert taken[2].scores is None
    assert nested_order(taken, 4) == [0, 2, 3, 1]


def test_passages_cover_the_phrases_that_are_not_yet_shown():
    filler = "Nothing of interest is said in this line.\n" * 500
    text = f"A cardiologist.\n{filler}She joined the HOSPITAL, Virgen del Rocío.\n{filler}Rowing."
    phrases = ["Hospital Virgen del Rocio", "cardiologists", "rowing", "row"]
    assert passages_with(text, phrases, besides="a cardiologist from Seville") == [
        "She joined the HOSPITAL, Virgen del Rocío.",
        "Rowing.",
    ]
    assert passages_with(text, ["absent", "..."]) == []

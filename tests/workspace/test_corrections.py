import random
from itertools import combinations

import numpy as np
import pytest

from disambig import InputError, disambiguate
from disambig.algorithms import group_pages
from disambig.algorithms.revision import revised
from disambig.config import PRESETS
from disambig.corrections import actions
from disambig.corrections.applying import correct
from disambig.corrections.describing import describe
from disambig.corrections.messages import Contradiction
from disambig.corrections.records import Correction, PairConstraints, consistent, different, same
from disambig.decisions import Constraints, Grouping, Outcome, Rule
from disambig.features.corpus import read_search
from tests.support import search_of

HEART = "Ana Ruiz, cardiologist, treats heart valves at the hospital in Seville."
CELLO = "Ana Ruiz, cellist, plays sonatas with the orchestra in Vienna."
SEARCH = search_of(HEART, HEART, HEART, CELLO, CELLO, CELLO, "Ana Ruiz sells boats.")


def people(result):
    return sorted("".join(sorted(person.pages)) for person in result.people)


def result_of(clusters, corrections=()):
    """As if an algorithm had found `clusters`, such as "123 456 7"."""
    corpus = read_search(SEARCH)
    found = Grouping([tuple(int(page) - 1 for page in cluster) for cluster in clusters.split()])
    return describe(corpus, PRESETS["atc"], correct(corpus, found, corrections), corrections)


def under(result, page):
    return next(person for person in result.people if page in person.pages)


@pytest.mark.parametrize(
    ("found", "corrections", "expected"),
    [
        ("12 3 456 7", [same("1", "3")], "123 456 7"),
        ("123456 7", [different("1", "4")], "123 456 7"),
        ("1234 56 7", [different("1", "4"), same("4", "5")], "123 456 7"),
        ("123 456 7", [different("1", "7"), same("3", "4")], "123456 7"),
        ("1237 456", [Correction("unrelated", ("7",))], "123 456"),
        # Joining the people would join 1 and 5, so only what is tied comes over.
        ("127 45 3 6", [same("7", "4"), different("1", "5")], "1247 3 5 6"),
        # A page about two people.
        ("1237 4567", [same("7", "1")], "1237 4567"),
        ("1237 4567", [different("7", "1"), different("7", "2"), different("7", "3")], "123 4567"),
    ],
)
def test_the_answer_changes_no_more_than_it_must(found, corrections, expected):
    assert people(result_of(found, corrections)) == expected.split()


def test_a_moved_page_does_not_merge_the_people_between_whom_another_algorithm_puts_it():
    seen = result_of("123 456 7")
    moved = actions.move(seen, ["7"], under(seen, "7"), under(seen, "1"))
    assert people(result_of("123 4567", moved)) == ["1237", "456"]


def test_pages_taken_out_one_by_one_stay_apart_but_can_be_merged():
    said = []
    for page in "45":
        seen = result_of("12345 6 7", said)
        said += actions.take_out(seen, [page], under(seen, page))
    seen = result_of("12345 6 7", said)
    assert people(seen) == ["123", "4", "5", "6", "7"]
    said += actions.merge(seen, under(seen, "4"), under(seen, "5"))
    assert people(result_of("12345 6 7", said)) == ["123", "45", "6", "7"]


@pytest.mark.parametrize("page", "123456")
def test_a_merge_outlasts_the_loss_of_any_one_page(page):
    seen = result_of("123 456 7")
    said = actions.merge(seen, under(seen, "1"), under(seen, "4"))
    seen = result_of("123 456 7", said)
    said += actions.take_out(seen, [page], under(seen, page))
    expected = sorted(["123456".replace(page, ""), page, "7"])
    assert people(result_of("1 2 3 4 5 6 7", said)) == expected


def test_a_contradiction_names_the_chain_and_nothing_else():
    chain = [same("1", "2"), same("2", "3"), different("3", "1")]
    with pytest.raises(Contradiction, match="page 3 and page 1 are about different") as caught:
        result_of("123 456 7", [same("4", "1"), same("5", "6"), *chain])
    assert caught.value.corrections == chain


def test_an_unrelated_page_cannot_also_be_someones():
    said = [Correction("unrelated", ("7",)), same("7", "1")]
    assert PairConstraints(said).conflict() == said
    assert consistent(said) == (said[1:], said[:1])


def test_a_correction_about_an_unknown_page_is_refused():
    with pytest.raises(InputError, match='page "99"'):
        disambiguate(SEARCH, "atc", [same("1", "99")])


def test_a_label_follows_its_person_and_is_never_shared():
    seen = result_of("123 456 7")
    said = actions.rename(seen, under(seen, "4"), "  The   cellist ")
    assert under(result_of("1234 56 7", said), "5").label == "The cellist"
    with pytest.raises(InputError, match="Someone else"):
        actions.rename(seen, under(seen, "1"), under(seen, "4").label.upper())


def test_corrections_are_recorded_as_a_stage_and_in_words():
    result = result_of("12 3456 7", [same("1", "3"), different("3", "4")])
    joined, blocked = map(result.stages[-1].decision, range(2))
    assert (joined.left, joined.right, joined.outcome) == ((0,), (2,), Outcome.JOINED)
    assert (blocked.outcome, blocked.rule) == (Outcome.BLOCKED, Rule.CORRECTION)
    assert result.corrections[0].words.startswith("Said that page 1 (“Ana Ruiz, cardiologist")


def test_a_lone_page_without_the_name_is_no_person():
    result = disambiguate(search_of(HEART, CELLO, "Cheap flights and hotels."), "one-in-one")
    assert result.set_aside == {"3": "never mentions the name"}


def random_act(rng, result):
    person, other = rng.choice(result.people), rng.choice(result.people)
    page, pair = rng.choice(person.pages), rng.sample(sorted(result.pages), 2)
    acts = [[same(*pair)], [different(*pair)], actions.take_out(result, [page], person)]
    acts += [actions.unrelated([page])] * (len(result.set_aside) < 5)
    if set(person.pages).isdisjoint(other.pages):
        acts += [actions.merge(result, person, other), actions.move(result, [page], person, other)]
    if len(person.pages) > 2:
        acts.append(actions.split(result, rng.sample(person.pages, 2), person))
    return rng.choice(acts)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_algorithm_honours_any_run_of_corrections(demo, preset):
    corpus, config, rng = read_search(demo.searches[0]), PRESETS[preset], random.Random(preset)
    found, said = group_pages(corpus, config), []
    result = describe(corpus, config, found)
    for _ in range(20):
        if PairConstraints([*said, *(act := random_act(rng, result))]).conflict():
            continue
        said += act
        result = describe(corpus, config, correct(corpus, found, said), said)
        shared = {frozenset(p) for one in result.people for p in combinations(one.pages, 2)}
        together, apart = PairConstraints(said).pairs()
        assert shared >= set(map(frozenset, together))
        assert shared.isdisjoint(map(frozenset, apart))
        assert PairConstraints(said).unrelated.keys() <= result.set_aside.keys()
        assert sorted({*result.set_aside}.union(*result.clusters)) == sorted(corpus.ids)
        assert len({person.label for person in result.people}) == len(result.people)
    assert len(said) > 8


def blocks(within, between):
    """Three people of three pages each."""
    person = np.arange(9) // 3
    chance = np.where(person[:, None] == person, within, 0.01).astype(np.float32)
    chance[:3, 3:6] = chance[3:6, :3] = between
    np.fill_diagonal(chance, 0)
    return chance, [(0, 1, 2), (3, 4, 5), (6, 7, 8)]


def test_an_answer_spreads_to_similar_pairs_only():
    chance, clusters = blocks(0.95, 0.3)
    after_yes = revised(chance, clusters, Constraints(together=((0, 3),)))
    after_no = revised(chance, clusters, Constraints(apart=((0, 3),)))
    assert after_no[1, 4] < 0.15 and after_yes[1, 4] > 0.7
    assert after_yes[6, 7] == pytest.approx(0.95, abs=0.01) and after_yes[1, 7] < 0.05


def test_moving_a_page_does_not_shake_the_rest():
    chance, clusters = blocks(0.6, 0.01)
    moved = Constraints(together=((0, 3),), apart=((0, 1), (0, 2)))
    assert (revised(chance, clusters, moved) == chance).all()


def test_evidence_moves_no_other_page_when_one_is_taken_out_nor_trusts_more_after_a_merge(demo):
    corpus, config = read_search(demo.searches[0]), PRESETS["evidence-lexical"]
    seen = describe(corpus, config, found := group_pages(corpus, config))
    first, second, *_ = seen.people
    for page in first.pages:
        said = actions.take_out(seen, [page], first)
        now = describe(corpus, config, correct(corpus, found, said), said)
        assert {one - {page} for one in now.clusters} >= {one - {page} for one in seen.clusters}
    said = actions.merge(seen, first, second)
    now = describe(corpus, config, correct(corpus, found, said), said)
    assert any(one >= {*first.pages, *second.pages} for one in now.clusters)
    assert min(now.confidence[page] for page in first.pages) < 1

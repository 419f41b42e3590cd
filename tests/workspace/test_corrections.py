from dataclasses import replace

import numpy as np
import pytest

from disambig import InputError, disambiguate
from disambig.config import PRESETS
from disambig.corrections import actions
from disambig.corrections.applying import correct
from disambig.corrections.describing import describe
from disambig.corrections.messages import Contradiction
from disambig.corrections.records import Correction, different, same
from disambig.decisions import Grouping, Outcome, Rule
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
        ("127 45 3 6", [different("1", "5"), same("7", "4")], "1247 3 5 6"),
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


def test_a_contradiction_is_refused_when_new_and_overrules_once_it_is_saved():
    said = [Correction("unrelated", ("7",)), same("7", "1")]
    with pytest.raises(Contradiction):
        result_of("123 456 7", said)
    assert people(result_of("123 456 7", [said[0], replace(said[1], number=2)])) == ["1237", "456"]


def test_moving_one_page_back_leaves_the_rest_of_a_split_in_force():
    seen = result_of("123456 7")
    said = actions.split(seen, ["3", "4", "5"], under(seen, "1"))
    seen = result_of("123456 7", said)
    (back,) = actions.move(seen, ["3"], under(seen, "3"), under(seen, "1"))
    assert people(result_of("123456 7", [*said, replace(back, number=2)])) == ["1236", "45", "7"]


def test_pages_taken_out_together_can_be_merged():
    seen = result_of("12345 6 7")
    said = actions.take_out(seen, ["4", "5"], under(seen, "4"))
    seen = result_of("12345 6 7", said)
    said += actions.merge(seen, under(seen, "4"), under(seen, "5"))
    assert people(result_of("12345 6 7", said)) == ["123", "45", "6", "7"]


def test_a_moved_page_goes_to_most_of_its_person_under_another_algorithm():
    seen = result_of("123 456 7")
    moved = actions.move(seen, ["7"], under(seen, "7"), under(seen, "1"))
    assert people(result_of("1 23 456 7", moved)) == ["1", "237", "456"]


def test_a_merge_takes_no_strangers_along_under_another_algorithm():
    seen = result_of("12 3 456 7")
    merged = actions.merge(seen, under(seen, "3"), under(seen, "1"))
    assert people(result_of("12 3456 7", merged)) == ["123", "456", "7"]


def test_a_merge_makes_a_lone_page_sure_but_not_the_doubtful_pages_of_a_group():
    corpus = read_search(SEARCH)
    found = Grouping([(0, 1, 2), (3, 4, 5), (6,)], confidence=np.full(7, 0.5))
    seen = describe(corpus, PRESETS["atc"], found)
    merged = actions.merge(seen, under(seen, "7"), under(seen, "1"))
    assert correct(corpus, found, merged).confidence.tolist() == [0.5] * 6 + [1]


def named(clusters, **labels):
    said = []
    for label, page in labels.items():
        seen = result_of(clusters, said)
        said += actions.rename(seen, under(seen, page), label)
    return said


@pytest.mark.parametrize("found", ["1234567", "12 3456 7", "1245 3 6 7"])
def test_people_named_differently_stay_apart_and_keep_their_labels(found):
    now = result_of(found, named("12 3 45 6 7", Doctor="1", Cellist="4"))
    assert [under(now, page).label for page in "1245"] == ["Doctor"] * 2 + ["Cellist"] * 2


def test_new_pages_go_to_the_named_person_whom_they_are_like():
    now = result_of("123456 7", named("12 3 45 6 7", Doctor="1", Cellist="4"))
    assert people(now) == ["123", "456", "7"]


def test_one_label_alone_changes_no_algorithms_people():
    assert people(result_of("1 24 356 7", named("123 456 7", Doctor="1"))) == [
        "1",
        "24",
        "356",
        "7",
    ]


def test_a_label_leaves_with_no_page_that_is_split_off_under_another_algorithm():
    said = named("12 3456 7", Doctor="1")
    seen = result_of("12 3456 7", said)
    said += actions.split(seen, ["1"], under(seen, "1"))
    assert under(result_of("1 2 3456 7", said), "2").label == "Doctor"


def test_a_moved_page_does_not_take_its_label_along():
    said = named("123 456 7", Doctor="1", Sailor="7")
    seen = result_of("123 456 7", said)
    said += actions.move(seen, ["7"], under(seen, "7"), under(seen, "1"))
    assert {person.label for person in result_of("123 456 7", said).people} & {
        "Doctor",
        "Sailor",
    } == {"Doctor"}


def test_a_merge_keeps_the_users_label_whichever_side_had_it():
    said = named("123 456 7", Sailor="7")
    seen = result_of("123 456 7", said)
    said += actions.merge(seen, under(seen, "7"), under(seen, "1"))
    assert under(result_of("123 456 7", said), "1").label == "Sailor"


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

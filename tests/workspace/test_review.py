import numpy as np
import pytest

from disambig.corrections.answers import answer, following
from disambig.corrections.applying import correct
from disambig.corrections.records import Correction, different, same
from disambig.corrections.review import ReviewQuestion, next_question
from disambig.corrections.revision import revised
from disambig.decisions import Grouping
from disambig.features.corpus import read_search
from tests.support import search_of

PAGES = ["Ana Ruiz was here."] * 10
A, B, C, D = (0, 1, 2, 3), (4, 5, 6, 7), (8,), (9,)


def chances(*doubts):
    chance = np.full((10, 10), 0.001, np.float32)
    for left, right, value in ((A, A, 0.99), (B, B, 0.99), *doubts):
        chance[np.ix_(left, right)] = chance[np.ix_(right, left)] = value
    return chance


def asked(clusters, chance, said=(), pages=PAGES):
    question = next_question(read_search(search_of(*pages)), clusters, chance, said)
    return question and sorted(int(page) - 1 for page in question.pair)


def test_a_doubt_about_many_pages_comes_before_a_greater_one_about_two():
    chance = chances((A, B, 0.3), (C, D, 0.45))
    left, right = asked([A, B, C, D], chance)
    assert left in A and right in B
    assert asked([A, B, C, D], chance, [different("2", "6")]) == [8, 9]


def test_a_weak_join_is_asked_across_until_it_is_settled():
    chance = chances((A, B, 0.55))
    question = next_question(read_search(search_of(*PAGES)), [A + B, C, D], chance, [])
    assert (question.together, len(question.left), len(question.right)) == (True, 4, 4)
    everything = [same("1", str(page)) for page in range(2, 9)]
    assert asked([A + B, C, D], chance, everything) is None


def test_after_unsure_other_pages_speak_for_the_same_people():
    chance = chances((A, B, 0.3))
    first = asked([A, B, C, D], chance)
    unsure = Correction("unsure", tuple(str(page + 1) for page in first))
    left, right = asked([A, B, C, D], chance, [unsure])
    assert left in A and right in B and {left, right}.isdisjoint(first)


def test_unrelated_and_empty_pages_are_never_asked_about():
    chance, clusters = chances((C, D, 0.45)), [A, B, C, D]
    assert asked(clusters, chance) == [8, 9]
    assert asked(clusters, chance, [Correction("unrelated", ("9",))]) is None
    assert asked(clusters, chance, pages=[*PAGES[:9], ""]) is None


def test_an_answer_spreads_to_similar_pairs_only_and_a_move_to_none():
    chance, ids = chances((A, B, 0.3), (C, D, 0.9)), [str(page + 1) for page in range(10)]
    after_yes = revised(chance, ids, [same("1", "5")])
    after_no = revised(chance, ids, [different("1", "5")])
    assert after_no[1, 5] < 0.15 and after_yes[1, 5] > 0.7
    assert after_yes[8, 9] == pytest.approx(0.9, abs=0.01) and after_yes[1, 8] < 0.05
    assert (revised(chance, ids, [Correction("move", ("1",), ("5",), ("2",))]) == chance).all()


def test_an_answer_draws_a_lone_page_along_but_only_asks_about_a_third_person():
    first, second, third = (0, 1, 2), (3, 4, 5), (6, 7)
    doubts = [
        (first, second, 0.3),
        (third, first + second, 0.4),
        (C, first, 0.45),
        (C, second, 0.45),
    ]
    chance = np.full((10, 10), 0.001, np.float32)
    for left, right, value in [*((one, one, 0.99) for one in (first, second, third)), *doubts]:
        chance[np.ix_(left, right)] = chance[np.ix_(right, left)] = value
    corpus, found = read_search(search_of(*PAGES)), Grouping([first, second, third, C, D])
    question = ReviewQuestion(left=("1", "2", "3"), right=("4", "5", "6"), together=False)
    said = [answer(question, "yes")]
    (moved,) = following(corpus, found, chance, said)
    assert moved.pages == ("9",)
    clusters = correct(corpus, found, [*said, moved]).clusters
    assert clusters == [first + second + C, third, D]
    assert asked(clusters, chance, [*said, moved])[1] in third

import numpy as np

from disambig.corrections.records import Correction, different, same
from disambig.corrections.review import next_question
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
    return question and sorted(int(page) - 1 for page in (question.left, question.right))


def test_a_doubt_about_many_pages_comes_before_a_greater_one_about_two():
    chance = chances((A, B, 0.3), (C, D, 0.45))
    left, right = asked([A, B, C, D], chance)
    assert left in A and right in B
    assert asked([A, B, C, D], chance, [different("2", "6")]) == [8, 9]


def test_a_weak_join_is_asked_across_until_it_is_settled():
    chance = chances((A, B, 0.55))
    question = next_question(read_search(search_of(*PAGES)), [A + B, C, D], chance, [])
    assert (question.together, question.sides) == (True, (4, 4))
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

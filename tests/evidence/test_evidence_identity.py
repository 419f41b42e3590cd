"""A shared subject is no shared identity: look-alikes, conflicts, copies and confidence."""

import re
from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit

import disambig
from disambig.algorithms import group_pages
from disambig.algorithms.evidence import CLUE_GROUPS
from disambig.algorithms.evidence.clues import CLUES
from disambig.algorithms.evidence.judging import Estimates
from disambig.algorithms.evidence.people import find_people
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.table import compare_pages, read_traits
from disambig.decisions import Rule
from disambig.errors import InputError
from disambig.features.corpus import read_search
from tests.evidence.test_evidence_people import CELLIST, DOCTOR, STRANGERS, people
from tests.support import search_of

VET = [
    "Ana Ruiz is a vet at Tarnside Animal Clinic in Kendal. She treats cats, dogs and rabbits, "
    "and has a special interest in keyhole surgery.",
    "Kendal vet Ana Ruiz of Tarnside Animal Clinic warned dog owners about algae in Windermere.",
]
OTHER_VET = [
    "Ana Ruiz is a vet at Brolga Creek Pet Hospital in Townsville. She treats cats, dogs and "
    "rabbits, and has a special interest in keyhole surgery.",
    "Townsville vet Ana Ruiz was fined for overcharging clients of Brolga Creek Pet Hospital.",
]
BAKERY = "Ruiz Bakery in Albuquerque, known for the biscochitos of the Barelas district"


def grouping_of(*pages, preset="evidence", **settings):
    return group_pages(read_search(search_of(*pages)), disambig.configure(preset, **settings))


def test_one_trade_at_two_employers_is_two_people(preset):
    assert people(preset, *VET, *OTHER_VET) == [[1, 2], [3, 4]]


@pytest.mark.parametrize(
    ("first", "second", "wording"),
    [
        ("Ana Ruiz (born 1931)", "Ana Ruiz (born 1964)", "Different years of birth"),
        ("Ana Ruiz Sr.", "Ana Ruiz Jr.", "Different Jr., Sr. or numeral"),
        ("Ana Luisa Ruiz", "Ana Beatriz Ruiz", "Different middle names"),
    ],
)
def test_no_vague_page_bridges_a_conflict(preset, first, second, wording):
    pages = [
        f"{first} ran {BAKERY}.",
        f"{second} is the owner of {BAKERY}.",
        f"Ana Ruiz opens the doors at five at {BAKERY}.",
        f"Queues form early at {BAKERY}, says Ana Ruiz.",
    ]
    grouping = grouping_of(*pages, preset=preset, caution=0)
    assert not any({0, 1} <= set(cluster) for cluster in grouping.clusters)

    decision = grouping.stages[0].decision(0)
    clues = [one for one in decision.evidence if one.kind == "clue"]
    strongest = min(clues, key=lambda one: one.weight)
    assert (decision.rule, strongest.text) == (Rule.CONFLICT, wording)
    assert [first in strongest.quotes[0], second in strongest.quotes[1]] == [True, True]
    assert expit(sum(one.weight for one in clues)) == pytest.approx(decision.score, abs=1e-4)


def test_one_pair_of_middle_initials_parts_two_groups_that_are_otherwise_alike():
    score = np.kron([[0.99, 0.8], [0.8, 0.99]], np.ones((2, 2), np.float32))
    never, doubt = np.zeros((2, 4, 4), bool)
    doubt[0, 2] = doubt[2, 0] = True
    flags = ("tied", "conflict", "same_network", "share_fact", "elsewhere", "names_would_show")
    estimates = Estimates(
        score=score, doubt=never, listing=never[0], proper_names=None, **dict.fromkeys(flags, never)
    )
    assert find_people(estimates, 0.5).clusters == [(0, 1, 2, 3)]
    assert find_people(replace(estimates, doubt=doubt), 0.5).clusters == [(0, 1), (2, 3)]


def test_colleagues_with_other_middle_initials_are_two_people(preset):
    pages = [
        f"Ana J. Ruiz ran {BAKERY}.",
        f"Ana M. Ruiz is the owner of {BAKERY}.",
        f"Ana Ruiz opens the doors at five at {BAKERY}.",
    ]
    assert not any({1, 2} <= set(person) for person in people(preset, *pages))


@pytest.mark.parametrize(("other_site", "counts"), [("courier", False), ("herald", True)])
def test_a_link_in_common_counts_only_between_two_sites(other_site, counts):
    link = '<a href="https://owners.example/about">About us</a>'
    pages = [
        {"url": f"https://{site}.example/{number}", "html": f"<p>{STRANGERS[number]}</p>{link}"}
        for number, site in enumerate(["courier", other_site])
    ]
    reading = SearchReading(read_search(search_of(*pages, *CELLIST)), "none")
    assert (compare_pages(read_traits(reading)).columns["links.common"][0] > 0) == counts


@pytest.mark.parametrize(("numeral", "expected"), [("IV", [[1], [2]]), ("I", [[1, 2]])])
def test_a_catalogue_that_numbers_namesakes_is_believed(preset, numeral, expected):
    pages = [
        {
            "url": f"https://films.example/name/{page}",
            "title": f"Ana Ruiz ({own})",
            "snippet": f"Ana Ruiz ({own}) on Reelbase: films, series and {page}.",
        }
        for own, page in (("I", "awards"), (numeral, "photos"))
    ]
    assert people(preset, *pages) == expected


@pytest.mark.parametrize(
    ("born", "expected"), [("20 June 1979", [[1], [2]]), ("3 November 1980", [[1, 2]])]
)
def test_another_birthday_parts_two_pages_but_a_slip_of_the_year_does_not(preset, born, expected):
    pages = [
        "Ana Ruiz (born 3 November 1979) is a vet at Tarnside Animal Clinic in Kendal.",
        f"Kendal vet Ana Ruiz (born {born}) warned dog owners about algae in Windermere.",
    ]
    assert people(preset, *pages) == expected


def test_a_change_of_job_is_no_conflict(preset):
    moved = (
        "Ana Ruiz has left Tarnside Animal Clinic in Kendal. The vet now works at Skerrow "
        "Veterinary Group in Oban, where she does keyhole surgery on dogs."
    )
    assert people(preset, *VET, moved, *STRANGERS)[0] == [1, 2, 3]


def test_a_copy_goes_with_its_original_and_changes_nothing_else(preset):
    pages = [*DOCTOR, *CELLIST, *STRANGERS]
    before = grouping_of(*pages, preset=preset)
    after = grouping_of(*pages, pages[0], preset=preset)
    assert np.array_equal(after.probability[:-1, :-1], before.probability)
    assert set(after.clusters) - set(before.clusters) == {(0, 1, 2, 10)}


def test_only_a_tied_page_is_very_sure(demo):
    grouping = group_pages(read_search(demo["Adrian Kestwick"]), disambig.configure(caution=0.2))
    assert grouping.only_resembles.any()
    assert grouping.confidence[grouping.only_resembles].max() < 0.9
    assert grouping_of(*DOCTOR, *CELLIST).confidence.min() >= 0.9


def test_clues_can_be_switched_off():
    def wordings(**settings):
        decision = grouping_of(*VET, *STRANGERS, **settings).stages[0].decision(0)
        return " ".join(one.text for one in decision.evidence if one.kind == "clue")

    named = "Same employer|The same people, places"
    assert re.search(named, wordings())
    assert not re.search(named, wordings(without="Names, facts"))
    assert disambig.configure(without="web,names").name == "evidence without=names,web"
    with pytest.raises(InputError, match="should name some of facts, names"):
        disambig.configure(without="colour")


@pytest.mark.parametrize("group", [*CLUE_GROUPS, ",".join(CLUE_GROUPS[1:])])
def test_every_page_is_placed_whatever_is_switched_off(group):
    grouping = grouping_of(*DOCTOR, *CELLIST, without=group)
    assert set().union(*grouping.clusters) == set(range(6))


def test_the_setting_names_every_group():
    assert {clue.group for clue in CLUES} | {"context"} == set(CLUE_GROUPS)

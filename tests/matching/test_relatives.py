"""A father and son of one name, in one firm and town."""

from dataclasses import replace

import pytest

from disambig import Subject, match
from disambig.matching.relatives import part_from_relatives
from tests.matching.namesakes import judged, pages
from tests.support import search_of

NAME = "Edwin Tarrock"
FATHER, SON = {"1", "2"}, {"3", "4"}
FAMILY_FIRM = search_of(
    "Edwin Tarrock Sr. (1919-1990) was a printer in Lowmouth who founded Tarrock Press.",
    "Edwin Tarrock Sr., founder of Tarrock Press, died in Lowmouth in 1990. He was born in 1919.",
    "Edwin Tarrock Jr. (born 1952) is chief executive of Tarrock Press in Lowmouth.",
    "Tarrock Press chief Edwin Tarrock Jr., 70, was charged with fraud in Lowmouth in 2022.",
    name=NAME,
)


@pytest.mark.parametrize(
    "about",
    [
        "printer who founded Tarrock Press in Lowmouth",
        "founder of Tarrock Press, born 1919",
        "He was a printer in Lowmouth, where he ran Tarrock Press until his death in 1990.",
    ],
)
def test_a_father_described_in_free_text_gets_none_of_his_sons_pages(about):
    assert pages(match(FAMILY_FIRM, Subject(name=NAME, about=about)), "match") == FATHER


def test_what_father_and_son_share_matches_neither():
    found = match(FAMILY_FIRM, Subject(name=NAME, about="Tarrock Press, Lowmouth"))
    assert pages(found, "possible") == {"1", "2", "3", "4"}


@pytest.mark.parametrize(
    "about",
    [
        "son of the founder of Tarrock Press",
        "Son of Edwin Tarrock Sr., the founder of Tarrock Press in Lowmouth.",
        "The son of printer Edwin Tarrock (1919-1990), he has led Tarrock Press since 1990.",
        "His father was born in 1919 and died in 1990. He runs Tarrock Press in Lowmouth.",
        "Runs Tarrock Press, Lowmouth; father: Edwin Tarrock, 1919-1990",
        "Hijo del fundador de Tarrock Press, Edwin Tarrock (1919-1990). Dirige la empresa.",
    ],
)
def test_a_son_gets_none_of_the_pages_of_the_father_whom_he_is_described_by(about):
    found = match(FAMILY_FIRM, Subject(name=NAME, about=about))
    assert pages(found, "match") <= SON <= pages(found, "match") | pages(found, "possible")


def test_a_page_with_the_fathers_dates_is_different_and_says_why():
    about = "Chief executive of Tarrock Press in Lowmouth. His father, Edwin Tarrock, died in 1990."
    found = match(FAMILY_FIRM, Subject(name=NAME, about=about))
    assert (pages(found, "match"), pages(found, "different")) == (SON, FATHER)
    reason = judged(found, "2").reasons[0]
    assert reason.text == "Fits what you said of a relative" and "1990" in reason.quote


def test_a_father_is_not_taken_for_the_son_whom_his_description_mentions():
    about = "A printer who founded Tarrock Press in Lowmouth. His son Edwin Tarrock Jr. runs it."
    assert pages(match(FAMILY_FIRM, Subject(name=NAME, about=about)), "match") == FATHER


@pytest.mark.parametrize(
    ("about", "own", "of_relative"),
    [
        ("Edwin, son of a nurse, is a vet in Hull.", "Edwin, is a vet in Hull.", "a nurse"),
        ("The son of a nurse, Edwin Tarrock sings.", "The Edwin Tarrock sings.", "a nurse"),
        ("A father of two who runs Acme.", "A who runs Acme.", "two"),
        ("A vet. His late father was a miner. He sings.", "A vet. . He sings.", "was a miner"),
        ("Его отец был шахтёром в Туле. Он врач.", ". Он врач.", "был шахтёром в Туле"),
    ],
)
def test_only_the_words_on_the_relative_are_set_apart(about, own, of_relative):
    subject, relatives = part_from_relatives(Subject(name=NAME, about=about), NAME)
    assert (subject.about, [one.about for one in relatives]) == (own, [of_relative])


@pytest.mark.parametrize(
    "about",
    [
        "Partner at Tarrock & Son of Lowmouth.",
        "Father Edwin Tarrock is a priest in Hull.",
        "His father, Peter Tarrock, was a miner.",
        "His wife runs Tarrock Press with him.",
        "Son entreprise est à Lyon, où il habite depuis vingt ans.",
    ],
)
def test_words_on_nobody_who_could_bear_the_name_stay(about):
    subject = Subject(name=NAME, about=about)
    assert part_from_relatives(subject, NAME) == (subject, [])


def test_someone_described_in_later_years_is_not_the_founder_who_died_before_them():
    only_father = replace(FAMILY_FIRM, pages=FAMILY_FIRM.pages[:2])
    about = "He has run Tarrock Press in Lowmouth since 2005."
    found = match(only_father, Subject(name=NAME, about=about))
    assert not found.found
    assert "Died 1990, but you speak of later years" in [r.text for r in judged(found, "2").reasons]
    assert match(only_father, Subject(name=NAME, about=about.replace("2005", "1950"))).found

from dataclasses import replace

import pytest

from disambig import Collection, InputError, Search, Subject, match, match_all
from disambig.corrections.records import Correction
from disambig.matching.descriptions import text_of_cv, typed_subject
from tests.matching.namesakes import (
    CLIENT,
    NAME,
    OTHERS,
    SEARCH,
    VET,
    WITHOUT_HER,
    judged,
    pages,
)
from tests.support import search_of


@pytest.fixture(scope="module")
def result():
    return match(SEARCH, CLIENT)


def said(kind, page, **more):
    return Correction(kind=kind, pages=(page,), subject="C7", **more)


def test_her_pages_match_and_a_namesake_of_her_trade_does_not(result):
    assert result.found and pages(result, "match") == {"1", "2", "3"}
    assert sorted(page.page for page in result.pages) == sorted(page.id for page in SEARCH.pages)


def test_reasons_quote_the_page(result):
    assert "Brackenfold Animal Clinic" in judged(result, "2").reasons[0].quote
    stranger = judged(result, "4")
    assert stranger.verdict == "different"
    assert (stranger.reasons[0].effect, stranger.reasons[0].text) == (
        *("against", "Born 1985, not 1968"),
    )
    texts = {page.id: " ".join(page.text.split()) for page in SEARCH.pages}
    for page in result.pages:
        assert page.reasons and all(reason.quote in texts[page.page] for reason in page.reasons)


def test_a_page_matches_through_her_other_pages(result):
    assert judged(result, "3").reasons[0].text.startswith("Tied to page")


def test_different_needs_evidence(result):
    assert {"6", "7"} <= pages(result, "different")
    assert judged(result, "8").verdict == "unknown"


def test_an_absent_person_is_not_found():
    absent = match(WITHOUT_HER, CLIENT)
    assert not absent.found and "1" in pages(absent, "different")


@pytest.mark.parametrize("told", [{"occupation": "veterinarian"}, {"about": "a vet for animals"}])
def test_a_topic_alone_never_matches(told):
    assert not match(SEARCH, Subject(name=NAME, **told)).found


def test_a_name_alone_tells_nothing():
    bare = match(SEARCH, Subject(name=NAME))
    assert len(bare.having("unknown")) == len(SEARCH.pages)
    assert bare.outcome == "No details"


@pytest.mark.parametrize(
    "typed", ["vet at Brackenfold Animal Clinic", "brackenfold animal clinic exeter", "page 1"]
)
def test_a_few_typed_words_or_a_page_find_her(typed):
    found = match(SEARCH, typed_subject(NAME, typed))
    assert {"1", "2"} <= pages(found, "match") <= {"1", "2", "3"}


def test_typed_words_are_understood_in_another_language():
    spanish = {"text": "Ana Ruiz es cardióloga en Sevilla desde hace años.", "language": "es"}
    search = search_of("Ana Ruiz is a lawyer in Boston who argues tax cases.", spanish)
    best = match(search, typed_subject("Ana Ruiz", "cardiologist in Seville")).pages[0]
    assert best.page == "2" and best.verdict in ("match", "possible")


def test_a_cv_describes_her():
    cv = text_of_cv("cv.txt", f"{NAME}\nVeterinarian at Brackenfold Animal Clinic, Exeter".encode())
    assert {"1", "2"} <= pages(match(SEARCH, Subject(name=NAME, about=cv)), "match")
    with pytest.raises(InputError, match=r"photo\.png could not be read"):
        text_of_cv("photo.png", b"\x89PNG\r\n\x1a\n" + bytes(200))


def test_a_page_under_her_married_name_matches():
    married = "Nora Hallgrim, veterinarian at Brackenfold Animal Clinic in Exeter, retires in May."
    search = search_of(*VET, *OTHERS, married, name=NAME)
    found = match(search, replace(CLIENT, aliases=("Nora Hallgrim",)))
    assert "7" in pages(found, "match")


def test_a_known_page_that_is_missing_is_reported():
    found = match(SEARCH, Subject(name=NAME, pages=["https://elsewhere.example/nora"]))
    assert "elsewhere.example/nora is not among the pages" in found.notes[-1] and not found.found


def test_a_birth_date_without_a_year_is_reported_and_stops_nothing():
    found = match(SEARCH, replace(CLIENT, born="4/5/68"))
    assert found.found and '"4/5/68" needs a year of four digits' in found.notes[-1]


def test_the_users_last_word_stands_and_is_signed():
    answers = [
        said("reject", "8"),
        said("confirm", "8", who="Eva", made="2026-03-05T10:00", note="I asked her"),
        said("reject", "2"),
        replace(said("confirm", "6"), subject="someone else"),
    ]
    checked = match(SEARCH, CLIENT, corrections=answers)
    confirmed = judged(checked, "8")
    assert (confirmed.verdict, confirmed.probability) == ("match", 1)
    assert confirmed.check.words == "Confirmed by Eva on 2026-03-05"
    assert (judged(checked, "2").verdict, judged(checked, "2").probability) == ("different", 0)
    assert judged(checked, "6").verdict == "different"


def test_confirming_one_page_brings_the_pages_tied_to_it():
    vague = Subject(name=NAME, ref="C7", occupation="veterinarian")
    assert {"1", "2"} <= pages(match(SEARCH, vague, corrections=[said("confirm", "1")]), "match")


def test_a_page_marked_as_unrelated_does_not_match():
    unrelated = Correction(kind="unrelated", pages=("2",))
    assert judged(match(SEARCH, CLIENT, corrections=[unrelated]), "2").verdict == "different"


def test_two_subjects_of_one_name_each_get_their_own_pages():
    other = Subject(name=NAME, born="1985", organisation="Saltgrass Pet Hospital")
    twice = replace(CLIENT, ref="C8")
    results = list(match_all(Collection("vets", (SEARCH,)), [CLIENT, other, twice]))
    assert [pages(one, "match") >= {"1", "2"} for one in results] == [True, False, True]
    assert pages(results[1], "match") == {"4", "5"}


def test_a_page_that_fits_two_subjects_matches_neither():
    mother = replace(CLIENT, ref="C6", born="1940")
    search = search_of(VET[1], *OTHERS, name=NAME)
    results = match_all(Collection("vets", (search,)), [CLIENT, mother])
    assert [judged(result, "1").verdict for result in results] == ["possible", "possible"]


def test_one_page_or_none_is_enough():
    assert match(search_of(VET[0], name=NAME), CLIENT).found
    assert not match(search_of(OTHERS[0], name=NAME), CLIENT).found
    assert match(Search(NAME, ()), CLIENT).outcome == "No pages"


def test_pages_that_could_not_be_read_are_no_clean_result():
    unread = search_of({"url": "https://a.example", "problem": "not found"}, name=NAME)
    result = match(unread, CLIENT)
    assert result.outcome == "Cannot tell"
    assert judged(result, "1").reasons[0].text == "Could not be read: not found"


def test_a_town_a_university_or_a_year_with_a_trade_does_not_single_her_out():
    near_misses = search_of(
        f"{NAME}, 23, of Exeter, admitted speeding and was fined by the magistrates on Monday.",
        f"{NAME} is a vicar in Totnes. She read theology at Durham University.",
        f"Born in Waco in 1968, {NAME} was a veterinarian before she took up selling houses.",
        name=NAME,
    )
    graduate = replace(CLIENT, organisation=(*CLIENT.organisation, "Durham University"))
    assert not match(near_misses, graduate).found


def test_a_year_of_birth_with_a_trade_is_only_possible():
    found = match(SEARCH, Subject(name=NAME, born="1968", occupation="veterinarian"))
    assert not found.found and "1" in pages(found, "possible")


def test_a_page_on_an_employer_that_only_her_pages_name_is_not_missed():
    earlier = f"{VET[0]} She previously worked at Holloway Equine Practice."
    fined = f"The regulator fined {NAME}, a former partner at Holloway Equine Practice, on Monday."
    found = match(search_of(earlier, VET[1], fined, *OTHERS, name=NAME), CLIENT)
    assert judged(found, "3").verdict in ("match", "possible")


def test_an_algorithm_without_probabilities_gives_way_and_says_so():
    found = match(SEARCH, CLIENT, "atmc")
    assert found.config == "evidence" and "atmc" in found.notes[0]


def test_a_page_with_all_of_the_little_that_is_known_is_left_to_check():
    violinist = Subject(name=NAME, occupation=("violinist",))
    result = match(search_of(*OTHERS[:2], name=NAME), violinist)
    assert (pages(result, "possible"), result.outcome) == ({"1"}, "Not sure")


def test_a_unit_agrees_with_the_acronym_of_its_parent_but_not_with_a_firm_of_its_trade():
    search = search_of(
        f"{NAME} is a professor at UCLA.",
        f"{NAME} is a veterinarian at Saltgrass Equine Hospital.",
        name=NAME,
    )
    told = Subject(name=NAME, organisation=("UCLA Brain Mapping Center", "Holloway Equine Clinic"))
    result = match(search, told)
    assert judged(result, "1").reasons[0].text == "Same organisation (UCLA)"
    assert not any("Same organisation" in one.text for one in judged(result, "2").reasons)


def test_the_masculine_form_of_a_trade_does_not_make_her_a_man():
    text = "Ana Ruiz es abogada en el Estudio Valmonte de Sevilla. Ella dirige el área laboral."
    told = Subject(name="Ana Ruiz", about="abogado en el Estudio Valmonte de Sevilla")
    (page,) = match(search_of(text), told).pages
    assert page.verdict == "match" and all(reason.effect == "for" for reason in page.reasons)


def test_a_page_that_goes_with_a_strangers_says_what_makes_that_one_a_strangers():
    result = match(SEARCH, Subject(name=NAME, born="1968"))
    assert judged(result, "5").reasons[0].text == (
        "Goes with page 4, which is someone else's: Born 1985, not 1968"
    )


@pytest.mark.parametrize(
    "told",
    [{"occupation": "businesswoman"}, {"occupation": "MRCVS"}, {"organisation": "Hull University"}],
)
def test_a_vague_trade_or_a_school_cannot_make_her_pages_someone_elses(told):
    assert not pages(match(SEARCH, Subject(name=NAME, **told)), "different")


def test_a_university_alone_leaves_its_graduates_to_be_checked():
    search = search_of(
        f"{NAME} is a vicar in Totnes. She read theology at Durham University.",
        f"{VET[0]} Her years in Durham University's rowing eight are long past.",
        name=NAME,
    )
    found = match(search, Subject(name=NAME, organisation="University of Durham"))
    assert pages(found, "possible") == {"1", "2"}


def test_the_middle_name_on_a_list_of_clients_tells_namesakes_apart():
    search = search_of(
        "Nora Jane Quillfeather is a veterinarian at Brackenfold Animal Clinic in Exeter.",
        "Nora Beth Quillfeather is a veterinarian in Exeter.",
        name=NAME,
    )
    listed = replace(CLIENT, name="QUILLFEATHER, Nora Jane")
    (result,) = match_all(Collection("vets", (search,)), [listed])
    assert pages(result, "match") == {"1"}
    assert "Middle name Beth, not Jane" in [one.text for one in judged(result, "2").reasons]


def test_a_page_that_holds_the_pasted_biography_matches():
    bio = f"{NAME} has looked after sick animals for thirty years, and still makes her night calls."
    found = match(
        search_of(f"Meet the team. {bio}", *OTHERS, name=NAME), Subject(name=NAME, about=bio)
    )
    assert pages(found, "match") == {"1"}
    assert judged(found, "1").reasons[0].text == "Has your text word for word"

from dataclasses import replace

import pytest

from disambig import Subject, match
from disambig.facts import agree, entered_facts
from disambig.matching.employers import employer_in
from tests.matching.namesakes import CLIENT, NAME, VET, judged, pages
from tests.support import search_of


def reasons(result, page):
    return [reason.text for reason in judged(result, page).reasons]


@pytest.mark.parametrize(
    ("born", "verdict"),
    [
        ("5 April 1968", "possible"),
        ("14 May 1968", "possible"),
        ("4 May 1969", "possible"),
        ("1 January 1968", "possible"),
        ("23 October 1968", "different"),
        ("23 October 1969", "different"),
    ],
)
@pytest.mark.parametrize(
    "told", ["is a rower from Cork", "is a veterinarian at Brackenfold Animal Clinic"]
)
def test_another_birthday_is_a_clash_that_leaves_her_own_page_a_match(born, verdict, told):
    search = search_of(VET[0], f"{NAME} (born {born}) {told}.", name=NAME)
    result = match(search, replace(CLIENT, born="4 May 1968"))
    assert (pages(result, "match"), judged(result, "2").verdict) == ({"1"}, verdict)
    assert f"Born {born}, not 4 May 1968" in reasons(result, "2")


@pytest.mark.parametrize(
    ("born", "verdict"),
    [("04/05/1968", "match"), ("05/04/1968", "match"), ("06/07/1968", "different")],
)
def test_a_date_with_slashes_clashes_only_if_neither_reading_fits(born, verdict):
    result = match(search_of(VET[0], name=NAME), replace(CLIENT, born=born))
    assert judged(result, "1").verdict == verdict


def test_a_date_with_dots_is_a_full_date():
    assert match(search_of(VET[0], name=NAME), Subject(name=NAME, born="04.05.1968")).found


def test_another_year_of_birth_is_different_even_at_her_firm():
    mother = (
        f"{NAME}, who founded Brackenfold Animal Clinic in Exeter, has died. Born on 2 June 1941 "
        "in Taunton, she worked as a veterinarian."
    )
    result = match(search_of(*VET[:2], mother, name=NAME), CLIENT)
    assert judged(result, "3").verdict == "different" and judged(result, "3").probability < 0.1
    assert reasons(result, "3")[0] == "Born 1941, not 1968"


@pytest.mark.parametrize(
    ("name", "organisation", "text"),
    [
        ("Олег Седов", "Боткинская больница", "— хирург Боткинской больницы в Москве."),
        ("Олег Седов", "Боткинская больница", "— хирург Боткинской городской больницы в Москве."),
        ("Олег Седов", "Газпром", "работает инженером в Газпроме уже десять лет."),
        ("Ana Ruiz", "Hospital La Paz", "es cardióloga en el Hospital Universitario La Paz."),
    ],
)
def test_a_declined_or_longer_name_is_the_same_organisation(name, organisation, text):
    search = search_of(f"{name} {text}", name=name)
    result = match(search, Subject(name=name, organisation=organisation))
    assert reasons(result, "1")[0].startswith("Same organisation") and result.found


@pytest.mark.parametrize(
    "names",
    [
        ("Washington University", "Washington State University"),
        ("University of California", "University of Southern California"),
        ("Leeds General Hospital", "Leeds University Hospital"),
        ("Hospital de Madrid", "Hospital Universitario La Paz de Madrid"),
    ],
)
def test_a_telling_word_more_makes_another_organisation(names):
    assert not agree(*(entered_facts("organisation", name)[0] for name in names))


@pytest.mark.parametrize(
    ("typed", "employer"),
    [
        *((one, "") for one in ("Self employed", "N/A", "-", "Jubilada", "пенсионер", "退休")),
        ("retired teacher", ""),
        ("Student / unemployed", ""),
        ("Retired (ex Barclays)", "Barclays"),
        ("Student at Yale", "Yale"),
        *((one, one) for one in ("Student Loans Company", "University at Buffalo, NY", "Wu")),
    ],
)
def test_a_status_is_no_employer(typed, employer):
    assert employer_in(typed) == employer


def test_being_retired_contradicts_no_page_and_is_reported():
    result = match(search_of(VET[0], name=NAME), Subject(name=NAME, organisation="retired"))
    assert judged(result, "1").verdict == "unknown"
    assert result.notes[-1].startswith('"retired" is no organisation.')


@pytest.mark.parametrize(
    ("alias", "is_hers"), [("N. J. Quillfeather-Watts", False), ("Nora J. Quillfeather", True)]
)
def test_an_initial_counts_only_from_an_alias_with_her_surname(alias, is_hers):
    search = search_of("Nora Jane Quillfeather is a lawyer in Sydney.", name=NAME)
    result = match(search, replace(CLIENT, aliases=(alias,)))
    assert ("Same middle name or initial" in reasons(result, "1")) is is_hers

import csv

import pytest

from disambig import InputError, Subject, load, match_all, read_subjects
from disambig.matching.subject_tables import by_search, subjects_of
from disambig.records import Collection, Search
from tests.matching.namesakes import NAME, OTHER_VET, OTHERS, VET, pages
from tests.support import search_of


def table(tmp_path, *rows):
    with (tmp_path / "table.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return tmp_path / "table.csv"


def test_headers_are_read_as_offices_write_them(tmp_path):
    (subject,) = read_subjects(
        table(
            tmp_path,
            ["ID", "First name", "Surname", "Employer", "School", "Town", "DOB", "Handler"],
            ["C1", "Ana", "Ruiz", "Acme | Bolt", "Eton", "Leeds; York", "12/03/1968", "Eva"],
        )
    )
    assert subject == Subject(
        name="Ana Ruiz",
        ref="C1",
        id="C1",
        organisation=["Acme", "Bolt", "Eton"],
        place=["Leeds", "York"],
        born="12/03/1968",
        details={"Handler": "Eva"},
    )


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([["name", "born"], ["", "1968"]], "line 2 has no name"),
        ([["employer", "born"], ["Acme", "1968"]], "no column for name"),
        ([["name", "born"]], "no people"),
    ],
)
def test_a_bad_table_is_explained(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        read_subjects(table(tmp_path, *rows))


def test_an_empty_cell_may_say_so(tmp_path):
    (subject,) = read_subjects(table(tmp_path, ["name", "born", "town"], ["Ana Ruiz", "n/a", "-"]))
    assert not subject.is_described


def test_ids_follow_the_person_and_not_the_row(tmp_path):
    rows = [["Ana Ruiz", "Acme"], ["Ana Ruiz", "Bolt"], ["Ana Ruiz", "Bolt"]]
    first, second = (
        [one.id for one in read_subjects(table(tmp_path, ["name", "employer"], *order))]
        for order in (rows, rows[::-1])
    )
    assert len(set(first)) == 3 and first[0] == second[2]


def test_a_subject_finds_their_search_however_the_name_is_typed():
    collection = Collection("c", (Search("Ana Ruíz", ()), Search("Bo Lind", ())))
    typed = [Subject(name=name) for name in ("ANA RUIZ", "Ruíz, Ana", "Cy Dunn")]
    groups = by_search(collection, [*typed, Subject(name="Bo Berg", aliases="Bo Lind")])
    assert [(search.name, len(own)) for search, own in groups] == [
        *(("Ana Ruíz", 2), ("Cy Dunn", 1), ("Bo Lind", 1))
    ]


def test_one_sheet_gives_people_and_their_links(tmp_path):
    source = table(
        tmp_path,
        ["Name", "Client ref", "Employer", "Link", "Seen"],
        ["Ana Ruiz", "C1", "Acme", "https://a.example/1", "May"],
        ["", "", "", "https://a.example/2", "June"],
        ["Ana Ruiz", "C2", "Bolt", "https://a.example/3", ""],
        ["Bo Lind", "C3", "Cogs", "", ""],
        ["Cy Dunn", "C4", "", "https://a.example/4", ""],
    )
    found = [one for search in load(source, fetch="none") for one in subjects_of(search)]
    assert [(one.ref, one.organisation, one.details) for one in found] == [
        *(("C1", ("Acme",), {}), ("C2", ("Bolt",), {}), ("C3", ("Cogs",), {}))
    ]


def test_two_clients_of_one_name_may_list_the_same_link(tmp_path):
    rows = [["Ana Ruiz", firm, "https://a.example/1"] for firm in ("Acme", "Bolt")]
    (search,) = load(table(tmp_path, ["name", "employer", "url"], *rows), fetch="none")
    assert {one.organisation for one in subjects_of(search)} == {("Acme",), ("Bolt",)}


@pytest.mark.parametrize("header", ["organisation", "Employer", "Institution"])
def test_the_clients_details_are_not_taken_for_what_a_page_says(tmp_path, header):
    texts = [*VET, *OTHER_VET, *OTHERS]
    rows = [[NAME, "Brackenfold Animal Clinic", "1968", "A page", text] for text in texts]
    (result,) = match_all(load(table(tmp_path, ["name", header, "born", "title", "text"], *rows)))
    assert {"1", "2"} <= pages(result, "match") <= {"1", "2", "3"}


@pytest.mark.parametrize(
    ("listed", "searched"),
    [
        ("RUSK, William James", "William Rusk"),
        ("Mr William J. Rusk", "William Rusk"),
        ("Bill Rusk", "William Rusk"),
        ("Ana Ruiz Gómez", "Ana Ruiz"),
        ("Peter William Rusk", None),
        ("W. Rusk", None),
        ("John A. Lee", None),
        ("Eva Dunn", None),  # She could be either of two.
    ],
)
def test_a_fuller_or_familiar_name_finds_its_search(listed, searched):
    names = ("William Rusk", "Ana Ruiz", "John B. Lee", "Eva M. Dunn", "Eva K. Dunn")
    collection = Collection("all", tuple(search_of("A page.", name=name) for name in names))
    ((search, _),) = by_search(collection, [Subject(name=listed)])
    assert (search.name if search.pages else None) == searched


def test_qualified_headers_are_used_and_the_others_are_reported():
    table = (
        "Name,Organisation name,Previous employer 2,Home city,Position,Degree\n"
        "Ana Ruiz,Acme,unknown,Hull,vet,BA\n"
    )
    notes = []
    (ana,) = read_subjects("people.csv", data=table.encode(), notes=notes)
    assert (ana.organisation, ana.place, ana.occupation) == (("Acme",), ("Hull",), ("vet",))
    assert notes == ["Copied to reports, but not used to find anyone: Degree."]


def test_russian_headers_are_understood():
    table = "ФИО,Год рождения,Место работы\nАнна Руис,1968,Акме\n"
    (anna,) = read_subjects("people.csv", data=table.encode())
    assert (anna.name, anna.born, anna.organisation) == ("Анна Руис", "1968", ("Акме",))

import pytest

from disambig import InputError
from disambig.corrections.records import Correction, PairConstraints, different, same
from disambig.corrections.table import correction_rows, read_corrections
from disambig.export.spreadsheet import to_csv
from disambig.records import Collection
from tests.support import search_of

PAGES = [{"url": f"https://site.example/{n}", "text": "text"} for n in "abcde"]
BOTH = Collection("people.csv", (search_of(*PAGES, name="Ana Ruíz"), search_of(*PAGES, name="Bo")))
HEADER = "name,page_a,page_b,same\n"


def read(text, collection=BOTH, encoding="utf-8", **options):
    return read_corrections("fixes.csv", collection, data=text.encode(encoding), **options)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (HEADER + "Ana Ruíz,1,2,yes\nAna Ruíz,1,3,no\n", "utf-8"),
        ("My fixes\n\nName;Page A;Page B;Same\nANA RUÍZ;1;2;Sí\n;;;\nana_ruiz;1;3;NO\n", "cp1252"),
        ("same\tpage_b\tpage_a\tname\nTRUE\t002\t1.0\tAna Ruiz\n0\t3\t1\tAna Ruiz\n", "utf-16"),
        (HEADER + "Ana Ruiz,site.example/a,http://site.example/b/,y\nAna Ruiz,1,3,n\n", "utf-8"),
        (HEADER + "Ana Ruiz,1,2,yes\n" * 2 + "Ana Ruiz,4,5,unsure\nAna Ruiz,1,3,no\n", "utf-8-sig"),
    ],
)
def test_a_table_as_people_save_it(text, encoding):
    assert read(text, encoding=encoding) == {"Ana Ruíz": [same("1", "2"), different("1", "3")]}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Bo,1,9,yes", r'line 2: Bo has no page "9"'),
        ("Bo,1,,no", r'line 2: Bo has no page ""'),
        ("Bo,1,2,perhaps", r'line 2: "same" must be yes or no'),
        ("Cy,1,2,yes", r'line 2: people.csv has no name "Cy"'),
        (",1,2,yes", "line 2 has no name"),
        ("Bo,1,1,no", "cannot differ from itself"),
        ("Bo,1,2,yes\nBo,4,5,no\nBo,2,3,yes\nBo,3,1,no", "all be true.*line 2.*line 4.*line 5"),
    ],
)
def test_a_bad_row_is_named(rows, message):
    with pytest.raises(InputError, match=message):
        read(HEADER + rows)


def test_other_names_can_be_passed_over_and_one_name_needs_no_column():
    only = BOTH.only(["Bo"])
    expected = {"Bo": [same("1", "2")]}
    assert read(HEADER + "Cy,8,9,yes\nBo,1,2,yes", only, others=True) == expected
    assert read("page_a,page_b,same\n1,2,yes", only) == expected
    assert read(HEADER) == {}


def test_an_exported_table_gives_the_same_constraints():
    said = [
        Correction("merge", ("1", "2"), ("3",)),
        Correction("take out", ("4",), leaves=("1", "2")),
        Correction("unrelated", ("5",)),
    ]
    back = read(to_csv(correction_rows("Bo", said)))["Bo"]
    assert PairConstraints(back).constraints("12345") == PairConstraints(said).constraints("12345")

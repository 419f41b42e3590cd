import shutil
from dataclasses import replace

import pytest

from disambig import InputError, disambiguate, load
from disambig.corrections.records import Correction, different, same
from disambig.corrections.table import correction_rows, not_yet_made, read_corrections
from disambig.export.spreadsheet import to_csv
from disambig.records import Collection
from disambig.workspace.store import Workspace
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
    assert read(text, encoding=encoding) == {"Ana Ruíz": [different("1", "3"), same("1", "2")]}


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


SAID = [
    Correction("merge", ("1", "2"), ("3",), label="=Bo", was="Other", doubtful=("2",), who="Eva"),
    Correction("move", ("3",), ("5",), ("1", "2"), made="2026-03-05T10:00:00+01:00"),
    Correction("unrelated", ("4",), leaves=("1",)),
    Correction("rename", ("1", "2"), label="The writer"),
    Correction("reject", ("5",), subject="s", note="Too old"),
]


def exported(search, said=SAID):
    return to_csv(correction_rows(search, said))


def test_an_exported_table_gives_the_corrections_themselves():
    assert [replace(one, number=0) for one in read(exported(BOTH["Bo"]))["Bo"]] == SAID


@pytest.mark.parametrize("url", ["https://site.example/{}", "https://site.example/all", "", "{}"])
def test_an_exported_table_finds_its_pages_after_rows_have_moved(url):
    pages = [{"url": url.format(4 - n), "text": f"Bo keeps {n} bees"} for n in range(1, 4)]
    table = exported(search_of(*pages, name="Bo"), [same("1", "2")])
    moved = Collection("moved.csv", (search_of(*pages[::-1], name="Bo"),))
    assert read(table, moved)["Bo"][0].pair == ("3", "2")
    with pytest.raises(InputError, match="line 2: Bo has no page"):
        read(table, Collection("less.csv", (search_of(*pages[1:], name="Bo"),)))


def test_an_exported_correction_with_rows_missing_is_refused():
    header, _, *rest = exported(BOTH["Bo"]).splitlines()
    with pytest.raises(InputError, match=r'line 2: rows of this "merge" are missing'):
        read("\n".join([header, *rest]))
    with pytest.raises(InputError, match='line 2: "correction" must be a whole number'):
        read(exported(BOTH["Bo"]).replace(",1,merge", ",,merge"))


def test_a_table_adds_only_what_is_new_whether_exported_or_typed():
    saved = [replace(one, number=number) for number, one in enumerate(SAID, 1)]
    assert not_yet_made(read(exported(BOTH["Bo"]))["Bo"], saved) == []
    typed = read(HEADER + "Bo,3,5,yes\nBo,3,1,no\nBo,4,all,no\nBo,5,2,no")["Bo"]
    assert not_yet_made(typed, saved) == [different("5", "2")]


def test_a_table_from_uploaded_files_fits_the_zip_that_they_came_in(tmp_path):
    (folder := tmp_path / "pages").mkdir()
    for word in ("bees", "goats"):
        (folder / f"{word}.html").write_text(f"<p>Bo Ek keeps {word}.</p>")
    zipped = load(shutil.make_archive(folder, "zip", folder), name="Bo Ek")
    workspace = Workspace(tmp_path)
    key = workspace.save(zipped)
    uploaded = workspace.open(workspace.sources()[key]).searches[0]
    pair = tuple(page.id for page in uploaded.pages)
    assert read(exported(uploaded, [same(*pair)]), zipped)["Bo Ek"][0].pair == pair


def test_a_move_typed_as_pairs_moves_one_page():
    rows = "Bo,1,5,yes\nBo,5,4,no\n" + "".join(f"Bo,1,{page},no\n" for page in "234")
    result = disambiguate(BOTH["Bo"], "all-in-one", read(HEADER + rows)["Bo"])
    assert sorted(person.pages for person in result.people) == [("1", "5"), ("2", "3", "4")]

"""Tables as offices keep them: names, links in any column, and a sheet for each person or year."""

import json

import pytest

from disambig.errors import InputError
from disambig.sources import load
from disambig.sources.questions import WhichColumns, WhichEncoding
from tests.files.builders import BIO, NAME, docx, people, word_link, workbook, write, zipped

A, B, C = (f"https://{site}.example/" for site in "abc")


@pytest.fixture
def read(tmp_path):
    def read(data, *name, file="a.csv", **options):
        return load(write(tmp_path / file, data), *name, **{"fetch": "none", **options})

    return read


def urls(collection):
    return {search.name: [page.url for page in search.pages] for search in collection}


def texts(collection):
    return [page.text for search in collection for page in search.pages]


SAME = {
    "any header.csv": f"Name,LinkedIn,News article\nAna Ruiz,{A},{B}\nBo Li,,{C}\nCy Day,,\n",
    "one header twice.csv": f"Name,Link,Link\nAna Ruiz,{A},{B}\nBo Li,{C},\nCy Day,n/a,\n",
    "misleading headers.csv": f"Name,Post,Document\nAna Ruiz,{A},{B}\nBo Li,{C},\nCy Day,,\n",
    "in a remark.csv": f"Name,Link,Notes\nAna Ruiz,{A},Also see {B}.\nBo Li,{C},\nCy Day,,\n",
    "remarks.csv": f'Name,Link\nAna Ruiz,"{A} (old)\n{B} is her blog"\nBo Li,{C}\nCy Day,\n',
    "fenced.csv": f"```\nName,Web,Gifts\nAna Ruiz,{A} {B},1\nBo Li,{C},2\nCy Day,,3\nTotal,,6\n```",
    "formulas.csv": f'Name;Link\nAna Ruiz;=HYPERLINK("{A}")\n;{B}\nBo Li;{C}\nCy Day;\n',
    "headings.csv": f"Name,Link\nAna Ruiz,\n,{A}\n,{B}\nBo Li,\n,{C}\nCy Day,\nGrand Total,\n",
    "job titles.csv": f"Name,Title,Link\nAna Ruiz,Dr,{A} {B}\nBo Li,Mr,{C}\nCy Day,Ms,\n",
    "lists.json": json.dumps({"Ana Ruiz": [A, B], "Bo Li": [C], "Cy Day": []}),
    "records.json": json.dumps({"Ana Ruiz": [{"url": A}, B], "Bo Li": [{"url": C}], "Cy Day": []}),
    "a sheet for each.xlsx": workbook(
        {"Ana Ruiz": [["Link"], [A], [B]], "Bo Li": [[C]], "Cy Day": [["Link"]], "Sheet4": []}
    ),
    "sheets that differ.xlsx": workbook(
        {
            "2023": [["Name", "Web", "Other"], [NAME, A, B]],
            "2024": [["Profile", "Full name"], [C, "Bo Li"], [None, "Cy Day"]],
        }
    ),
}


@pytest.mark.parametrize("file", SAME)
def test_every_link_and_every_name_is_read(read, file):
    assert urls(read(SAME[file], file=file)) == {NAME: [A, B], "Bo Li": [C], "Cy Day": []}


@pytest.mark.parametrize(
    ("cell", "links"),
    [
        ("http//a.example/x", ["http//a.example/x"]),
        ("https:// a.example/x", ["https:// a.example/x"]),
        ("bob:pw@a.example/x", ["a.example/x"]),
        ("a.com, b.org/x", ["a.com", "b.org/x"]),
        *((words, []) for words in ("B.Sc/M.Sc", "Node.js/React", "ana@a.com", "cv.pdf", "and/or")),
    ],
)
def test_what_counts_as_a_link_under_an_unknown_header(read, cell, links):
    assert urls(read(f'Name,Link,More\nAna Ruiz,{A},"{cell}"\n')) == {NAME: [A, *links]}


def test_a_sheet_never_takes_the_name_of_the_one_before(read):
    sheets = {"1": [["Name", "Link"], [NAME, A], ["Bo Li", B]], "2": [["Link"], [C]]}
    collection = read(workbook(sheets), file="a.xlsx")
    assert urls(collection) == {NAME: [A], "Bo Li": [B]}
    assert "a.xlsx, sheet 2" in collection.notes[0]


def test_sheets_by_subject_belong_to_the_name_that_is_given(read):
    sheets = workbook({"Court Cases": [["Link"], [A]], "Real Madrid": [["Link"], [B]]})
    assert urls(read(sheets, NAME, file="a.xlsx")) == {NAME: [A, B]}


@pytest.mark.parametrize("header", ["Client", "Person"])
@pytest.mark.parametrize("name", [(), (NAME,)])
def test_names_under_an_unknown_header_are_asked_about(read, header, name):
    table = f"{header},Link\nAna Ruiz,{A}\nBo Li,{B}\n"
    with pytest.raises(WhichColumns, match=header):
        read(table, *name)
    assert urls(read(table, *name, columns={"name": header}))[NAME] == [A]


def test_a_description_beside_a_link_does_not_stand_in_for_the_page(read, monkeypatch):
    fetched = []
    monkeypatch.setattr(
        "disambig.sources.loading.with_fetched",
        lambda groups, *_, **__: fetched.extend(e.wanted for e in groups[NAME]) or groups,
    )
    table = "Name,Description,Link\nAna Ruiz,{},https://a.example\nAna Ruiz,{},https://b.example\n"
    page = read(table.format("Class of 2001", "Class of 2001"), fetch="missing")[NAME].pages[0]
    assert (page.snippet, page.details) == ("", {"Description": "Class of 2001"})
    read(table.format("Her clinic", "An interview"), fetch="missing")
    read(table.format(BIO, BIO + " She sings."), fetch="missing")
    assert fetched == [True, True, True, True, False, False]


def test_what_a_row_says_of_the_person_is_kept(read):
    table = (
        "ID,Name,Also known as,Position,Link 1,Link 2\n"
        f"77,Ana Ruiz,Ana Vega,Surgeon,{A},{B}\n78,Bo Li,,Pilot,,\n"
    )
    ana, bo = read(table)
    assert ana.aliases == ("Ana Vega",)
    said = {"Position": "Surgeon", "aliases": "Ana Vega", "id": "77"}
    assert [(page.id, page.details) for page in ana.pages] == [("1", said), ("2", said)]
    assert bo.details == ({"ID": "78", "Position": "Pilot"},)


def test_a_row_with_its_own_text_is_one_page(read):
    collection = read(f"name,source,text,publisher\nAna Ruiz,{A},{BIO},{B}\n")
    assert urls(collection) == {NAME: [A]}
    assert B in collection.notes[0]


@pytest.mark.parametrize(
    ("first", "last", "name"),
    [
        ("Na", "Li", "Na Li"),
        ("Jiwon", "Na", "Jiwon Na"),
        ("JIWON", "NA", "JIWON NA"),
        ("Nan", "Null", "Nan Null"),
        ("Nil", "Karaca", "Nil Karaca"),
        ("Li", "Li", "Li Li"),
        ("", "Okafor", "Okafor"),
        ("Suharto", "NA", "Suharto"),
        ("Suharto", "NaN", "Suharto"),
    ],
)
def test_names_that_look_like_no_value(read, first, last, name):
    table = f"First name,Last name,Link\nAna,Ruiz,{A}\n{first},{last},{B}\n"
    assert urls(read(table)) == {NAME: [A], name: [B]}


@pytest.mark.parametrize(
    ("one", "other", "names", "notes"),
    [
        ("Ana Ruiz", "ANA  RUIZ", 1, 0),
        ("José Muñoz", "Jose Munoz", 1, 1),
        ("Jean-Luc Roy", "Jean Luc Roy", 1, 1),
        ("अमित वेलणकर", "अमिता वेलणकर", 2, 0),
        ("สมชาย ใจดี", "สมชาย ใจดิ", 2, 0),
        ("Lư Văn Hùng", "Lữ Văn Hưng", 2, 1),
        ("Pham Hoa", "Phạm Hòa", 2, 1),
        ("Ana Peña", "Ana Pèna", 2, 1),
    ],
)
def test_which_spellings_are_one_name(read, one, other, names, notes):
    collection = read(f"name,id,text,person\n{one},1,a,x\n{other},2,b,y\n")
    assert (len(collection), len(collection.notes)) == (names, notes)
    assert collection[other].pages[-1].text == "b"


def test_gold_and_picking_keep_such_names_apart(read, tmp_path):
    table = "name,text\nLư Hùng,a\nLữ Hưng,b\nLữ Hưng,c\n"
    gold = write(tmp_path / "g.csv", "name,id,person\nLư Hùng,1,x\nLữ Hưng,1,x\nLữ Hưng,2,x\n")
    collection = read(table, gold=gold)
    assert [people(collection, name) for name in collection.names] == [[["1"]], [["1", "2"]]]
    with pytest.raises(InputError, match="has no name"):
        collection["Lu Hung"]


@pytest.mark.parametrize("mark", ["\t", ";"])
def test_stray_quotation_marks_join_no_rows(read, mark):
    said = ['"Hearts first', "She plays the sax", 'She released a 12"', "She farms"]
    assert texts(read(f"name{mark}text\n" + "".join(f"{NAME}{mark}{s}\n" for s in said))) == said


def test_a_quoted_cell_may_have_lines_with_commas(read):
    assert texts(read('name,text\nAna Ruiz,"One\nTwo, three"\n')) == ["One\nTwo, three"]


def test_the_text_may_be_in_either_of_two_columns(read):
    assert texts(read("name,text,content\nAna Ruiz,,a\nAna Ruiz,b,\n")) == ["a", "b"]


def test_a_guessed_encoding_is_shown_and_can_be_named(read):
    table = "name,text\nAna Ruiz,Won £500\n".encode("cp1252")
    assert "“Won Ł500”" in read(table).notes[0]
    with pytest.raises(WhichEncoding) as raised:
        read(table, ask_encoding=True)
    assert raised.value.read_as("windows-1252") == "Won £500"
    for encoding in ("cp1252", "latin-1", {raised.value.guess: "windows-1252"}):
        named = read(table, encoding=encoding, ask_encoding=True)
        assert (texts(named), named.notes) == (["Won £500"], ())
    assert texts(read("name,text\nAna Ruiz,Peña".encode("cp850"), encoding="cp850")) == ["Peña"]
    with pytest.raises(InputError, match="not an encoding"):
        read(table, encoding="rot13")


def test_a_named_encoding_is_for_plain_pages_too_and_spares_unicode(read):
    files = {"1.txt": "Won £500".encode("cp1252"), "2.txt": "Won £600"}
    assert "1.txt was read as" in read(files, NAME, file="pages").notes[0]
    pages = read(files, NAME, file="pages", encoding="cp1252")[NAME].pages
    assert [page.body.read().decode() for page in pages] == ["Won £500", "Won £600"]


def test_a_note_with_a_link_is_a_page_and_a_word_list_is_links(read):
    note = f"{BIO} She told me that the survey ends in May.\nSource: {A}\n"
    assert read(note, NAME, file="a.txt")[NAME].pages[0].body.read().decode() == note
    assert urls(read(f"Links about Ana:\n{A}\n", NAME, file="a.txt")) == {NAME: [A]}
    assert urls(read(docx("Links about Ana", A, B), NAME, file="a.docx")) == {NAME: [A, B]}
    assert read(f"Ana Ruiz is a pilot.\n{A}", NAME, file="a.txt")[NAME].pages[0].body
    for page in (docx(BIO, A), docx(BIO, "She sings.", "She skis.", A), zipped(word_link(BIO, A))):
        assert read(page, NAME, file="a.docx")[NAME].pages[0].body


def test_every_line_of_a_word_list_is_used_or_reported(read):
    links = [f"{A}{number}" for number in range(12)]
    others = ["https luz example org", "example.org/ana", "ana-ruiz.es", "Shop.com hires Ana"]
    collection = read(docx(*links, *others), NAME, file="a.docx")
    assert urls(collection) == {NAME: [*links, "example.org/ana", "ana-ruiz.es"]}
    assert collection.account.reasons(routine=False) == [
        "Left out (no link could be made of it): line 13 (https luz example org) in a.docx."
    ]

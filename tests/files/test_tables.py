import gzip
import io
import json
from dataclasses import replace

import openpyxl
import pytest

from disambig.errors import InputError
from disambig.sources import load
from disambig.sources.questions import WhichColumns, WhichName
from disambig.sources.rows import read_rows
from disambig.text.documents import read_page
from tests.files.builders import NAME, ids, people, write

HEADER = ["name", "url", "snippet", "person"]
ROWS = [
    ["José Muñoz", "https://a.example/?a=1,2", 'Es "el mejor"; cardiólogo', "1"],
    ["José Muñoz", "https://b.example/", "=futbolista", "1|2"],
]
CLEAN = (
    "name,url,snippet,person\n"
    'José Muñoz,"https://a.example/?a=1,2","Es ""el mejor""; cardiólogo",1\n'
    "José Muñoz,https://b.example/,=futbolista,1|2\n"
)
TABS = "\n".join("\t".join(row) for row in [HEADER, *ROWS])
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([f"'{c}" if str(c).startswith("=") else c for c in row])
    return book


def saved(book):
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


SAME = {
    "bom-crlf.csv": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "mac.csv": CLEAN.replace("\n", "\r"),
    "windows.csv": CLEAN.encode("cp1252"),
    "unicode-text.txt": TABS.encode("utf-16"),
    "semicolons.csv": "sep=;\n" + CLEAN.replace(",", ";").replace("1;2", "1,2"),
    "tabs.csv": TABS,
    "titled.csv": f"My search,,,\nName\n\n{CLEAN},,,\nTotal: 2,,,\n",
    "headers.csv": CLEAN.replace("name,url,snippet,person", "Full Name, LINK ,Description,gold"),
    "guarded.csv": CLEAN.replace("=fut", "'=fut"),
    "name-once.csv": CLEAN.replace("\nJosé Muñoz,h", "\n,h"),
    "name-twice.csv": CLEAN.replace("\nJosé Muñoz,h", "\nJOSE MUNOZ,h"),
    "pandas.csv": CLEAN.replace("1|2", "\"['1', '2']\"").replace(",1\n", ",1.0\n"),
    "packed.csv.gz": gzip.compress(CLEAN.encode()),
    "list.json": json.dumps([RECORDS[0] | {"person": 1}, RECORDS[1] | {"person": [1, "2"]}]),
    "wrapped.json": json.dumps({"count": 2, "results": RECORDS}),
    "by-name.json": json.dumps({"José Muñoz": [{k: r[k] for k in HEADER[1:]} for r in RECORDS]}),
    "lines.jsonl": "// export\n" + "\n\n".join(map(json.dumps, RECORDS)),
    "excel.xlsx": saved(workbook([["Read me"]], [["Search"], [], HEADER, *ROWS])),
    "sheets.xlsx": saved(workbook([HEADER, ROWS[0]], [HEADER, ROWS[1]])),
}


@pytest.mark.parametrize("file", SAME)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, file):
    collection = load(write(tmp_path / file, SAME[file]))
    assert collection.names == ["José Muñoz"]
    pages = collection["jose munoz"].pages
    assert [[page.id, page.url, page.snippet] for page in pages] == [
        [str(number), *row[1:3]] for number, row in enumerate(ROWS, 1)
    ]
    assert people(collection, "José Muñoz") == [["1", "2"], ["2"]]


@pytest.mark.parametrize(
    ("file", "data", "cause"),
    [
        ("a.csv", "", "is empty"),
        ("a.csv", bytes(range(256)), "neither text"),
        ("a.csv", "name,url\n", "no row"),
        ("a.csv", 'name,text\nAna,"open\nAna,next\n', "line 2 has a quotation mark"),
        ("a.csv", "name,text\nAna,one\nAna,two, three\n", "line 3 has 3 cells"),
        ("a.csv", "name,id,text\nAna,1,one\nAna,1,two\nAna,2,x\n", 'line 3 gives the id "1"'),
        ("a.csv", "name,text,text\nAna,one,two\n", 'two columns called "text"'),
        ("a.jsonl", '{"text": "a"}\n{"text": }', "line 2"),
        ("a.json", "[" * 50_000, "nested too deeply"),
        ("a.csv.gz", gzip.compress(CLEAN.encode())[:-9], "incomplete"),
        ("a.xlsx", SAME["excel.xlsx"][:-99], "damaged"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_faulty_table_names_the_file_and_the_cause(tmp_path, file, data, cause):
    with pytest.raises(InputError, match=cause) as raised:
        load(write(tmp_path / file, data), NAME)
    assert file in str(raised.value)


def test_unknown_headers_are_asked_about(tmp_path):
    path = write(tmp_path / "a.csv", "List\nWho;Where;What\nAna Ruiz;https://a.example;A doctor\n")
    with pytest.raises(WhichColumns, match="Who, Where, What") as raised:
        load(path)
    assert raised.value.sample == [[NAME, "https://a.example", "A doctor"]]
    page = load(path, columns={"name": "Who", "url": "where", "snippet": "What"})[NAME].pages[0]
    assert (page.url, page.snippet) == ("https://a.example", "A doctor")


def test_a_table_without_headers_loses_no_row(tmp_path):
    path = write(tmp_path / "a.csv", "https://a.example,One\nhttps://b.example,Two\n")
    assert ids(load(path, NAME, columns={"url": "column 1", "snippet": "column 2"})) == ["1", "2"]
    path = write(tmp_path / "b.csv", "https://a.example/?a=1\nhttps://b.example\n")
    assert ids(load(path, NAME, fetch="none")) == ["1", "2"]


def test_a_name_is_asked_for_or_picked(tmp_path):
    path = write(tmp_path / "a.csv", "text\nA doctor\n")
    with pytest.raises(WhichName):
        load(path)
    assert load(path, NAME).names == [NAME]
    assert load(path, unnamed="texts").names == ["texts"]
    both = write(tmp_path / "b.csv", "name,text\nAna Ruiz,a\nBo Li,b\nAna Ruiz,c\n")
    assert load(both, "ANA RUÍZ").names == [NAME]
    assert ids(load(both)) == ["1", "2"]


def test_a_name_column_of_page_titles_is_asked_about(tmp_path):
    rows = "".join(f"Page {n},https://a.example/{n},Text\n" for n in range(4))
    path = write(tmp_path / "a.csv", f"Name,URL,Description\n{rows}")
    with pytest.raises(WhichColumns):
        load(path, NAME)
    assert len(ids(load(path, NAME, columns={"title": "Name"}, fetch="none"))) == 4


def test_excel_links_behind_words(tmp_path):
    book = workbook([["Link"], ["Her profile"]])
    book.worksheets[1]["A2"].hyperlink = "https://a.example/ana"
    path = write(tmp_path / "a.xlsx", saved(book))
    assert load(path, NAME, fetch="none")[NAME].pages[0].url == "https://a.example/ana"


def test_several_engines_give_one_ranking(tmp_path):
    wide = "id,text,Google rank,bing_rank,Yahoo\na,x,9,,\nb,x,,,\nc,x,2,,\nd,x,7,2,\ne,x,,,1\n"
    assert ids(load(write(tmp_path / "a.csv", wide), NAME)) == ["e", "d", "c", "a", "b"]
    long = "url,engine,rank\na.example,bing,3\nb.example,bing,2\nwww.a.example/,google,1\n"
    pages = load(write(tmp_path / "b.csv", long), NAME, fetch="none")[NAME].pages
    assert [page.url for page in pages] == ["a.example", "b.example"]


@pytest.mark.parametrize(("fetch", "count"), [("none", 0), ("missing", 1), ("all", 3)])
def test_only_bare_links_are_fetched_unless_asked(tmp_path, monkeypatch, fetch, count):
    asked = []
    monkeypatch.setattr(
        "disambig.sources.web.fetch_pages",
        lambda name, pages, progress, afresh: asked.extend(pages) or pages,
    )
    rows = "url,snippet,text\nhttps://a.example,,\nhttps://b.example,s,\nhttps://c.example,,t\n"
    load(write(tmp_path / "a.csv", rows), NAME, fetch=fetch)
    assert [page.id for page in asked] == ["1", "2", "3"][:count]


def test_rows_for_other_uses():
    columns = {"hashtag": ["tag"], "definition": []}
    rows = read_rows("tags.csv", columns, ["hashtag"], data=b"Tags\n\nTAG;Other\n#a;b\n")
    assert (rows, rows[0].where) == ([{"hashtag": "#a", "definition": ""}], "tags.csv, line 4")


def test_a_real_table(data):
    collection = load(data / "weps2-text.jsonl.gz")
    assert (len(collection), len(collection.gold)) == (15, 15)
    assert sum(len(search.pages) for search in collection) == 1750


def test_long_text_under_an_unknown_header_is_asked_about(tmp_path):
    table, story = tmp_path / "pages.csv", "Ana Ruiz flies cargo planes. " * 10
    table.write_text(f"name,url,Verhaal\nAna Ruiz,https://a.example/,{story}\n")
    with pytest.raises(InputError, match="Verhaal"):
        load(table, fetch="none")
    for header, text in (("Verhaal", story.strip()), ("", "")):
        collection = load(table, columns={"text": header}, fetch="none")
        assert collection["Ana Ruiz"].pages[0].text == text


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *((word, "cp1252") for word in ("Muñoz", "Søren", "Hélène à Genève")),
        ("Иван Петров работает врачом", "cp1251"),
        ("Lech Wałęsa", "cp1250"),
        ("nagrodę Łodzi za książkę o Wałęsie", "cp1250"),
    ],
)
def test_a_code_page_with_few_accents_is_read_and_reported(tmp_path, words, encoding):
    table = "name,text\n" + "Tom Price,A baker\n" * 300 + f"Tom Price,Won {words} in May\n"
    for saved_as, notes in ((encoding, 1), ("utf-8", 0), ("utf-16", 0)):
        collection = load(write(tmp_path / "a.csv", table.encode(saved_as)))
        assert collection["Tom Price"].pages[-1].text == f"Won {words} in May"
        assert ["accents" in note for note in collection.notes] == [True] * notes


def test_other_columns_are_kept_and_a_publication_needs_no_text(tmp_path):
    table = (
        "Name,Title,Authors,Institution,Journal,Publication year,Client ref,Person,Label\n"
        "Ana Ruiz,Heart valves,Li Wei; Tom Price,Sevilla,Lancet,2006.0,C7,1,1\n"
    )
    [page] = load(write(tmp_path / "a.csv", table))["Ana Ruiz"].pages
    assert page.details == {
        "coauthors": "Li Wei|Tom Price",
        "affiliation": "Sevilla",
        "venue": "Lancet",
        "year": "2006",
        "Client ref": "C7",
    }
    assert page.digest() != replace(page, details={}).digest()
    document = read_page(page, "Ana Ruiz")
    assert document.text == "Heart valves\nAna Ruiz, Li Wei, Tom Price\nSevilla\nLancet, 2006"
    assert not document.problem


A, B, C = (f"https://{site}.example/" for site in "abc")
REGISTERS = {
    "first and last names": f"First name,Last name,Link\nAna,Ruiz,{A}\n,,{B}\nAna,Li,{C}\n",
    "Spanish": f"Nombre;Apellidos;Enlace\nAna;Ruiz;{A}\nAna;Ruiz;{B}\nAna;Li;{C}\n",
    "surname twice": f"Name,Surname,Link\nAna Ruiz,RUIZ,{A}\nAna Ruiz,Ruiz,{B}\nAna Li,Li,{C}\n",
    "a column a link": f"Alumnus,Link 1,Link 2,Link 3\nAna Ruiz,{A},{B},\nAna Li,,n/a,{C}\n",
    "links in a cell": f'Name,Links\nAna Ruiz,"{A},\n{B}"\nAna Li,{C}\n',
    "members' ids": f"ID,Name,Link\n77,Ana Ruiz,{A}\n77,Ana Ruiz,{B}\n78,Ana Li,{C}\n",
}


@pytest.mark.parametrize("layout", REGISTERS)
def test_a_register_of_many_names_loses_no_link(tmp_path, layout):
    collection = load(write(tmp_path / "a.csv", REGISTERS[layout]), fetch="none")
    assert {
        search.name: [(page.id, page.url) for page in search.pages] for search in collection
    } == {
        "Ana Ruiz": [("1", A), ("2", B)],
        "Ana Li": [("1", C)],
    }


def test_an_address_inside_an_address_is_one_link(tmp_path):
    archived = f"https://archive.example/2020/{A}?from={B}"
    path = write(tmp_path / "a.csv", f"url\n{archived}\n")
    assert [page.url for page in load(path, NAME, fetch="none")[NAME].pages] == [archived]


def test_several_names_are_picked(tmp_path):
    path = write(tmp_path / "a.csv", "name,text\nAna Ruiz,a\nBo Li,b\nCy Day,c\n")
    assert load(path, ["cy day", "Ana Ruiz"]).names == ["Cy Day", "Ana Ruiz"]

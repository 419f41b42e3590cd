# ruff: noqa: E501
import pickle

import pytest

from disambig.errors import InputError
from disambig.sources import load, load_clusterings
from disambig.sources.questions import WhichCollection, WhichColumns, WhichName
from disambig.text.documents import read_page
from tests.files.builders import (
    BIO,
    NAME,
    OLD_WORD,
    PNG,
    clustering,
    docx,
    html,
    ids,
    pdf,
    people,
    results,
    write,
    zipped,
)  # fmt: skip

JONG = "Marieke de Jong"
REPOSITORY = {
    "weps-3ab9/README.md": "WePS",
    "weps-3ab9/weps-1/training/description_files/Ana_Ruiz.xml": results(NAME, 0, 1),
    "weps-3ab9/weps-1/training/truth_files/Ana_Ruiz.clust.xml": clustering([0], [1]),
    "weps-3ab9/weps-1/training/web_pages/Ana_Ruiz/raw/001/index.html": "first campaign",
    "weps-3ab9/weps-2/clustering/test/metadata/ANA_RUIZ.xml": results("ANA RUIZ", 1, 2),
    "weps-3ab9/weps-2/clustering/test/gold_standard/ANA_RUIZ.xml": clustering([1, 2]),
    "weps-3ab9/weps-2/clustering/test/web_pages.zip": zipped({"web_pages/ANA_RUIZ/001.html": BIO}),
    "weps-3ab9/weps-3/task-1/test/search_results/ana_ruiz.xml": results("ana ruiz", 1),
    "__MACOSX/weps-3ab9/._ana_ruiz.xml": b"\0\5",
}


def texts(collection, name=NAME):
    return [read_page(page).text.strip() for page in collection[name].pages]


@pytest.mark.parametrize("source", ["weps", "weps.zip"])
def test_collections_of_one_source_are_listed_and_kept_apart(tmp_path, source):
    path = write(tmp_path / source, REPOSITORY)
    with pytest.raises(WhichCollection) as raised:
        load(path)
    assert raised.value.choices == [
        "weps-1/training",
        "weps-2/clustering/test",
        "weps-3/task-1/test",
    ]
    first, second, third = (
        load(path, collection=part) for part in ("training", "WePS-2", "weps-3")
    )
    assert texts(first) == ["Title 0\nSnippet 0", "Title 1\nfirst campaign"]
    assert texts(pickle.loads(pickle.dumps(second)))[0] == f"Title 1\n{BIO}"
    assert (people(first), people(second)) == ([["0"], ["1"]], [["1", "2"]])
    assert (third.gold, third[NAME].pages[0].body) == ({}, None)


@pytest.mark.parametrize(
    ("source", "names", "pages", "saved", "gold"),
    [
        ("weps1-train.zip", 36, 2486, 2483, 36),
        ("weps1-test", 15, 1482, 0, 15),
        ("weps2", 16, 1871, 0, 16),
        ("weps3", 5, 1000, 0, 0),
    ],
)
def test_real_collections(data, source, names, pages, saved, gold):
    collection = load(data / source)
    found = [page for search in collection for page in search.pages]
    assert (len(collection), len(found), len(collection.gold)) == (names, pages, gold)
    assert sum(page.body is not None for page in found) == saved


def test_real_quirks(data):
    test = load(data / "weps1-test")
    assert (
        test["George Foster"].pages[0].title == "George Foster Statistics - Baseball-Reference.com"
    )
    assert test.gold == load_clusterings(data / "weps1-test/truth_files/official_annotation")
    assert ids(load(data / "weps2"), "Benjamin Snyder")[0] == "2"
    answer = load_clusterings(data / "weps3-format")["Amanda Lentz"]
    assert answer.people[0] == {"5", "89", "36", "37", "38"}


@pytest.mark.parametrize(
    ("source", "files", "message"),
    [
        ("a", {"metadata/Ana.xml": results(NAME, 1)[:-5]}, "Ana.xml is not valid XML: it ends"),
        ("a", {"metadata/A.xml": results(NAME, 1), "metadata/B.xml": ""}, "B.xml is empty"),
        ("a", {"metadata/A.xml": results(NAME, 1), "gold/A.xml": "oops"}, "gold/A.xml is not valid"),
        ("a", {"metadata/A.xml": results(NAME, "x")}, 'A.xml has a doc with the rank "x"'),
        ("a.xml", '<!DOCTYPE corpus [<!ENTITY a "b">]><corpus>&a;</corpus>', "a.xml declares XML entities"),
        ("a.xml", '<!DOCTYPE corpus [<!ENTITY a SYSTEM "b.txt">]><corpus>&a;</corpus>', "entities"),
        ("truth", {"A.xml": clustering([1])}, "truth holds only WePS gold files"),
        ("photos", {"a.png": PNG}, "photos holds no pages"),
        ("a", {}, "a is empty"),
        ("a.zip", {}, "a.zip is empty"),
        ("a.zip", "text", "a.zip is not a zip"),
        ("a.tar.gz", "text", "unpack it"),
    ],
)  # fmt: skip
def test_faults_name_the_file_and_the_cause(tmp_path, source, files, message):
    with pytest.raises(InputError, match=message):
        load(write(tmp_path / source, files))


def test_mc4weps(tmp_path):
    def metadata(language):
        return (
            '<Annotation_Corpus xmlns="http://www.example.org/metadata-corpus"><url>https://a.example'
            f"</url><language>{language}</language><downloadDate>2013-07-09</downloadDate>"
            "</Annotation_Corpus>"
        )

    folder = "MWePNaDTraining/ana_ruiz"
    files = {
        f"{folder}/001/metadata.xml": metadata("ES,EN"),
        f"{folder}/001/001.txt": "extracted",
        f"{folder}/001/SR001.htm": html(BIO),
        f"{folder}/002/metadata.xml": metadata("EN"),
        f"{folder}/002/002.txt": "from the Word file",
        f"{folder}/002/SR002.doc": OLD_WORD,
        f"{folder}/003/metadata.xml": "<broken",
        f"{folder}/003/SR003.doc": OLD_WORD,
        "GoldStandardTraining.txt": "ana ruiz\t001\t0\r\nana ruiz\t001\t1\r\nana ruiz\t002\t1\r\nana ruiz\t003\tNR\r\n",
    }
    collection = load(write(tmp_path / "mc4.zip", files))
    first = collection[NAME].pages[0]
    assert texts(collection) == [BIO, "from the Word file", ""]
    assert (first.url, first.fetched, read_page(first).language) == (
        "https://a.example",
        "2013-07-09",
        "es",
    )
    assert (people(collection), collection.gold[NAME].discarded) == ([["1"], ["1", "2"]], {"3"})
    assert "003/metadata.xml" in collection.notes[0]


def test_loose_files_are_one_name(tmp_path):
    files = {
        "page10.html": "<!-- saved from url=(0019)https://a.example/x -->" + html(BIO),
        "page10_files/frame.html": "advert",
        "page2.txt": BIO,
        "cv.pdf": pdf(BIO),
        "cv.docx": docx(BIO),
        "old.doc": OLD_WORD,
        "old.txt": BIO,
        "README.md": "about this folder",
        ".DS_Store": b"\0",
    }
    path = write(tmp_path / "my pages", files)
    with pytest.raises(WhichName):
        load(path)
    collection = load(path, NAME)
    assert ids(collection) == ["cv.docx", "cv.pdf", "old", "page2", "page10"]
    assert texts(collection) == [BIO] * 5
    assert collection[NAME].pages[-1].url == "https://a.example/x"
    assert load(path.rename(tmp_path / "ana_ruiz")).names == [NAME]


def test_a_folder_for_each_name(tmp_path):
    files = {
        "saved pages/Ana Ruiz/1.html": BIO,
        "saved pages/Ana Ruiz/pdf/2.pdf": pdf(BIO),
        "saved pages/marieke_de_jong/1.txt": f"{JONG} zingt.",
        "saved pages/notes.txt": "to do",
    }
    path = write(tmp_path / "all.zip", files)
    collection = load(path)
    assert (collection.names, ids(collection)) == ([NAME, JONG], ["1", "2"])
    assert "notes.txt" in collection.notes[0]
    assert load(path, JONG).names == [JONG]
    with pytest.raises(InputError, match='no name "Ana Luiz"'):
        load(path, "Ana Luiz")


def test_folders_by_subject_are_not_names(tmp_path):
    files = {"Real Madrid/a.txt": "Ana Ruiz joins Real Madrid.", "other pages/a.txt": BIO}
    assert len(ids(load(write(tmp_path / "a", files), NAME))) == 2


def test_lists_of_links_alone_and_among_pages(tmp_path):
    links = "1. https://a.example/1\n2. https://b.example/2\n"
    alone = load(write(tmp_path / "links.txt", links), NAME, fetch="none")
    assert [page.url for page in alone[NAME].pages] == [
        "https://a.example/1",
        "https://b.example/2",
    ]
    files = {"links.txt": links, "bio.txt": f"{BIO}\nMore at\nhttps://c.example"}
    mixed = load(write(tmp_path / "upload", files), NAME, fetch="none")[NAME].pages
    assert [(bool(page.body), bool(page.url)) for page in mixed] == [
        (True, False),
        *[(False, True)] * 2,
    ]


ECIR = {"q1/d1.html": f"{JONG} zingt.", "q1/d2.html": f"{JONG} schaatst.", "q2/d1.html": BIO}


def test_pages_matched_to_separate_tables(tmp_path):
    metadata = (
        f"Naam;Bestand;Adres;Google rank;Bing rank\n{JONG};q1\\d1.html;https://a.example;5;\n"
        f"{JONG};q1/d2.html;https://b.example;;1\n{NAME};q2/d1.html;https://c.example;1;1\n"
    )
    options = {
        "metadata": write(tmp_path / "meta.csv", metadata),
        "gold": write(tmp_path / "key.tsv", "url\twie\nhttp://a.example/\tx\nb.example\ty\n"),
    }
    path = write(tmp_path / "ecir", ECIR)
    with pytest.raises(WhichColumns, match=r"key\.tsv"):
        load(path, columns={"url": "Adres"}, **options)
    collection = load(path, columns={"url": "Adres", "person": "wie"}, **options)
    assert texts(collection, JONG) == [f"{JONG} schaatst.", f"{JONG} zingt."]
    assert [page.url for page in collection[NAME].pages] == ["https://c.example"]
    assert people(collection, JONG) == [["d1"], ["d2"]]


def test_pages_matched_to_weps_xml_or_to_tables_beside_them(tmp_path):
    pages = {"Ana_Ruiz/001.html": BIO, "Ana_Ruiz/002.html": BIO}
    separate = load(
        write(tmp_path / "pages", pages),
        metadata=write(tmp_path / "lists", {"Ana_Ruiz.xml": results(NAME, 1, 2)}),
        gold=write(tmp_path / "Ana_Ruiz.xml", clustering([1, 2])),
    )
    tables = {
        "urls.csv": "name,id,url\nAna Ruiz,1,https://a.example/1\nAna Ruiz,2,https://a.example/2",
        "gold.csv": "name,id,person\nAna Ruiz,001,a\nAna Ruiz,002,a\n",
    }
    for collection in (separate, load(write(tmp_path / "all.zip", pages | tables))):
        found = [(page.url, page.body.read().decode()) for page in collection[NAME].pages]
        assert found == [("https://a.example/1", BIO), ("https://a.example/2", BIO)]
        assert people(collection) == [["1", "2"]]


def test_two_tables_may_describe_one_file(tmp_path):
    files = {
        "1.txt": BIO,
        "labels.csv": "id,person\n1,a",
        "urls.csv": "id,url\n1,https://a.example",
        "more.csv": "text\nAna Ruiz sings",
    }
    collection = load(write(tmp_path / "a", files), NAME)
    assert texts(collection) == [BIO, "Ana Ruiz sings"]
    assert (collection[NAME].pages[0].url, people(collection)) == ("https://a.example", [["1"]])


def test_a_row_never_takes_another_names_file(tmp_path):
    files = {"Ana Ruiz/1.txt": BIO, "Bo Li/2.txt": "Bo Li", "a.csv": "name,id\nAna Ruiz,2\nBo Li,2"}
    collection = load(write(tmp_path / "a", files))
    assert sorted(texts(collection)) == ["", BIO]


def test_tables_that_match_nothing_are_refused(tmp_path):
    path = write(tmp_path / "ecir", ECIR)
    table = write(tmp_path / "t.csv", "name,id,person\nAna Ruiz,zz,1\n")
    with pytest.raises(InputError, match="No row of the metadata matches"):
        load(path, metadata=table)
    with pytest.raises(InputError, match=r"t\.csv matches no page"):
        load(path, NAME, gold=table)


def test_mc4weps_finds_the_gold_beside_its_folder_and_mends_the_misspelt_name(tmp_path):
    files = {
        "MWePNaDTraining/paul_erhlich/001/metadata.xml": "<Annotation_Corpus/>",
        "MWePNaDTraining/paul_erhlich/001/001.txt": "Paul Ehrlich won the Nobel Prize.",
        "GoldStandardTraining.txt": "paul erhlich\t001\t0\n",
        "GoldStandardTest.txt": "paul erhlich\t001\tNR\n",
    }
    collection = load(write(tmp_path, files) / "MWePNaDTraining", "Paul Erhlich")
    assert (collection.names, people(collection, "Paul Ehrlich")) == (["Paul Ehrlich"], [["1"]])
    assert collection.gold["Paul Ehrlich"].discarded == set()


@pytest.mark.parametrize("line", ["{}\t00{}\t0\r", '"{}","00{}","0"\n', "{};{};0;\n"])
def test_gold_lines_without_a_header_however_saved(tmp_path, line):
    gold = "".join(line.format(*page) for page in [("ana ruiz", 1), ("ana ruiz", 2), ("bo li", 1)])
    pages = write(tmp_path / "a.csv", "name,text\nAna Ruiz,a\nAna Ruiz,b\n")
    collection = load(pages, gold=write(tmp_path / "key.txt", gold))
    assert people(collection) == [["1", "2"]]
    assert collection.notes == ("key.txt also has labels for names that have no pages: bo li.",)

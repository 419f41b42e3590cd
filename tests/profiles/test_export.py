import csv
import io
import json
from dataclasses import replace

import openpyxl
import pytest
from lxml import etree, html

from disambig.clustering import Clustering, CorrectionNote
from disambig.export import FORMATS, export
from disambig.export.highlight import highlight
from disambig.export.weps import as_weps, weps_files
from disambig.features.corpus import read_search
from disambig.pipeline import disambiguate
from disambig.profiles.entries import with_profiles
from disambig.sources import load_clusterings
from tests.support import run_cli, search_of

FORMULA = '=HYPERLINK("http://x.example")'
TAGS = "<img src=http://x.example/i><script>1</script>"


@pytest.fixture(scope="module")
def result():
    search = search_of(
        {
            "title": FORMULA,
            "text": "Inés Ruiz es cardióloga en Sevilla.",
            "url": "https://a.example/inés",
            "language": "es",
            "fetched": "2026-03-04",
        },
        {"title": TAGS, "text": f"Inés Ruiz is a pilot {TAGS}", "url": "javascript:alert(1)"},
        {"title": "a\x00b\x1b[2J;=1+1", "text": "Inés Ruiz \x08 \ufffe plays chess"},
        {"url": "https://gone.example", "problem": "not found"},
        name="Inés Ruiz",
    )
    found = with_profiles(read_search(search), disambiguate(search, "one-in-one"))
    notes = (CorrectionNote(words="Page 2 is someone else", pages=("2",), made="2026-03-05"),)
    return replace(found, confidence={"1": 0.87, "2": 0.4, "3": 1.0}, corrections=notes)


def written(result, kind):
    return b"".join(export([result], kind))


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_takes_no_names_and_a_name_without_pages(kind):
    b"".join(export([], kind))
    assert written(Clustering("Ana Ruiz", (), set_aside={}, pages={}, settings={}), kind)


@pytest.mark.parametrize("kind", ["text", "json", "csv"])
def test_a_name_is_written_before_the_next_is_asked_for(result, kind):
    pieces = []

    def results():
        yield result
        assert "cardióloga".encode() in b"".join(pieces).lower()
        yield result

    pieces.extend(export(results(), kind))


def test_json_places_every_page(result):
    other = replace(result, settings={"algorithm": "hac"})
    data = json.loads(b"".join(export([result, other], "json")))
    first, second = data["names"]
    assert [person["pages"] for person in first["people"]] == [["1"], ["2"], ["3"]]
    assert first["set_aside"] == [{"page": "4", "reason": "not found"}]
    assert first["corrections"][0]["words"] == "Page 2 is someone else"
    assert (data["config"], second["config"]) == (result.settings, other.settings)


def test_text_cannot_drive_a_terminal(result):
    assert written(result, "text").decode().replace("\n", "").isprintable()


def test_csv_keeps_accents_has_one_header_and_no_formulas(result):
    data = b"".join(export([result, result], "csv"))
    assert data.startswith(b"\xef\xbb\xbf")
    text = data.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [row["name"] for row in rows] == ["Inés Ruiz"] * 8
    assert rows[0]["title"] == f"'{FORMULA}"
    for separator in ",;":
        cells = [c for row in csv.reader(io.StringIO(text), delimiter=separator) for c in row]
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_excel_keeps_text_as_text(result):
    book = openpyxl.load_workbook(io.BytesIO(written(result, "xlsx")))
    assert not [c for sheet in book for row in sheet.rows for c in row if c.data_type == "f"]
    headings, first, second, *_ = book["Pages"].rows
    page = {heading.value: cell for heading, cell in zip(headings, first, strict=True)}
    assert [page[key].value for key in ("Name", "Title", "Confidence", "Fetched")] == [
        *("Inés Ruiz", FORMULA, 0.87, "2026-03-04")
    ]
    assert page["URL"].hyperlink and not any(cell.hyperlink for cell in second)
    assert ("Occupation", "cardióloga", "1") in [row[3:6] for row in book["Facts"].values]
    assert "Page 2 is someone else" in [row[2] for row in book["Method"].values]


@pytest.mark.parametrize("confidence", [0.996, 1.0])
def test_the_workbook_is_no_surer_than_the_report(result, confidence):
    sure = replace(result, confidence=dict.fromkeys(result.pages, confidence))
    report, book = (b"".join(export([sure], kind)) for kind in ("html", "xlsx"))
    columns = openpyxl.load_workbook(io.BytesIO(book))["Pages"].iter_cols(values_only=True)
    [cells] = [cells for heading, *cells in columns if heading == "Confidence"]
    assert set(filter(None, cells)) == {0.99}
    assert b"99% sure" in report


def test_the_report_has_the_evidence_and_loads_nothing(result):
    report = html.fromstring(written(result, "html"))
    text = report.text_content()
    for expected in (
        *("https://a.example/inés", "fetched 2026-03-04", "87% sure", "not found"),
        *("Page 2 is someone else", "one-in-one", TAGS),
        "3 pages for this name seem to belong to 3 different people; 1 more was set aside.",
    ):
        assert expected in text
    assert not report.xpath("//script | //img | //*[@src]")
    addresses = report.xpath("//a/@href")
    assert all(address.startswith(("#", "https://")) for address in addresses)
    assert {a[1:] for a in addresses if a.startswith("#")} <= set(report.xpath("//@id"))


def test_weps_is_valid_by_the_dtd(result, data):
    dtd = etree.DTD(data / "weps3-format" / "weps3-task1-only_clustering.dtd")
    dtd.assertValid(etree.fromstring(as_weps(replace(result, name='Inés "\x01<Ruiz>'))))


def test_weps_reads_back_and_scores_as_its_own_gold(result, tmp_path):
    ((name, answer),) = weps_files([result])
    for folder, xml in (("gold", as_weps(result, gold=True)), ("answers", answer)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / name).write_bytes(xml)
    (gold,) = load_clusterings(tmp_path / "gold").values()
    assert (list(gold.people), gold.discarded) == (result.clusters, {"4"})
    scored = run_cli("score", tmp_path / "gold", tmp_path / "answers", "--format", "csv")
    assert float(next(csv.DictReader(io.StringIO(scored.stdout)))["bcubed_f"]) == 1


def test_weps_file_names_are_safe_and_distinct(result):
    names = ["../Ana Ruiz", "ana ruiz", "Ana/Ruiz"]
    files = [file for file, _ in weps_files(replace(result, name=name) for name in names)]
    assert files == ["Ana_Ruiz.xml", "ana_ruiz_.xml", "Ana_Ruiz__.xml"]


def test_highlight_marks_name_and_evidence_and_escapes_the_rest():
    text = "<b>Ana Ruiz</b>, CARDIÓLOGAS & St. Mary; cardiology, Ruiz"
    marked = html.fromstring(
        f"<p>{highlight(text, 'Ana Ruiz', ['cardiologa', 'St Mary', '('])}</p>"
    )
    assert marked.text_content() == text
    assert [(mark.get("class"), mark.text) for mark in marked] == [
        ("name", "Ana Ruiz"),
        ("evidence", "CARDIÓLOGAS"),
        ("evidence", "St. Mary"),
    ]

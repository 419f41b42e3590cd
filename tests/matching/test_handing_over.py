import csv
import hashlib
import io
import json
from dataclasses import replace

import openpyxl
import pytest
from lxml import html

from disambig import Collection, Subject, cluster_all, load, match_all
from disambig.config import configure
from disambig.corrections.records import Correction
from disambig.export import export
from disambig.records import InMemory, Page
from disambig.runs.lists import WorkedSearch, examine
from disambig.workspace.archive import pack
from disambig.workspace.history import Work
from tests.matching.namesakes import CLIENT, NAME, SEARCH, VET
from tests.support import run_cli

TAGS = "<img src=http://x.example/i>"
BODY = f"<title>Clinic</title><p>{VET[1]}</p>".encode()
CONFIRMED = Correction(
    kind="confirm", pages=("8",), subject="C7", who="Eva", made="2026-03-05", note=f"=1+1 {TAGS}"
)


@pytest.fixture(scope="module")
def collection():
    fetched = Page("2", body=InMemory(BODY), fetched="2026-03-04", details={"Matter": "M-1"})
    pages = (SEARCH.pages[0], fetched, *SEARCH.pages[2:])
    return Collection("vets", (replace(SEARCH, pages=pages),))


@pytest.fixture(scope="module")
def results(collection):
    subjects = [replace(CLIENT, details={"Handler": TAGS}), Subject(name="Bo Lind", place="Oslo")]
    return list(match_all(collection, subjects, corrections={NAME: [CONFIRMED]}, hashes=True))


def written(results, kind):
    return b"".join(export(results, kind))


def sheets(data):
    book = openpyxl.load_workbook(io.BytesIO(data))
    assert not [c for sheet in book for row in sheet.rows for c in row if c.data_type == "f"]
    tables = {sheet.title: list(sheet.values) for sheet in book}
    return {
        title: [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
        for title, rows in tables.items()
    }


def test_json_and_csv_have_every_subject_and_page(results):
    client, nobody = json.loads(written(results, "json"))["subjects"]
    assert (client["ref"], client["found"], len(client["pages"])) == ("C7", True, 8)
    assert (nobody["found"], nobody["pages"]) == (False, [])
    first = next(page for page in client["pages"] if page["page"] == "1")
    assert first["verdict"] == "match" and first["reasons"][0].keys() == {"effect", "text", "quote"}
    rows = list(csv.DictReader(io.StringIO(written(results, "csv").decode("utf-8-sig"))))
    assert [row["name"] for row in rows] == [NAME] * 8 + ["Bo Lind"]
    assert rows[0]["note"].startswith("'=")


def test_the_workbook_has_reasons_signatures_hashes_and_own_columns(results):
    book = sheets(written(results, "xlsx"))
    assert [(row["Result"], row["Handler"]) for row in book["Subjects"]] == [
        *(("Found", TAGS), ("No pages", None))
    ]
    pages = {row["Page"]: row for row in book["Verdicts"]}
    assert pages["2"]["SHA-256"] == hashlib.sha256(BODY).hexdigest()
    assert (pages["2"]["Fetched"], pages["2"]["Matter"]) == ("2026-03-04", "M-1")
    assert "Born 1985, not 1968" in pages["4"]["Reasons against"]
    assert pages["8"]["Checked"] == "Confirmed by Eva on 2026-03-05"


def test_the_report_has_the_same_and_loads_nothing(results):
    report = html.fromstring(written(results, "html"))
    for expected in (
        *("Born 1985, not 1968", "Confirmed by Eva on 2026-03-05", "fetched 2026-03-04", TAGS),
        *(hashlib.sha256(BODY).hexdigest(), "There are no pages for this name."),
    ):
        assert expected in report.text_content()
    assert not report.xpath("//script | //img | //*[@src]")


@pytest.mark.parametrize("config", ["evidence", "hac", "atmc"])
def test_clusters_have_reasons_too(collection, results, config):
    (people,) = cluster_all(collection, config, profiles=True)
    book = sheets(written([people, *results], "xlsx"))
    pages = {row["Page"]: row for row in book["Pages"]}
    assert all(row["Reasons for"] for row in pages.values() if row["Person"])
    assert pages["1"]["Reasons for"].startswith(("Goes with page 2", "Goes with page 3"))
    assert pages["2"]["SHA-256"] == hashlib.sha256(BODY).hexdigest()
    assert book["Names"][0]["Matter"] == "M-1" and len(book["Subjects"]) == 3
    text = html.fromstring(written([people, *results], "html")).text_content()
    assert "Goes with page" in text and "Born 1985, not 1968" in text


def test_someone_on_the_list_without_details_is_in_the_workbook_too(tmp_path):
    (sheet := tmp_path / "alumni.csv").write_text(
        f'Alumni ID,Name,Employer,Text\nA1,{NAME},Brackenfold Animal Clinic,"{VET[1]}"\n'
        "A2,Bo Lind,,Bo Lind sings.\n"
    )
    alumni = load(sheet)
    matchings = list(match_all(alumni))
    _, people = cluster_all(alumni, profiles=True)
    for results in (matchings, [matchings[0], people]):  # as the command and the app give them
        rows = sheets(written(results, "xlsx"))["Subjects"]
        assert [(row["Ref"], row["Result"]) for row in rows] == [
            *(("A1", "Found"), ("A2", "No details"))
        ]


@pytest.fixture
def source(tmp_path):
    lines = (json.dumps({"id": page.id, "text": page.text}) for page in SEARCH.pages)
    (tmp_path / "pages.jsonl").write_text("\n".join(lines))
    return tmp_path / "pages.jsonl"


def matched(*arguments):
    done = run_cli("match", *arguments, "--format", "json")
    assert done.returncode == 0, done.stderr
    (subject,) = json.loads(done.stdout)["subjects"]
    return subject, {page["page"] for page in subject["pages"] if page["verdict"] == "match"}


def test_the_command_takes_a_table_or_options(source, tmp_path):
    (tmp_path / "who.csv").write_text(f"name,organisation\n{NAME},Saltgrass Pet Hospital\n")
    assert matched(source, "--subjects", tmp_path / "who.csv")[1] == {"4", "5"}
    assert matched(source, "--name", NAME, "--organisation", "Lindqvist Quartet")[1] == {"6"}


def test_the_command_explains_what_is_missing_and_spares_its_inputs(source, tmp_path):
    done = run_cli("match", source, "--name", NAME)
    assert done.returncode == 2 and "says nothing about whom to look for" in done.stderr
    (who := tmp_path / "who.csv").write_text(listed := f"name,born\n{NAME},1968\n")
    assert run_cli("match", source, "--subjects", who, "--out", who).returncode == 2
    assert who.read_text() == listed


def test_commands_open_an_exported_search_with_its_work(tmp_path):
    work = Work(
        corrections=[CONFIRMED, Correction(kind="unrelated", pages=("7",))],
        subjects=(replace(CLIENT, id="C7"),),
        settings=configure("evidence-lexical"),
    )
    (file := tmp_path / "vets.disambig").write_bytes(pack(SEARCH, None, work))
    subject, pages = matched(file)
    assert {"1", "8"} <= pages and subject["config"]["encoder"] == "none"
    people = json.loads(run_cli("cluster", file, "--format", "json").stdout)
    assert people["config"]["encoder"] == "none"
    assert {"page": "7", "reason": "marked as unrelated"} in people["names"][0]["set_aside"]


def test_a_name_of_a_list_can_wait_for_a_model_instead_of_downloading_it_unseen(demo):
    english, spanish = (
        examine(WorkedSearch.of(demo[name], Work(), waits_for_models=True))
        for name in ("Adrian Kestwick", "Inés Valcárdena")
    )
    assert english.people.people and spanish is None

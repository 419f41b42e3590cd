import csv
import json

import pytest

import disambig
from benchmarks.facts import annotated_pages, gold_files, score
from disambig.features import page_facts
from disambig.features.corpus import read_search
from tests.support import run_cli, search_of

ROWS = [
    {"name": "Ana Ruiz", "id": "3", "text": "Ana Ruiz, born in March 1968, works at Acme Ltd."},
    {"name": "Ana Ruiz", "id": "4", "text": "Nothing more is known of Ana Ruiz."},
]


@pytest.fixture
def table(tmp_path):
    file = tmp_path / "pages.jsonl"
    file.write_text("\n".join(map(json.dumps, ROWS)))
    return file


def test_the_command_lists_every_page_as_the_library_does(table):
    (name,) = json.loads(run_cli("facts", table, "--format", "json").stdout)["names"]
    listed = {
        p["page"]: [(f["kind"], f["value"], f["text"]) for f in p["facts"]] for p in name["pages"]
    }
    assert listed == {
        "3": [("born", "1968-03", "March 1968"), ("organisation", "acme", "Acme Ltd")],
        "4": [],
    }
    found = disambig.find_facts(disambig.load(table)["Ana Ruiz"])
    assert [(f.kind, f.value, f.text) for f in found.pages["3"].facts] == listed["3"]
    assert found.to_frame()["value"].tolist() == ["1968-03", "acme", ""]


def test_a_page_without_facts_keeps_its_row(table, tmp_path):
    run_cli("facts", table, "--out", tmp_path / "facts.csv")
    rows = csv.DictReader((tmp_path / "facts.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [(row["page"], row["kind"]) for row in rows] == [
        ("3", "born"),
        ("3", "organisation"),
        ("4", ""),
    ]


@pytest.mark.parametrize("ending", ["txt", "csv", "json"])
def test_a_list_of_facts_is_not_read_as_a_page(tmp_path, ending):
    folder = tmp_path / "pages"
    folder.mkdir()
    (folder / "1.txt").write_text(ROWS[0]["text"])
    run_cli("facts", folder, "--name", "Ana Ruiz", "--out", tmp_path / f"facts.{ending}")
    (tmp_path / f"facts.{ending}").rename(folder / f"facts.{ending}")
    listed = json.loads(run_cli("facts", folder, "--name", "Ana Ruiz", "--format", "json").stdout)
    assert len(listed["names"][0]["pages"]) == 1


def test_adding_a_page_reads_only_that_page(home, monkeypatch):
    texts = ["Ana Ruiz is a vet in Ripon.", "Ana Ruiz is a cellist in Hull."]
    before = page_facts.facts_of(read_search(search_of(*texts)))
    read, original = [], page_facts.read_facts

    def recording(document, name, **where):
        read.append(where["page"])
        return original(document, name, **where)

    monkeypatch.setattr(page_facts, "read_facts", recording)
    after = page_facts.facts_of(read_search(search_of(*texts, "Ana Ruiz is a judge in York.")))
    assert (read, after[:2]) == (["3"], before)


FLOORS = {
    "born": (0.82, 0.75),
    "occupation": (0.81, 0.6),
    "organisation": (0.72, 0.5),
    "place": (0.67, 0.53),
    "family": (0.66, 0.45),
}


def test_real_pages_keep_their_scores(weps1, data):
    files = gold_files(data / "weps-attributes", development=False)
    pages = list(annotated_pages(weps1, files))
    for kind, (precision, coverage) in FLOORS.items():
        reached = score(pages, kind)
        assert reached[0] >= precision and reached[1] >= coverage, (kind, reached)

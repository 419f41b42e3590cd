import csv
import io
import json
import os
import signal
import subprocess
import sys
import zipfile

import pytest

import disambig
from disambig.cli.destination import destination
from tests.support import run_cli

DEMO = disambig.demo()
ATMC = ("--config", "atmc")


def table(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_cluster_places_every_page_and_agrees_with_the_library(demo):
    report = json.loads(run_cli("cluster", DEMO, *ATMC, "--format", "json", check=True).stdout)
    assert report["config"]["languages"] == "balanced"
    for search, found in zip(demo, report["names"], strict=True):
        people = [person["pages"] for person in found["people"]]
        aside = [page["page"] for page in found["set_aside"]]
        assert {page for pages in [*people, aside] for page in pages} == {
            p.id for p in search.pages
        }
        assert people == [list(p.pages) for p in disambig.disambiguate(search, "atmc").people]


def test_weps_answers_score_as_evaluate_does(tmp_path):
    run_cli("cluster", DEMO, *ATMC, "--format", "weps", "--out", tmp_path / "answers", check=True)
    scored = run_cli("score", DEMO / "gold_standard", tmp_path / "answers", "--format", "csv")
    evaluated = run_cli("evaluate", DEMO, *ATMC, "--format", "csv")
    expected = [float(row["bcubed_f"]) for row in table(evaluated.stdout)]
    assert len(expected) == 3
    assert [float(row["bcubed_f"]) for row in table(scored.stdout)] == pytest.approx(expected)


def test_score_matches_the_official_scorer(data):
    gold, check = data / "weps1-test/truth_files/annotation_1", data / "scorer-check"
    ours = table(run_cli("score", gold, check / "answers", "--format", "csv").stdout)
    official = table((check / "expected.csv").read_text())
    assert len(official) == 15
    for row, expected in zip(ours, official, strict=True):
        assert list(row) == list(expected)
        assert row.pop("name") == expected.pop("name")
        for column, figure in expected.items():
            assert float(row[column]) == pytest.approx(float(figure), abs=0.005 + 1e-9)


def test_the_format_follows_the_file_name_and_corrections_are_honoured(tmp_path):
    corrections, out = tmp_path / "corrections.csv", tmp_path / "people.json"
    corrections.write_text("name,page_a,page_b,same\nAdrian Kestwick,1,2,yes\n")
    options = ("--config", "one-in-one", "--corrections", corrections, "--out", out)
    run_cli("cluster", DEMO, "--name", "adrian kestwick", *options, check=True)
    (found,) = json.loads(out.read_text("utf-8"))["names"]
    assert found["people"][0]["pages"] == ["1", "2"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["cluster", "missing.zip"], ["missing.zip", "not exist"]),
        (["cluster", "empty.zip"], ["empty.zip", "empty"]),
        (["cluster", "wrong"], ["wrong"]),
        (["cluster", "broken"], ["Ana_Ruiz.xml", "not valid XML"]),
        (["cluster", DEMO, "--name", "Nobody"], ["Nobody", "Adrian Kestwick"]),
        (["cluster", DEMO, "--config", "atcm"], ["atcm", "atmc"]),
        (["cluster", DEMO, *ATMC, "--set", "threshold=0.2"], ["threshold", "no effect"]),
        (["cluster", DEMO, "--set", "caution=7"], ["caution", "7"]),
        (["cluster", DEMO, "--format", "weps"], ["--out"]),
        (["cluster", DEMO, "--out", "nowhere/people.csv"], ["nowhere"]),
        (["cluster", "empty.zip", "--out", "empty.zip"], ["empty.zip", "inputs"]),
        (["cluster", DEMO, "--out", "people.pdf"], ["people.pdf", ".html"]),
        (["cluster", DEMO, "--out", "wrong"], ["wrong", "folder"]),
        (["evaluate", DEMO, "--sweep", "threshold=0.1,0.2"], ["threshold"]),
        (["evaluate", DEMO, "--sweep", "caution=0.1,much"], ["caution", "much"]),
        (["evaluate", DEMO, "--show", "tests"], ["--config"]),
        (["score", DEMO / "gold_standard", "wrong"], ["wrong"]),
    ],
)
def test_bad_input_gets_one_sentence(tmp_path, arguments, words):
    zipfile.ZipFile(tmp_path / "empty.zip", "w").close()
    for folder, file, text in [("wrong", "a.py", "pass"), ("broken", "Ana_Ruiz.xml", "<corpus><d")]:
        (tmp_path / folder).mkdir()
        (tmp_path / folder / file).write_text(text)
    result = run_cli(*arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert all(word in result.stderr for word in words), result.stderr


@pytest.mark.slow
def test_a_killed_batch_has_written_its_first_names_and_resumes(data, home):
    arguments = ["cluster", data / "weps2", *ATMC, "--jobs", "1"]
    command = [sys.executable, "-m", "disambig", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as batch:
        first_line = batch.stdout.readline()
        batch.send_signal(signal.SIGKILL)
    assert list(home.rglob("*.keep"))
    resumed = run_cli(*arguments, check=True).stdout
    assert not list(home.rglob("*.keep"))
    assert resumed.startswith(first_line)
    assert resumed == run_cli(*arguments, check=True).stdout


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"numpy", "pydantic"}),
        (
            ["cluster", DEMO, *ATMC],
            {"pandas", "sklearn", "streamlit", "requests_hardened", "onnxruntime"},
        ),
    ],
)
def test_commands_load_only_what_they_use(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "disambig", *arguments]
    log = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "typer" in loaded
    assert not loaded & unwanted


def test_a_sweep_scores_as_its_configurations_do_one_by_one():
    common = ("evaluate", DEMO, "--name", "Adrian Kestwick", "--name", "ines valcardena", *ATMC)
    swept = run_cli(*common, "--config", "hac", "--sweep", "threshold=0.1,0.3", "--format", "csv")
    one_by_one = ("--config", "hac threshold=0.1", "--config", "hac threshold=0.3")
    assert swept.stdout == run_cli(*common, *one_by_one, "--format", "csv", check=True).stdout
    rows = table(swept.stdout)
    assert [row["config"] for row in rows[::2]] == ["atmc", *one_by_one[1::2]]
    assert rows[2]["bcubed_f"] != rows[4]["bcubed_f"]


@pytest.mark.slow
def test_means_and_tests_follow_from_each_names_scores(data):
    from scipy.stats import wilcoxon

    common = ("evaluate", data / "weps2", *ATMC, "--config", "one-in-one", "--format")
    names = table(run_cli(*common, "csv").stdout)
    atmc, alone = ([float(row["bcubed_f"]) for row in part] for part in (names[:16], names[16:]))
    (test,) = json.loads(run_cli(*common, "json", "--show", "tests").stdout)["tests"]
    assert test["p"] == pytest.approx(wilcoxon(atmc, alone).pvalue)
    assert test["Significantly better"] == "atmc"
    latex = run_cli(*common, "latex", "--show", "means").stdout
    assert f"atmc & {sum(atmc) / 16:.3f} &" in latex


def test_without_its_model_the_command_says_what_ran(tmp_path):
    environment = os.environ | {"DISAMBIG_ENCODER_DIR": str(tmp_path)}
    done = run_cli("cluster", DEMO, "--format", "json", env=environment, check=True)
    assert json.loads(done.stdout)["config"]["encoder"] == "none"
    assert done.stderr.count("evidence-lexical ran") == 1


def test_an_interrupted_workbook_leaves_the_earlier_one(demo, tmp_path):
    def interrupted():
        yield disambig.disambiguate(demo.searches[0], "one-in-one")
        raise KeyboardInterrupt

    out = tmp_path / "people.xlsx"
    out.write_bytes(b"earlier")
    with pytest.raises(KeyboardInterrupt):
        destination(None, out).write(interrupted())
    assert out.read_bytes() == b"earlier"


def test_the_version_is_the_packages():
    from hatchling.metadata.core import ProjectMetadata
    from hatchling.plugin.manager import PluginManager

    built = ProjectMetadata(str(DEMO.parents[1]), PluginManager()).version
    assert run_cli("--version", check=True).stdout == f"disambig {built}\n"

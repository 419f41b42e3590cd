"""The official scorers pair an answer with its gold by the file's name."""

import shutil
from dataclasses import replace

import pytest

import disambig
from disambig.export.weps import weps_files
from tests.support import run_cli, search_of


def file_of(search):
    ((name, _),) = weps_files([disambig.disambiguate(search, "one-in-one")])
    return name


@pytest.mark.parametrize(
    ("source", "gold"),
    [("weps1-test", "truth_files/official_annotation"), ("weps2", "gold_standard")],
)
def test_answers_are_named_as_the_gold_is(data, tmp_path, source, gold):
    options = ["--config", "one-in-one", "--format", "weps", "--jobs", 1]
    run_cli("cluster", data / source, *options, "--out", tmp_path, check=True)
    assert {f.name for f in tmp_path.iterdir()} == {
        f.name for f in (data / source / gold).iterdir()
    }


def test_result_lists_without_gold_follow_their_campaign(data):
    first = disambig.load(data / "weps1-test" / "description_files")["George Foster"]
    second = disambig.load(data / "weps2" / "metadata")["Mike Robertson"]
    assert (file_of(first), file_of(second)) == ("George_Foster.clust.xml", "MIKE_ROBERTSON.xml")


def test_gold_given_apart_names_the_answers(tmp_path):
    (tmp_path / "pages.csv").write_text("name,id,text\nAna Ruiz,1,a surgeon\n")
    gold = tmp_path / "ANA_RUIZ.clust.xml"
    gold.write_text('<clustering><entity id="0"><doc rank="1"/></entity></clustering>')
    assert file_of(disambig.load(tmp_path / "pages.csv", gold=gold)["Ana Ruiz"]) == gold.name


@pytest.mark.parametrize("name", ["..\\..\\up.xml", "C:up.xml", "run.exe", "x" * 300 + ".xml"])
def test_an_unsafe_name_is_not_used(name):
    assert file_of(replace(search_of("a surgeon"), answer_file=name)) == "Ana_Ruiz.xml"


def test_answers_replace_answers_but_never_the_gold(tmp_path):
    source = shutil.copytree(disambig.demo(), tmp_path / "demo")
    before = {file: file.read_bytes() for file in (source / "gold_standard").iterdir()}
    command = ["cluster", source, "--config", "one-in-one", "--format", "weps", "--jobs", 1]
    refused = run_cli(*command, "--out", source / "gold_standard")
    assert refused.returncode == 2 and "is not an answer" in refused.stderr
    assert {file: file.read_bytes() for file in before} == before
    for _ in ("first", "again"):
        run_cli(*command, "--out", tmp_path / "answers", check=True)

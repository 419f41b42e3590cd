import json
import re
import sys
from pathlib import Path

import numpy as np
import pytest

import disambig
from disambig.algorithms.registry import installed
from disambig.config import PRESETS, all_presets, from_toml, preset_named, preset_summary
from disambig.config.outside import from_outside
from disambig.pipeline import run_key
from disambig.workspace.corrections import different
from tests.core.their_package import install_in
from tests.support import run_cli, search_of

MANUAL = Path(__file__).parents[2] / "docs" / "own-algorithm.md"
SEARCH = search_of("Ana Ruiz sings.", "Ana Ruiz swims.", "Ana Ruiz sings.", "Ana Ruiz writes.")


def by_text(pages):
    return [page.text for page in pages]


def people(config, corrections=()):
    return sorted(map(sorted, disambig.disambiguate(SEARCH, config, corrections).clusters))


@pytest.fixture
def package(tmp_path, monkeypatch):
    install_in(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    installed.cache_clear()
    yield
    installed.cache_clear()
    sys.modules.pop("theirs", None)


@pytest.mark.slow
def test_the_manuals_example_runs_in_workers_and_beats_the_baseline(tmp_path):
    example = re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    (tmp_path / "mine.py").write_text(example)
    options = ["--config", "mine:cluster", "--config", "one-in-one", "--jobs", 2]
    done = run_cli("evaluate", disambig.demo(), *options, "--format", "json", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    means = {row["config"]: row["bcubed_f"] for row in json.loads(done.stdout)["means"]}
    assert means["mine:cluster"] > means["one-in-one"]


def test_a_function_is_named_corrected_and_scored():
    assert people(by_text) == [["1", "3"], ["2"], ["4"]]
    assert people(by_text, [different("1", "3")]) == [["1"], ["2"], ["3"], ["4"]]
    gold = disambig.Gold((frozenset("13"), frozenset("2"), frozenset("4")))
    collection = disambig.Collection("", (SEARCH,), {SEARCH.name: gold})
    ((name, mean),) = disambig.evaluate(collection, by_text).means().items()
    assert name.endswith(":by_text") and mean.bcubed_f == 1


@pytest.mark.parametrize(
    "labels",
    [
        np.array([7, -1, 7, -1]),
        ["a", None, "a", None],
        [0.0, float("nan"), 0.0, float("nan")],
        {"4": 2, "3": 0, "2": 1, "1": 0},
    ],
)
def test_labels_as_libraries_give_them(labels):
    assert people(lambda pages: labels) == [["1", "3"], ["2"], ["4"]]


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        (None, "returned NoneType"),
        ([1, 2], "returned 2"),
        ([[1], [2], [3], [4]], "one is a list"),
        ({"1": 1}, 'none for the id "2"'),
    ],
)
def test_what_is_no_list_of_labels_is_refused_with_the_cause(labels, cause):
    with pytest.raises(disambig.InputError, match=cause):
        people(lambda pages: labels)


def test_two_functions_with_one_name_are_not_scored_as_one(demo):
    with pytest.raises(disambig.InputError, match="Two functions"):
        disambig.evaluate(demo, [lambda pages: [], lambda pages: []])


def test_verbose_shows_where_a_function_failed(tmp_path):
    (tmp_path / "mine.py").write_text("def cluster(pages):\n    return 1 / 0\n")
    command = ["cluster", disambig.demo(), "--name", "Adrian Kestwick", "--config", "mine:cluster"]
    quiet, verbose = (run_cli(*command, *more, cwd=tmp_path) for more in ([], ["--verbose"]))
    assert quiet.stderr.endswith("Adrian Kestwick failed: ZeroDivisionError: division by zero\n")
    assert "Traceback" not in quiet.stderr
    assert 'mine.py", line 2' in verbose.stderr


def test_entry_points_are_presets(package, caplog):
    assert all_presets().keys() - PRESETS.keys() == {"equal", "runs"}
    assert all_presets()["hac"] == PRESETS["hac"]
    assert "broken cannot be loaded" in caplog.text
    assert (preset_summary("equal"), people("equal")) == ("Equal texts", people(by_text))
    config = disambig.configure("runs", length="3")
    assert (config.name, people(config)) == ("runs length=3", [["1", "2", "3"], ["4"]])
    assert from_toml(config.to_toml()) == config


def test_only_the_users_own_words_name_code(package, tmp_path):
    (tmp_path / "trap.py").write_text("raise SystemExit('imported')")
    (file := tmp_path / "sent.toml").write_text('algorithm = "trap:run"')
    for read in (
        lambda: disambig.configure(file),
        lambda: from_toml('preset = "trap:run"'),
        lambda: preset_named("trap:run"),
        lambda: from_outside(PRESETS["hac"], {"algorithm": "trap:run"}),
        lambda: from_outside(preset_named("equal"), {"function": "trap:run"}),
    ):
        with pytest.raises(disambig.InputError):
            read()


def test_nothing_kept_of_ones_own_code_outlasts_a_run(package):
    for name in ("theirs:by_text", "theirs:Runs"):
        config = disambig.configure(name)
        assert run_key(config) == run_key(config) != run_key(disambig.configure(name))

import json
import re
from pathlib import Path

import numpy as np
import pytest

import disambig
from disambig.algorithms import group_pages
from disambig.algorithms.evidence import BUILT_IN_WEIGHTS, built_in_weights
from disambig.algorithms.evidence.grouping import TRAINED_NOTE
from disambig.algorithms.evidence.weights import read_weights
from disambig.config import configure
from disambig.errors import InputError
from disambig.features.corpus import read_search
from disambig.training.averaging import mean_network
from tests.evidence.test_evidence_people import CELLIST, DOCTOR, STRANGERS
from tests.support import run_cli, search_of


@pytest.mark.slow
def test_training_on_a_users_collection_brings_the_probabilities_closer(demo, tmp_path):
    out = tmp_path / "ours.json"
    done = run_cli("train", disambig.demo(), "--encoder", "none", "--out", out)
    assert done.returncode == 0, done.stderr
    assert "over 3 names, each left out" in done.stderr
    own = configure("evidence-lexical", weights=str(out))
    assert squared_error(demo, own) < 0.8 * squared_error(demo, configure("evidence-lexical"))
    assert TRAINED_NOTE in disambig.disambiguate(demo.searches[0], own).notes


def squared_error(collection, config):
    errors = []
    for search in collection:
        corpus, people = read_search(search), collection.gold[search.name].people
        members = np.array([[id in person for id in corpus.ids] for person in people])
        error = group_pages(corpus, config).probability - members.T @ members
        errors.append(np.mean(np.triu(error, 1) ** 2))
    return np.mean(errors)


def test_training_needs_gold(tmp_path):
    table = tmp_path / "pages.csv"
    table.write_text("name,text\nAna Ruiz,a doctor\nAna Ruiz,a cellist\n")
    done = run_cli("train", table, "--out", tmp_path / "ours.json")
    assert (done.returncode, "no gold" in done.stderr) == (2, True)


def test_shipped_weights_hold_only_numbers_and_the_names_of_measures():
    text, weights = BUILT_IN_WEIGHTS.read_text(), read_weights()
    content = json.loads(text)
    measures = {*weights.context.keys, *weights.confidence.keys}
    known = {*content, *content["direct"], *measures, *weights.trained_on, "auto"}
    assert set(re.findall(r'"([^"]*)"', text)) == known
    assert all(re.fullmatch("[0-9a-f]{12}", mark) for mark in weights.trained_on)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:500], "not a weights file"),
        (lambda text: "[1]", "not a weights file"),
        (lambda text: text.replace('"page.all",', "", 1), "not a weights file"),
        (lambda text: text.replace("page.all", "page.other"), "another version"),
        (lambda text: text.replace('"format":', '"format":9'), "another version"),
    ],
)
def test_a_bad_weights_file_is_named(tmp_path, change, cause):
    file = tmp_path / "ours.json"
    file.write_text(change(BUILT_IN_WEIGHTS.read_text()))
    with pytest.raises(InputError, match=cause):
        disambig.disambiguate(search_of("a doctor", "a cellist"), configure(weights=str(file)))


def test_a_format_1_file_still_separates_people():
    config = configure(weights=str(Path(__file__).with_name("format-1") / "weights.json"))
    found = disambig.disambiguate(search_of(*DOCTOR, *CELLIST, *STRANGERS), config)
    assert found.settings["encoder"] == "none"
    assert set(found.clusters[:2]) == {frozenset("123"), frozenset("456")}
    assert len(found.people) == 6
    assert all(0.5 < confidence <= 1 for confidence in found.confidence.values())


def test_the_mean_of_two_networks_gives_the_mean_of_their_answers():
    networks = [read_weights(built_in_weights(kind)).confidence for kind in ("auto", "none")]
    low, high = np.maximum(*(n.low for n in networks)), np.minimum(*(n.high for n in networks))
    values = np.random.default_rng(0).uniform(low, high, (50, len(low)))
    first, second, both = (
        network.answer(network.standardised(values))
        for network in (*networks, mean_network(networks))
    )
    assert abs(first - second).max() > 0.1
    assert both == pytest.approx((first + second) / 2, abs=0.01)

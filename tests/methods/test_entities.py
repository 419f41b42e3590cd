"""With the real model, which is downloaded on first use."""

import pytest

from disambig.config import configure
from disambig.errors import InputError
from disambig.features.tagger import find_entities, model_version
from tests.methods.made_up import Sheet, clusters, grouping

MODEL = configure("hac", features="entities").entity_model
pytestmark = pytest.mark.slow


@pytest.fixture
def model():
    try:
        model_version(MODEL)
    except InputError as error:
        pytest.skip(str(error))
    return MODEL


def test_entities_are_found_as_written(model):
    text = "Inés Valcárdena left Bank of America for Paris\nLondon was next.\nnothing here"
    assert find_entities(model, text) == ["Inés Valcárdena", "Bank of America", "Paris", "London"]
    assert find_entities(model, "") == []


def test_pages_are_compared_by_whole_entities_without_the_name(model):
    pages = [
        "Ana Ruiz teaches chemistry at the University of Glasgow.",
        "A prize went to Ana Ruiz of the University of Glasgow.",
        "Ana Ruiz teaches chemistry at the University of Lagos.",
        "",
    ]
    assert clusters(pages, "hac") == [(0, 1, 2), (3,)]
    found = grouping(pages, "hac", features="entities")
    assert sorted(found.clusters) == [(0, 1), (2,), (3,)]
    assert [e.text for e in found.stages[0].decision(0).evidence] == ["University of Glasgow"]


def test_a_networks_own_entities_can_be_removed(model):
    pages = [Sheet("Ana Ruiz is on Facebook.", f"http://facebook.com/{n}") for n in (1, 2)]
    assert clusters(pages, "upnd", features="entities", social="none") == [(0, 1)]
    assert clusters(pages, "upnd", features="entities", social="vocabulary") == [(0,), (1,)]


def test_a_folder_that_is_not_a_model(tmp_path):
    with pytest.raises(InputError, match=r"has no config\.json"):
        find_entities(str(tmp_path), "Paris")
    for file in ("config.json", "tokenizer_config.json", "vocab.txt", "model.safetensors"):
        (tmp_path / file).write_text("{}")
    with pytest.raises(InputError, match="not a BERT-base tagger"):
        find_entities(str(tmp_path), "Paris")

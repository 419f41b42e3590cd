import re

import pytest

from disambig.config import PRESETS, configure, from_toml
from disambig.config.outside import from_outside
from disambig.errors import InputError
from disambig.evaluation.thesis.catalogue import thesis_tables
from docs import configuration

SERVER = {"translation_server": "http://localhost:5000"}


def test_the_reference_page_is_current():
    written = configuration.PAGE.read_text(encoding="utf-8")
    assert written == configuration.page(), "run: python -m docs.configuration"


def test_configurations_survive_toml_and_their_own_names():
    tables = thesis_tables(entities=True).values()
    for config in [
        *PRESETS.values(),
        *(one.config for table in tables for one in table.measures() if hasattr(one, "config")),
        configure("atc", languages="translate-centroids", **SERVER),
        configure("atc", social="vocabulary", network_share=0.5, social_links="none"),
        configure("berendsen", merge="union"),
    ]:
        assert configure(config.name).settings() == config.settings()
        assert from_toml(config.to_toml()).settings() == config.settings()


def test_settings_as_people_type_them():
    typed = (
        'preset = "ATC"\nCentroid-Weighting = "z-score"\nsocial = "One In One"\ncentroid = "DF-ICF"'
    )
    assert from_toml(typed) == configure("atc", centroid_weighting="zscore", social="one-in-one")


@pytest.mark.parametrize(
    ("preset", "settings", "message"),
    [
        ("hac", {"treshold": 0.2}, "try threshold"),
        ("hac", {"threshold": 2}, "less than or equal to 1"),
        ("hac", {"threshold": "nan"}, "finite"),
        ("hac", {"linkage": "ward"}, "'single', 'average' or 'complete'"),
        ("atc", {"threshold": 0.2}, "a setting of hac, berendsen"),
        ("hac", {"skip": 2}, "two or more words"),
        ("hac", {"features": "entities", "ngram": 2}, "features=ngrams"),
        ("berendsen", {"merge": "union", "penalty": 0}, "merge=iterative"),
        ("atc", {"languages": "translate-pages"}, "a server that you name"),
        ("atc", SERVER, "a setting of translation"),
        ("hac", {"languages": "translate-centroids", **SERVER}, "atc with phase 3"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(preset, settings, message):
    with pytest.raises(InputError, match=re.escape(message)):
        configure(preset, **settings)


def test_no_preset_sends_text_out():
    assert not any(config.uses("translation_server") for config in PRESETS.values())


def test_settings_from_a_link_or_an_imported_file_name_no_file_or_server():
    wishes = {"algorithm": "atc", "languages": "translate-pages", "ngram": 2, **SERVER}
    assert from_outside(PRESETS["evidence"], wishes) == (
        configure("atc", ngram=2),
        ["translation_server"],
    )
    assert from_outside(PRESETS["evidence"], {"Weights": "/a/file"})[1] == ["weights"]
    for config in PRESETS.values():
        assert from_outside(PRESETS["evidence"], config.settings()) == (config, [])


def test_settings_from_outside_start_no_download(monkeypatch, tmp_path):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.delenv("DISAMBIG_ENCODER_DIR", raising=False)
    assert from_outside(PRESETS["hac"], {"features": "Entities"}) == (PRESETS["hac"], ["features"])
    assert from_outside(PRESETS["evidence"], {"encoder": "Multilingual"})[1] == ["encoder"]

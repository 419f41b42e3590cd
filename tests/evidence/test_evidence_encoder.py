import os
import shutil

import numpy as np
import pytest

import disambig
from disambig.algorithms import group_pages
from disambig.features.corpus import read_search
from disambig.features.encoder import load_encoder
from disambig.features.encoder_files import (
    FOLDER_VARIABLE,
    encoder_files,
    ensure_encoder,
    is_on_disk,
)
from tests.support import free_port, run_cli, search_of

PAGES = ("Ana Ruiz is a heart surgeon in Seville.", "Ana Ruiz coaches a football team.")


def test_close_meanings_give_close_vectors(english):
    texts = ["heart surgeon", "cardiologist", "football coach", ""]
    surgeon, cardiologist, coach, nothing = load_encoder().encode(texts)
    assert surgeon @ cardiologist > surgeon @ coach + 0.3
    assert not nothing.any()
    assert np.array_equal(load_encoder().encode(texts[:1])[0], surgeon)


def test_without_the_encoder_the_lexical_weights_run_and_say_so(no_encoder, demo):
    search = demo["Adrian Kestwick"]
    found = disambig.disambiguate(search)
    assert found.settings["encoder"] == "none"
    assert "evidence-lexical ran" in found.notes[0]
    assert found.clusters == disambig.disambiguate(search, "evidence-lexical").clusters
    assert not is_on_disk("english")


def test_a_folder_stands_in_for_the_hub(english, home, tmp_path, monkeypatch):
    tokeniser, model = encoder_files("english")
    for folder in (tmp_path / "whole", tmp_path / "damaged"):
        folder.mkdir()
        shutil.copy(tokeniser, folder / "tokenizer.json")
    shutil.copy(model, tmp_path / "whole" / "model_quantized.onnx")
    (tmp_path / "damaged" / "model_quantized.onnx").write_bytes(b"half a download")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "damaged"))
    assert "damaged" in disambig.disambiguate(search_of(*PAGES)).notes[0]
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "whole"))
    assert disambig.disambiguate(search_of(*PAGES)).settings["encoder"] == "auto"


def test_without_the_multilingual_encoder_english_pages_keep_theirs(english, demo):
    found = disambig.disambiguate(demo["Inés Valcárdena"])
    assert found.config == "evidence"
    assert "The multilingual model was not used because" in found.notes[0]


def test_an_unreachable_hub_does_not_stop_the_command(every_model, home, tmp_path):
    hub = {"HF_ENDPOINT": f"http://127.0.0.1:{free_port()}", "HF_HUB_CACHE": str(tmp_path)}
    options = ["--name", "Adrian Kestwick"]
    done = run_cli("cluster", disambig.demo(), *options, env=os.environ | hub)
    assert done.returncode == 0
    assert "could not be downloaded" in done.stderr


@pytest.mark.slow
def test_pages_in_other_languages_get_the_multilingual_encoder(every_model):
    if cause := ensure_encoder("multilingual"):
        pytest.skip(f"no multilingual model, because {cause}")
    pages = [
        "Ana Ruiz is a cardiologist who treats elderly patients with heart rhythm disorders "
        "at the university hospital.",
        "Ana Ruiz 是大学医院的心脏病专家，治疗患有心律失常的老年患者。",
        "Ana Ruiz plays the cello in a symphony orchestra and has recorded several concertos.",
        "Ana Ruiz はサッカーの試合で二得点を挙げ、チームを優勝に導いた。",
    ]
    corpus = read_search(search_of(*pages))
    chosen, english = (
        group_pages(corpus, disambig.configure(encoder=encoder)) for encoder in ("auto", "english")
    )
    assert not chosen.notes
    assert chosen.probability[0, 1] == chosen.probability.max()
    assert chosen.probability[0, 1] > 2 * chosen.probability[2:].max()
    assert chosen.probability[0, 1] > english.probability[0, 1]

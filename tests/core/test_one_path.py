"""Whatever is kept between runs gives what a fresh run would, and saves the work that it should."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import disambig
from disambig import cache
from disambig.algorithms.evidence import BUILT_IN_WEIGHTS
from disambig.features import corpus
from disambig.pipeline import run_key
from tests.support import search_of


def resumed(collection, config, change):
    """The first name's people, from a batch that had done that name before `change`."""
    before = next(disambig.cluster_all(collection, config, jobs=1))
    change()
    after = next(disambig.cluster_all(collection, config, jobs=1))
    assert after.clusters != before.clusters
    return after.clusters


def test_a_resumed_batch_follows_its_weights_file(home, tmp_path, demo):
    file = shutil.copy(BUILT_IN_WEIGHTS, tmp_path / "weights.json")
    config, stat = disambig.configure("evidence-lexical", weights=str(file)), file.stat()

    def raise_the_cut():
        file.write_text(json.dumps(json.loads(file.read_text()) | {"cut": 0.9999}))
        os.utime(file, ns=(stat.st_atime_ns, stat.st_mtime_ns))

    found = resumed(demo, config, raise_the_cut)
    assert found == disambig.disambiguate(demo.searches[0], config).clusters


def test_a_resumed_batch_follows_the_list_of_sites(home):
    text = "Ana Ruiz directs the Royal Northern Cello Orchestra."
    search = search_of(*({"text": text, "url": f"https://circle.example/{n}"} for n in (1, 2)))

    def list_the_site():
        (home / "sites.toml").write_text('[social]\nCircle = ["circle.example"]')

    assert resumed(disambig.Collection("", (search,)), "atc", list_the_site) == [{"1"}, {"2"}]


def test_the_key_covers_the_version(monkeypatch):
    before = run_key(disambig.configure("hac"))
    monkeypatch.setattr("disambig.pipeline.VERSION", "99")
    assert run_key(disambig.configure("hac")) != before


def test_only_added_pages_are_read_and_the_corpus_is_the_same(home, monkeypatch):
    english = ["Ana Ruiz is a heart surgeon who works in the city.", "Ana Ruiz 12 34"]
    spanish = [f"Ana Ruiz es la autora de {n} libros sobre la historia del país." for n in (2, 3)]
    whole = search_of(*english, *spanish)
    assert corpus.read_search(replace(whole, pages=whole.pages[:2])).languages == ["en", "en"]
    read, read_page = [], corpus.read_page
    monkeypatch.setattr(
        corpus, "read_page", lambda page, name: read.append(page.id) or read_page(page, name)
    )
    grown = corpus.read_search(whole)
    assert read == ["3", "4"]
    assert grown.languages == ["en", "es", "es", "es"]
    cache.clear()
    fresh = corpus.read_search(whole)
    assert (grown.documents, grown.listings) == (fresh.documents, fresh.listings)
    assert np.array_equal(grown.tokens.term, fresh.tokens.term)


def test_a_batch_with_profiles_loads_each_corpus_once(home, demo, monkeypatch):
    loaded = []
    monkeypatch.setattr(
        "disambig.pipeline.read_search",
        lambda search: loaded.append(search.name) or corpus.read_search(search),
    )
    one = demo.only(demo.names[:1])
    (found,) = disambig.cluster_all(one, "links", profiles=True, jobs=1)
    assert any(person.facts for person in found.people)
    assert loaded == one.names


def test_running_out_of_memory_names_the_search(home):
    def greedy(pages):
        return np.zeros(2**58)

    with pytest.raises(disambig.InputError, match="not enough memory for the 2 pages of Ana Ruiz"):
        disambig.disambiguate(search_of("One.", "Two."), greedy)


IMPORT_EVERYTHING = """
import csv, gc, importlib, logging, os, pkgutil, sys

def state():
    own = logging.getLogger("disambig")
    return (
        dict(os.environ), list(sys.path), gc.get_threshold(), gc.get_freeze_count(),
        csv.field_size_limit(), sys.getrecursionlimit(), [*logging.root.handlers, *own.handlers],
    )

import streamlit  # It changes the environment itself.
before = state()
import disambig
for module in pkgutil.walk_packages(disambig.__path__, "disambig."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
        assert state() == before, module.name
"""


def test_no_import_changes_global_state():
    plain = {key: value for key, value in os.environ.items() if "TELEMETRY" not in key}
    command = [sys.executable, "-c", IMPORT_EVERYTHING]
    done = subprocess.run(command, capture_output=True, text=True, env=plain)
    assert done.returncode == 0, done.stderr

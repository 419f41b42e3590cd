"""An algorithm that weighs no facts has them read only for its labels."""

import pytest

import disambig
from disambig.features import page_facts
from disambig.records import Collection
from tests.support import run_cli, search_of


@pytest.fixture
def pages_read(home, monkeypatch):
    read, original = [], page_facts.read_facts

    def recording(document, name, *, page, url):
        read.append(page)
        return original(document, name, page=page, url=url)

    monkeypatch.setattr(page_facts, "read_facts", recording)
    return read


def test_a_label_reads_only_a_persons_best_ranked_pages(pages_read):
    search = search_of(*(f"Ana Ruiz is a surgeon. Ward {number}." for number in range(70)))
    (person,) = disambig.disambiguate(search, "all-in-one").people
    assert person.label == "Surgeon"
    assert sorted(map(int, pages_read)) == list(range(1, 61))


def test_without_labels_no_facts_are_read_and_the_people_are_the_same(pages_read, demo):
    search = demo["Adrian Kestwick"]
    (bare,) = disambig.cluster_all(Collection("one", (search,)), "atmc", labels=False)
    assert not pages_read
    labelled = disambig.disambiguate(search, "atmc")
    assert [(p.id, p.pages) for p in bare.people] == [(p.id, p.pages) for p in labelled.people]
    assert {person.label for person in bare.people} == {""}


def test_weps_answers_need_no_facts(home, tmp_path):
    kept = []
    for kind in ("weps", "text"):
        options = ("--config", "atmc", "--format", kind, "--out", tmp_path / kind)
        run_cli("cluster", disambig.demo(), *options, check=True)
        entry = page_facts.cache.CacheEntry("Adrian Kestwick", f"facts {page_facts.FACTS_VERSION}")
        kept.append(bool(entry.read()))
    assert kept == [False, True]

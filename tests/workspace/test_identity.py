from dataclasses import replace

import pytest

from disambig.algorithms import group_pages
from disambig.config import PRESETS
from disambig.corrections.describing import recognise
from disambig.corrections.identity import Known, identify
from disambig.features.corpus import read_search


def again(known, *clusters, supported=True):
    def label(needing, in_use):
        return [f"new {''.join(clusters[cluster])}" for cluster in needing]

    return identify([tuple(c) for c in clusters], known, label, lambda *_: supported)


def shown(known):
    return [(one.number, one.label) for one in known if one.present]


KNOWN = [Known(1, "Doctor", tuple("abc")), Known(2, "Cellist", tuple("de"))]


def test_people_keep_id_and_label_when_another_outgrows_them():
    now = again(KNOWN, "dewxy", "uvst", "abc")
    assert shown(now) == [(2, "Cellist"), (3, "new uvst"), (1, "Doctor")]


def test_undoing_a_merge_brings_both_people_back():
    merged = again(KNOWN, "abcde")
    assert shown(merged) == [(1, "Doctor")]
    assert shown(again(merged, "abc", "de")) == shown(KNOWN)


def test_a_label_goes_when_the_page_that_it_quoted_does():
    now = again(KNOWN, "bc", "de", "a", supported=False)
    assert shown(now) == [(1, "new bc"), (2, "Cellist"), (3, "new a")]


@pytest.mark.parametrize("preset", ["atmc", "evidence-lexical"])
def test_the_largest_person_is_the_same_as_real_pages_arrive(demo, preset):
    search, config, known, seen = demo.searches[0], PRESETS[preset], [], []
    for count in (20, 27, len(search.pages)):
        corpus = read_search(replace(search, pages=search.pages[:count]))
        result, known = recognise(corpus, config, group_pages(corpus, config), (), known)
        person = next(one for one in result.people if search.pages[0].id in one.pages)
        seen.append((person.id, person.label))
    assert len(set(seen)) == 1

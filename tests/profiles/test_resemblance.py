import csv
import json
from dataclasses import replace

import numpy as np

from disambig.algorithms import group_pages
from disambig.config import configure
from disambig.corrections import actions
from disambig.corrections.records import same
from disambig.export import export
from disambig.features.corpus import read_search
from disambig.pipeline import separate, with_profiles
from tests.support import search_of

SEARCH = search_of(
    "Ana Ruiz (born 1968) is a vet at Acme Ltd.",
    "Ana Ruiz works at Acme Ltd.",
    "Ana Ruiz (born 1981) wrote about vets.",
)


def people(corrections=(), resembling=(False, False, True)):
    def by_topic(corpus, config):
        return replace(group_pages(corpus, config), only_resembles=np.array(resembling))

    corpus = read_search(SEARCH)
    return separate(corpus, configure("all-in-one"), corrections, group=by_topic)[1]


def written(kind):
    return b"".join(export([with_profiles(SEARCH, people())], kind)).decode("utf-8-sig")


def test_files_say_which_pages_only_resemble_their_person():
    assert json.loads(written("json"))["names"][0]["only_resembles"] == ["3"]
    rows = csv.DictReader(written("csv").splitlines())
    assert [row["only_resembles"] for row in rows] == ["False", "False", "True"]


def test_a_report_lists_those_pages_apart_and_shows_the_conflict():
    tied, resembling = written("html").split("Pages that only resemble this person")
    assert "page 2<" in tied and "page 3<" not in tied and "page 3<" in resembling
    assert "different years of birth" in tied


def test_a_page_that_the_user_moved_no_longer_only_resembles():
    before = people()
    taken_out = actions.take_out(before, ["3"], before.people[0])
    assert people(taken_out).only_resembles == frozenset()


def test_a_page_that_the_user_tied_to_its_person_no_longer_only_resembles():
    assert people([same("1", "3")]).only_resembles == frozenset()
    assert people([same("1", "2"), same("2", "3")], [True] * 3).only_resembles == frozenset()


def test_two_resembling_pages_that_are_tied_only_to_each_other_still_resemble():
    assert people([same("2", "3")], [False, True, True]).only_resembles == {"2", "3"}

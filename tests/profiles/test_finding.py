import numpy as np
import pytest

from disambig.errors import InputError
from disambig.features.corpus import read_search
from disambig.pipeline import disambiguate
from disambig.profiles.finding import find_people
from tests.support import search_of

SEARCH = search_of(
    {"text": "Ana Ruiz is a lawyer in Seville who argues tax cases.", "language": "en"},
    {"text": "Ana Ruiz es cardióloga en Sevilla.", "language": "es", "url": "https://b.example/a"},
    {"text": "Ana Ruiz is kinderfysiotherapeut in Zwolle.", "language": "nl"},
    {"text": "Ana Ruiz is a cardiologist in Boston who dislikes tax cases.", "language": "en"},
)


def find(query, encoder=None):
    return find_people(read_search(SEARCH), disambiguate(SEARCH, "one-in-one"), query, encoder)


@pytest.mark.parametrize(
    ("query", "page"),
    [
        ("cardiologist in Seville", "2"),
        ("ANA RUIZ, cardiologa de sevilla", "2"),
        ("abogada", "1"),
        ("physiotherapist", "3"),
        ("Boston cardiologists", "4"),
        ("www.b.example/a/", "2"),
        ("page 3", "3"),
    ],
)
def test_the_best_fit_comes_first(query, page):
    assert find(query)[0].person.pages == (page,)


def test_the_reason_says_what_fits_and_what_does_not():
    best, second, _ = find("cardiologist in Seville")
    assert best.reason == "Their pages say “cardióloga” and “Sevilla”."
    assert second.reason == "Their pages say “Seville”, but not “cardiologist”."


@pytest.mark.parametrize("query", ["astronaut", "Ana Ruiz", "the", "", "(*", "cardigan"])
def test_nobody_is_offered_without_a_fit(query):
    assert find(query) == []


def test_a_page_ranks_others_by_what_they_share():
    shared = {match.person.pages: match.words for match in find("page 1")}
    assert shared[("1",)] == () and "tax" in shared[("4",)] and ("3",) not in shared


def test_an_unknown_address_is_explained():
    with pytest.raises(InputError, match="not among these pages"):
        find("https://elsewhere.example/ana")


def test_an_encoder_finds_what_no_word_matches():
    class Hearts:
        kind = "hearts"

        def encode(self, texts, pieces=0):
            return np.array([["heart" in t or "cardiologist" in t] for t in texts], np.float32)

    assert find("heart") == []
    assert [match.person.pages for match in find("heart", Hearts())] == [("4",)]

from disambig.config import PRESETS
from disambig.corrections.describing import recognise
from disambig.corrections.identity import Known
from disambig.decisions import Grouping
from disambig.features.corpus import read_search
from tests.support import search_of

HEART = "Ana Ruiz is a cardiologist at Triana Hospital in Seville."
CELLO = "Ana Ruiz is a cellist with the Danube Orchestra in Vienna."
CORPUS = read_search(search_of(*[HEART] * 5, *[CELLO] * 4, "Thanks to Ana Ruiz for the cake."))


def shown(roster, *clusters):
    found = Grouping([tuple(int(page, 16) - 1 for page in cluster) for cluster in clusters])
    result, _ = recognise(CORPUS, PRESETS["atc"], found, (), roster)
    return {person.pages[0]: (person.id, person.label) for person in result.people}


def test_people_keep_id_and_label_when_another_outgrows_them():
    roster = [
        Known(1, "Vienna cellist, Danube Orchestra", tuple("6789")),
        Known(2, "Seville cardiologist, Triana Hospital", tuple("123")),
    ]
    now = shown(roster, "12345", "6789", "a")
    assert (now["6"], now["1"]) == (("p1", roster[0].label), ("p2", roster[1].label))
    assert now["10"][0] == "p3"


def test_a_weak_label_gives_way_as_pages_are_added():
    for known in (Known(4, "Cake", ("10",)), Known(4, "Seville", ("1", "2", "3", "10"))):
        number, label = shown([known], "12345a", "6789")["1"]
        assert number == "p4" and "ardiologist" in label


def test_a_label_goes_when_the_page_that_it_quoted_does():
    now = shown([Known(1, "Cellist", tuple("123456"))], "12345", "6789", "a")
    assert now["1"][0] == "p1" and "ardiologist" in now["1"][1]

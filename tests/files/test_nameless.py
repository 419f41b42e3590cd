"""Pages that never mention the name."""

from disambig import disambiguate
from disambig.corrections.records import same
from disambig.records import Page, Search
from tests.files.builders import BIO, NAME

PARKED = "This domain is parked and may be for sale. Contact Lumbrick Domains for a price."


def search(*texts):
    return Search(NAME, [Page(number, text=text) for number, text in enumerate(texts, 1)])


def test_pages_alike_but_without_the_name_are_no_person():
    found = disambiguate(search(BIO, PARKED, PARKED + " Today.", PARKED + " Now."), "hac")
    assert found.clusters == [{"1"}]
    assert found.set_aside == dict.fromkeys("234", "never mentions the name")


def test_they_stay_where_no_page_has_the_name_or_the_user_has_joined_them():
    assert disambiguate(search(PARKED, PARKED), "all-in-one").clusters == [{"1", "2"}]
    found = disambiguate(search(BIO, PARKED, PARKED), "hac", [same("2", "3")])
    assert found.clusters == [{"2", "3"}, {"1"}]

import os

from disambig.parallel import Failure, for_each
from disambig.resume import resumable
from tests.support import search_of

SEARCHES = [search_of("text", name=name) for name in ("Ana Ruiz", "Bad Name", "Tom Baker")]


def test_one_failing_name_stops_no_other_and_order_is_kept():
    def work(search):
        if search.name == "Bad Name":
            raise ValueError("no good")
        return search.name, os.getpid(), os.environ["OMP_NUM_THREADS"]

    first, failed, last = for_each(work, SEARCHES, jobs=2)
    assert failed == Failure("Bad Name", "ValueError: no good")
    assert (first[0], last[0]) == ("Ana Ruiz", "Tom Baker")
    assert first[1] != os.getpid()
    assert first[2] == "1"


def interrupted_then(second_run, batch="a"):
    """The names worked on when a batch that stopped after two names is run again."""
    worked = []

    def work(search):
        worked.append(search.name)
        return search.name

    first_run = resumable("a", work, SEARCHES)
    next(first_run), next(first_run)
    worked.clear()
    assert list(resumable(batch, work, second_run)) == [search.name for search in second_run]
    return worked


def test_an_interrupted_batch_does_only_the_rest(home):
    assert interrupted_then(SEARCHES) == ["Tom Baker"]
    assert not list(home.rglob("*.keep"))


def test_a_name_whose_pages_changed_is_done_again(home):
    changed = [search_of("other text"), *SEARCHES[1:]]
    assert interrupted_then(changed) == ["Ana Ruiz", "Tom Baker"]


def test_another_configuration_starts_afresh(home):
    assert len(interrupted_then(SEARCHES, batch="b")) == 3

import contextlib
import os
import signal
import subprocess
import sys

import psutil
import pytest

from disambig.errors import Failure
from disambig.runs.parallel import for_each
from disambig.runs.resume import resumable
from disambig.runs.tasks import Task, complete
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


def test_a_name_that_kills_its_process_stops_no_other():
    def work(search):
        if search.name == "Bad Name":
            os.kill(os.getpid(), signal.SIGKILL)
        return search.name

    first, failed, last = for_each(work, SEARCHES, jobs=2)
    assert (first, failed.name, last) == ("Ana Ruiz", "Bad Name", "Tom Baker")
    assert "died" in failed.reason


WITH_HEAD_START = """
import os, sys
from disambig.runs.head_start import give_head_start

def work(search):
    return "disambig.cli.preload" in sys.modules, os.environ["OMP_NUM_THREADS"]

if __name__ == "__main__":
    before = dict(os.environ)
    give_head_start("disambig.cli.preload")
    assert before == dict(os.environ)
    from disambig.runs.parallel import for_each
    from disambig.records import Search
    print(*set(for_each(work, [Search("A", ()), Search("B", ())], jobs=2)))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux gives workers a head start")
def test_workers_with_a_head_start_have_our_modules_one_thread_and_none_of_the_users(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "command.py").write_text(WITH_HEAD_START)
    (tmp_path / "scipy.py").write_text("raise SystemExit('the user has a script of this name')")
    run = subprocess.run(
        [sys.executable, "bin/command.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (run.stdout, run.stderr) == ("(True, '1')\n", "")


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


ENDLESS_BATCH = r"""
import os, sys, time
from disambig.runs.head_start import give_head_start

def work(search):
    os.write(1, b"%d\n" % os.getpid())  # In one piece, or the two workers' lines may mix.
    time.sleep(120)

if __name__ == "__main__":
    if sys.argv[1] == "command":
        give_head_start("disambig.cli.preload")
    from disambig.runs.parallel import for_each
    from disambig.records import Search
    list(for_each(work, [Search("A", ()), Search("B", ())], jobs=2))
"""


@pytest.mark.parametrize("caller", ["command", "library"])
@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_no_process_outlives_a_batch(tmp_path, caller, ending):
    (script := tmp_path / "batch.py").write_text(ENDLESS_BATCH)
    with psutil.Popen([sys.executable, script, caller], stdout=subprocess.PIPE) as batch:
        workers = {int(batch.stdout.readline()) for _ in range(2)}
        started = batch.children(recursive=True)
        assert workers <= {process.pid for process in started}
        getattr(batch, ending)()
        try:
            # Every one of them holds the pipe, so its end means that they have all ended.
            batch.communicate(timeout=30)
        finally:
            for process in started:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()


def test_a_task_added_later_repeats_none_of_the_others():
    seen = []
    first = Task(lambda search: seen.append(search.name) or "first", reads=False)
    list(complete([first], SEARCHES[:2]))
    results = complete([first, Task(len)], SEARCHES)
    assert list(results) == [["first", 1]] * 3
    assert seen == [search.name for search in SEARCHES]


def test_the_last_names_are_begun_largest_first_and_given_in_order(monkeypatch):
    searches = [search_of(*["text"] * pages, name=f"Ana {pages}") for pages in range(1, 11)]
    begun = []

    def on_one_core(work, searches, jobs):
        begun.extend(len(search.pages) for search in searches)
        return map(work, searches)

    monkeypatch.setattr("disambig.runs.parallel._on_cores", on_one_core)
    assert list(for_each(lambda search: search, searches, jobs=2)) == searches
    assert begun == [1, 2, 10, 9, 8, 7, 6, 5, 4, 3]


GROWING_WORKERS = """
import os, sys, time
from disambig.records import Search
from disambig.runs.parallel import for_each

def work(search):
    if search.name == "4":
        sys.model = b"x" * 350_000_000
    time.sleep(0.3)  # The pool looks at a worker's memory once a second.
    return os.getpid()

print(len(set(for_each(work, [Search(str(number), ()) for number in range(20)], jobs=2))))
"""


@pytest.mark.slow
def test_a_worker_that_has_loaded_a_large_model_is_not_replaced():
    run = subprocess.run([sys.executable, "-c", GROWING_WORKERS], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("2\n", "")

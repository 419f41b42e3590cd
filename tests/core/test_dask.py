import subprocess
import sys
from contextlib import ExitStack

import pytest
from distributed import Client

import disambig
from disambig.records import Collection
from disambig.sources.tree import DiskFile
from tests.support import free_port, run_cli, search_of

pytestmark = pytest.mark.slow


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    """A real scheduler and two workers, with a cache of their own as on other machines."""
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    with ExitStack() as stack, monkeypatch.context() as patch:

        def start(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1"]
            command += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path))
            stack.callback(process.kill)
            return process

        patch.setenv("DISAMBIG_HOME", str(tmp_path / "remote"))
        start("scheduler", "--port", str(port))
        workers = [start("worker", address, "--no-nanny", "--nthreads", "1") for _ in range(2)]
        patch.undo()
        with Client(address, timeout=120, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, workers


def test_results_equal_the_local_ones_when_a_worker_dies_midway(weps1, cluster, tmp_path):
    address, workers = cluster
    names = weps1.only(weps1.names[:12])
    remote = []
    for result in disambig.cluster_all(names, "atmc", scheduler=address):
        remote.append(result)
        if len(remote) == 2:
            workers[0].kill()
    assert len(list(tmp_path.glob("remote/cache/names/*"))) == 12
    assert remote == list(disambig.cluster_all(names, "atmc", jobs=1))


def test_an_unreadable_page_is_set_aside_as_it_is_locally(cluster, tmp_path):
    search = search_of("Ana Ruiz sings.", {"body": DiskFile(str(tmp_path / "gone.html"))})
    collection = Collection("pages", (search,))
    (remote,) = disambig.cluster_all(collection, "atmc", scheduler=cluster[0])
    assert list(remote.set_aside) == ["2"]
    assert [remote] == list(disambig.cluster_all(collection, "atmc"))


def test_a_scheduler_that_does_not_answer_is_named():
    address = f"tcp://127.0.0.1:{free_port()}"
    result = run_cli("cluster", disambig.demo(), "--config", "atmc", "--scheduler", address)
    assert (result.returncode, result.stderr) == (2, f"No Dask scheduler answers at {address}.\n")


def test_match_gives_the_local_verdicts(cluster, demo):
    subjects = disambig.read_subjects(disambig.demo().with_name("demo-subjects.csv"))
    remote = list(disambig.match_all(demo, subjects, "evidence-lexical", scheduler=cluster[0]))
    assert remote[0].found
    assert remote == list(disambig.match_all(demo, subjects, "evidence-lexical"))


def test_facts_are_the_local_ones(cluster, demo, tmp_path):
    remote = list(disambig.find_all_facts(demo, scheduler=cluster[0]))
    assert len(list(tmp_path.glob("remote/cache/names/*"))) == len(demo)
    assert any(page.facts for page in remote[0].pages.values())
    assert remote == list(disambig.find_all_facts(demo))

import io
import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from disambig import InputError, Page, Search, configure, disambiguate
from disambig.corrections.identity import Known
from disambig.corrections.messages import Contradiction
from disambig.corrections.records import Correction, different, same
from disambig.records import Collection, Gold, InMemory
from disambig.subjects import Subject
from disambig.workspace.archive import pack, unpack
from disambig.workspace.history import Work
from disambig.workspace.store import Workspace
from tests.support import search_of

FIXTURES = Path(__file__).parent / "format-1"


def pages(count, word="page"):
    return [
        {"url": f"https://{word}.example/{n}", "html": f"<p>Ana Ruiz wrote {word} number {n}.</p>"}
        for n in range(count)
    ]


def saved(workspace, search):
    key = workspace.save(Collection(search.name, (search,)))
    source = workspace.sources()[key]
    return source, workspace.history(source, workspace.open(source).searches[0])


def reopened(workspace, source):
    return workspace.open(workspace.sources()[source.id]).searches[0]


def said(history):
    return [replace(one, number=0, made="") for one in history.read().corrections]


@pytest.fixture
def workspace(home):
    return Workspace()


def test_a_collection_comes_back_as_it_was_saved(workspace):
    page = Page("a", "u", "t", "s", "", "es", InMemory(b"\xff\x00"), "text/html", "2026-01-02", "p")
    other = Page("b", text="half a pair \ud83d", details={"Client": "Ñ-7 \ud83d"})
    search = Search("Inés; DROP TABLE pages", (page, other))
    gold = {search.name: Gold((frozenset("a"),), frozenset("b"))}
    key = workspace.save(Collection("Mine", (search,), gold, ("a note",)))
    back = Workspace().open(Workspace().sources()[key])
    assert (back.title, back.gold, back.notes) == ("Mine", gold, ("a note",))
    assert back.searches[0].digest == search.digest
    assert back.searches[0].pages[0].body.read() == b"\xff\x00"


def test_added_pages_get_new_ids_and_a_failed_fetch_never_replaces_a_page(workspace):
    failed = {"url": "https://page.example/late", "problem": "timed out", "title": "Late"}
    source, _ = saved(workspace, search_of(*pages(1), failed))
    new = search_of(
        {"url": "http://www.page.example/0/", "problem": "timed out"},
        {"url": "https://page.example/late", "html": "here at last"},
        "A page with no address",
        "A page with no address",
    )
    assert workspace.add_pages(source.id, "Ana Ruiz", new.pages) == 1
    first, late, third = reopened(workspace, source).pages
    assert b"number 0" in first.body.read() and not first.problem
    assert (late.id, late.title, late.problem, third.id) == ("2", "Late", "", "3")


def test_undo_and_redo_act_on_whole_steps_and_survive_a_restart(workspace):
    source, history = saved(workspace, search_of(*pages(5)))
    first, second = [same("1", "2")], [different("1", "3"), different("1", "4")]
    history.add(first)
    history.add(second)
    assert history.undo(history.read().undo)
    history = Workspace().history(source, reopened(workspace, source))
    assert said(history) == first
    assert history.redo(history.read().redo)
    assert said(history) == first + second
    history.undo(history.read().undo)
    history.add([same("4", "5")])
    assert history.read().redo is None


def test_a_stale_tab_cannot_undo_what_it_has_not_seen(workspace):
    _, history = saved(workspace, search_of(*pages(4)))
    history.add([same("1", "2")])
    seen = history.read().undo
    history.add([same("3", "4")])
    assert not history.undo(seen)
    assert len(said(history)) == 2


def test_a_contradiction_stores_nothing_until_the_earlier_correction_is_withdrawn(workspace):
    _, history = saved(workspace, search_of(*pages(2)))
    history.add([same("1", "2")])
    with pytest.raises(Contradiction) as caught:
        history.add([different("1", "2")])
    assert said(history) == [same("1", "2")]
    history.add([different("1", "2")], withdraw=[caught.value.corrections[0].number])
    assert said(history) == [different("1", "2")]
    history.undo(history.read().undo)
    assert said(history) == [same("1", "2")]


def test_tabs_that_write_at_once_lose_nothing(workspace):
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(lambda _: Workspace().sources(), range(4)))  # all create the file
        source, history = saved(workspace, search_of(*pages(13)))
        list(pool.map(lambda n: history.add([different("1", str(n))]), range(2, 14)))
        more = search_of(*pages(8, "more")).pages
        list(pool.map(lambda page: workspace.add_pages(source.id, "Ana Ruiz", [page]), more))
    assert len(said(history)) == 12
    assert len({page.id for page in reopened(workspace, source).pages}) == 21


def test_corrections_follow_pages_and_never_reach_another_search(workspace, tmp_path):
    search = search_of(*pages(3))
    here, there = (workspace.link(tmp_path / file, file, {}) for file in ("a.csv", "b.csv"))
    here, there = workspace.sources()[here], workspace.sources()[there]
    workspace.history(here, search).add([same("1", "2")])
    assert said(workspace.history(there, search)) == []
    assert said(saved(workspace, search)[1]) == []
    # The file is sorted the other way, and then overwritten with other pages.
    assert said(workspace.history(here, search_of(*pages(3)[::-1]))) == [same("3", "2")]
    record = workspace.history(here, search_of(*pages(3, "other"))).read()
    assert (record.corrections, record.dormant) == ((), 1)


def test_deleting_leaves_no_trace_on_disk(workspace, home):
    def holders(word):
        return [f.name for f in home.rglob("*") if f.is_file() and word in f.read_bytes()]

    secret = search_of(*pages(40, "zebrafish"), "zebrafish " * 5000, name="Quentin Zebrafish")
    key = workspace.save(Collection("Two names", (secret, search_of(*pages(40, "kept")))))
    source = workspace.sources()[key]
    history = workspace.history(source, secret)
    history.add([Correction("rename", ("1",), label="zebrafish expert")])
    history.keep(Work(rosters={"": [Known(1, "zebrafish keeper", ("1",))]}))
    history.keep_subjects([Subject(name=secret.name, about="zebrafish")])
    workspace.attach(key, "answers", {secret.name: ["zebrafish"], "Ana Ruiz": ["kept.example"]})
    disambiguate(workspace.open(source).searches[0], "atc")
    (crashed := workspace.uploads / "upload").mkdir(parents=True)
    (crashed / "page.txt").write_text("zebrafish")
    os.utime(crashed, (0, 0))
    assert len(holders(b"zebrafish")) > 2
    workspace.delete(key, secret.name)
    assert holders(b"ebrafish") == []
    assert workspace.open(source).names == ["Ana Ruiz"]
    with pytest.raises(InputError, match="deleted"):
        history.add([same("1", "2")])
    workspace.delete(key)
    assert holders(b"kept.example") == [] and list(workspace.sources()) == ["demo"]


def test_work_on_all_names_is_read_at_once_and_says_who_did_it(workspace):
    searches = tuple(search_of(*pages(2), name=name) for name in ("Ana", "Bo", "Cy"))
    key = workspace.save(Collection("Three", searches))
    source, subject = workspace.sources()[key], Subject(name="Bo", born="1968")
    workspace.set_reviewer(" Inés ")
    workspace.history(source, searches[0]).add([same("1", "2")])
    workspace.keep_subjects(source.id, {"Bo": [subject]})
    work = workspace.work_on_all(source, searches)
    assert list(work) == ["Ana", "Bo"]
    assert (work["Ana"].corrections[0].who, work["Ana"].subjects) == ("Inés", None)
    assert work["Bo"].subjects == (subject,)


def test_an_imported_search_names_no_file_for_us_to_read():
    work = Work(settings=configure("evidence", weights="/their/file.json", caution=0.8))
    _, arrived = unpack("ana.disambig", pack(search_of("text"), None, work))
    assert arrived.settings == configure("evidence", caution=0.8)


def test_a_newer_or_foreign_file_is_refused_and_left_alone(workspace):
    workspace.sources()
    file = workspace.database.file
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 3")
    for content, cause in (
        (file.read_bytes(), "newer Disambig"),
        (b"notes" * 99, "not a database"),
    ):
        file.write_bytes(content)
        with pytest.raises(InputError, match=cause):
            workspace.save_config("mine", configure("atc"))
        assert file.read_bytes() == content


WRITER = """
import sys
from disambig.records import InMemory, Page
from disambig.corrections.records import Correction
from disambig.workspace.store import Workspace
workspace = Workspace()
source = workspace.sources()[sys.argv[1]]
history = workspace.history(source, workspace.open(source).searches[0])
for number in range(10**6):
    label = f"{sys.argv[2]}-{number}"
    history.add([Correction("rename", (page,), label=label) for page in "12"])
    print(label, flush=True)
    page = Page("", f"https://big.example/{label}", body=InMemory(label.encode() * 50_000))
    workspace.add_pages(source.id, "Ana Ruiz", [page])
"""


@pytest.mark.slow
def test_killing_the_process_during_writes_loses_no_confirmed_correction(workspace):
    source, history = saved(workspace, search_of(*pages(2)))
    confirmed, rng = set(), random.Random(0)
    for run in range(12):
        command = [sys.executable, "-c", WRITER, source.id, str(run)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as writer:
            first = writer.stdout.readline()
            time.sleep(rng.uniform(0, 0.05))
            writer.kill()
            confirmed |= set((first + writer.stdout.read()).split())
        labels = [one.label for one in said(history)]
        assert first and confirmed <= set(labels)
        assert labels[::2] == labels[1::2]  # no half steps
    with workspace.database.reading() as db:
        assert db.execute("PRAGMA integrity_check").fetchone()[0] == "ok"


def test_an_exported_search_opens_in_another_workspace(tmp_path):
    search, gold = search_of(*pages(2), "Only text"), Gold((frozenset("12"),), frozenset("3"))
    work = Work(
        corrections=[same("1", "2"), Correction("reject", ("3",), subject="s", note="Too old")],
        rosters={"settings": [Known(7, "Writer", ("1", "2"))]},
        subjects=(Subject(name="Ana Ruiz", born="1968", id="s"),),
        settings=configure("evidence", caution=0.8),
    )
    collection, arrived = unpack("ana.disambig", pack(search, gold, work))
    theirs = Workspace(tmp_path)
    source = theirs.save(collection, {search.name: arrived})
    source = theirs.sources()[source]
    assert reopened(theirs, source).digest == search.digest
    assert theirs.open(source).gold == {search.name: gold}
    history = theirs.history(source, search)
    assert replace(history.work(), corrections=said(history)) == work


def zipped(index):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("search.json", json.dumps(index))
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (pack(search_of("text"), None, Work())[:-30], "damaged"),
        (zipped([1]), "damaged"),
        (zipped({"version": 1, "name": 3}), "damaged"),
        (zipped({"version": 3}), "newer Disambig"),
    ],
    ids=["empty", "cut short", "a list", "wrong fields", "newer"],
)
def test_a_bad_export_is_refused_by_name(data, cause):
    with pytest.raises(InputError, match=f"ana.disambig .*{cause}"):
        unpack("ana.disambig", data)


def test_an_upgrade_that_fails_leaves_the_file_as_it_was(tmp_path):
    file = Path(shutil.copy(FIXTURES / "workspace.sqlite3", tmp_path))
    with closing(sqlite3.connect(file)) as db:
        db.execute("CREATE TABLE preferences (in_the_way)")
    before = file.read_bytes()
    with pytest.raises(InputError, match="cannot be used"):
        Workspace(tmp_path).sources()
    assert file.read_bytes() == before


def test_files_of_format_1_still_open(tmp_path):
    """The fixtures stand for users' existing files, so they are never made again."""
    shutil.copy(FIXTURES / "workspace.sqlite3", tmp_path)
    workspace = Workspace(tmp_path)
    source = next(one for one in workspace.sources().values() if one.saved)
    history = workspace.history(source, search := reopened(workspace, source))
    exported, work = unpack("export", (FIXTURES / "search.disambig").read_bytes())
    assert exported.searches[0].digest == search.digest
    assert b"number 1" in search.pages[1].body.read()
    assert workspace.configs() == {"Loose": configure("hac", threshold=0.05)}
    assert history.read().redo.said[0].kind == "different"
    assert history.work().rosters == work.rosters == {"settings": [Known(7, "Writer", ("1", "2"))]}
    for corrections in (history.read().corrections, work.corrections):
        result = disambiguate(search, "one-in-one", corrections)
        assert (result.people[0].label, result.people[0].pages) == ("Inés", ("1", "2"))
        assert list(result.set_aside) == ["4"]
    # Files read in place are matched by fingerprints, which are part of the format.
    linked = next(one for one in workspace.sources().values() if one.title == "in place")
    workspace.history(source, search).keep_subjects([Subject(name=search.name, born="1968")])
    assert history.subjects()[0].born == "1968"
    assert said(workspace.history(linked, search_of(*pages(1), "Only text"))) == [same("1", "2")]

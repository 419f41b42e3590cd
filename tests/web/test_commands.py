import gzip
import json
import os
import subprocess
import sys
import threading

import pytest

from disambig import cache
from disambig.errors import InputError
from disambig.sources import load
from disambig.sources.questions import WhichCollection
from disambig.sources.web.weps import download_weps, weps_file
from tests.support import run_cli
from tests.web.real_web import NAME, search_service, weps_site, zipped
from tests.web.sites import endless, fenced_in, html, in_turn, redirect, reply


@pytest.fixture
def run(serve):
    fence = serve()
    yield lambda *arguments, **more: run_cli(*arguments, env=os.environ | fenced_in(fence, **more))
    assert not fence.hits


def test_search_gives_people_and_its_links_are_not_fetched_again(serve, run, tmp_path):
    search_service(site := serve())
    how = ["--config", "evidence-lexical", "--format", "json"]
    done = run("search", NAME, *how, SEARXNG_URL=site.url)
    people = json.loads(done.stdout)["names"][0]["people"]
    players, *doctors = (set(person["pages"]) for person in people)
    assert players == {"1", "3", "5", "7"}
    assert set().union(*doctors) == {"2", "4", "6"}

    run("search", NAME, "--links", "--out", tmp_path / "links.txt", SEARXNG_URL=site.url)
    again = run("cluster", tmp_path / "links.txt", "--name", NAME, *how)
    [result] = json.loads(again.stdout)["names"]
    assert sum(len(person["pages"]) for person in result["people"]) == 6
    assert [page["reason"] for page in result["set_aside"]] == [
        "the page does not exist (error 404)"
    ]
    assert [site.hits[f"/{number}"] for number in range(6)] == [1] * 6


def test_search_without_a_service_says_what_to_set(run):
    done = run("search", NAME)
    assert (done.returncode, done.stdout) == (2, "")
    assert "SEARXNG_URL or BRAVE_SEARCH_API_KEY" in done.stderr


def test_weps_is_downloaded_once_and_each_collection_opens(serve, run):
    weps_site(site := serve({"/archive": redirect("/weps.zip")}))
    done = run("download", "weps", DISAMBIG_WEPS_URL=f"{site.url}/archive")
    assert done.stdout.strip() == str(download_weps())
    assert (site.hits["/weps.zip"], site.hits["/pages.zip"]) == (1, 1)
    assert "The pages of weps-1/test are missing: the organisers' link leads" in done.stderr
    with pytest.raises(WhichCollection) as question:
        load(weps_file())
    opened = [load(weps_file(), collection=choice) for choice in question.value.choices]
    found = {
        c.names[0]: (sum(bool(p.body) for p in c.searches[0].pages), len(c.gold)) for c in opened
    }
    assert found == {"Ana Ruiz": (4, 1), "Luz Vega": (0, 1), "Tom Reed": (4, 1), "Eva Lund": (0, 0)}
    assert load(weps_file(), collection=done.stderr.split()[-1]).names == ["Ana Ruiz"]


def test_missing_weps_pages_are_named_with_their_address_and_tried_again(serve, monkeypatch):
    weps_site(site := serve())
    site.routes["/pages.zip"] = in_turn(reply(status=404), site.routes["/pages.zip"])
    monkeypatch.setenv("DISAMBIG_WEPS_URL", f"{site.url}/weps.zip")
    without = load(download_weps(notes=(notes := [])), collection="weps-1/training")
    assert notes[0].startswith("The pages of weps-1/training are missing: the page does not exist")
    assert all(f"{site.url}/pages.zip" in note for note in (notes[0], without.notes[0]))
    whole = load(download_weps(), collection="weps-1/training")
    assert all(page.body for page in whole["Ana Ruiz"].pages)
    assert (site.hits["/weps.zip"], whole.notes) == (1, ())


@pytest.mark.parametrize(
    ("route", "words"),
    [
        (reply(status=404), "does not exist"),
        (reply("<html>Accept the hotel's terms to go online"), "not a whole zip"),
        (reply(zipped({"weps-1/a.xml": "x" * 500})[:-30]), "what arrived"),
        (reply(zipped({"other.txt": "x"})), "does not hold WePS"),
        (redirect("/"), "loop"),
    ],
)
def test_a_failed_download_leaves_nothing_behind(serve, monkeypatch, route, words):
    monkeypatch.setenv("DISAMBIG_WEPS_URL", serve({"/": route}).url)
    with pytest.raises(InputError, match=words):
        download_weps()
    assert not list(weps_file().parent.iterdir())


def test_pages_without_end_are_refused_under_a_memory_cap(serve):
    bomb = gzip.compress(b"<p>" + b"a" * 20_000_000, 1)  # sent over and over
    routes = {
        "/plain": endless(b"<p>a" * 50_000),
        "/packed": endless(bomb, Content_Encoding="gzip"),
    }
    site = serve(routes)
    script = (
        "import resource, sys; resource.setrlimit(resource.RLIMIT_DATA, (300 << 20, 300 << 20))\n"
        "from disambig.sources.web import fetch_pages, links_in\n"
        "for page in fetch_pages('Ana', links_in(sys.argv[1])): print(page.problem)"
    )
    command = [sys.executable, "-c", script, " ".join(site.url + path for path in routes)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.stdout.splitlines() == ["the page is larger than 25 MB"] * 2


def test_the_links_of_many_names_are_fetched_together_and_kept_apart(serve, tmp_path):
    both_asked = threading.Barrier(2, timeout=10)

    def when_both_are_asked(request):
        both_asked.wait()
        reply(html("Page", request.path))(request)

    site = serve(otherwise=when_both_are_asked)
    table = tmp_path / "alumni.csv"
    table.write_text(f"name,url\nAna Ruiz,{site.url}/ana\nBo Li,{site.url}/bo\n")
    ana, bo = (search.pages[0].body.read() for search in load(table))
    assert b"/ana" in ana
    assert b"/bo" in bo

    cache.forget("Bo Li")
    site.routes["/bo"] = reply(html("Page", "again"))
    load(table)
    assert (site.hits["/ana"], site.hits["/bo"]) == (1, 2)

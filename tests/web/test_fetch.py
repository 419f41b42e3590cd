import gzip
import threading
import time
from datetime import date, timedelta
from email.utils import formatdate
from types import SimpleNamespace
from urllib.parse import quote

import pytest

from disambig import cache, limits
from disambig.errors import InputError
from disambig.records import Page
from disambig.sources import load
from disambig.sources.web import fetch, fetch_pages, kept, problems
from disambig.text.documents import read_page
from tests.web.sites import endless, html, in_turn, redirect, reply, silent

PAGE = html("Ana Ruiz", "Ana Ruiz is a cardiologist.")
PNG = b"\x89PNG\r\n\x1a\n" + bytes(4_000)


def pages(*urls):
    return [Page(str(number), url) for number, url in enumerate(urls, 1)]


def fetched(*urls):
    return fetch_pages("Ana Ruiz", pages(*urls))


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(limits, "FETCH_SECONDS", 1)


def test_pages_keep_their_order_ids_and_descriptions(serve):
    site = serve({"/a": reply(gzip.compress(PAGE.encode()), Content_Encoding="gzip")})
    asked = [Page("7", f"{site.url}/gone", "Old", "A snippet"), Page("3", f"{site.url}/a", "Ana")]
    steps = []
    gone, good = fetch_pages("Ana Ruiz", asked, lambda *step: steps.append(step))
    assert (gone.id, gone.snippet, gone.body) == ("7", "A snippet", None)
    assert gone.problem == "the page does not exist (error 404)"
    assert (good.id, good.title, good.body.read()) == ("3", "Ana", PAGE.encode())
    assert (good.content_type, good.fetched) == ("text/html; charset=utf-8", str(date.today()))
    assert steps[-1] == (2, 2)


def test_nothing_is_fetched_twice_until_the_name_is_forgotten(serve):
    site = serve({"/a": reply(PAGE)})
    assert all(page.body for page in fetched(f"{site.url}/a", f"{site.url}/a?utm_source=x#top"))
    assert fetch_pages("ANA RUÍZ", pages(f"{site.url}/a"))[0].body
    assert site.hits["/a"] == 1
    cache.forget("Ana Ruiz")
    assert cache.size() == 0
    fetched(f"{site.url}/a")
    assert site.hits["/a"] == 2


def test_a_failure_is_not_remembered(serve):
    site = serve({"/a": in_turn(reply(status=404), reply(PAGE))})
    assert [bool(fetched(f"{site.url}/a")[0].body) for _ in range(2)] == [False, True]


@pytest.mark.parametrize("wall", [html("Just a moment...", "Verify you are human."), "<p>"])
def test_a_wall_or_an_empty_page_is_asked_for_again(serve, wall):
    site = serve({"/a": in_turn(reply(wall), reply(PAGE))})
    bodies = [fetched(f"{site.url}/a")[0].body.read().decode() for _ in range(3)]
    assert (bodies, site.hits["/a"]) == ([wall, PAGE, PAGE], 2)


def test_a_cached_page_expires(serve, monkeypatch):
    site = serve({"/a": reply(PAGE)})
    for days, visits in ((0, 1), (limits.FETCHED_DAYS - 1, 1), (limits.FETCHED_DAYS, 2)):
        later = date.today() + timedelta(days)
        monkeypatch.setattr(kept, "date", SimpleNamespace(today=lambda later=later: later))
        fetched(f"{site.url}/a")
        assert site.hits["/a"] == visits


def test_fetching_all_goes_past_the_cache_and_renews_it(serve, tmp_path):
    site = serve({"/a": in_turn(reply(PAGE), reply(f"{PAGE} Retired."))})
    (links := tmp_path / "links.txt").write_text(f"{site.url}/a")
    runs = [load(links, "Ana Ruiz", fetch=how) for how in ("missing", "all", "missing")]
    bodies = [run["Ana Ruiz"].pages[0].body.read() for run in runs]
    assert [body.endswith(b"Retired.") for body in bodies] == [False, True, True]
    assert site.hits["/a"] == 2


def test_no_password_reaches_the_cache(serve, home):
    site = serve(otherwise=reply(PAGE), address="127.0.0.2")
    secret = site.url.replace("://", "://me:made-up@")
    short = serve({"/x": redirect(f"{secret}/c", 301)})
    wrapped = f"https://www.google.com/url?q={quote(secret, safe='')}/d"
    found = fetched(f"{secret}/a", f"{secret[7:]}/b", f"{short.url}/x", wrapped)
    assert [page.url for page in found] == [f"{site.url}/{path}" for path in "abcd"]
    stored = [file.read_bytes() for file in home.rglob("*") if file.is_file()]
    assert len(stored) == 4
    assert not any(b"made-up" in data for data in stored)


def test_early_hints_are_read_past(serve):
    def hinting(request):
        request.wfile.write(b"HTTP/1.1 103 Early Hints\r\nLink: </a.css>; rel=preload\r\n\r\n" * 2)
        reply(PAGE)(request)

    assert fetched(serve({"/": hinting}).url)[0].body.read() == PAGE.encode()


def test_the_headers_charset_decides(serve):
    page = html("Michał", "Michał Wędrowiak gra.").encode("cp1250")
    site = serve({"/": reply(page, kind="text/html; charset=windows-1250")})
    assert "Michał Wędrowiak" in read_page(fetched(site.url)[0]).text


def test_sites_are_visited_side_by_side_but_each_only_twice_at_once(serve):
    meeting = threading.Barrier(6, timeout=20)

    def when_all_are_here(request):
        meeting.wait()
        reply(PAGE)(request)

    sites = [serve(delay=0.05, otherwise=when_all_are_here) for _ in range(3)]
    assert all(page.body for page in fetched(*(f"{s.url}/{n}" for s in sites for n in range(6))))
    assert max(site.busiest for site in sites) <= 2


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_honoured(serve, as_date):
    def busy(request):
        when = formatdate(time.time() + 2, usegmt=True) if as_date else "1"
        reply(status=429, Retry_After=when)(request)

    site = serve({"/a": in_turn(busy, reply(PAGE))})
    assert fetched(f"{site.url}/a")[0].body
    assert site.seen[1][2] - site.seen[0][2] >= 0.99


def test_a_long_retry_after_spares_the_whole_site_even_on_a_second_run(serve):
    site = serve(otherwise=reply(status=429, Retry_After=600))
    for _ in range(2):
        reasons = {page.problem for page in fetched(*(f"{site.url}/{n}" for n in range(20)))}
        assert reasons == {"the site asks to wait 10 minutes before the next visit"}
    assert site.hits.total() <= 2


def test_only_passing_faults_are_retried_and_not_for_ever(serve):
    def cut_off(request):
        request.begin(200, "text/html", Content_Length=9_000)
        request.wfile.write(PAGE.encode())

    routes = {
        "/down": reply(status=503, Retry_After="soon"),
        "/cut": cut_off,
        "/refused": reply(status=403),
        "/flaky": in_turn(lambda request: None, reply(status=500), reply(PAGE)),
    }
    site = serve(routes)
    assert [page.problem for page in fetched(*(site.url + path for path in routes))] == [
        "the site is busy or down (error 503)",
        problems.BROKEN_OFF,
        "the site refuses automatic visits (error 403)",
        "",
    ]
    assert site.hits == {"/down": 3, "/cut": 3, "/refused": 1, "/flaky": 3}


@pytest.mark.parametrize(
    ("route", "problem"),
    [
        (endless(b"a", 0.05), problems.TOO_SLOW),
        (endless(b"a", 0.05, Content_Length=9_000), problems.TOO_SLOW),
        (endless(b"a", 0.05, b"HTTP/1.1 200 OK\r\nX-Slow: ", status=None), problems.NO_ANSWER),
        (silent, problems.NO_ANSWER),
    ],
    ids=["body", "body of known length", "headers", "nothing"],
)
def test_a_trickle_is_cut_off(serve, impatient, route, problem):
    site = serve({"/a": route})
    assert fetched(f"{site.url}/a")[0].problem == problem
    assert site.hits["/a"] == 1


def test_a_large_page_that_keeps_coming_gets_more_time(serve, impatient):
    def steady(request):
        request.begin(200, "text/html")
        for _ in range(6):
            request.wfile.write(b"Ana Ruiz. " * 10_000)
            time.sleep(0.25)

    assert len(fetched(serve({"/": steady}).url)[0].body.read()) == 600_000


def test_a_site_that_never_answers_is_given_up(serve, impatient):
    site = serve(otherwise=silent)
    reasons = {page.problem for page in fetched(*(f"{site.url}/{n}" for n in range(40)))}
    assert reasons == {problems.NO_ANSWER}
    assert site.hits.total() <= fetch.SILENCES + 1


@pytest.mark.parametrize(
    ("route", "words"),
    [
        (endless(b"Ana Ruiz " * 10_000), "larger than 25 MB"),
        (endless(b"Ana Ruiz " * 1_000, 0.01, Content_Length=10**10), "larger than 25 MB"),
        (reply(gzip.compress(b"a" * 30 * limits.MB, 1), Content_Encoding="gzip"), "larger than"),
        (endless(bytes(9_000), 0.01, PNG), "image"),
        (reply(b"not gzip at all", Content_Encoding="gzip"), "damaged"),
        (redirect("/a"), "loop"),
        (redirect("http://[nonsense/"), "not a valid"),
        (redirect("/account/login?next=/a"), "sign in"),
        (redirect("https://consent.news.example/?to=a"), "consent"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_page_is_stopped_and_named(serve, route, words):
    [page] = fetched(serve({"/a": route}).url + "/a")
    assert words in page.problem
    assert page.body is None


def test_redirects_are_followed_with_their_cookies_and_without_reading_their_bodies(serve):
    def for_cookie_holders(request):
        (reply(PAGE) if request.headers["Cookie"] == "seen=1" else reply(status=403))(request)

    moved = html("Moved", "", "<META HTTP-EQUIV=Refresh CONTENT='0;URL=last'>")
    site = serve(
        {
            "/a": endless(b"a", 0.01, status=302, Location="/Jos\xc3\xa9", Set_Cookie="seen=1"),
            "/Jos%C3%A9": reply(moved),
            "/last": for_cookie_holders,
        }
    )
    [page] = fetched(f"{site.url}/a")
    assert (page.url, page.body.read()) == (f"{site.url}/a", PAGE.encode())
    assert "403" in fetched(f"{site.url}/last")[0].problem  # no cookie outlives its page


def test_without_a_scheme_https_is_tried_before_http(serve, network):
    network.names["old.example"] = "127.0.0.1"
    network.leads_to["127.0.0.1", 443] = None
    network.leads_to["127.0.0.1", 80] = serve({"/ana": reply(PAGE)}).socket.getsockname()
    assert fetched("old.example/ana")[0].url == "http://old.example/ana"
    assert network.lookups == ["old.example"] * 2
    assert fetched("https://old.example/other")[0].problem == problems.NO_CONNECTION


@pytest.mark.parametrize(
    ("url", "problem"),
    [
        ("https://nowhere.example/ana", problems.UNKNOWN_SITE),
        ("http://", problems.MALFORMED),
        ("", problems.MALFORMED),
        ("http://two words/", problems.MALFORMED),
        ("https://news.example/people/ana-ru...", problems.CUT_SHORT),
        ("https://www.google.co.uk/search?q=ana+ruiz", problems.RESULTS),
    ],
)
def test_an_address_that_leads_nowhere_says_why(url, problem):
    assert fetched(url)[0].problem == problem


def test_stopping_keeps_what_has_arrived(serve):
    quick, slow = serve(otherwise=reply(PAGE)), serve(otherwise=silent)
    fetching = fetch.Fetching("Ana Ruiz", pages(quick.url, slow.url))
    while not fetching.finished:
        assert not fetching.wait(0.01)
    fetching.stop()
    assert [page.problem for page in fetching.pages()] == ["", problems.STOPPED]


def test_limits_on_the_whole(serve, monkeypatch):
    site = serve(otherwise=reply(PAGE))
    with pytest.raises(InputError, match="over 5,000 links"):
        fetched(*[site.url] * 5_001)
    monkeypatch.setattr(limits, "FETCHED_BYTES", 3 * len(PAGE))
    assert "limit" in fetched(*(f"{site.url}/{n}" for n in range(10)))[-1].problem
    assert site.hits.total() <= 5

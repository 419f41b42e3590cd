"""Against stand-ins that follow each service's documented requests, paging and errors."""

import json
import logging
from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import pytest

from disambig.errors import InputError
from disambig.sources.web import search
from disambig.sources.web.regions import region_named
from disambig.sources.web.search import Brave, SearXNG, find_pages, query_for, services
from tests.web.sites import in_turn, redirect, reply

KEY = "made-up-key"


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(search, "FIRST_PAUSE", 0.01)


def as_json(fields, status=200, **headers):
    return reply(json.dumps(fields), status, "application/json", **headers)


def asked(path):
    return dict(parse_qsl(urlsplit(path).query))


def searxng(request):
    """Three pages that overlap, and then the last one over and over."""
    start = 8 * (min(int(asked(request.path)["pageno"]), 3) - 1)
    results = [
        {"url": f"https://a.example/{n}", "title": f"Ana {n}", "content": None if n else "First"}
        for n in range(start, start + 10)
    ]
    as_json({"results": [*results, {"url": "magnet:?xt=1"}, {"url": None}]})(request)


def brave(total):
    def answer(request):
        count, offset = (int(asked(request.path)[key]) for key in ("count", "offset"))
        if count > 20 or offset > 9:
            return as_json({"error": {"code": "VALIDATION"}}, 422)(request)
        numbers = range(count * offset, min(total, count * (offset + 1)))
        results = [{"url": f"https://a.example/{n}", "description": "Ana"} for n in numbers]
        query = {"more_results_available": numbers.stop < total}
        return as_json({"type": "search", "query": query, "web": {"results": results}})(request)

    return answer


@pytest.mark.parametrize("ending", ["", "/", "/search", "/search?q=test"])
def test_searxng_is_paged_until_nothing_new_comes(serve, ending):
    site = serve({"/searx/search": searxng})
    found = find_pages(SearXNG(f"{site.url}/searx{ending}"), '"Inés Ruiz"', 100)
    assert [page.url for page in found.pages] == [f"https://a.example/{n}" for n in range(26)]
    assert [page.snippet for page in found.pages[:2]] == ["First", ""]
    requests = [asked(path) for path, _, _ in site.seen]
    assert [request["pageno"] for request in requests] == list("123456")
    assert (found.note, requests[0]["language"]) == ("", "all")
    assert {(request["q"], request["format"]) for request in requests} == {('"Inés Ruiz"', "json")}


def test_the_owners_searxng_may_be_on_this_machine(serve, monkeypatch):
    monkeypatch.delenv("DISAMBIG_ALLOW_PRIVATE_URLS")
    assert len(find_pages(SearXNG(serve({"/search": searxng}).url), "Ana", 5).pages) == 5


@pytest.mark.parametrize(
    ("route", "words"),
    [
        (reply("Forbidden", 403), "search.formats"),
        (reply("Too Many Requests", 429), "limiter"),
        (reply("<html>A blog"), "does not answer as SearXNG"),
        (as_json({"results": []}), "found nothing for Ana"),
        (as_json({"results": [], "unresponsive_engines": [["bing", "CAPTCHA"]]}), "bing: CAPTCHA"),
    ],
)
def test_searxng_failures_say_what_to_do(serve, route, words):
    with pytest.raises(InputError, match=words):
        find_pages(SearXNG(serve({"/search": route}).url), "Ana", 100)


@pytest.mark.parametrize(
    ("total", "wanted", "expected", "requests"),
    [(45, 100, 45, 3), (999, 50, 50, 3), (999, 500, 200, 10)],
)
def test_brave_is_paged_within_its_limits(serve, total, wanted, expected, requests):
    site = serve({"/": brave(total)})
    found = find_pages(Brave(KEY, site.url), "Ana", wanted)
    assert (len(found.pages), len(site.seen)) == (expected, requests)
    assert ("200 of 500 results" in found.note) if wanted == 500 else not found.note
    path, headers, _ = site.seen[0]
    assert headers["X-Subscription-Token"] == KEY
    assert asked(path)["spellcheck"] == "false"


def test_braves_words_are_kept_only_with_storage_rights(serve):
    site = serve({"/": brave(1)})
    for rights, snippet in (("", ""), ("1", "Ana")):
        [service] = services({"BRAVE_SEARCH_API_KEY": KEY, "BRAVE_STORAGE_RIGHTS": rights})
        [page] = find_pages(replace(service, address=site.url), "Ana", 10).pages
        assert (page.url, page.snippet) == ("https://a.example/0", snippet)


@pytest.mark.parametrize(
    ("country", "language", "for_brave", "for_searxng"),
    [
        ("", "", ("ALL", None), "all"),
        ("all", "Japanese", ("ALL", "jp"), "ja"),
        ("br", "PT", ("BR", "pt-br"), "pt-BR"),
        ("Spain", "es", ("ES", "es"), "es-ES"),
    ],
)
def test_all_countries_are_searched_unless_one_is_chosen(
    serve, country, language, for_brave, for_searxng
):
    site = serve({"/": brave(1), "/search": searxng})
    for service in (Brave(KEY, site.url), SearXNG(site.url)):
        find_pages(service, "Ana", 1, region=region_named(country=country, language=language))
    to_brave, to_searxng = (asked(path) for path, _, _ in site.seen)
    assert (to_brave["country"], to_brave.get("search_lang")) == for_brave
    assert to_searxng["language"] == for_searxng


def test_a_region_that_cannot_be_searched_is_refused(serve):
    with pytest.raises(InputError, match="two-letter code"):
        region_named(country="Atlantis", language="")
    site = serve({"/": as_json({"error": {"code": "VALIDATION"}}, 422)})
    for service in (Brave(KEY, site.url), SearXNG(site.url)):
        with pytest.raises(InputError, match="country"):
            find_pages(service, "Ana", 1, region=region_named(country="IS", language=""))


def some_results(numbers, **more):
    return as_json({"results": [{"url": f"https://a.example/{n}"} for n in numbers], **more})


def test_searxng_failing_partway_says_so(serve):
    blocked = some_results([], unresponsive_engines=[["google", "too many requests"]])
    site = serve({"/search": in_turn(some_results(range(20)), blocked)})
    found = find_pages(SearXNG(site.url), "Ana", 50)
    assert len(found.pages) == 20
    assert "20 of 50 results" in found.note
    assert "google: too many requests" in found.note


def test_a_page_of_repeats_does_not_end_the_search(serve):
    answers = (range(10), range(10), range(10, 20), [])
    site = serve({"/search": in_turn(*map(some_results, answers))})
    assert len(find_pages(SearXNG(site.url), "Ana", 50).pages) == 20


def test_brave_is_given_its_second_and_a_spent_quota_keeps_what_was_found(serve):
    too_fast = as_json({"error": {"code": "RATE_LIMITED"}}, 429, X_RateLimit_Reset="1, 1419704")
    spent = as_json({"error": {"code": "QUOTA_LIMITED"}}, 429)
    site = serve({"/": in_turn(brave(99), too_fast, brave(99), spent)})
    found = find_pages(Brave(KEY, site.url), "Ana", 100)
    assert len(found.pages) == 40
    assert "quota is used up" in found.note
    assert site.seen[2][2] - site.seen[1][2] >= 0.99


def test_the_key_goes_nowhere_else(serve, caplog):
    caplog.set_level(logging.DEBUG)
    other = serve()
    refusal = {"error": {"code": "SUBSCRIPTION_TOKEN_INVALID", "detail": KEY}}
    site = serve({"/bad": as_json(refusal, 422), "/away": redirect(other.url)})
    shown = []
    for key, path in [(KEY, "/bad"), (KEY, "/away"), (f"{KEY}\nX: y", "/bad")]:
        with pytest.raises(InputError) as raised:
            find_pages(service := Brave(key, site.url + path), "Ana", 10)
        shown += [str(raised.value), repr(service)]
    assert "does not accept the key" in shown[0]
    assert KEY not in str([shown, caplog.text, [path for path, _, _ in site.seen]])
    assert not other.hits


@pytest.mark.parametrize(
    ("name", "query"),
    [
        (" Ana  Ruiz ", '"Ana Ruiz"'),
        ("Jong, Marieke de", '"Marieke de Jong"'),
        ("Tom Reed, Jr.", '"Tom Reed Jr."'),
        ('"Ana" !!g :fr Ruiz', '"Ana g fr Ruiz"'),
    ],
)
def test_the_name_is_one_phrase(name, query):
    assert query_for(name) == query
    assert query_for(name, "Sevilla") == f"{query} Sevilla"


def test_services_come_from_settings():
    assert services({"SEARXNG_URL": " "}) == []
    both = services({"BRAVE_SEARCH_API_KEY": f"{KEY}\n", "SEARXNG_URL": "http://s.example"})
    assert both == [SearXNG("http://s.example"), Brave(KEY)]

"""Redirects and refreshes: which page is read, and which address it gets."""

from dataclasses import replace

import pytest

from disambig import disambiguate
from disambig.records import Page, Search
from disambig.sources import load
from disambig.sources.web import fetch_pages
from disambig.workspace.store import Workspace
from tests.web.sites import html, redirect, reply

NAME = "Ana Ruiz"
PAGE = html(NAME, "Ana Ruiz is a cardiologist.")
REFRESH = '<meta http-equiv="refresh" content="0; url=/other">'


def fetched(*urls):
    return fetch_pages(NAME, [Page(str(number), url) for number, url in enumerate(urls, 1)])


@pytest.fixture
def site(serve):
    return serve({"/ana": reply(PAGE)}, address="127.0.0.2")


@pytest.fixture
def standing_in_for(serve, network):
    """A site of the test's own, which answers for a real host's name."""

    def start(name, routes):
        own = serve(routes)
        network.names[name] = "127.0.0.9"
        network.leads_to["127.0.0.9", 80] = own.socket.getsockname()
        return own

    return start


@pytest.mark.parametrize(
    "route",
    [
        reply(Refresh="0; url=/ana"),
        reply("<p>Moved", Refresh="3;URL='ana'"),
        reply('<meta content="0;url=/ana" http-equiv="Refresh">'),
        reply('<meta http-equiv=refresh content="0, /ana">'),
        reply('<base href="/x/y/"><meta http-equiv=refresh content="10; url=../../ana">Moved'),
        reply(f"<style>{' ' * 9_000}</style><meta http-equiv=refresh content='0;url=/ana'>"),
    ],
)
def test_a_refresh_is_followed(site, route):
    site.routes["/old"] = route
    assert fetched(f"{site.url}/old")[0].body.read() == PAGE.encode()


@pytest.mark.parametrize(
    "head",
    [
        f"<noscript>{REFRESH}</noscript>",
        f"<!-- {REFRESH} -->",
        f"<script>document.write('{REFRESH}')</script>",
        '<meta http-equiv="refresh" content="300; url=/other">',
        '<meta http-equiv="refresh" content="0">',
        '<meta http-equiv="refresh" content="0; url=#top">',
        '<meta http-equiv="refresh" content="0; url=app://open">',
        '<meta http-equiv="refresh" content="0; url=http://[">',
        f"{REFRESH.replace('0', '5')}<p>{'She operates daily. ' * 50}",
    ],
)
def test_a_real_page_is_not_left(site, head):
    site.routes["/real"] = reply(page := html(NAME, "Ana Ruiz is a cardiologist.", head))
    assert fetched(f"{site.url}/real")[0].body.read() == page.encode()
    assert site.hits == {"/real": 1}


def short_links(target):
    refresh = f'<meta http-equiv="refresh" content="0;URL={target}">'
    scripted = f"<noscript>{refresh}</noscript><title>{target}</title><script>go()</script>"
    return {
        "/301": redirect(f"{target}?utm_medium=social", 301),
        "/302": redirect(target),
        "/refresh": reply(refresh),
        "/script": reply(scripted),
    }


def test_short_links_and_their_target_are_one_page(serve, site, tmp_path):
    short = serve(routes := short_links(f"{site.url}/ana"))
    site.routes |= {"/old": redirect("/ana", 301), "/alias": redirect("/ana"), "/b": reply(PAGE)}
    links = [short.url + path for path in routes]
    assert {page.url for page in fetched(*links)} == {f"{site.url}/ana"}

    links += [site.url + path for path in site.routes]
    (tmp_path / "links.txt").write_text("\n".join(links))
    found = load(tmp_path / "links.txt", NAME)
    assert [page.url for page in found[NAME].pages] == [f"{site.url}/ana", f"{site.url}/b"]
    assert sum("lead to one page, which is page 1" in note for note in found.notes) == 6


def test_pages_that_share_only_their_last_address_stay_apart(site):
    site.routes = {f"/{n}": redirect("/view", Set_Cookie=f"id={n}") for n in "12"}
    site.routes["/view"] = lambda request: reply(request.headers["Cookie"])(request)
    links = [f"{site.url}/{n}" for n in "12"]
    assert [page.url for page in fetched(*links)] == links


def test_a_passing_detour_leaves_the_address_alone(serve, site):
    own = serve({"/file": redirect(f"{site.url}/ana?X-Amz-Signature=0f"), "/end": reply(PAGE)})
    own.routes |= {"/paper": redirect(f"{site.url}/a"), "/down": redirect(f"{site.url}/sorry")}
    site.routes |= {"/a": redirect("/b"), "/b": redirect(f"{own.url}/end")}
    links = [own.url + path for path in ("/file", "/paper", "/down")]
    assert [page.url for page in fetched(*links)] == links


def test_routes_of_one_site_stay_two_pages(serve, site):
    moved = serve(otherwise=redirect(f"{site.url}/ana", 301))
    found = fetched(*(f"{moved.url}/#/profile/{n}" for n in "12"))
    assert [page.url for page in found] == [f"{site.url}/ana#/profile/{n}" for n in "12"]


def test_an_opaque_link_gets_its_targets_address_even_if_the_target_refuses(site, standing_in_for):
    targets = {"A": f"{site.url}/ana", "B": f"{site.url}/closed", "C": "/sorry/index"}
    site.routes["/closed"] = reply(status=403)
    standing_in_for("www.google.com", {"/goto": lambda r: redirect(targets[r.path[-1]])(r)})
    links = [f"http://www.google.com/goto?url=CAES{letter}" for letter in targets]
    found = fetched(*links)
    assert [page.url for page in found] == [targets["A"], targets["B"], links[2]]
    assert "robot check" in found[2].problem


def test_an_archived_page_is_fetched_without_the_archives_toolbar(standing_in_for):
    standing_in_for("web.archive.org", {"/web/2009id_/http://ana.example/": reply(PAGE)})
    [page] = fetched(link := "http://web.archive.org/web/2009/http://ana.example/")
    assert (page.url, page.body.read()) == (link, PAGE.encode())


def test_the_note_on_failed_links_follows_their_mending(site, tmp_path):
    (tmp_path / "links.txt").write_text("\n".join(f"{site.url}/{p}" for p in ("ana", "b", "c")))
    found, workspace = load(tmp_path / "links.txt", NAME), Workspace()
    source, notes = workspace.save(found), [found.notes]
    for page in found[NAME].pages[1:]:
        mended = replace(page, text="Ana Ruiz paints", fetched="2026-03-05", problem="")
        workspace.add_pages(source, NAME, [mended], by_id=True)
        notes.append(workspace.open(workspace.sources()[source]).notes)
    gone = "the page does not exist (error 404)"
    assert notes == [
        (f"{NAME}: 2 of 3 links could not be fetched (page 2: {gone}).",),
        (f"{NAME}: 1 of 3 links could not be fetched (page 3: {gone}).",),
        (),
    ]


def test_a_failed_page_is_said_to_rest_on_what_it_rests_on(site):
    described = [(), ("My bookmark",), ("Ana Ruiz, painter",), (NAME, "Ana Ruiz paints")]
    asked = [Page(str(n), f"{site.url}/{n}", *words) for n, words in enumerate(described)]
    result = disambiguate(Search(NAME, fetch_pages(NAME, asked)), "one-in-one")
    gone = "the page does not exist (error 404)"
    assert result.set_aside == {"0": gone, "1": gone}
    assert [page.warning for page in result.pages.values()] == [
        "",
        "",
        f"only its title was used: {gone}",
        f"only the search result was used: {gone}",
    ]

"""An app that listens beyond loopback, as its visitors meet it."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.web.add_screen import arrives_at, fenced_app, paste, way
from tests.web.real_web import NAME, about
from tests.web.sites import Site, html, reply


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with fenced_app(tmp_path_factory.mktemp("shared"), "--host", "0.0.0.0") as running:
        yield running


def test_visitors_do_not_see_each_others_pages(app, tab, browser):
    with Site({"/": reply(html(NAME, about("doctor", 1)))}) as site, browser.new_context() as own:
        app.visit(tab, "add")
        paste(tab, site.url)
        arrives_at(tab, NAME)
        link = dict(parse_qsl(urlsplit(tab.url).query))

        other = own.new_page()
        for screen in ("", "workspace"):
            app.visit(other, screen, source=link["source"])
            expect(other.get_by_text("not in this workspace")).to_be_visible()
            assert NAME not in other.content()

        # Nor does a page come from what the first visitor fetched.
        site.routes["/"] = reply(status=404)
        app.visit(other, "add")
        paste(other, site.url)
        arrives_at(other, f"{NAME}: 0 of 1 page read")


def test_visitors_cannot_name_a_path_or_a_service(app, tab, tmp_path):
    (tmp_path / "own.csv").write_text(f"name,text\n{NAME},{NAME} paints", encoding="utf-8")
    app.visit(tab, "add", source=tmp_path / "own.csv")
    expect(tab.get_by_text("does not open files on its server")).to_be_visible()
    assert NAME not in tab.content()
    expect(tab.get_by_role("tab")).to_have_text(["Paste links", "Search the web", "Upload files"])
    panel = way(tab, "Search the web")
    expect(panel).to_contain_text("no search service")
    expect(panel.get_by_role("textbox")).to_have_count(0)


def test_private_addresses_are_refused_by_default(tab, tmp_path):
    guarded = fenced_app(tmp_path, "--host", "0.0.0.0", DISAMBIG_ALLOW_PRIVATE_URLS="")
    with Site(otherwise=reply("secret")) as inside, guarded as app:
        app.visit(tab, "add")
        paste(tab, inside.url)
        arrives_at(tab, f"{NAME}: 0 of 1 page read")
        expect(tab.get_by_text("private network").first).to_be_visible()
    assert not inside.hits

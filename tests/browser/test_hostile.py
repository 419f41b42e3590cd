"""Hostile names, titles and text stay text on every screen, and nobody else is contacted."""

import json
from contextlib import suppress
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import Error, expect

from disambig import paths
from tests.support import settle
from tests.web.add_screen import fenced_app, paste, press, upload
from tests.web.real_web import NAME, about
from tests.web.sites import Site, html, redirect, reply

SCREENS = sorted(file.stem for file in (paths.app_root() / "pages").glob("*.py"))
ACTED = """spy => [...document.querySelectorAll('a[href], img, iframe, [onerror], .injected')]
    .filter(element => {
        const to = new URL(element.getAttribute('href') ?? element.src ?? '', document.baseURI);
        return element.matches('[onerror], .injected') || (element.matches('a')
            ? !/^https?:$/.test(to.protocol) || to.href.startsWith(spy + '/md')
            : to.origin == spy);
    })
    .map(element => element.outerHTML.slice(0, 200))"""


@pytest.fixture(scope="module")
def spy():
    """The site that hostile text points at, so that even a leak stays on this machine."""
    with Site(address="127.0.0.2") as site:
        yield site


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with fenced_app(tmp_path_factory.mktemp("hostile")) as running:
        yield running


def tricks(spy):
    return [
        f"![x]({spy.url}/i) [x]({spy.url}/md)",
        f'"><img src="{spy.url}/t" onerror="alert(1)">',
        f'<b class="injected" style="background:url({spy.url}/c)">x',
        f'<a href="{spy.url}/md">x</a> [x](javascript:alert(1))',
        f'=IMAGE("{spy.url}/f") <script>alert(1)</script> \'',
    ]


@pytest.fixture
def check(tab, app, spy):
    """Fails if the browser has asked another origin for anything, or page text has acted."""
    spy.hits.clear()
    asked, dialogs = [], []
    tab.context.on("request", lambda request: asked.append(request.url))
    tab.on("dialog", lambda dialog: (dialogs.append(dialog.message), dialog.dismiss()))

    def check_now():
        own = (f"{app.url}/", f"blob:{app.url}/", "data:")
        assert [url for url in asked if not url.startswith(own)] == []
        assert (tab.evaluate(ACTED, spy.url), dialogs, dict(spy.hits)) == ([], [], {})

    return check_now


@pytest.fixture(scope="module")
def hostile(browser, app, spy):
    """The query that opens an uploaded collection in which every field is hostile."""
    rows, all_tricks = [], tricks(spy)
    for name in (f"{NAME} ![x]({spy.url}/n)", f'Ana <img src="{spy.url}/n">'):
        for number in range(10):
            trick, person = all_tricks[number % 5], ("doctor", "player")[number % 2]
            row = {"name": name, "id": f"{number}{trick}", "title": f"{trick} {name}"}
            row["url"] = ("javascript:alert(1)", f'{spy.url}/{number}"{trick}')[number > 0]
            row["snippet"], row["person"] = trick, all_tricks[number % 2]
            text = f"{name} {trick} is {trick}. {about(person, number, name)}\n{trick}"
            rows.append(row | {"text": f"{text} Ley 24.240 {spy.url}/{person}" * (number != 9)})
    with browser.new_context() as context:
        app.visit(tab := context.new_page(), "add")
        upload(tab, {"![x](x) <b class=injected>.json": json.dumps(rows)})
        press(tab, "Read the files")
        expect(tab.get_by_role("button", name="See the people")).to_be_visible(timeout=180_000)
        settle(tab)
        assert tab.evaluate(ACTED, spy.url) == []
        return dict(parse_qsl(urlsplit(tab.url).query))


def open_everything(tab, check):
    main = tab.get_by_test_id("stMain")
    closed = "details:not([open]) > summary, [data-testid=stPopoverButton], .scatterlayer .point"
    for handle in main.locator(closed).locator("visible=true").element_handles()[:6]:
        with suppress(Error):  # a rerun may have replaced it
            handle.scroll_into_view_if_needed(timeout=2_000)
            handle.click(force=True, timeout=2_000)
        settle(tab)
        check()
        tab.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("screen", "query"),
    [(screen, {}) for screen in SCREENS]
    + [("people", {"person": "p1"}), ("decisions", {"config": "atmc"})],
    ids=lambda value: value if isinstance(value, str) else "+".join(value),
)
def test_hostile_text_stays_text(app, tab, check, hostile, screen, query):
    app.visit(tab, "" if screen == "people" else screen, **hostile | query)
    expect(tab.get_by_test_id("stSidebar").get_by_role("combobox").first).to_be_visible()
    assert hostile["source"] in tab.url
    check()
    open_everything(tab, check)
    for number in range(1, tab.get_by_role("tab").count()):
        tab.get_by_role("tab").nth(number).click()
        settle(tab)
        check()
        open_everything(tab, check)


def test_fetched_pages_and_their_failures_stay_text(app, tab, check, spy):
    text = " ".join(tricks(spy)).replace("<", "&lt;")
    page = html(text, f'{NAME} {text} <img src="{spy.url}/own">', f'<base href="{spy.url}">')
    routes = {"/a": reply(page), "/b": redirect(f"javascript:alert(1)//{text}")}
    with Site(routes) as site:
        app.visit(tab, "add")
        paste(tab, f"{site.url}/a {site.url}/b {site.url}/![x](y)", f"{NAME} ![x]({spy.url}/n)")
        expect(tab.get_by_role("heading", name="1 of 3 pages read")).to_be_visible(timeout=180_000)
    open_everything(tab, check)
    expect(tab.locator("tr").first).to_contain_text(f"![x]({spy.url}/i)")
    press(tab, "Paste its text")
    settle(tab)
    check()


def test_the_check_notices_a_leak(app, tab, check, spy):
    app.visit(tab, "add")
    tab.evaluate("document.body.insertAdjacentHTML('beforeend', '<a href=javascript:0>x</a>')")
    assert len(tab.evaluate(ACTED, spy.url)) == 1
    tab.evaluate("document.body.lastChild.remove()")
    with tab.expect_request(f"{spy.url}/own"):
        tab.evaluate("url => { new Image().src = url }", f"{spy.url}/own")
    with pytest.raises(AssertionError):
        check()

"""The Add pages screen, with sites on loopback standing in for the web."""

import re
import threading
import time
from urllib.parse import parse_qs, parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from disambig import disambiguate
from disambig.workspace.store import Workspace
from tests.support import open_screen, pick, settle
from tests.web import real_web
from tests.web.add_screen import arrives_at, fenced_app, paste, press, upload, way
from tests.web.real_web import NAME, about
from tests.web.sites import Site, html, reply, several_sites, silent


@pytest.fixture(scope="module")
def services():
    with Site() as site:
        real_web.weps_site(site)
        real_web.search_service(site)
        yield site


@pytest.fixture(scope="module")
def own_home(tmp_path_factory):
    return tmp_path_factory.mktemp("add")


@pytest.fixture(scope="module")
def app(own_home, services):
    own = {"SEARXNG_URL": services.url, "DISAMBIG_WEPS_URL": f"{services.url}/weps.zip"}
    with fenced_app(own_home, **own) as running:
        yield running


@pytest.fixture(autouse=True)
def no_earlier_searches(own_home):
    workspace = Workspace(own_home)
    for source in workspace.sources():
        workspace.delete(source)


@pytest.fixture
def saved(tab, own_home):
    """The collection that the tab has open, as it is on disk."""

    def read():
        workspace = Workspace(own_home)
        return workspace.open(workspace.sources()[parse_qs(urlsplit(tab.url).query)["source"][0]])

    return read


def test_a_hundred_pasted_links_end_as_people_with_each_failure_explained(app, tab, saved):
    with several_sites(10) as sites:
        cases = real_web.publish(sites)
        app.visit(tab, "add")
        paste(tab, real_web.as_pasted(cases))
        expect(tab.get_by_text(re.compile(r"^\d+ of 100$"))).to_be_visible()
        arrives_at(tab, f"{NAME}: 75 of 100 pages read")

    tab.get_by_text("Status of every page").click()
    expect(rows := tab.get_by_role("row")).to_have_count(100)
    for case, row in zip(cases.values(), rows.all_text_contents(), strict=True):
        wanted = "never mentions the name" if case.person == "nobody" else "✓Read"
        assert (wanted if case.person else case.says) in row.partition(case.path)[2]
    assert tab.get_by_role("button", name="Paste its text").count() == 26

    result = disambiguate(saved()[NAME])
    truth = [{cases[result.pages[page].url].person for page in p.pages} for p in result.people]
    assert all(len(who) == 1 and "" not in who for who in truth)
    assert set.union(*truth[:4]) == set(real_web.FACTS)
    press(tab, "See the people")
    arrives_at(tab, NAME)
    expect(tab.get_by_text("cardiologist").first).to_be_visible()


def test_failed_pages_are_retried_or_typed_in_and_more_are_added_later(app, tab, saved):
    pages = {f"/{number}": reply(html(NAME, about("doctor", number))) for number in range(4)}
    with Site({"/0": pages["/0"], "/1": reply(html("Just a moment...", "Wait"))}) as site:
        app.visit(tab, "add")
        paste(tab, "no links here")
        expect(tab.get_by_text("There are no links in that text")).to_be_visible()
        paste(tab, f"{site.url}/0 {site.url}/1 {site.url}/2")
        arrives_at(tab, f"{NAME}: 1 of 3 pages read")
        site.routes = pages
        press(tab.locator(".st-key-mend-2"), "Try again")
        arrives_at(tab, f"{NAME}: 2 of 3 pages read")
        press(tab, "Paste its text")
        tab.get_by_label("What the page says").fill(about("lawyer", 1))
        press(tab, "Use this text")
        arrives_at(tab, f"{NAME}: 3 of 3 pages read")

        press(tab, "Add more pages")
        settle(tab)
        paste(tab, f"{site.url}/0 {site.url}/3", name="")
        arrives_at(tab, f"{NAME}: 4 of 4 pages read")
        press(tab, "Add more pages")
        settle(tab)
        upload(tab, {"letter.txt": about("lawyer", 2)})
        press(tab, "Read the files")
        arrives_at(tab, f"{NAME}: 5 of 5 pages read")
    assert site.hits == {"/0": 1, "/1": 2, "/2": 1, "/3": 1}
    assert saved()[NAME].pages[2].text == about("lawyer", 1)


def test_a_name_that_is_already_saved_is_asked_about(app, tab, saved, own_home):
    with Site({"/0": reply(html(NAME, about("doctor", 0)))}) as site:
        app.visit(tab, "add")
        paste(tab, f"{site.url}/0 {site.url}/1")
        arrives_at(tab, f"{NAME}: 1 of 2 pages read")
        for answer, pages, searches in (("Add to that", 3, 1), ("Start a separate", 1, 2)):
            app.visit(tab, "add")
            paste(tab, f"{site.url}/2", name=NAME.upper())
            press(tab, answer)
            expect(tab.get_by_role("heading", name=f"of {pages} page")).to_be_visible()
            assert len(saved()[NAME].pages) == pages
            assert sum(one.saved for one in Workspace(own_home).sources().values()) == searches
    app.visit(tab, "add")
    upload(tab, {"more.csv": f"name,text\n{NAME},{NAME} paints\n"})
    press(tab, "Read the files")
    expect(tab.get_by_text("You already had a search for this name")).to_be_visible()


def test_stopping_keeps_what_has_arrived(app, tab):
    with Site({"/0": reply(html(NAME, about("doctor", 0))), "/1": silent}) as site:
        app.visit(tab, "add")
        paste(tab, f"{site.url}/0 {site.url}/1")
        expect(tab.get_by_text("1 of 2", exact=True)).to_be_visible()
        press(tab, "Stop and use what has arrived")
        arrives_at(tab, f"{NAME}: 1 of 2 pages read")
    expect(tab.get_by_text("Fetching was stopped").first).to_be_visible()
    for screen, heading in (("People", NAME), ("Add pages", "Add pages")):
        tab.get_by_role("link", name=screen).first.click()
        arrives_at(tab, heading)
    press(tab, "Check or retry the 2 pages")
    arrives_at(tab, f"{NAME}: 1 of 2 pages read")


def held_back(released):
    def answer(request):
        released.wait(120)
        reply(html(NAME, about("doctor", 1)))(request)

    return answer


@pytest.mark.parametrize("way_in", ["paste", "upload"])
def test_a_reload_during_a_fetch_loses_nothing(app, tab, way_in):
    released = threading.Event()
    with Site({"/0": reply(status=404), "/1": held_back(released)}) as site:
        app.visit(tab, "add")
        if way_in == "paste":
            paste(tab, f"{site.url}/0 {site.url}/1")
        else:
            upload(tab, {"links.csv": f"name,url\n{NAME},{site.url}/0\n{NAME},{site.url}/1"})
            press(tab, "Read the files")
        expect(tab.get_by_text("1 of 2", exact=True)).to_be_visible()
        tab.reload()
        expect(tab.get_by_role("heading", name="Fetching pages")).to_be_visible()
        released.set()
        arrives_at(tab, f"{NAME}: 1 of 2 pages read")


def test_pages_are_saved_although_the_user_has_left(app, tab, own_home):
    released = threading.Event()
    with Site({"/0": reply(status=404), "/1": held_back(released)}) as site:
        app.visit(tab, "add")
        paste(tab, f"{site.url}/0 {site.url}/1")
        expect(tab.get_by_text("1 of 2", exact=True)).to_be_visible()
        open_screen(tab, "People")
        released.set()
        deadline = time.monotonic() + 60
        while not Workspace(own_home).saved_search(NAME):
            assert time.monotonic() < deadline
            time.sleep(0.1)
    open_screen(tab, "Add pages")
    arrives_at(tab, f"{NAME}: 1 of 2 pages read")


def test_pasted_text_is_replaced_from_the_report_and_from_the_reader(app, tab, saved):
    def give(button, text):
        press(tab, button)
        tab.get_by_label("What the page says").fill(text)
        press(tab, "Use this text")
        expect(tab.get_by_role("dialog")).to_have_count(0)
        settle(tab)
        assert saved()[NAME].pages[1].text == text

    with Site({"/0": reply(html(NAME, about("doctor", 0)))}) as site:
        app.visit(tab, "add")
        upload(tab, {"links.csv": f"name,url\n{NAME},{site.url}/0\n{NAME},{site.url}/1"})
        press(tab, "Read the files")
        expect(failure := tab.get_by_text("1 of 2 links could not be fetched")).to_be_visible()
    give("Paste its text", about("lawyer", 1))
    expect(failure).to_have_count(0)
    give("Replace its text", about("cellist", 1))
    app.visit(tab, "reader", **dict(parse_qsl(urlsplit(tab.url).query)) | {"page": "2"})
    give("Replace its text", about("player", 1))
    expect(tab.locator(".dg-text")).to_contain_text(about("player", 1))


def test_with_a_search_service_the_name_is_enough(app, tab):
    app.visit(tab, "add")
    form = way(tab, "Search the web")
    form.get_by_label("The person's name").fill(NAME)
    form.get_by_label("The person's name").press("Enter")
    arrives_at(tab, f"{NAME}: 6 of 7 pages read")
    expect(tab.get_by_text("its snippet is used instead").first).to_be_visible()


def test_an_uploaded_table_is_asked_for_its_columns_and_name(app, tab, saved):
    app.visit(tab, "add")
    upload(tab, {"found.csv": f"Kop;Wat\nA;{about('doctor', 1)}\nB;{about('lawyer', 2)}\n"})
    press(tab, "Read the files")
    pick(tab, "Full text", "Wat")
    press(tab, "Continue")
    tab.get_by_label("Whose pages are these?").fill(NAME)
    press(tab, "Continue")
    arrives_at(tab, NAME)  # with nothing to explain, straight to the people
    assert saved()[NAME].pages[1].text == about("lawyer", 2)


def test_a_long_column_can_be_declared_not_to_be_the_pages_text(app, tab, saved):
    app.visit(tab, "add")
    rows = "".join(f"{NAME};A doctor;{about('lawyer', n) * 3}\n" for n in (1, 2))
    upload(tab, {"found.csv": f"Name;Snippet;Mine\n{rows}"})
    press(tab, "Read the files")
    expect(tab.get_by_text("may hold the pages' text")).to_be_visible()
    press(tab, "Continue")
    arrives_at(tab, f"{NAME}: 2 of 2 pages read")
    assert [(page.snippet, page.text) for page in saved()[NAME].pages] == [("A doctor", "")] * 2


def test_pages_in_folders_are_matched_with_a_table_of_links_and_gold(app, tab, saved):
    names = ["Marieke de Jong", "Tom Reed"]
    rows = [(name, number) for name in names for number in (1, 2)]
    pages = {f"{n.replace(' ', '_')}/{i}.html": html(n, about("cellist", i, n)) for n, i in rows}
    table = "name,id,url,person\n" + "".join(f"{n},{i},https://a.example/{i},x\n" for n, i in rows)
    app.visit(tab, "add")
    upload(tab, {"ecir.zip": real_web.zipped(pages)})
    way(tab, "Upload files").get_by_text("Links or known answers are in separate files").click()
    upload(tab, {"links.csv": table}, place=1)
    press(tab, "Read the files")
    arrives_at(tab, "Marieke de Jong: 2 of 2 pages read")
    assert list(saved().gold) == names
    assert saved()["Tom Reed"].pages[1].url == "https://a.example/2"


def test_a_path_to_a_list_of_links_is_fetched(app, tab, services, tmp_path):
    (tmp_path / "links.txt").write_text(f"{services.url}/0\n{services.url}/gone")
    app.visit(tab, "add")
    form = way(tab, "Open a folder")
    form.get_by_label("Folder, zip or table").fill(f'"{tmp_path / "links.txt"}"')
    form.get_by_label("Folder, zip or table").press("Tab")
    settle(tab)
    press(form, "Open")
    tab.get_by_label("Whose pages are these?").fill(NAME)
    press(tab, "Continue")
    arrives_at(tab, f"{NAME}: 1 of 2 pages read")


def test_weps_is_one_button_and_a_choice(app, tab):
    app.visit(tab, "add")
    press(way(tab, "Get WePS"), "Download and open WePS")
    tab.get_by_role("radiogroup", name="Which one?").get_by_text("weps-2").click()
    press(tab, "Continue")
    arrives_at(tab, "Tom Reed: 4 of 4 pages read")

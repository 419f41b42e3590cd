"""Corrections and saved searches, as a user meets them."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from disambig import demo
from disambig.sources import load_clusterings
from disambig.workspace.store import Workspace
from tests.support import open_screen, pick, run_cli, settle
from tests.web.add_screen import arrives_at, fenced_app, paste, press
from tests.web.real_web import NAME, about
from tests.web.sites import html, reply, several_sites


@pytest.fixture
def own_app(home):
    with fenced_app(home) as running:
        yield running


def click(tab, name, within=None):
    press(within or tab, name)
    settle(tab)


def fix(tab, menu, option):
    menu.click()
    tab.get_by_role("menuitem", name=option).click()
    settle(tab)


def download(tab, name, folder):
    with tab.expect_download() as started:
        press(tab, name)
    started.value.save_as(file := folder / started.value.suggested_filename)
    return file


def test_a_correction_outlasts_a_restart_and_more_pages_and_is_in_the_report(
    own_app, tab, tmp_path
):
    routes = {
        f"/{who}{n}": reply(html(f"{who} story {n}", about(who, n)))
        for who in ("doctor", "lawyer")
        for n in range(9)
    }
    with several_sites(10, routes=routes) as sites:

        def links(paths):
            return "\n".join(sites[number].url + path for number, path in enumerate(paths))

        own_app.visit(tab, "add", config="hac threshold=0.3")
        first = [f"/doctor{n}" for n in range(4)] + [f"/lawyer{n}" for n in range(3)]
        paste(tab, links(first))
        arrives_at(tab, NAME)
        settle(tab)
        label = tab.locator(".dg-card h2").first.inner_text()
        click(tab, "See all 4 pages")
        assert "person=p1" in tab.url
        fix(tab, tab.get_by_role("button", name="Fix page").nth(2), "Take out")
        expect(tab.get_by_role("button", name="Fix page")).to_have_count(3)
        bookmark = tab.url

        own_app.process.kill()
        own_app.process.wait()
        own_app.start()
        tab.goto(bookmark)
        settle(tab)
        open_screen(tab, "Add pages")
        tab.get_by_text("The open search for").click()
        settle(tab)
        more = ["/doctor4"] + [f"/lawyer{n}" for n in range(3, 9)]
        paste(tab, links(more), name="")
        expect(tab.get_by_text("The 14 pages for this name")).to_be_visible()

    # The lawyer now has more pages, but p1 is still the doctor, without the page taken out.
    tab.goto(bookmark)
    settle(tab)
    expect(tab.locator(".dg-card h2").first).to_have_text(label)
    expect(tab.get_by_role("button", name="1 correction")).to_be_visible()
    expect(tab.get_by_role("link", name="doctor story 0").first).to_be_visible()
    expect(tab.get_by_role("link", name="doctor story 2")).to_have_count(0)
    click(tab, "All people")
    click(tab, "Download")
    report = download(tab, "Report to read or print", tmp_path).read_text(encoding="utf-8")
    assert "Took page 3" in report and "lawyer story 8" in report


def test_merge_rename_contradiction_undo_and_redo(own_app, tab):
    own_app.visit(tab, config="atmc")
    labels, dialog = tab.locator(".dg-card h2"), tab.get_by_role("dialog")
    before = labels.all_inner_texts()
    menu = tab.get_by_role("button", name="Fix").first

    fix(tab, menu, "Merge with another person")
    pick(tab, "Is the same person as", before[1][:15])
    click(tab, "Merge", dialog)
    expect(labels.filter(has_text=before[1])).to_have_count(0)
    click(tab, "Undo")
    expect(labels).to_have_text(before)
    click(tab, "Redo")

    fix(tab, menu, "Rename")
    dialog.get_by_label("Label").fill("![x](http://tracker.example/x) <b>Mine</b>")
    click(tab, "Rename", dialog)
    expect(labels.first).to_have_text("![x](http://tracker.example/x) <b>Mine</b>")
    assert tab.locator("img[src*=tracker]").count() == 0

    own_app.visit(tab, "reader", config="hac", page="1")
    fix(tab, tab.get_by_role("button", name="Fix page"), "Mark as unrelated")
    fix(tab, tab.get_by_role("button", name="Fix page"), "Move to another person")
    pick(tab, "Who is it about?", "Mine")
    click(tab, "Move", dialog)
    expect(dialog).to_contain_text("Before: Marked page 1")
    click(tab, "drop it and go on", dialog)
    expect(tab.locator(".dg-under")).to_contain_text("<b>Mine</b>")
    click(tab, "4 corrections")
    expect(dialog).to_contain_text("Moved page 1")


def test_review_export_import_and_delete(own_app, tab, tmp_path):
    own_app.visit(tab, "review", config="evidence-lexical")
    questions = set()
    for answer in ("Yes, the same person", "No, different people", "Unsure"):
        questions.add(tuple(tab.locator("[data-testid=stColumn]").all_inner_texts()))
        click(tab, answer)
    assert len(questions) == 3
    expect(tab.get_by_text("3 questions answered")).to_be_visible()

    open_screen(tab, "Saved searches")
    table = download(tab, "Corrections as CSV", tmp_path)
    rows = csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines())
    assert {row["action"] for row in rows} - {"follow"} == {"join", "part", "unsure"}
    (gold,) = load_clusterings(download(tab, "People as WePS gold", tmp_path / "g").parent).values()
    options = ["--name", "Adrian Kestwick", "--config", "evidence-lexical", "--format", "json"]
    (name,) = json.loads(run_cli("cluster", demo(), *options, "--corrections", table).stdout)[
        "names"
    ]
    assert set(gold.people) == {frozenset(person["pages"]) for person in name["people"]}

    tab.locator("input[type=file]").set_input_files(table)
    expect(tab.get_by_text("already has these corrections")).to_be_visible()
    settle(tab)
    corrections = tab.get_by_role("button", name=re.compile(r"\d corrections")).locator("p")
    made = corrections.inner_text()

    exported = download(tab, "Export this search", tmp_path)
    click(tab, "Reset")
    click(tab, "Reset the demo", tab.get_by_role("dialog"))
    expect(tab.get_by_text("The demo is as it came again")).to_be_visible()
    expect(tab.get_by_role("button", name="Corrections as CSV")).to_be_disabled()
    tab.locator("input[type=file]").set_input_files(exported)
    expect(tab.get_by_text(f"33 pages · {made}")).to_be_visible()
    settle(tab)

    click(tab, "Delete")
    click(tab, "Delete for good", tab.get_by_role("dialog"))
    expect(tab.get_by_text("Deleted Adrian Kestwick")).to_be_visible()
    assert "source=demo" in tab.url


def test_a_key_answers_once_and_never_from_behind_a_dialog(own_app, tab):
    own_app.visit(tab, "review", config="one-in-one")
    for _ in range(4):  # without a release in between, these are the repeats of a held key
        tab.keyboard.down("n")
        tab.wait_for_timeout(300)
        settle(tab)
    tab.keyboard.up("n")
    expect(tab.get_by_text("1 question answered")).to_be_visible()

    click(tab, "1 correction")
    expect(tab.get_by_role("dialog")).to_be_visible()
    tab.keyboard.press("n")
    tab.wait_for_timeout(300)
    tab.keyboard.press("Escape")
    settle(tab)
    expect(tab.get_by_text("1 question answered")).to_be_visible()

    tab.keyboard.press("y")
    expect(tab.get_by_text("saved. Joined 1 page with 1 page.")).to_be_visible()
    settle(tab)
    click(tab, "Undo that answer")
    expect(tab.get_by_text("1 question answered")).to_be_visible()


def test_settings_stay_with_their_search_and_are_not_replaced_unasked(own_app, tab, home):
    def save_as(title):
        tab.get_by_label("Save these settings as").fill(title)
        click(tab, "Save settings")

    own_app.visit(tab, config="evidence-lexical")
    tab.get_by_text("More settings").click()
    save_as("Mine")
    tab.get_by_role("slider", name="Caution").press("End")
    expect(tab).to_have_url(re.compile("caution"))
    settle(tab)
    people = tab.locator(".dg-card h2, .dg-tile h3").all_inner_texts()
    for button, caution in (("Keep the old ones", 0.5), ("Replace them", 1)):
        save_as("Mine")
        click(tab, button, tab.get_by_role("dialog"))
        assert Workspace(home).configs()["Mine"].caution == caution

    own_app.visit(tab)
    assert "caution" in tab.url
    expect(tab.locator(".dg-card h2, .dg-tile h3")).to_have_text(people)


def test_back_closes_a_person_and_a_bad_link_locks_no_one_out(app, tab):
    app.visit(tab, source="/no/such/file.zip", config="atmc ngram=99")
    expect(tab.get_by_text("does not exist. The demo is shown instead")).to_be_visible()
    expect(tab.get_by_text("settings were not used")).to_be_visible()
    click(tab, "See all")
    expect(tab.get_by_role("button", name="All people")).to_be_visible()
    tab.go_back()
    expect(tab.get_by_role("textbox", name="Find my person")).to_be_visible()

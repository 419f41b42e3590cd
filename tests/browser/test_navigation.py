"""The navigation, the sidebar, the Back button and the thesis's tables."""

import pytest
from playwright.sync_api import expect

import disambig
from tests.browser.laboratory import click_point, downloaded, marked, query, traces
from tests.support import open_screen, pick, settle


def back(tab):
    tab.go_back()
    settle(tab)


def test_the_laboratory_is_in_the_bar_and_the_sidebar_has_only_what_acts(app, tab):
    app.visit(tab, config="atc")
    for title in ("People", "Find my person", "All names", "Decisions", "Links", "Compare"):
        expect(tab.get_by_test_id("stHeader").get_by_role("link", name=title)).to_be_in_viewport()
    labels = tab.get_by_test_id("stSidebar").locator("[data-testid=stSelectbox] label:visible")
    for screen, shown in {
        "Links": ["Collection", "Name", "Algorithm"],
        "Compare": ["Collection", "Name"],
        "Collection": ["Collection"],
        "Annotate": ["Collection", "Name"],
    }.items():
        open_screen(tab, screen)
        expect(labels).to_have_text(shown)


def test_back_undoes_one_click_at_a_time_in_decisions(app, tab):
    app.visit(tab, "links", config="atc")
    open_screen(tab, "Decisions")
    views = [marked(tab, "comparisons")]
    merges = next(t["data"] for t in traces(tab, "comparisons")[1] if t["name"] == "Merged")
    for row in merges[-2:]:
        click_point(tab, "comparisons", row)
        views.append(marked(tab, "comparisons"))
    assert views[0] != views[1] != views[2]
    for view in reversed(views):
        assert marked(tab, "comparisons") == view
        back(tab)
    expect(tab.get_by_role("heading", name="Links between")).to_be_visible()
    for _ in range(3):
        tab.go_forward()
        settle(tab)
    assert marked(tab, "comparisons") == views[-1]


def test_back_from_a_name_in_compare_returns_to_the_collection(app, tab, demo):
    tab.goto(f"{app.url}/compare?with=atc&with=hac&tab=collection")
    expect(tab.get_by_text("Name by name")).to_be_visible()
    settle(tab)
    click_point(tab, "names", demo.names[1])
    expect(tab.get_by_role("tab", name=demo.names[1])).to_have_attribute("aria-selected", "true")
    back(tab)
    expect(tab.get_by_text("Name by name")).to_be_visible()
    assert "name" not in query(tab)


def test_a_table_of_the_thesis_is_run_and_downloaded(app, tab, demo):
    app.visit(tab, config="atc")
    open_screen(tab, "Thesis tables")
    pick(tab, "Table", "7.5")
    expect(tab.get_by_text("quoted from Delgado (2017), table 7.5")).to_be_visible()
    settle(tab)
    rows = {row["method"]: row for row in downloaded(tab, "Table_7_5")}
    mean = disambig.evaluate(demo, "atmc").means()["atmc"]
    assert float(rows["ATMC"]["F"]) == pytest.approx(mean.bcubed_f)
    assert (rows["ATMC"]["thesis F"], rows["ATC + translated pages"]["F"]) == ("0.83", "")
    assert "are quoted from Delgado" in downloaded(tab, "Table_7_5", "LaTeX")
    expect(tab.get_by_label("Translation server", exact=True)).to_have_value("")

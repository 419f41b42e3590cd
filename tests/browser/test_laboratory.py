"""Decisions, Links, Compare and Collection in a real browser."""

import re

import pytest
from playwright.sync_api import expect

import disambig
from tests.browser.laboratory import (
    NAME,
    click_point,
    downloaded,
    hover_point,
    marked,
    press,
    query,
    traces,
)
from tests.support import App, pick, settle


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with App(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture
def real(data):
    return {"source": str(data / "weps1-train.zip"), "name": NAME, "config": "atc"}


def test_clicking_a_decision_explains_it_and_the_view_can_be_bookmarked(lab, tab, real, weps1):
    lab.visit(tab, "decisions", **real, hide="apart,agreed")
    merged = [row for trace in traces(tab, "comparisons")[1] for row in trace["data"]]
    stage = disambig.disambiguate(weps1[NAME], "atc").stages[1]
    row = max(merged[1:], key=lambda row: stage.threshold[row])
    click_point(tab, "comparisons", row)
    decision, pages = stage.decision(row), weps1[NAME].pages
    assert query(tab)["point"] == f"phrases:{row}"
    assert query(tab)["first"] == pages[decision.left[0]].id
    for _ in ("as clicked", "from the bookmark"):
        expect(tab.get_by_role("heading", name="Why together?")).to_be_visible()
        expect(tab.get_by_text(f"similarity {decision.score:.3f}")).to_be_visible()
        expect(tab.get_by_text(decision.evidence[0].text).first).to_be_visible()
        assert tab.locator("mark.evidence").count() >= 2
        assert marked(tab, "comparisons") == [row]
        tab.reload()
        settle(tab)


def test_picking_two_profiles_of_one_network_names_the_rule(lab, tab, tmp_path):
    table = tmp_path / "profiles.csv"
    text = "Ana Ruiz plays in the Royal Scottish National Orchestra"
    table.write_text(
        "name,title,url,text\nAna Ruiz,Other,https://b.example,Ana Ruiz sells bread\n"
        + "".join(f"Ana Ruiz,Profile {n},https://facebook.com/{n},{text}\n" for n in "AB")
    )
    lab.visit(tab, "decisions", source=table, config="atc", first=1, second=3)
    expect(tab.get_by_text("Nothing connects them")).to_be_visible()
    tab.get_by_role("combobox", name="First page").click()
    press(tab, "Profile A", "option")
    expect(tab.get_by_text(re.compile("A rule keeps them apart.*social network"))).to_be_visible()


def test_a_conflicting_fact_is_quoted_from_each_page(lab, tab, tmp_path):
    table = tmp_path / "births.csv"
    rows = (f"Ana Ruiz,Ana Ruiz was born on 3 May {year} in Leeds.\n" for year in (1931, 1984))
    table.write_text("name,text\n" + "".join(rows))
    lab.visit(tab, "decisions", source=table, config="evidence-lexical", first=2, second=1)
    expect(tab.get_by_text("A rule keeps them apart: they state facts")).to_be_visible()
    expect(tab.locator(".quotes th")).to_have_text(["Fact", "#2 says", "#1 says"])
    quotes = tab.locator(".quotes tr", has_text="Against").first.locator("q")
    expect(quotes).to_have_text([re.compile("1984"), re.compile("1931")])


def test_stepping_through_the_phases(lab, tab, real, weps1):
    lab.visit(tab, "decisions", **real)
    press(tab, "Step by step", "tab")
    tab.get_by_text("Links between pages", exact=True).last.click()
    settle(tab)
    scores = disambig.evaluate(weps1.only([NAME]), "links").means()["links"]
    expect(tab.get_by_test_id("stMetricValue").nth(1)).to_have_text(f"{scores.bcubed_f:.2f}")


def test_clicking_a_node_opens_its_page_and_switches_move_nothing(lab, tab, real, weps1):
    lab.visit(tab, "links", **real)
    plot, drawn = traces(tab, "map")
    places = "p => p._fullData.filter(t => t.customdata?.[0] == 'page:0').map(t => [...t.x])"
    before = plot.evaluate(places)
    assert "Shared links" in [trace["name"] for trace in drawn]
    tab.get_by_text(re.compile(r"^Shared links \(")).click()
    settle(tab)
    plot, drawn = traces(tab, "map")
    assert "Shared links" not in [trace["name"] for trace in drawn]
    assert plot.evaluate(places) == before
    for position in (40, 21):
        click_point(tab, "map", f"page:{position}")
        assert query(tab)["node"] == weps1[NAME].pages[position].id
        assert marked(tab, "map") == [f"page:{position}"]
    expect(tab.get_by_text("Connected to")).to_be_visible()
    press(tab, "Read this page")
    assert "/reader" in tab.url and query(tab)["page"] == weps1[NAME].pages[21].id


def test_every_diamond_answers_for_itself(lab, tab, real):
    lab.visit(tab, "links", **real | {"config": "atmc"})
    _, drawn = traces(tab, "map")
    hubs = [data for trace in drawn for data in trace["data"] or () if data.startswith("hub:")]
    assert len(hubs) > 20
    texts = {hub: hover_point(tab, "map", hub) for hub in hubs}
    assert all("pages link to" in text for text in texts.values())
    assert len(set(texts.values())) == len(hubs)
    click_point(tab, "map", next(hub for hub in hubs if "jfklibrary.org" in texts[hub]))
    panel = tab.get_by_test_id("stColumn").last
    expect(panel).to_contain_text(re.compile("pages link to.*jfklibrary", re.DOTALL))


def test_shared_words_are_marked_on_both_pages(lab, tab, real):
    lab.visit(tab, "decisions", **real | {"config": "atmc"}, first=0, second=14)
    for card in ("#0 ", "#14 "):
        marks = tab.locator("[data-testid=stHtml]", has_text=card).locator("mark.evidence")
        expect(marks.filter(has_text="Peace Corps").first).to_be_visible()
    tab.get_by_text("How is this computed?").click()
    expect(tab.locator(".katex-html", has_text="nothing").first).to_be_visible()


def test_choosing_a_page_keeps_the_zoom_and_a_point_can_be_clicked_again(lab, tab, demo):
    lab.visit(tab, "links", config="atc")
    plot, _ = traces(tab, "map")
    across, ids = "p => p._fullLayout.xaxis.range", [page.id for page in demo.searches[0].pages]
    whole = plot.evaluate(across)
    plot.hover()
    press(tab, "Zoom out")
    zoomed = plot.evaluate(across)
    click_point(tab, "map", "page:3")
    pick(tab, "Page", f"#{ids[7]} ")
    assert marked(tab, "map") == ["page:7"]
    click_point(tab, "map", "page:3")
    assert query(tab)["node"] == ids[3]
    assert plot.evaluate(across) == zoomed != whole


def test_comparing_three_configurations_with_a_stop_on_the_way(lab, tab, real, weps1):
    tab.goto(f"{lab.url}/compare?source={real['source']}&config=atc&with=links&with=hac")
    settle(tab)
    press(tab, "hac")
    press(tab, "Copy")
    tab.get_by_label("Call it").fill("No merging")
    tab.keyboard.press("Enter")
    settle(tab)
    algorithm = tab.get_by_test_id("stPopoverBody").get_by_role("combobox", name="Algorithm")
    algorithm.click()
    algorithm.fill("one-in")
    press(tab, "one-in-one", "option")
    press(tab, re.compile("^Save$"))
    tab.keyboard.press("Escape")
    settle(tab)
    assert query(tab)["with"] == "No merging: one-in-one"

    press(tab, "Whole collection", "tab")
    tab.get_by_role("button", name="Run on 36 names").click()
    expect(tab.get_by_text(re.compile(r"^[1-9]\d? of 36 names done"))).to_be_visible(
        timeout=180_000
    )
    press(tab, "Stop")
    tab.get_by_role("button", name="Run on the other").click()
    expect(tab.get_by_text("On average over 36 names")).to_be_visible(timeout=300_000)
    settle(tab)

    means = {row["Configuration"]: row for row in downloaded(tab, "Mean_scores")}
    # From an independent implementation.
    for label, reference in {"links": 0.584, "hac": 0.784, "No merging": 0.498}.items():
        assert float(means[label]["F"]) == pytest.approx(reference, abs=0.02)
    assert [row["Rank group"] for row in means.values()] == ["2", "1", "3"]
    latex = downloaded(tab, "Wilcoxon_tests", "LaTeX")
    assert re.search(r"hac & No merging & .* & \\textless{}0\.001 & hac", latex)
    click_point(tab, "names", "Thomas Baker")
    expect(tab.get_by_role("tab", name="Thomas Baker")).to_have_attribute("aria-selected", "true")
    expect(tab.locator(".st-key-flows .shapelayer path").first).to_be_attached()
    press(tab, re.compile("Add$"))
    expect(tab.get_by_text("Saved: No merging")).to_be_visible()


def test_the_collection_lists_its_names_and_opens_one(lab, tab, demo):
    lab.visit(tab, "collection", config="atc")
    expect(tab.get_by_text("Pages by language")).to_be_visible()
    settle(tab)
    rows = downloaded(tab, "Names")
    assert [(r["Name"], int(r["Pages"])) for r in rows] == [(s.name, len(s.pages)) for s in demo]
    # The table is a canvas, which learns where the mouse is only when it moves.
    table, second_name = tab.locator(".st-key-table-Names"), {"x": 60, "y": 88}
    table.hover(position=second_name)
    settle(tab)
    table.click(position=second_name, delay=50)
    expect(tab).not_to_have_url(re.compile("/collection"))
    settle(tab)
    assert query(tab)["name"] == demo.names[1]

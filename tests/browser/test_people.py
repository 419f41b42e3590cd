import csv

from playwright.sync_api import expect

from tests.support import App, pick, settle


def test_real_collection_shows_people_and_scores(tab, data, tmp_path):
    with App(tmp_path) as app:
        app.visit(tab, source=data / "weps1-train.zip", config="atmc")
        pick(tab, "Name", "Thomas Baker")
        expect(tab.get_by_text("pages for this name seem to belong to")).to_be_visible()
        expect(tab.locator(".dg-card h2").first).to_contain_text("Record producer")
        expect(tab.locator(".dg-tile")).to_have_count(24)
        tab.get_by_role("button", name="Show more one-page people").click()
        expect(tab.locator(".dg-tile").nth(24)).to_be_attached()
        tab.get_by_text("Against the known answer").click()
        score = tab.get_by_test_id("stMetric").filter(has_text="B-Cubed F")
        assert 0.7 < float(score.get_by_test_id("stMetricValue").inner_text()) < 1
        expect(tab.locator(".dg-wrong").first).to_contain_text("misplaced")


def test_open_a_person_read_a_source_and_take_the_report(app, tab):
    app.visit(tab, config="one-in-one")
    expect(tab.get_by_text("This is a demo with invented people")).to_be_visible()
    app.visit(tab, "reader", config="one-in-one", page="18")
    tab.locator(".dg-under a").click()
    settle(tab)

    tab.locator(".dg-card dd a", has_text="radio operator").click()
    expect(tab.locator(".dg-text mark.evidence", has_text="radio operator")).to_be_visible()
    expect(tab.locator(".dg-text mark.name").first).to_contain_text("Kestwick")
    settle(tab)
    text = tab.locator(".dg-text").inner_text()
    tab.reload()
    expect(tab.locator(".dg-text")).to_have_text(text)

    settle(tab)
    tab.locator(".dg-under a").click()
    expect(tab.get_by_role("button", name="All people")).to_be_visible()
    settle(tab)
    tab.get_by_role("button", name="Download").click()
    with tab.expect_download() as download:
        tab.get_by_role("button", name="Report to read or print").click()
    report = download.value.path().read_text(encoding="utf-8")
    assert "radio operator" in report and "Northmere" not in report


def test_topics_narrow_a_persons_pages(app, tab):
    app.visit(tab, config="all-in-one", person="p1")
    topic = tab.get_by_test_id("stButtonGroup").locator("button").last
    count = int(topic.inner_text().rpartition("(")[2].rstrip(")"))
    topic.click()
    expect(tab.locator(".dg-page")).to_have_count(count)


def test_the_reader_starts_past_a_long_menu(tab, tmp_path):
    menu = "\n".join(f"Tab {number}" for number in range(40))
    page = tmp_path / "page.csv"
    page.write_text(f'name,text\nAna Ruiz,"{menu}\nAna Ruiz is a pilot."')
    with App(tmp_path / "home") as app:
        app.visit(tab, "reader", source=page, config="one-in-one")
        expect(tab.locator(".dg-text mark.name")).to_be_in_viewport()
        tab.get_by_text("Show the text before the name").click()
        expect(tab.locator(".dg-text")).to_contain_text("Tab 12")


def test_text_from_pages_loads_nothing_and_fits_a_phone(tab, tmp_path):
    with App(tmp_path / "home") as app:
        lure = f"![x]({app.url}/lure) <img src={app.url}/lure> {'w' * 120}"
        with (tmp_path / "pages.csv").open("w", newline="") as file:
            rows = [["Ana Ruiz", lure, f"Ana Ruiz is a pilot. {lure}"]] * 2
            csv.writer(file).writerows([["name", "title", "text"], *rows])
        asked = []
        tab.on("request", lambda request: asked.append(request.url))
        tab.set_viewport_size({"width": 390, "height": 800})
        for screen in ("", "reader"):
            app.visit(tab, screen, source=tmp_path / "pages.csv", config="all-in-one")
            expect(tab.locator(".dg", has_text="<img src=").first).to_be_visible()
            main = tab.get_by_test_id("stMain")
            assert main.evaluate("main => main.scrollWidth <= main.clientWidth")
        assert not [url for url in asked if url.endswith("/lure") or app.url not in url]

from playwright.sync_api import expect

from tests.support import App, settle


def test_another_name_finds_a_page_and_is_kept(tab, tmp_path):
    table = tmp_path / "pages.csv"
    table.write_text(
        "name,text\n"
        "Sarah Whimbrell,Sarah Whimbrell is a probate solicitor in Exeter.\n"
        "Sarah Whimbrell,The Exeter probate solicitor Sarah Penwarrow was struck off.\n"
    )
    with App(tmp_path) as app:
        app.visit(tab, source=table, config="all-in-one")
        tab.get_by_role("button", name="Other names").click()
        tab.get_by_label("Other names of this person").fill("Sarah Penwarrow")
        tab.get_by_role("button", name="Look for these too").click()
        settle(tab)
        expect(tab.get_by_text("appears as Sarah Penwarrow")).to_be_visible()
        expect(tab.locator("mark.name", has_text="Sarah Penwarrow")).to_be_visible()
        tab.reload()
        expect(tab.get_by_role("button", name="Other names (1)")).to_be_visible()

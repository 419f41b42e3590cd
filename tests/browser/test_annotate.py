import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support import App, run_cli, settle


def click(tab, role, name):
    tab.get_by_role(role, name=name).first.click()
    settle(tab)


def paste(tab, text):
    tab.get_by_text("Pasted text").click()
    tab.get_by_label("Your text").fill(text)
    click(tab, "button", "Annotate")


def look_for(tab, query):
    tab.get_by_placeholder("at * University").fill(query)
    tab.keyboard.press("Enter")
    settle(tab)


def cell(tab, text):
    return tab.locator('[role="gridcell"]', has_text=text).first


def test_the_example_shows_all_three(app, tab):
    app.visit(tab, "annotate")
    tab.get_by_text("Pasted text").click()
    click(tab, "button", "Use an example")
    links = tab.get_by_role("link", name="Skelder", exact=True)
    expect(links.first).to_have_attribute("title", "Skelder Estuary")
    expect(links.last).to_have_attribute("title", "Skelder (waltz)")

    click(tab, "tab", "Legal references")
    expect(tab.get_by_role("link", name="Ley Nacional N° 24.240")).to_be_visible()
    expect(tab.locator("u", has_text="Resolución 88/2022")).to_be_visible()
    with tab.expect_download() as download:
        click(tab, "button", "Download linked text (HTML)")
    assert 'href="https://normas.example/ley/20744"' in download.value.path().read_text("utf-8")

    click(tab, "tab", "Word classes")
    expect(cell(tab, "Monday, Friday, Sunday")).to_be_attached()
    look_for(tab, "at * University")
    expect(tab.get_by_role("heading", name="3 words")).to_be_visible()


def test_own_text_stays_text_and_missing_files_are_explained(app, tab):
    requests = []
    tab.on("request", lambda request: requests.append(request.url))
    app.visit(tab, "annotate")
    paste(tab, f'<img src="{app.url}/seen"> ![x]({app.url}/seen) Ley 24.240')
    expect(tab.get_by_text("disambig annotate build DUMP")).to_be_visible()
    click(tab, "tab", "Legal references")
    expect(tab.get_by_text("disambig annotate catalogue FILE")).to_be_visible()
    expect(tab.locator("p", has=tab.locator("u"))).to_contain_text("<img src=")
    tab.get_by_text("Options", exact=True).click()
    tab.get_by_text("Add what the trained model").click()
    expect(tab.get_by_text("disambig annotate train SOURCE")).to_be_visible()
    assert f"{app.url}/seen" not in requests


def test_pasted_text_and_a_catalogue_stay_until_they_are_removed(app, tab, tmp_path):
    catalogue = tmp_path / "my laws.csv"
    catalogue.write_text("title,url\nLey 12.345,https://laws.example/12345\n")
    app.visit(tab, "annotate")
    paste(tab, "Según la Ley 12.345")
    for source in ("Pages of", "Pasted text"):
        tab.get_by_text(source).first.click()
        settle(tab)
    expect(tab.get_by_label("Your text")).to_have_value("Según la Ley 12.345")

    click(tab, "tab", "Legal references")
    tab.get_by_text("Options", exact=True).click()
    tab.locator("[data-testid=stMain] input[type=file]").set_input_files(catalogue)
    law = tab.get_by_role("link", name="Ley 12.345", exact=True)
    expect(law).to_be_visible()
    click(tab, "tab", "Word classes")
    click(tab, "tab", "Legal references")
    expect(tab.get_by_text("Using your catalogue, my laws.csv")).to_be_visible()
    expect(law).to_be_visible()
    click(tab, "button", "Remove the catalogue")
    expect(law).to_have_count(0)
    click(tab, "button", "Clear")
    expect(tab.get_by_label("Your text")).to_have_value("")


def test_the_reader_and_a_profile_annotate_only_when_asked(app, tab):
    app.visit(tab, "reader", name="Inés Valcárdena", page="3")
    expect(tab.get_by_text("Legal references")).to_have_count(0)
    tab.get_by_text("Entities, laws and word classes on this page").click()
    expect(tab.get_by_role("link", name="decreto 1798/94")).to_be_visible()

    app.visit(tab, name="Inés Valcárdena", person="p1")
    tab.get_by_text("on this person's pages").click()
    expect(tab.get_by_role("link", name="ley 24240")).to_be_visible()


@pytest.fixture(scope="module")
def equipped(data, tmp_path_factory):
    home = tmp_path_factory.mktemp("equipped")
    dump = data / "companions" / "enwiki-sample.xml.bz2"
    run_cli("annotate", "build", dump, "--out", home / "annotate" / "knowledge.sqlite", check=True)
    with App(home) as running:
        yield running


def test_real_data(equipped, data, tab):
    equipped.visit(tab, "annotate", source=data / "weps1-train.zip", name="Gregory Crane")
    expect(tab.get_by_role("link", name="Ancient Greek").first).to_have_attribute(
        "href", re.compile("^https://en.wikipedia.org/wiki/Ancient_Gree")
    )
    click(tab, "tab", "Word classes")
    look_for(tab, "Latin")
    expect(cell(tab, "Greek")).to_be_attached()
    look_for(tab, "at * University")
    expect(cell(tab, "Tufts")).to_be_attached()

    with zipfile.ZipFile(data / "companions" / "laws.zip") as laws:
        paste(tab, laws.read("LNS0005133.md").decode())
    click(tab, "tab", "Legal references")
    tab.get_by_text("Options", exact=True).click()
    tab.locator("[data-testid=stMain] input[type=file]").set_input_files(
        data / "companions" / "laws-catalogue.csv.gz"
    )
    expect(tab.get_by_role("link", name="Ley 25.673", exact=True)).to_have_attribute(
        "href", re.compile("^https://www.saij.gob.ar/")
    )

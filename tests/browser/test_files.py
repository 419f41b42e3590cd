"""Uploads: what was left out is shown, and a guessed encoding is asked about."""

import pytest
from playwright.sync_api import expect

from disambig.workspace.store import DEMO, Workspace
from tests.files.builders import BIO, NAME, PNG, workbook
from tests.support import open_screen
from tests.web.add_screen import arrives_at, fenced_app, press, upload


@pytest.fixture(scope="module")
def own_home(tmp_path_factory):
    return tmp_path_factory.mktemp("files")


@pytest.fixture(scope="module")
def app(own_home):
    with fenced_app(own_home) as running:
        yield running


def read(app, tab, files):
    app.visit(tab, "add")
    upload(tab, files)
    press(tab, "Read the files")


def test_what_was_left_out_is_shown_and_a_name_may_have_no_pages(app, tab):
    sheets = {
        "People": [["Name", "Text"], ["Odo Farrowby"], [NAME, BIO], ["Total: 2"]],
        "Costs": [["Month", "Euros"], ["May", 3]],
    }
    read(app, tab, {"alumni.xlsx": workbook(sheets)})
    expect(tab.get_by_text("Used 1 file, 1 of 2 sheets and 2 of 3 rows.")).to_be_visible()
    expect(tab.get_by_text("alumni.xlsx, sheet People, row 4").first).to_be_visible()
    expect(tab.get_by_text("No pages or links are given for Odo Farrowby.")).to_be_visible()
    for screen in ("People", "Review"):
        open_screen(tab, screen)


def test_a_guessed_encoding_is_chosen_by_its_sample(app, tab, own_home):
    read(app, tab, {"prizes.csv": "name,text\nTom Price,Tom Price won £500\n".encode("cp1252")})
    expect(tab.get_by_text("Tom Price won Ł500 (Central European)")).to_be_visible()
    tab.get_by_text("Tom Price won £500 (Western European)").click()
    press(tab, "Continue")
    arrives_at(tab, "Tom Price")
    workspace = Workspace(own_home)
    saved = [workspace.open(source) for key, source in workspace.sources().items() if key != DEMO]
    [search] = [search for one in saved for search in one if search.name == "Tom Price"]
    assert search.pages[0].text == "Tom Price won £500"


def test_an_unreadable_upload_is_listed_by_its_name(app, tab):
    read(app, tab, {"cv.txt": BIO, "scan 2.pdf": PNG})
    tab.get_by_label("Whose pages are these?").fill(NAME)
    press(tab, "Continue")
    arrives_at(tab, f"{NAME}: 1 of 2 pages read")
    expect(tab.get_by_text("scan 2.pdf").first).to_be_visible()

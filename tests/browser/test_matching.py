"""Looking for known people, one at a time and as a list."""

import io

import openpyxl
from playwright.sync_api import expect

from tests.matching.namesakes import NAME, OTHER_VET, OTHERS, VET
from tests.support import App, settle
from tests.web.add_screen import fenced_app, upload
from tests.web.sites import Site, html, reply


def press(tab, name, within=None):
    (within or tab).get_by_role("button", name=name).first.click()
    settle(tab)


def show_pages(tab, verdict):
    tab.get_by_test_id("stButtonGroup").get_by_text(f"{verdict} (").click()
    settle(tab)


def workbook(*rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    return data.getvalue()


def test_a_workbook_of_people_goes_from_upload_to_one_downloaded_file(tab, tmp_path):
    texts = {
        NAME: [*VET, *OTHER_VET],
        "Ivo Brandsma": [text.replace(NAME, "Ivo Brandsma") for text in OTHERS[:2]],
        "Pia Oddvik": [text.replace(NAME, "Pia Oddvik") for text in OTHERS[:2]],
    }
    clients = [
        ["C1", NAME, "veterinarian", "Brackenfold Animal Clinic", "Exeter", 1968, "Eva"],
        ["C2", "Ivo Brandsma", "baker", "Korenhuis Bakery", "Utrecht", 1975, "Eva"],
        ["C3", "Pia Oddvik", "violinist", None, None, None, "Tom"],
    ]
    paths = {name: [f"/{name[0]}{n}" for n in range(len(own))] for name, own in texts.items()}
    routes = {
        path: reply(html(f"Page {path}", text))
        for name in texts
        for path, text in zip(paths[name], texts[name], strict=True)
    }
    with Site(routes) as site, fenced_app(tmp_path) as app:
        header = ["Client reference", "Name", "Job", "Employer", "Town", "Born", "Handler", "Links"]
        rows = [[*row, "\n".join(site.url + path for path in paths[row[1]])] for row in clients]
        app.visit(tab, "add")
        upload(tab, {"clients.xlsx": workbook(header, *rows)})
        press(tab, "Read the files")
        press(tab, "See all names")
        expect(tab.get_by_text("1 of your 3 people found.")).to_be_visible()

        while not tab.get_by_role("heading", name="Pia Oddvik").count():
            press(tab, "Next to check")
        press(tab, "Note…")
        dialog = tab.get_by_role("dialog")
        dialog.get_by_label("Your note").fill("She told us so")
        dialog.get_by_label("Your name").fill("Tom")
        press(tab, "My person", dialog)
        expect(tab.get_by_text("1 of 2 pages is about your person")).to_be_visible()
        press(tab, "Back to all names")
        expect(tab.get_by_text("2 of your 3 people found.")).to_be_visible()

        press(tab, "Download all")
        with tab.expect_download() as download:
            tab.get_by_role("button", name="Excel workbook").click()
        book = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes()))

    subjects, verdicts = (
        [dict(zip(next(sheet.values), row, strict=True)) for row in list(sheet.values)[1:]]
        for sheet in (book["Subjects"], book["Verdicts"])
    )
    assert [(row["Ref"], row["Result"], row["Handler"]) for row in subjects] == [
        *(("C1", "Found", "Eva"), ("C2", "None found", "Eva"), ("C3", "Found", "Tom"))
    ]
    matches = {row["Title"]: row for row in verdicts if row["Verdict"] == "match"}
    # The vet's third page is hers too, but has neither her trade nor her employer.
    assert matches.keys() - {"Page /N2"} == {"Page /N0", "Page /N1", "Page /P0"}
    assert matches["Page /P0"]["Checked"].startswith("Confirmed by Tom on 20")
    assert matches["Page /P0"]["Note"] == "She told us so"
    assert all(len(row["SHA-256"]) == 64 and row["Fetched"] for row in verdicts)


def test_a_described_person_and_the_answers_outlast_a_restart(tab, tmp_path):
    for number, text in enumerate([*VET, *OTHER_VET], 1):
        with (source := tmp_path / "pages.csv").open("a") as file:
            file.write(("name,text\n" if number == 1 else "") + f'{NAME},"{text}"\n')
    with App(tmp_path / "home") as app:
        app.visit(tab, "match", source=source)
        press(tab, "Find their pages")
        expect(tab.get_by_text("Say at least one thing")).to_be_visible()
        tab.get_by_role("textbox", name="Employers").fill("Saltgrass Pet Hospital")
        press(tab, "Find their pages")
        expect(tab.get_by_text("2 of 5 pages are about your person")).to_be_visible()
        show_pages(tab, "Match")
        press(tab, "Someone else")
        press(tab, "Undo")
        expect(tab.get_by_text("2 of 5 pages are about your person")).to_be_visible()
        press(tab, "Redo")
        app.stop()
        app.start().visit(tab, "match", source=source)
        show_pages(tab, "Different")
        expect(tab.get_by_text("Rejected on 20")).to_be_visible()


def test_a_few_words_on_the_people_screen_find_someone_and_store_nothing(app, tab):
    app.visit(tab)
    tab.get_by_role("textbox", name="Find my person").fill("saxophonist, Lantern Street Quartet")
    tab.keyboard.press("Enter")
    expect(tab.get_by_text("pages are about your person")).to_be_visible()
    settle(tab)
    show_pages(tab, "Match")
    expect(tab.locator(".dg-why").first).to_contain_text("Lantern Street Quartet")
    app.visit(tab, "match")
    expect(tab.get_by_text("(an invented example)")).to_be_visible()
    expect(tab.get_by_text("You are looking for several")).to_have_count(0)


def test_a_table_of_people_is_added_to_a_list_of_names(tab, tmp_path):
    rows = "".join(f'{NAME},"{text}"\n' for text in [*VET, *OTHER_VET])
    (source := tmp_path / "pages.csv").write_text(f"name,text\n{rows}Bo Lind,Bo Lind sings.\n")
    people = f"name;employer\n{NAME};Saltgrass Pet Hospital\nCy Dunn;Acme\n".encode()
    with App(tmp_path / "home") as app:
        app.visit(tab, "names", source=source)
        expect(tab.get_by_text("2 names, sorted into people.")).to_be_visible()
        tab.get_by_text("Looking for particular people?").click()
        file = {"name": "people.csv", "mimeType": "", "buffer": people}
        tab.locator("input[type=file]").set_input_files(file)
        settle(tab)
        press(tab, "Look for these people")
        expect(tab.get_by_text("no pages were added for the name: Cy Dunn")).to_be_visible()
        expect(tab.get_by_text("Your person was found.")).to_be_visible()
        press(tab, "Download all")
        with tab.expect_download() as download:
            tab.get_by_role("button", name="Report to read or print").click()
        report = download.value.path().read_text(encoding="utf-8")
    assert "2 of 5 pages are about your person" in report and "Bo Lind sings" in report


def test_names_that_await_a_model_go_on_without_it_if_it_cannot_be_had(app, tab):
    # The tests have only the English model, and two of the demo's names are not English.
    app.visit(tab, "names")
    expect(tab.get_by_text("2 of your 3 people found.")).to_be_visible(timeout=180_000)
    settle(tab)
    press(tab, "Download all")
    with tab.expect_download() as download:
        tab.get_by_role("button", name="Report to read or print").click()
    report = download.value.path().read_text(encoding="utf-8")
    assert report.count("The multilingual model was not used") == 2

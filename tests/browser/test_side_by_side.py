"""Compare, for one name: the aligned columns, and columns that outlast a bookmark."""

import json
import re
import zipfile
from importlib.resources import files
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

import disambig
from disambig.export.weps import as_weps
from tests.browser.laboratory import click_point, downloaded, marked, press, query, traces
from tests.support import App, pick, settle

THREE = ["atmc", "hac", "links"]
PLACES = "plot => plot._fullData.map(trace => [[...trace.x], [...trace.y]])"


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    with App(tmp_path_factory.mktemp("columns")) as running:
        yield running


def compare(app, tab, columns, **more):
    tab.goto(f"{app.url}/compare?{urlencode({'config': 'atc', 'with': columns, **more}, True)}")
    settle(tab)


def cell(tab, row, number):
    return tab.locator(f".st-key-{row}-cell-{number}")


def headings(tab):
    cells = tab.locator("[class*=st-key-people-cell-]").all()
    return [one.locator("strong").first.inner_text() for one in cells]


def upload(tab, file):
    press(tab, "Another system")
    tab.locator("input[type=file]").set_input_files(file)


def test_columns_are_aligned_and_their_maps_share_one_layout(app, tab, demo):
    compare(app, tab, THREE)
    assert headings(tab) == [*THREE, "Known answer"]
    for number, config in enumerate(THREE, 1):
        (scores,) = disambig.evaluate(demo.only(demo.names[:1]), config).means().values()
        expect(cell(tab, "people", number)).to_contain_text(f"F {scores.bcubed_f:.2f}")
        rows = ("people", "why", "maps", "decisions")
        assert len({cell(tab, row, number).bounding_box()["x"] for row in rows}) == 1
        assert traces(tab, f"decisions-{number}")[1]
    assert len({cell(tab, "maps", number).bounding_box()["y"] for number in range(1, 5)}) == 1
    maps = [traces(tab, f"map-{number}")[0] for number in range(1, 5)]
    assert all(plot.evaluate(PLACES) == maps[0].evaluate(PLACES) for plot in maps)
    colours = {str(plot.evaluate("plot => plot._fullData[0].marker.color")) for plot in maps}
    assert len(colours) == 4


def test_it_opens_with_a_pair_on_which_the_columns_differ(app, tab, demo):
    compare(app, tab, THREE)
    results = [disambig.disambiguate(demo.searches[0], config) for config in THREE]
    opening = tab.locator(".st-key-contrast")
    expect(opening).to_contain_text(f"atmc finds {len(results[0].people)} people")
    pair = set(re.findall(r"#(\w+) ", opening.inner_text()))
    together = [any(pair <= cluster for cluster in result.clusters) for result in results]
    assert len(pair) == 2 and set(together) == {True, False}
    for number, joined in enumerate(together, 1):
        assert cell(tab, "why", number).get_by_text("One person").count() == joined


def test_a_page_or_a_pair_is_followed_in_every_column(app, tab, demo):
    compare(app, tab, THREE)
    ids = [page.id for page in demo.searches[0].pages]
    click_point(tab, "map-2", "page:0")
    assert (query(tab)["first"], query(tab).get("second")) == (ids[0], None)
    for number in range(1, 5):
        assert marked(tab, f"map-{number}") == ["page:0"]
        expect(cell(tab, "why", number)).to_contain_text(re.compile(rf"#{ids[0]} .*\d+ pages"))
    expect(cell(tab, "why", 1)).to_contain_text("This merge first gave it company.")

    merges = next(t["data"] for t in traces(tab, "decisions-2")[1] if t["name"] == "Merged")
    click_point(tab, "decisions-2", merges[0])
    (row,) = marked(tab, "decisions-2")
    decision = disambig.disambiguate(demo.searches[0], "hac").stages[0].decision(row)
    pair = decision.left[0], decision.right[0]
    assert (query(tab)["first"], query(tab)["second"]) == (ids[pair[0]], ids[pair[1]])
    expect(cell(tab, "why", 2)).to_contain_text(f"Similarity {decision.score:.3f}")
    for number in range(1, 5):
        assert set(marked(tab, f"map-{number}")) == {f"page:{page}" for page in pair}
    cell(tab, "why", 2).get_by_role("button", name="Open in Decisions").click()
    expect(tab.get_by_role("heading", name="Why together?")).to_be_visible()
    settle(tab)
    assert (query(tab)["config"], query(tab)["first"]) == ("hac", ids[pair[0]])
    tab.go_back()
    settle(tab)
    assert headings(tab) == [*THREE, "Known answer"]
    app.visit(tab, "decisions")
    expect(tab.get_by_role("combobox", name="Algorithm")).to_have_value("evidence")


def test_a_bookmark_whose_name_is_gone_keeps_its_columns(app, tab):
    compare(app, tab, THREE, name="Nobody Here")
    expect(tab.get_by_text('has no name "Nobody Here"')).to_be_visible()
    assert headings(tab) == [*THREE, "Known answer"]
    assert parse_qs(urlsplit(tab.url).query)["with"] == THREE


def test_the_flow_diagram_keeps_a_column_that_is_edited_and_its_labels_are_clear(app, tab):
    compare(app, tab, THREE)
    pick(tab, "From", "links")
    press(tab, "links")
    tab.get_by_label("Call it").fill("Mine")
    tab.keyboard.press("Enter")
    settle(tab)
    tab.keyboard.press("Escape")
    expect(tab.get_by_role("combobox", name="From")).to_have_value("Mine")
    press(tab, "atmc")
    press(tab, "Remove")
    assert headings(tab) == ["hac", "Mine", "Known answer"]
    expect(tab.get_by_role("combobox", name="From")).to_have_value("Mine")

    flows = tab.locator(".st-key-flows")
    bands = flows.locator(".layer-above .shapelayer").bounding_box()
    labels = [one.bounding_box() for one in flows.locator(".ytick, .y2tick").all()]
    left, right = bands["x"], bands["x"] + bands["width"]
    assert len(labels) > 8
    assert all(box["x"] + box["width"] <= left or box["x"] >= right for box in labels)


def test_another_system_is_a_column_that_outlasts_a_restart(own, tab, demo, tmp_path):
    answers = tmp_path / "rival.zip"
    with zipfile.ZipFile(answers, "w") as archive:
        for search in demo:
            archive.writestr(f"{search.name}.xml", as_weps(disambig.disambiguate(search, "hac")))
    compare(own, tab, ["atmc", "hac"])
    upload(tab, answers)
    expect(cell(tab, "people", 3)).to_contain_text("rival")
    settle(tab)
    bookmark = tab.url
    own.stop()
    own.start()
    tab.goto(bookmark)
    settle(tab)
    assert headings(tab) == ["atmc", "hac", "rival", "Known answer"]
    press(tab, "Whole collection", "tab")
    expect(tab.locator(".st-key-means").get_by_text("rival")).to_be_visible()
    settle(tab)
    means = {row["Configuration"]: row["F"] for row in downloaded(tab, "Mean_scores")}
    assert means["rival"] == means["hac"] != means["atmc"]
    press(tab, "threshold", "tab")
    expect(tab.get_by_text("Mean F with each name's own best")).to_be_visible()

    press(tab, "rival")
    press(tab, "Remove")
    tab.goto(bookmark)
    settle(tab)
    expect(cell(tab, "people", 3)).to_contain_text("could not be restored")


def test_answers_whose_page_ids_match_nothing_are_refused(own, tab, tmp_path):
    answer = tmp_path / "Adrian_Kestwick.xml"
    answer.write_text(
        '<clustering><entity><doc rank="901"/><doc rank="902"/></entity></clustering>'
    )
    compare(own, tab, ["atmc", "hac"])
    upload(tab, answer)
    expect(tab.get_by_text("None of the page ids in these answers matches a page")).to_be_visible()
    assert headings(tab) == ["atmc", "hac", "Known answer"]

    answer.write_text(answer.read_text().replace("90", ""))
    compare(own, tab, ["atmc", "hac"])
    upload(tab, answer)
    expect(cell(tab, "people", 3)).to_contain_text("Other system")
    settle(tab)
    press(tab, "Other system")
    expect(tab.get_by_text("Answers for 1 of 3 names.")).to_be_visible()


def test_own_weights_outlast_a_reload_but_no_link_names_a_file(own, app, tab, tmp_path):
    weights = tmp_path / "never joins.json"
    fitted = files("disambig.algorithms.evidence") / "weights.json"
    weights.write_text(json.dumps(json.loads(fitted.read_text("utf-8")) | {"cut": 0.999}))
    compare(own, tab, ["evidence-lexical", "Mine: evidence-lexical"])
    press(tab, "Mine")
    tab.get_by_label("Weights file", exact=True).fill(str(weights))
    tab.keyboard.press("Enter")
    settle(tab)

    def scores():
        return [re.search(r"F \d\.\d+", cell(tab, "people", n).inner_text())[0] for n in (1, 2)]

    built_in, mine = scores()
    assert built_in != mine and "joins" not in tab.url
    tab.reload()
    settle(tab)
    assert scores() == [built_in, mine]

    in_another_workspace = tab.url.replace(own.url, app.url)
    naming_a_file = ["hac", f"Mine: evidence-lexical weights={weights}"]
    naming_a_server = ["hac", f"Mine: atc languages=translate-pages translation_server={app.url}"]
    for address in (
        in_another_workspace,
        f"{own.url}/compare?{urlencode({'with': naming_a_file}, True)}",
        f"{own.url}/compare?{urlencode({'with': naming_a_server}, True)}",
    ):
        tab.goto(address)
        settle(tab)
        expect(cell(tab, "people", 2)).to_contain_text(re.compile("Mine.*could not be restored"))
        expect(cell(tab, "people", 2)).not_to_contain_text("Precision")

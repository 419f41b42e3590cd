"""Every screen on searches that lack something, and with links that make no sense."""

import json

import pytest
from streamlit.testing.v1 import AppTest

from disambig import paths
from disambig.ui import library

VIEWS = [
    ("decisions", "comparisons"),
    ("decisions", "steps"),
    ("links", ""),
    ("compare", "name"),
    ("compare", "collection"),
    ("compare", "thresholds"),
    ("collection", ""),
]
SINGER = "Ana Ruiz sings with the Royal Scottish National Opera"
BAKER = "Ana Ruiz bakes bread at Wattle Lane Bakery Hobart"
SEARCHES = {
    "one page": [{"text": SINGER, "person": "a"}],
    "no gold": [{"text": text} for text in (SINGER, SINGER, BAKER, BAKER)],
    "nothing to read": [{"url": f"https://{site}.example", "person": "a"} for site in "abc"],
    "overlapping and partial gold": [
        {"text": SINGER, "person": "a"},
        {"text": f"{SINGER}. {BAKER}", "person": "a|b"},
        {"text": BAKER, "person": "b"},
        {"text": BAKER, "person": ""},
    ],
}


@pytest.fixture
def visit(home, tmp_path, monkeypatch):
    monkeypatch.setattr(library, "is_shared", lambda: False)

    def open_screen(screen, rows, **query):
        table = tmp_path / "search.jsonl"
        if not table.exists():
            table.write_text("\n".join(json.dumps({"name": "Ana Ruiz", **row}) for row in rows))
        app = AppTest.from_file(paths.app_root() / f"pages/{screen}.py", default_timeout=120)
        app.query_params.update({"source": str(table), "with": ["atc", "links"], **query})
        app.run()
        if "run" in app.session_state:
            assert app.session_state["run"].finished(120)
            app.run()
        assert not app.exception and not app.error and not app.warning
        assert app.session_state["chosen.source"] != "demo"
        return app

    return open_screen


def words(app):
    return " ".join(one.value for one in (*app.subheader, *app.markdown, *app.caption, *app.info))


@pytest.mark.parametrize("kind", SEARCHES)
def test_every_view_draws(visit, kind):
    for screen, tab in VIEWS:
        assert words(visit(screen, SEARCHES[kind], config="atc", tab=tab))


def test_an_algorithm_without_stages(visit):
    rows = SEARCHES["no gold"]
    assert "records no comparisons" in words(visit("decisions", rows, config="all-in-one"))
    assert visit("decisions", rows, config="all-in-one", tab="steps").metric[0].value == "1"


def test_without_gold_compare_shows_the_disagreement(visit):
    rows = SEARCHES["no gold"]
    assert "They disagree on 4 pages" in words(visit("compare", rows, config="atc"))
    (table,) = visit("compare", rows, config="atc", tab="collection").dataframe
    assert table.value["Agreement"].tolist() == [pytest.approx(2 / 3)]


def test_nonsense_in_the_link_falls_back_to_the_usual_view(visit):
    keys = ("first", "second", "phase", "truth", "hide", "tab", "node", "colour", "from", "to")
    nonsense = dict.fromkeys(keys, "?") | {"point": "phrases:" + "9" * 5000}
    rows = SEARCHES["overlapping and partial gold"]
    assert "Why together?" in words(visit("decisions", rows, config="atc", **nonsense))
    assert "grey disc" in words(visit("links", rows, config="atc", **nonsense))
    assert "Where the pages go" in words(visit("compare", rows, config="atc", **nonsense))


def correct():
    from disambig.corrections.records import different
    from disambig.ui import state

    state.view().history.add([different("1", "2")])


def test_corrections_are_explained_but_never_scored(visit, tmp_path):
    rows = [{"text": SINGER, "person": "a"}] * 2 + [{"text": BAKER, "person": "b"}] * 2
    visit("links", rows, config="atc")
    correcting = AppTest.from_function(correct, default_timeout=120)
    correcting.query_params.update(source=str(tmp_path / "search.jsonl"), config="atc")
    assert not correcting.run().exception
    pair = {"first": "1", "second": "2", "phase": "corrections"}
    assert "you said that they are different" in words(
        visit("decisions", rows, config="atc", **pair)
    )
    steps = visit("decisions", rows, config="atc", tab="steps")
    assert [(one.label, one.value) for one in steps.metric] == [("Groups", "3")]
    assert "**F 1.00**" in words(visit("compare", rows, config="atc"))
    assert "grey disc" in words(visit("links", rows, config="atc"))

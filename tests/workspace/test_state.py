"""What screens build on, run in Streamlit without a browser."""

import gc
import io
import re
import time
from functools import partial

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from disambig import Page, configure, pipeline
from disambig.config import outside
from disambig.corrections.records import same
from disambig.export.highlight import highlight
from disambig.features.corpus import Corpus
from disambig.limits import MB
from disambig.records import Collection
from disambig.ui import choices, library, models, state
from disambig.ui.server import is_forwarded
from disambig.workspace.archive import pack
from disambig.workspace.history import Work
from tests.support import search_of
from tests.web.sites import Site

TABLE = "name,url,text\n" + "".join(
    f"Ana Ruiz,https://{site}.example,Ana Ruiz keeps {site}s\n" for site in ("bee", "goat", "hen")
)


@pytest.fixture(autouse=True)
def _fresh(home, monkeypatch):
    monkeypatch.setattr(library, "is_shared", lambda: False)
    st.cache_resource.clear()


class Visit:
    def __init__(self, **query):
        def script():
            import streamlit as st

            st.session_state["chosen.result"] = st.session_state["chosen.work"]()

        self.app = AppTest.from_function(script, default_timeout=120)
        self.app.query_params.update({"config": "one-in-one"} | query)

    def __call__(self, work):
        self.app.session_state["chosen.work"] = work
        assert not self.app.run().exception
        return self.app.session_state["chosen.result"]


def sizes(view):
    return [len(person.pages) for person in view.clustering.people]


def test_a_correction_does_not_run_the_algorithm_again_nor_touch_its_own_answer(monkeypatch):
    visit = Visit()
    before = visit(state.view)
    monkeypatch.setattr(state, "group_pages", None)
    before.history.add([same("1", "2")])
    assert visit(lambda: sizes(state.view())[0]) == 2
    assert visit(lambda: sizes(state.view().uncorrected)) == sizes(before)


def test_adding_to_a_file_copies_its_search_with_corrections_and_ids(tmp_path):
    (file := tmp_path / "people.csv").write_text(TABLE)
    visit = Visit(source=str(file))
    visit(state.view).history.add([same("2", "3")])
    before = visit(state.view).clustering.people
    assert visit(lambda: state.add_pages([Page("1", text="Ana Ruiz sails")])) == 1
    assert visit(state.is_saved) and file.read_text() == TABLE
    assert visit(state.view).clustering.people[:2] == before
    assert [person.id for person in before] == ["p2", "p1"]


def test_looking_at_a_search_writes_nothing(home):
    Visit()(state.source)  # makes the database
    before = (home / "workspace.sqlite3").read_bytes()
    for name in ("Adrian Kestwick", "Sanne van Drielhoven"):
        Visit(name=name)(lambda: state.view().uncorrected)
    assert (home / "workspace.sqlite3").read_bytes() == before


def test_a_search_reopens_with_its_own_settings_unless_a_link_names_others():
    cautious, visit = configure("evidence-lexical", caution=0.9), Visit(config="")
    visit(lambda: state.save(Collection("Mine", (search_of("Ana Ruiz paints"),))))
    visit(lambda: state.set_config(cautious))
    mine = visit(state.source).id
    assert Visit(source=mine, config="")(state.config) == cautious
    assert Visit(source=mine, config="hac")(state.config) == configure("hac")

    later = Visit(config="")
    assert later(state.config) == configure()
    for source, settings in ((mine, cautious), (state.DEMO, configure())):
        later(partial(state.choose, source=source, name=""))
        assert later(state.config) == settings


def test_an_imported_search_brings_its_settings():
    cautious, visit = configure("evidence-lexical", caution=0.9), Visit()
    visit(state.config)
    file = pack(search_of("Ana Ruiz paints"), None, Work(settings=cautious))
    visit(lambda: state.import_search("ana.disambig", file))
    assert visit(state.config) == cautious


def test_a_file_that_needs_an_answer_gets_no_advice_about_options(tmp_path):
    (file := tmp_path / "pages.csv").write_text("url,text\nhttps://a.example,Some text\n")
    visit = Visit(source=str(file))
    visit(state.source)
    (warning,) = visit(choices.warnings)
    assert "whose pages" in warning and "--" not in warning


@pytest.mark.parametrize(
    ("headers", "forwarded"),
    [
        ({"Host": "localhost:8501", "Origin": "http://localhost:8501"}, False),
        ({"Host": "127.0.0.1:8501", "Origin": "http://127.0.0.1:8080"}, True),
        *(({name: "x"}, True) for name in ("Forwarded", "X-Forwarded-Proto", "x-real-ip", "Via")),
    ],
)
def test_a_proxy_is_known_by_its_headers(headers, forwarded):
    assert is_forwarded(headers) == forwarded


def test_a_link_fetches_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("DISAMBIG_ALLOW_PRIVATE_URLS", "1")
    with Site() as site:
        (file := tmp_path / "links.csv").write_text(f"name,url\nAna Ruiz,{site.url}/page\n")
        assert list(Visit(source=str(file))(state.view).clustering.set_aside) == ["1"]
    assert not site.hits


def test_a_link_names_no_file_or_server_and_starts_no_download(monkeypatch):
    monkeypatch.setattr(outside, "is_on_disk", lambda kind: False)
    visit = Visit(config="evidence weights=my own/file.json encoder=multilingual caution=0.9")
    assert visit(state.config) == configure("evidence", caution=0.9)
    assert "cannot set weights or encoder" in visit(choices.warnings)[0]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("0123456789abcdef", "not in this workspace"),
        ("~nobody-at-all/x\0", "does not exist"),
        ("x/" * 5000, "does not exist"),
        ("//host.example/share/pages", "network path"),
        (r"\\host.example\share", "network path"),
    ],
    ids=["deleted", "impossible", "too long", "network", "windows network"],
)
def test_a_source_that_cannot_be_opened_gives_the_demo_and_the_reason(source, cause):
    visit = Visit(source=source)
    assert visit(state.source).id == state.DEMO
    (warning,) = visit(choices.warnings)
    assert cause in warning


def test_deleting_leaves_no_trace_on_disk_or_in_memory(home):
    def upload():
        file = io.BytesIO(TABLE.replace("Ana Ruiz", "Quentin Zebrafish").encode())
        file.name = "../../people.csv"
        with state.uploaded([file]) as folder:
            assert [one.name for one in folder.iterdir()] == ["people.csv"]
            state.save(library.load(folder))
        highlight("", "", ["Zebrafish breeder"])
        return state.view().corpus.name

    def traces():
        gc.collect()
        read = [one for one in gc.get_objects() if type(one) is Corpus and "Zebra" in one.name]
        files = [f for f in home.rglob("*") if f.is_file() and b"Zebrafish" in f.read_bytes()]
        patterns = (one.pattern for one in gc.get_objects() if type(one) is re.Pattern)
        phrases = [one for one in patterns if "breeder" in str(one)]
        return len(read), len(files), len(phrases)

    visit = Visit()
    assert visit(upload) == "Quentin Zebrafish" and all(traces())
    visit(lambda: library.delete(state.source()))
    assert traces() == (0, 0, 0)


def test_visitors_to_a_shared_app_share_nothing(home, monkeypatch):
    monkeypatch.setattr(library, "is_shared", lambda: True)
    one = Visit()
    one(state.view).history.add([same("1", "2")])
    assert (sizes(one(state.view))[0], sizes(Visit()(state.view))[0]) == (2, 1)
    one(lambda: state.save(Collection("Mine", (search_of("Ana Ruiz paints"),))))
    assert Visit(source=one(state.source).id)(state.source).id == state.DEMO
    assert not (home / "workspace.sqlite3").exists()


def test_the_first_download_shows_its_progress(monkeypatch):
    def download(kind, progress):
        progress(5 * MB, 20 * MB)
        deadline = time.monotonic() + 30
        while not any("5 of 20" in words for _, words in drawn) and time.monotonic() < deadline:
            time.sleep(0.02)
        return ""

    drawn = []
    monkeypatch.setattr(pipeline, "is_on_disk", lambda kind: False)
    monkeypatch.setattr(pipeline, "ensure_encoder", download)
    monkeypatch.setattr(type(st.container()), "progress", lambda _, *shown: drawn.append(shown))
    Visit()(lambda: models.prepare(configure("evidence")))
    assert drawn[-1][0] == 0.25 and "5 of 20 MB" in drawn[-1][1]

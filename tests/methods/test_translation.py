"""Against a stand-in that speaks LibreTranslate's API and translates from a word list."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from disambig.errors import InputError
from disambig.evaluation.thesis.catalogue import thesis_tables
from disambig.evaluation.thesis.measures import take_all
from disambig.features.libretranslate import Translator
from disambig.records import Gold
from tests.methods.made_up import NAME, Sheet, clusters, corpus_of, grouping

WORDS = {"cirujana": "surgeon", "corazón": "heart", "trasplantes": "transplants", "barco": "ship"}
PAGES = [
    Sheet("surgeons. hearts. transplant"),
    Sheet("surgeons. hearts. transplant. guitar"),
    Sheet("cirujana. corazón. trasplantes", language="es"),
    Sheet("cirujana. corazón. trasplantes. secreto", language="es"),
    Sheet("guitar. drums. piano"),
    Sheet("drums. piano"),
]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        codes = ["en", "es", "zh-Hans", "zh-Hant"]
        self.reply(200, [{"code": code, "name": code, "targets": codes} for code in codes])

    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append(asked)
        if self.server.replies:
            return self.reply(*self.server.replies.pop(0))
        texts = [re.sub(r"\w+", lambda word: WORDS.get(word[0], word[0]), q) for q in asked["q"]]
        return self.reply(200, {"translatedText": texts})

    def reply(self, status, body):
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(home):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.replies = [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def sent(server):
    return [text for asked in server.asked for text in asked["q"]]


@pytest.mark.parametrize("preset", ["hac", "atc"])
def test_translating_pages_joins_them_across_languages(server, preset):
    settings = {"threshold": 0.5} if preset == "hac" else {"ngram": 1, "capitalised": False}
    assert not any({0, 2} <= set(cluster) for cluster in clusters(PAGES, preset, **settings))
    settings |= {"languages": "translate-pages", "translation_server": server.url}
    for _ in range(2):
        assert clusters(PAGES, preset, **settings) == [(0, 1, 2, 3), (4, 5)]
    assert sent(server) == [PAGES[2].text, PAGES[3].text], "only foreign pages, and only once"
    assert {(asked["source"], asked["target"]) for asked in server.asked} == {("es", "en")}


def test_translating_centroids_sends_only_shared_foreign_words(server):
    pages = [PAGES[0], PAGES[2], PAGES[3], *PAGES[4:], PAGES[0]]
    assert not any({0, 1} <= set(cluster) for cluster in clusters(pages, "atc"))
    found = grouping(pages, "atc", languages="translate-centroids", translation_server=server.url)
    assert any({0, 1} <= set(cluster) for cluster in found.clusters)
    assert sorted(sent(server)) == ["cirujana", "corazón", "trasplantes"]
    assert {e.text for e in found.stages[-1].decision(0).evidence} == {
        "surgeons",
        "hearts",
        "transplant",
    }


def test_a_language_that_the_server_lacks_is_left_and_reported(server):
    pages = [*PAGES, Sheet("hartchirurg", language="nl")]
    found = grouping(pages, "hac", languages="translate-pages", translation_server=server.url)
    assert found.notes == (
        'The server cannot translate "nl" into "en", so that text was used as it is.',
    )
    assert "hartchirurg" not in sent(server)


def test_long_texts_go_in_pieces_with_the_key_and_the_servers_codes(server, monkeypatch):
    monkeypatch.setenv("LIBRETRANSLATE_API_KEY", "made-up")
    texts = ["barco uno\n" * 700, "barco " * 900, "x" * 5000, "", *map(str, range(120))]
    done = Translator(server.url + "/translate", "en").translate(texts, "zh")
    assert ["".join(text.split()) for text in done] == [
        "".join(text.replace("barco", "ship").split()) for text in texts
    ]
    assert all(
        sum(map(len, asked["q"])) <= 2000 and len(asked["q"]) <= 50 for asked in server.asked
    )
    assert {(asked["source"], asked["api_key"]) for asked in server.asked} == {
        ("zh-Hans", "made-up")
    }


def test_a_busy_server_is_asked_again(server):
    server.replies = [(429, {"error": "Slowdown: 1 per 1 second"})]
    assert Translator(server.url, "en").translate(["barco"], "es") == ["ship"]


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((403, {"error": "Invalid API key"}), "refused: Invalid API key."),
        ((200, {"translatedText": []}), "left out some texts"),
        ((200, "a home page"), "does not answer as LibreTranslate does"),
        ((307, ""), "status 307"),
    ],
)
def test_a_failure_names_the_server_and_the_cause(server, reply, message):
    server.replies = [reply]
    with pytest.raises(InputError, match=f"{server.url}.*{message}"):
        Translator(server.url, "en").translate(["barco"], "es")
    assert len(server.asked) == 1


def test_a_server_that_has_stopped(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(InputError, match="does not answer"):
        Translator(server.url, "en")


def test_the_thesiss_tables_translate_when_a_server_is_named(server):
    tables = thesis_tables(translation_server=server.url)
    measures = [one for number in ("7.1", "7.2", "7.3") for one in tables[number].measures()]
    gold = {NAME: Gold((frozenset("0123"), frozenset("45")))}
    results = {NAME: take_all(measures, gold, corpus_of(*PAGES))}
    recall = {row["method"]: row["R"] for row in tables["7.1"].rows(results)}
    assert recall["HAC + translated pages"] == recall["ATC + translated centroids"] == 1
    assert recall["ATC"] < 1
    # Nine words are in two pages each. Translation turns the three Spanish ones into the English.
    words, _ = tables["7.2"].rows(results)
    assert (str(words["% of original"]), str(words["% of translated"])) == ("66.67", "100.00")
    assert None not in [row["F"] for row in tables["7.3"].rows(results) if row["name"] == NAME]

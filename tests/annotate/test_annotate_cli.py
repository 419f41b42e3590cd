import csv
import io
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from disambig.annotate.resources import demo_file
from tests.support import run_cli

pytestmark = pytest.mark.usefixtures("home")


def annotate(*arguments, **options):
    done = run_cli("annotate", *arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def rows(*arguments, **options):
    return json.loads(annotate(*arguments, "--format", "json", **options))


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["entities", "-"], "disambig annotate build DUMP"),
        (["legal", "-", "--crf"], "disambig annotate train"),
        (["legal", "-", "--catalogue", "absent.csv"], "columns title and url"),
        (["build", "absent.xml"], "absent.xml does not exist"),
        (["train", "-"], "no legal references"),
    ],
)
def test_what_is_missing_is_explained(arguments, advice):
    done = run_cli("annotate", *arguments, input="some text")
    assert done.returncode == 2
    assert advice in done.stderr and "Traceback" not in done.stderr


def test_references_are_found_without_a_catalogue_and_linked_once_one_is_kept():
    done = run_cli("annotate", "legal", "-", "--format", "html", input="<b> Ley 24.240")
    assert "disambig annotate catalogue" in done.stderr
    assert '&lt;b&gt; <u title="ley 24240">Ley 24.240</u>' in done.stdout
    annotate("catalogue", demo_file("catalogue.csv"))
    assert rows("legal", "-", input="Ley 24.240")[0]["url"] == "https://normas.example/ley/24240"


def test_a_crf_trained_on_linked_pages_adds_to_the_patterns(tmp_path):
    page = "".join(
        f'<p>Rige la <a href="/{n}">ley antes llamada {n}</a> y el Decreto 5/99 por 3 años.</p>'
        for n in range(100, 130)
    )
    (tmp_path / "pages").mkdir()
    (tmp_path / "pages" / "1.html").write_text(page, "utf-8")
    annotate("train", tmp_path / "pages")
    found = rows("legal", "-", "--crf", input="Rige la ley antes llamada 777 y el Decreto 8/01.")
    assert [row["normal"] for row in found] == ["ley 777", "decreto 8/01"]


def test_a_table_of_posts_with_hashtag_definitions(tmp_path):
    (tmp_path / "posts.csv").write_text("id;text\n=1+1;Kestwick tonight #LSQ\n")
    (tmp_path / "tags.csv").write_text("Hashtag,Definition\n#lsq,Lantern Street Quartet\n")
    options = ["--base", "demo", "--hashtags", tmp_path / "tags.csv", "--format", "csv"]
    (row,) = csv.DictReader(io.StringIO(annotate("entities", tmp_path / "posts.csv", *options)))
    assert (row["text"], row["entity"]) == ("'=1+1", "Adrian Kestwick (saxophonist)")


def test_linked_pages_are_fetched_only_on_request_and_through_the_guard(monkeypatch):
    visits = []

    class Page(BaseHTTPRequestHandler):
        def do_GET(self):
            visits.append(self.path)
            self.send_response(200 if self.path == "/gig" else 404)
            self.end_headers()
            self.wfile.write(b"<title>Saxophone night</title><p>" + b"The doors open early. " * 30)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Page) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        post = f"Kestwick http://127.0.0.1:{server.server_port}/gig"

        def entity(*options):
            return rows("entities", "-", "--base", "demo", *options, input=post)[0]["entity"]

        assert "ecologist" in entity("--titles")  # a private address is refused
        monkeypatch.setenv("DISAMBIG_ALLOW_PRIVATE_URLS", "1")
        assert "ecologist" in entity()
        assert visits == []
        assert "saxophonist" in entity("--titles")
        server.shutdown()


def test_entities_on_the_real_dump(data, tmp_path):
    annotate("build", data / "companions" / "enwiki-sample.xml.bz2")
    (tmp_path / "posts.txt").write_text("71\tReading #AynRand on the way to the #atlanticocean\n")
    annotate("entities", tmp_path / "posts.txt", "--format", "neel", "--out", tmp_path / "answer")
    resource = "http://dbpedia.org/resource/"
    gold = f"71\tAynRand\t{resource}Ayn_Rand\tatlanticocean\t{resource}Atlantic_Ocean\n"
    (tmp_path / "gold").write_text(gold)
    assert "recall 1.000" in annotate("score", tmp_path / "gold", tmp_path / "answer")


def test_references_in_the_real_laws(data):
    laws, catalogue = (data / "companions" / f for f in ("laws.zip", "laws-catalogue.csv.gz"))
    cited = [row for row in rows("legal", laws, "--catalogue", catalogue) if row["type"] == "ley"]
    assert len(cited) > 2500
    assert sum(bool(row["url"]) for row in cited) > 0.95 * len(cited)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("companions/laws.zip", ["enero marzo julio", "Chubut Salta Jujuy", "dos seis diez"]),
        pytest.param(
            "weps1-train.zip",
            ["March May October", "Texas Ohio Virginia", "2 5 7"],
            marks=pytest.mark.slow,
        ),
    ],
)
def test_months_places_and_numbers_come_out_of_real_text(data, source, expected):
    classes = [set(row["words"].split(", ")) for row in rows("classes", data / source)]
    for words in expected:
        assert any(set(words.split()) <= found and len(found) < 60 for found in classes), words

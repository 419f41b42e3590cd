import gzip
import json

import pytest

from disambig.errors import InputError
from disambig.features.corpus import read_search
from disambig.records import Page, Search
from disambig.text.mentions import find_mentions
from tests.support import run_cli

NAME = "Sarah Whimbrell"
STRUCK_OFF = "The tribunal struck off Sarah Penwarrow for taking money from estates."
NEVER = "never mentions the name"


def warnings(*texts, aliases=()):
    pages = [Page(number, text=text) for number, text in enumerate(texts)]
    return [listing.warning for listing in read_search(Search(NAME, pages, aliases)).listings]


def test_a_page_says_how_the_name_appears_on_it():
    texts = ("Sally Whimbrell sings.", "Sally Whimbrell, or Sarah Whimbrell, sings.", STRUCK_OFF)
    assert warnings(*texts) == ["appears as Sally Whimbrell", "", NEVER]
    assert warnings(*texts, aliases=["Sarah Penwarrow"])[2] == "appears as Sarah Penwarrow"


@pytest.mark.parametrize(
    "telling",
    [
        "Sarah Whimbrell married James Penwarrow in June and now practises as Sarah Penwarrow.",
        "Sarah Penwarrow (née Whimbrell) is a solicitor.",
        "Sarah (Whimbrell) Penwarrow is a solicitor.",
        "Sarah Whimbrell (now Penwarrow) is a solicitor.",
        "Sarah Whimbrell, geb. Penwarrow, ist Anwältin.",
    ],
)
def test_a_name_that_one_page_gives_is_found_on_another(telling):
    assert warnings(telling, STRUCK_OFF)[1] == "appears as Sarah Penwarrow"


@pytest.mark.parametrize(
    "telling",
    [
        "Sarah Whimbrell married James Penwarrow in June.",
        "Sarah Whimbrell met Sarah Penwarrow in June.",
        "Sarah Whimbrell met a man who writes as James Penwarrow.",
        "Sarah Whimbrell left. Her successor Sarah Cole now practises as Sarah Penwarrow.",
        "Jane Penwarrow (née Whimbrell) is a solicitor.",
    ],
)
def test_someone_elses_name_is_not_taken_over(telling):
    assert warnings(telling, STRUCK_OFF)[1] == NEVER


def test_aliases_are_tidied_and_limited():
    assert Search(NAME, (), f" A  B |{NAME};C;A B").aliases == ("A B", "C")
    with pytest.raises(InputError, match="51 aliases"):
        Search(NAME, (), [f"Alias {number}" for number in range(51)])


def test_the_command_takes_aliases_for_one_name(tmp_path):
    table = tmp_path / "pages.csv"
    table.write_text(f"name,text\n{NAME},{STRUCK_OFF}\nAna Ruiz,Ana Ruiz sings.\n")
    options = ("cluster", table, "--config", "one-in-one", "--alias", "Sarah Penwarrow")
    done = run_cli(*options, "--name", NAME, "--format", "json", check=True)
    assert json.loads(done.stdout)["names"][0]["warnings"] == {"1": "appears as Sarah Penwarrow"}
    assert run_cli(*options).returncode == 2


def test_a_latin_surname_is_found_in_real_slavic_news(data):
    with gzip.open(data / "slavic-surnames.jsonl.gz") as lines:
        rows = list(map(json.loads, lines))
    found = sum(bool(find_mentions(row["text"], row["name"])) for row in rows)
    assert found / len(rows) > 0.97

import re
from pathlib import Path

import pandas as pd
import pytest

import disambig
from disambig import InputError, Page, Search

TEXTS = ["Ana Ruiz flies for Andes Cargo Lines.", "Ana Ruiz sings.", "Ana Ruiz, Andes Cargo Lines"]


def test_the_readmes_example_runs(capsys):
    readme = (Path(__file__).parents[2] / "README.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", readme, re.DOTALL)[1], {})
    assert "Adrian Kestwick" in capsys.readouterr().out


def test_a_data_frame_and_pages_made_by_hand_give_the_same_people():
    frame = pd.DataFrame({"Full name": "Ana Ruiz", "Text": TEXTS, "Person": [1, 2, 1]})
    collection = disambig.load(frame)
    by_hand = Search("Ana Ruiz", [Page(i, text=text) for i, text in enumerate(TEXTS, 1)])
    for search in (collection["Ana Ruiz"], by_hand):
        assert disambig.disambiguate(search, "upnd").clusters == [{"1", "3"}, {"2"}]
    assert disambig.evaluate(collection, "upnd").means()["upnd"].bcubed_f == 1


def test_first_mistakes_are_explained(demo):
    with pytest.raises(InputError, match=r"collection\[name\]"):
        disambig.disambiguate(demo)
    with pytest.raises(InputError, match="not a list"):
        disambig.load(TEXTS)
    with pytest.raises(InputError, match='id "1"'):
        Search("Ana Ruiz", [Page("1"), Page(1)])
    with pytest.raises(InputError, match=r"missing\.json"):
        disambig.evaluate(demo, disambig.configure(weights="missing.json"))


def test_profiles_are_added_to_one_names_people_as_a_batch_adds_them(demo):
    search = demo.searches[0]
    people = disambig.with_profiles(search, disambig.disambiguate(search, "atmc")).people
    (batch,) = disambig.cluster_all(demo.only([search.name]), "atmc", profiles=True)
    assert {"summary", "occupation"} <= {fact.kind for fact in people[0].facts}
    assert people == batch.people


def test_every_public_name_exists():
    assert all(callable(getattr(disambig, name)) for name in disambig.__all__)


def test_the_manuals_example_prints_profiles(capsys):
    manual = (Path(__file__).parents[2] / "docs/getting-started.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], {})
    assert "('occupation', " in capsys.readouterr().out

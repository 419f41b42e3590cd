"""The tables on social pages and languages, on pages few enough to work out by hand."""

from decimal import Decimal

import pytest

from disambig.evaluation.thesis.catalogue import thesis_tables
from disambig.evaluation.thesis.measures import take_all
from disambig.records import Gold
from tests.methods.made_up import NAME, Sheet, corpus_of, terms

PHRASE, OTHER = terms(1, 2, 3, capitalised=True), terms(4, 5, 6, capitalised=True)
PROFILES = [
    Sheet(PHRASE, "http://facebook.com/a", links=("http://facebook.com/help",)),
    Sheet(PHRASE, "http://facebook.com/b", links=("http://facebook.com/help",)),
    Sheet(OTHER, "http://linkedin.com/c"),
    Sheet(OTHER, "http://pipl.com/d"),
]


def rows(number, pages, people, name=NAME):
    table = thesis_tables()[number]
    gold = {NAME: Gold(tuple(frozenset(person) for person in people))}
    return table.rows({name: take_all(table.measures(), gold, corpus_of(*pages))})


def test_similarity_by_kind_of_pair():
    found = {row["pairs"]: row["similarity"] for row in rows("6.1", PROFILES, ["0", "1", "23"])}
    assert found == pytest.approx(
        {
            "all": 2 / 6,
            "neither social": None,
            "one social": 1 / 3,
            "both social": 1 / 3,
            "same network": 1,
            "different networks": 0,
        }
    )


def test_the_collections_figures():
    values = [row["value"] for row in rows("6.2", PROFILES, ["0", "1", "23"])]
    assert values == ["1", "4", "75.00", "25.00", "0.00", "100.00"]


def test_social_pages_are_also_scored_alone():
    without_rule, *_, with_rules = rows("6.3", PROFILES, ["0", "1", "23"])
    assert (without_rule["P"], without_rule["social P"]) == pytest.approx((3 / 4, 2 / 3))
    assert (with_rules["P"], with_rules["R"], with_rules["social F"]) == (1, 3 / 4, 1)
    assert (with_rules["thesis F"], with_rules["thesis social F"]) == ("0.75/0.55", "0.85/0.80")


def test_similarity_within_and_across_languages():
    pages = [Sheet(PHRASE), Sheet(PHRASE), Sheet(OTHER), Sheet(OTHER, language="es")]
    for row in rows("7.4", pages, ["01", "23"]):
        assert (row["same language"], row["different languages"]) == pytest.approx((1 / 3, 1 / 3))
    pages[2] = Sheet(OTHER, language="es")
    assert [row["% difference"] for row in rows("7.4", pages, ["01", "23"])] == [Decimal(-100)] * 2


def test_only_highly_multilingual_names_are_listed_and_the_thesiss_own_line_up():
    pages = [Sheet(PHRASE), Sheet(PHRASE), Sheet(PHRASE), Sheet(OTHER, language="es")]
    atc, translated, atmc, mean, *rest = rows("7.6", pages, ["012", "3"], name="mario gomez")
    assert (atc["% other languages"], atc["mostly one person"], atc["F"]) == (25, "yes", 1)
    assert [row["thesis F"] for row in (atc, translated, atmc)] == ["0.74", "0.81", "0.85"]
    assert translated["F"] is None
    assert (mean["name"], mean["F"], mean["thesis F"]) == ("mean", 1, "0.76")
    assert "Mario Gómez" not in {row["name"] for row in rest}
    assert {row["F"] for row in rows("7.6", pages[:3], ["012"])} == {None}


def test_other_systems_are_quoted_and_never_measured():
    found = {row["system"]: row for row in rows("5.7", PROFILES, ["0", "1", "23"])}
    best = found["Yoshida et al. (2010)"]
    assert [best[key] for key in ("F", "rank", "thesis P", "thesis R", "thesis F")] == [
        *(None, None),
        *("0.89", "0.82", "0.85"),
    ]
    assert (found["one in one"]["R"], found["one in one"]["thesis R"]) == (3 / 4, "0.24")
    assert "ATC" not in {row["system"] for row in rows("4.6", PROFILES, ["0123"])}

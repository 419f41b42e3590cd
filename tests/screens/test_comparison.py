import threading

import pytest

from disambig.clustering import Clustering, Person
from disambig.errors import InputError
from disambig.explain.comparison import Comparison
from disambig.explain.people import NOBODY, SINGLES, flows, lined_up
from disambig.explain.survey import Survey, name_rows, survey, unread_rows
from disambig.features.corpus import read_search
from disambig.records import Collection, Gold
from disambig.runs.background import Run
from disambig.runs.tasks import Task
from tests.support import search_of


def sets(text):
    return tuple(map(frozenset, text.split()))


def comparison_of(gold, **systems):
    """Each argument is a list with one clustering a name, such as "ab c"."""
    names = [f"name {n}" for n in range(max(map(len, systems.values())))]
    answers = {
        system: {
            n: Clustering.unlabelled(n, sets(text)) for n, text in zip(names, own, strict=False)
        }
        for system, own in systems.items()
    }
    surveys = dict.fromkeys(names, Survey(("en", "en", "es"), frozenset("ab"), ()))
    return Comparison(
        answers, {n: Gold(sets(g)) for n, g in zip(names, gold, strict=False)}, surveys
    )


def test_scores_tests_and_kinds():
    result = comparison_of(["ab cd"] * 8, alone=["a b c d"] * 8, right=["ab cd"] * 8)
    assert [(row["F"], row["Rank group"]) for row in result.means] == [
        (pytest.approx(2 / 3), 2),
        (1, 1),
    ]
    (test,) = result.tests
    assert (test["Significantly better"], test["Names won"], test["Names lost"]) == ("right", 8, 0)
    assert result.by_name[0]["alone: R"] == 0.5
    assert [row["Scored on"] for row in result.by_kind] == [
        "Slightly ambiguous names",
        "Highly multilingual names",
        "Social pages alone",
    ]


def test_social_pages_are_scored_on_their_own():
    result = comparison_of(["ab cd"], some=["ab c d"])
    assert [row["some: F"] for row in result.by_kind] == pytest.approx([6 / 7, 6 / 7, 1])


def test_only_names_that_every_system_answered_are_scored():
    result = comparison_of(["ab", "ab"], quick=["ab", "a b"], stopped=["ab"])
    assert result.names == ["name 0"]
    assert [row["F"] for row in result.means] == [1, 1]
    assert "Rank group" not in result.means[0]


def test_without_gold_the_most_disputed_name_comes_first():
    result = comparison_of([], one=["ab c", "abc"], two=["ab c", "ab c"], three=["ab c", "a b c"])
    assert result.names == []
    assert [
        (row["Name"], row["Agreement"], row["Furthest apart"]) for row in result.disagreement
    ] == [
        ("name 1", pytest.approx(0.5), "one and three"),
        ("name 0", 1, ""),
    ]


def test_other_clusterings_take_the_ids_of_the_people_on_screen():
    corpus = read_search(search_of(*["Ana Ruiz is a cardiologist in Seville."] * 6))
    known = [Person("p7", "Doctor", ("1", "2", "3", "4")), Person("p2", "Singer", ("5", "6"))]
    people = lined_up(corpus, sets("56 4 1239"), known)
    assert [(p.id, p.pages) for p in people] == [
        ("p7", ("1", "2", "3")),
        ("p2", ("5", "6")),
        ("p1", ("4",)),
    ]
    assert [p.label for p in people[:2]] == ["Doctor", "Singer"]
    moved = {(f.source, f.target): f.pages for f in flows(known[:1], people, corpus.ids)}
    assert moved == {
        ("p7", "p7"): ("1", "2", "3"),
        ("p7", SINGLES): ("4",),
        (NOBODY, "p2"): ("5", "6"),
    }


def test_survey():
    search = search_of(
        {"text": "Ana Ruiz", "language": "es", "url": "https://facebook.com/ana"},
        {"text": "Ana Ruiz", "language": "es"},
        {"snippet": "Ana Ruiz", "language": "en", "problem": "the site refused"},
        {"problem": "the site refused"},
    )
    surveys = {search.name: survey(read_search(search))}
    read, unread = name_rows(Collection("", (search, search_of("x", name="Bo"))), surveys)
    assert (read["Social pages"], read["Not read"]) == (0.25, 2)
    assert read["Languages"] == "Spanish 2, English 1"
    assert (unread["Pages"], unread["Not read"]) == (1, None)
    assert [row["Used instead"] for row in unread_rows(surveys)] == ["title and snippet", "nothing"]


SEARCHES = [search_of("Some text.", name=name) for name in ("Ana", "Bo", "Cy")]


def test_a_stopped_run_keeps_its_results_and_resumes_with_the_rest():
    seen, reached, go_on = [], threading.Event(), threading.Event()

    def compute(corpus):
        seen.append(corpus.name)
        reached.set()
        go_on.wait(30)
        return len(corpus)

    task = Task(compute)
    run = Run([task], SEARCHES)
    assert reached.wait(30)
    run.stop()
    go_on.set()
    assert run.finished(30) and task.values() == {"Ana": 1}
    assert Run([task], SEARCHES).finished(30)
    assert seen == list(task.values()) == ["Ana", "Bo", "Cy"]


def test_one_task_failing_stops_no_other():
    def fussy(corpus):
        if corpus.name == "Bo":
            raise InputError("Not this one.")

    tasks = [Task(fussy), Task(len)]
    assert Run(tasks, SEARCHES).finished(30)
    assert [(one.name, one.reason) for one in tasks[0].failures()] == [("Bo", "Not this one.")]
    assert len(tasks[1].values()) == 3

"""What the side-by-side view says, apart from the screen."""

import pytest

import disambig
from disambig.algorithms import group_pages
from disambig.clustering import Person
from disambig.decisions import Rule
from disambig.errors import InputError
from disambig.evaluation.outside_answers import NO_FILE, NO_PAGE, SOME_PAGES, matched_answers
from disambig.explain.contrast import contrast
from disambig.explain.passages import passages_with
from disambig.explain.reasons import merges, why, why_placed
from disambig.explain.shared_words import shared_words
from disambig.export.highlight import highlight
from disambig.features.corpus import read_search
from disambig.records import Gold
from tests.support import search_of


def people(*groups):
    return [Person(f"p{number}", "", tuple(group)) for number, group in enumerate(groups, 1)]


def test_the_contrast_names_the_widest_gap_and_a_pair_that_the_gold_can_judge():
    answers = {"A": people("abcde"), "B": people("abcd", "e"), "C": people("abc", "de")}
    found = contrast(answers, {}, "abcde", Gold((frozenset("bc"), frozenset("de"))))
    assert found.overview == (
        "A finds 1 person, B finds 2 and C finds 2. "
        "The widest gap is between A and C, which place 2 pages of 5 differently."
    )
    assert found.pair == ("b", "d")
    assert found.about_pair.endswith(
        "according to A and B, but not according to C. The known answer is two people."
    )


def test_a_page_about_two_people_is_no_example():
    gold = Gold((frozenset("ab"), frozenset("bc")))
    assert contrast({"A": people("abc"), "B": people("a", "bc")}, {}, "abc", gold).pair == (
        "c",
        "a",
    )


def test_answers_that_agree_have_no_example():
    found = contrast({"A": people("ab", "c"), "B": people("ab")}, {}, "abc", None)
    assert found.pair is None and found.overview.endswith("They put the same pages together.")


def test_why_one_page_is_where_it_is():
    opera = "Ana Ruiz sings with the Royal Scottish National Opera"
    corpus = read_search(search_of("Ana Ruiz bakes bread", opera, opera))
    grouping = group_pages(corpus, disambig.configure("upnd"))
    assert not why_placed(grouping, 3, 0).together
    assert [step.pair for step in why_placed(grouping, 3, 2).steps] == [(2, 1)]


def test_a_conflict_between_their_groups_is_why_two_like_pages_are_apart():
    sings = "Ana Ruiz sings with the Royal Scottish National Opera in Glasgow."
    born = [f"{sings} Ana Ruiz was born on 3 May {year}." for year in (1931, 1984)]
    corpus = read_search(search_of(*born, "Ana Ruiz sings with the Royal Scottish National Opera"))
    grouping = group_pages(corpus, disambig.configure("evidence-lexical"))
    (alone,) = (cluster[0] for cluster in grouping.clusters if len(cluster) == 1)
    for pair in ((0, 1), (alone, 2)):
        step = why(grouping, 3, *pair).steps[0]
        assert (step.rule, set(step.pair)) == (Rule.CONFLICT, {0, 1})


def test_a_shared_phrase_is_given_in_each_pages_own_words():
    texts = ["With the Peace Corps she brought American ideas", "Peace Corps sent many Americans"]
    tokens = read_search(search_of("Nothing of the kind", *texts)).tokens
    found = shared_words(tokens, ["Peace Corps she brought American"], ((1,), (0, 2)), (1, 0))
    assert found.pages == (1, 2)
    assert found.phrases == ("Peace Corps … American",)
    assert found.marks == (("Peace Corps", "American"), ("Peace Corps sent many Americans",))


@pytest.mark.parametrize("config", ["atmc", "hac"])
def test_every_merge_by_words_is_marked_on_both_pages(weps1, config):
    corpus = read_search(weps1["John Kennedy"])
    checked = 0
    for step in merges(group_pages(corpus, disambig.configure(config)).stages):
        texts = [e.text for e in step.stage.decision(step.row).evidence if e.kind == "words"]
        found = shared_words(corpus.tokens, texts[:15], (step.near, step.far), step.pair)
        for page, marks in zip(found.pages, found.marks, strict=True) if texts else ():
            passages = passages_with(corpus.documents[page].text, marks)
            assert any('"evidence"' in highlight(text, corpus.name, marks) for text in passages)
            checked += 1
    assert checked > 40


def test_outside_answers_say_what_did_not_match():
    pages = {"Ana Ruíz": ["001", "002"], "Bo Li": ["1"], "Cy Wu": ["1"]}
    answers = matched_answers({"ANA RUIZ": [["1", "2", "3"]], "Bo Li": [["9"]]}, pages)
    assert answers["Ana Ruíz"].clusters == [{"001", "002"}]
    assert [one.notes for one in answers.values()] == [(SOME_PAGES,), (NO_PAGE,), (NO_FILE,)]
    for files, cause in [({"Bo Li": [["9"]]}, "None of the page ids"), ({"X": []}, "any name")]:
        with pytest.raises(InputError, match=cause):
            matched_answers(files, pages)

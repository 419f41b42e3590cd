"""B-Cubed and the statistics built on it, on examples worked by hand."""

import random
from dataclasses import astuple
from statistics import mean

import pytest

from disambig.algorithms import group_pages
from disambig.config import configure
from disambig.evaluation import traits
from disambig.evaluation.agreement import agreement, disagreements
from disambig.evaluation.scores import Scores, mean_scores, misplaced, score, score_on
from disambig.evaluation.significance import beats, confidence_interval, rank_groups, wilcoxon
from disambig.evaluation.sweep import THRESHOLDS, Sweep, threshold_curve
from disambig.records import Gold, Listing
from tests.methods.made_up import corpus_of, random_pages


def sets(text):
    """Clusters separated by spaces, a letter for each page."""
    return tuple(map(frozenset, text.split()))


def gold(text):
    return Gold(sets(text))


def precision_and_recall(found, truth):
    return astuple(score(sets(found), gold(truth)))[:2]


def test_every_figure_of_a_partition():
    # Precision: a, b have 1; c has 1/3; d, e have 2/3. Recall: a, b have 2/3; c 1/3; d, e 1.
    share = 11 / 15
    assert astuple(score(sets("ab cde"), gold("abc de"))) == pytest.approx(
        (share, share, share, 0.8, 0.8, share)
    )


def test_the_baselines_and_the_two_f_measures():
    alone, lumped = (score(sets(found), gold("abc d")) for found in ("a b c d", "abcd"))
    assert astuple(alone) == pytest.approx((1, 1 / 2, 2 / 3, 1, 1 / 2, 5 / 9))
    assert astuple(lumped) == pytest.approx((5 / 8, 1, 10 / 13, 3 / 4, 1, 25 / 28))
    assert mean_scores([alone, lumped]).bcubed_f == pytest.approx((2 / 3 + 10 / 13) / 2)


def test_overlapping_clusters():
    assert precision_and_recall("ab bc", "ab bc") == (1, 1)
    # b is two people but in one cluster, so it recalls itself by half: (1/2 + 1 + 0) / 3.
    assert precision_and_recall("ab c", "ab bc") == pytest.approx((1, (1 + 1 / 2 + 1 / 2) / 3))
    assert precision_and_recall("ab ab", "ab") == (1 / 2, 1)


def test_the_answer_that_fools_purity_does_not_fool_bcubed():
    cheat = score(sets("a b c d abcd"), gold("ab c d"))
    assert (cheat.purity, cheat.inverse_purity) == (0.75, 1)
    assert cheat.bcubed_precision == pytest.approx((1.5 / 4 * 2 + 0.5 / 4 * 2) / 4)


def test_unassigned_pages_do_not_count_and_omitted_ones_are_alone():
    assert score(sets("abx y"), gold("abc")) == score(sets("ab c"), gold("abc"))


def test_bcubed_against_its_definition_on_random_overlapping_clusters():
    def by_definition(claimed, other):
        def shared(clusters, a, b):
            return sum(a in cluster and b in cluster for cluster in clusters)

        return mean(
            mean(min(n, shared(other, a, b)) / n for b in pages if (n := shared(claimed, a, b)))
            for a in pages
        )

    pages, draw = "abcdefghij", random.Random(0)
    for _ in range(50):
        found, truth = (
            [{*draw.sample(pages, draw.randint(1, 6))} for _ in range(4)] for _ in range(2)
        )
        for clusters in (found, truth):
            clusters += [{page} for page in set(pages).difference(*clusters)]
        measured = astuple(score(found, Gold(tuple(map(frozenset, truth)))))[:2]
        assert measured == pytest.approx((by_definition(found, truth), by_definition(truth, found)))


def test_misplaced_pages():
    assert misplaced(sets("abd c e"), gold("abc d")) == {
        "d": "is about someone else",
        "c": "belongs with other pages",
    }


def test_scores_on_some_pages_only():
    assert score_on(sets("abc de"), gold("ab cde"), set("abe")).bcubed_f == 1
    assert score_on(sets("abc de"), gold("ab cde"), set("bc")).bcubed_precision == 0.5
    assert score_on(sets("ab"), gold("ab"), set("x")) is None


def test_agreement_without_gold():
    first, second = sets("abc de f"), sets("ab cde")
    assert agreement(first, first) == 1
    assert (
        agreement(first, second) == pytest.approx(agreement(second, first)) == pytest.approx(7 / 9)
    )
    assert disagreements(first, first) == {}
    assert list(disagreements(first, second).items()) == [("c", 1), *((p, 0.5) for p in "abde")]


def test_the_thesis_kinds_of_name():
    people = [Gold(tuple(frozenset([str(n)]) for n in range(count))) for count in (1, 2, 10, 11)]
    assert [traits.ambiguity(one).split()[0] for one in people] == [
        "not",
        *["slightly"] * 2,
        "very",
    ]
    assert traits.highly_multilingual(["en", "en", "en", "es"])
    assert not traits.highly_multilingual(["en"] * 4 + ["es"])
    urls = {"1": "https://es.linkedin.com/in/a", "2": "https://notlinkedin.com/", "3": ""}
    assert traits.social_pages(
        Listing(id=i, url=url, title="", language="", passage="") for i, url in urls.items()
    ) == {"1"}


def test_wilcoxon_on_worked_examples():
    base = [0.5] * 6
    better = [0.51, 0.52, 0.53, 0.54, 0.55, 0.56]
    assert wilcoxon(better, base) == pytest.approx(2 / 2**6)
    assert wilcoxon(better[:5], base[:5]) == pytest.approx(2 / 2**5)
    assert wilcoxon(base, base) == 1
    assert beats(better, base)
    assert not beats(base, better)


def test_rank_groups():
    base = [0.4 + n / 100 for n in range(12)]
    scores = {
        "worst": base,
        "best": [f + 0.2 for f in base],
        "as good": [f + 0.2 + (-1) ** n / 100 - 0.001 for n, f in enumerate(base)],
        "middling": [f + 0.1 for f in base],
    }
    assert rank_groups(scores) == {"worst": 3, "best": 1, "as good": 1, "middling": 2}


def test_a_system_that_wins_on_nearly_every_name_is_not_ranked_below():
    steady, mostly_better = [0.8] * 30, [0.81] * 29 + [0.1]
    assert wilcoxon(steady, mostly_better) < 0.05
    assert rank_groups({"steady": steady, "other": mostly_better}) == {"steady": 1, "other": 1}


def test_confidence_interval():
    assert confidence_interval([0.7]) == (0.7, 0.7)
    # 1.96 standard errors of a fair coin thrown 400 times.
    assert confidence_interval([0, 1] * 200) == pytest.approx((0.451, 0.549), abs=0.005)


@pytest.mark.parametrize("linkage", ["single", "average", "complete"])
def test_the_threshold_curve_is_hac_at_each_threshold(linkage):
    corpus = corpus_of(*random_pages(3))
    truth = Gold(tuple(frozenset(corpus.ids[start::3]) for start in range(3)))
    config = configure("hac", linkage=linkage)
    curve = threshold_curve(corpus, config, truth)
    assert len(set(curve)) > 3
    for threshold, scores in list(zip(THRESHOLDS, curve, strict=True))[::7]:
        clusters = group_pages(corpus, configure(config, threshold=threshold)).clusters
        assert scores == score([set(map(str, cluster)) for cluster in clusters], truth)


def test_best_thresholds():
    def peak(at, slope):
        return [Scores(0, 0, 1 - slope * abs(t - at), 0, 0, 0) for t in THRESHOLDS]

    sweep = Sweep({"steep": peak(0.1, 1), "gentle": peak(0.5, 0.5)})
    assert sweep.best_threshold == 0.1
    assert sweep.at(0.1)["gentle"].bcubed_f == pytest.approx(0.8)
    assert {name: t for name, (t, _) in sweep.best_per_name.items()} == {
        "steep": 0.1,
        "gentle": 0.5,
    }

"""Each option changes the result in the way that the thesis says."""

import pytest

from disambig.config import configure
from disambig.decisions import Rule
from tests.methods.made_up import Sheet, clusters, corpus_of, grouping, terms

APART, TOGETHER = [(0,), (1,)], [(0, 1)]
FACEBOOK, LINKEDIN, PIPL = "http://facebook.com/", "http://nl.linkedin.com/", "http://pipl.com/"


def caps(*numbers):
    return terms(*numbers, capitalised=True)


def features(pages, **settings):
    found = configure("upnd", **settings).page_features(corpus_of(*pages))
    return {found.spell(column) for column in range(found.counts.shape[1])}


def first_decision(pages, preset, **settings):
    return grouping(pages, preset, **settings).stages[-1].decision(0)


def test_longer_phrases_join_fewer_pages():
    pages = [caps(1, 2, 3), caps(1, 2, 9, 3)]
    joined = [clusters(pages, "upnd", ngram=size) for size in (1, 2, 3, 4)]
    assert joined == [TOGETHER, TOGETHER, APART, APART]


def test_phrases_ignore_case_stop_words_and_the_name_but_not_sentence_ends():
    pages = ["W1 the W2 Ana Ruiz w7 W3. W4", "W1 W2 W3. W4 w8"]
    assert features(pages) == {"W1 the W2 Ana Ruiz w7 W3"}
    assert features(pages, capitalised=False) == set()
    assert features(["w1 w2 w3", "W1 W2 W3"], capitalised=False) == {"w1 w2 w3"}
    assert features(["w1 w2 w3", "W1 W2 W3"]) == set()


def test_skips_are_counted_over_the_whole_phrase():
    pages = [caps(1, 2, 3), caps(1, 7, 2, 8, 3)]
    assert [len(features(pages, skip=skip)) for skip in (0, 1, 2)] == [0, 0, 1]
    # Five words have 4, 7 and 9 pairs with up to 0, 1 and 2 skips.
    twice = [caps(1, 2, 3, 4, 5)] * 2
    assert [len(features(twice, ngram=2, skip=skip)) for skip in (0, 1, 2)] == [4, 7, 9]


def test_the_adaptive_threshold_on_a_worked_example():
    pages = [caps(1, 2, 3, 4), caps(1, 5, 6, 7, 8, 9, 10, 11), caps(*range(2, 12))]
    decision = first_decision(pages, "upnd", ngram=1)
    assert decision.score == pytest.approx(1 / 32**0.5)
    assert decision.threshold == pytest.approx((3 / 4 + 3 / 8) / 2)


def test_weights():
    # Both pages are mostly w1, which every page has; what sets them apart is w2 and w3.
    pages = [terms(1, 1, 1, 2), terms(1, 1, 1, 3), terms(1, 2, 3)]
    found = {
        weighting: first_decision(pages, "hac", weighting=weighting).score
        for weighting in ("binary", "tf", "tfidf", "zscore")
    }
    # Counts of 3, 3, 1 and of 1, 1, 0 both give z = 0.707 at the top, so those weigh the same.
    assert found == pytest.approx({"binary": 0.5, "tf": 0.9, "tfidf": 0, "zscore": 0.5})


def test_zscore_favours_a_word_that_a_page_uses_unusually_often():
    pages = [terms(1, 1, 1, 1, 2), terms(1, 1, 1, 1, 3), terms(1, 2, 3), terms(2, 3), terms(2, 3)]
    assert first_decision(pages, "hac", weighting="zscore").score > 0.55
    assert first_decision(pages, "hac", weighting="binary").score == pytest.approx(0.5)


def test_jaccard_is_stricter_than_cosine():
    pages = [terms(1, 1, 2), terms(1, 3, 3, 3), terms(2, 3)]
    cosine, jaccard = (
        first_decision(pages, "hac", weighting="tf", similarity=measure).score
        for measure in ("cosine", "jaccard")
    )
    assert cosine == pytest.approx(2 / 50**0.5)
    assert jaccard == pytest.approx((1 / 4) / (2 / 3 + 1 / 3 + 3 / 4))


def test_indirect_links_add_pages_that_link_to_one_address():
    hub = ("http://hub.example/",)
    pages = [
        Sheet("", "http://a.example/", links=("https://www.b.example",)),
        Sheet("", "http://b.example/", links=hub),
        Sheet("", "http://c.example/", links=hub),
    ]
    assert clusters(pages, "links", links="direct") == [(0, 1), (2,)]
    assert clusters(pages, "links") == [(0, 1, 2)]
    assert clusters(pages, "atc", links="none") == [(0,), (1,), (2,)]


def test_each_phase_adds_its_own_merges():
    pages = [
        Sheet("", "http://a.example/", links=("http://b.example/",)),
        Sheet("", "http://b.example/"),
        *[caps(1, 2, 3)] * 2,
        *[terms(7, 8, 9)] * 2,
    ]
    assert [len(clusters(pages, "atc", phases=phases)) for phases in (1, 2, 3)] == [5, 4, 3]


def test_dficf_and_tfidf_each_stop_common_words_from_joining_strangers():
    clutter = terms(50, 51, 52, 53) + " "
    pages = [
        f"{caps(n, n + 1, n + 2)}. {terms(n + 3, n + 4)}. {clutter * 3}" for n in (0, 10, 20)
    ] * 2

    def people(centroid, weighting):
        return len(clusters(pages, "atc", centroid=centroid, centroid_weighting=weighting))

    assert people("plain", "tf") < 3
    assert people("truncated", "tf") < 3, "the common words are the heaviest, so they stay"
    assert people("dficf", "tf") == 3
    assert people("plain", "tfidf") == 3


def test_weight_truncation_drops_the_lighter_half():
    pages = [terms(1, 1, 2, 2, 8, 9), terms(3, 3, 4, 4, 8, 9), terms(1, 2, 3, 4)]
    found = [
        first_decision(pages, "atc", centroid=kind, centroid_weighting="tf").score
        for kind in ("plain", "truncated")
    ]
    assert found == pytest.approx([0.2, 0])


# Two strangers on one network, and the first one's profile on another.
PROFILES = [
    Sheet(f"{caps(90, 91, 92, 93, 94)}. {caps(1, 2, 3)}", FACEBOOK + "1"),
    Sheet(f"{caps(90, 91, 92, 93, 94)}. {caps(5, 6, 7)}", FACEBOOK + "2"),
    Sheet(caps(1, 2, 3), LINKEDIN + "3"),
]


@pytest.mark.parametrize(
    ("social", "expected", "rule"),
    [
        ("none", [(0, 1, 2)], Rule.NONE),
        ("one-in-one", [(0,), (1,), (2,)], Rule.SOCIAL_PAGE),
        ("same-network", [(0, 2), (1,)], Rule.SAME_NETWORK),
        ("vocabulary", [(0, 2), (1,)], Rule.NONE),
    ],
)
@pytest.mark.parametrize("preset", ["atc", "hac"])
def test_social_rules(preset, social, expected, rule):
    found = grouping(PROFILES, preset, social=social)
    assert sorted(found.clusters) == expected
    assert found.stages[min(1, len(found.stages) - 1)].decision(0).rule == rule


def test_removing_vocabulary_lets_one_person_have_two_pages_on_a_network():
    pages = [*PROFILES[:2], Sheet(PROFILES[0].text, FACEBOOK + "3")]
    assert clusters(pages, "atc", social="same-network") == [(0,), (1,), (2,)]
    assert clusters(pages, "atc", social="vocabulary") == [(0, 2), (1,)]
    assert clusters(pages, "atc", social="vocabulary", network_share=0.6) == [(0,), (1,), (2,)]


def test_links_can_have_their_own_social_rule():
    pages = [Sheet("", FACEBOOK + own, links=(FACEBOOK + "help",)) for own in "12"]
    assert clusters(pages, "atc", social="none") == TOGETHER
    assert clusters(pages, "atc", social="none", social_links="same-network") == APART
    assert clusters(pages, "atc", social="vocabulary") == APART


def test_a_people_search_page_does_not_join_the_profiles_that_it_lists():
    urls = (FACEBOOK + "1", LINKEDIN + "2", "http://home.example/")
    pages = [Sheet("", PIPL + "ana", links=urls), *(Sheet("", url) for url in urls)]
    assert clusters(pages, "links", people_search=False) == [(0, 1, 2, 3)]
    assert clusters(pages, "links") == [(0, 3), (1,), (2,)]


def test_comparable_features_bridge_languages_and_balance_tempers_them():
    english, spanish = terms(*range(10, 18)), terms(*range(20, 28))
    pages = [
        Sheet(f"w1 w2 {english}"),
        Sheet(f"w1 w2 {spanish}", language="es"),
        Sheet(english),
        Sheet(spanish, language="es"),
    ]
    found = [
        first_decision(pages, "upnd", ngram=1, capitalised=False, languages=policy)
        for policy in ("none", "balanced", "comparable")
    ]
    # A fifth of the features are comparable, so the balance leans four fifths their way.
    assert [decision.score for decision in found] == pytest.approx([0.2, 0.84, 1])
    assert [decision.threshold for decision in found] == pytest.approx([0.8, 0.16, 0])


def test_linkages_and_threshold():
    chain = [terms(1, 2), terms(1, 2, 3, 4, 5), terms(3, 4, 5)]  # neighbours: 0.63 and 0.77

    def count(linkage, threshold):
        return len(clusters(chain, "hac", weighting="binary", linkage=linkage, threshold=threshold))

    assert [count("single", limit) for limit in (0.6, 0.7, 0.8)] == [1, 2, 3]
    assert [count("average", limit) for limit in (0.3, 0.6)] == [1, 2]
    assert count("complete", 0) == 2


def test_berendsen_merges_social_pages_by_union_or_with_a_penalty():
    text = terms(1, 2, 3)
    pages = [text, Sheet(text, FACEBOOK + "1"), Sheet(text, FACEBOOK + "2"), terms(8), terms(8)]
    assert clusters(pages, "berendsen", merge="union") == [(0,), (1,), (2,), (3, 4)]
    assert clusters(pages, "berendsen") == [(0, 1), (2,), (3, 4)]
    assert clusters(pages, "berendsen", penalty=0) == [(0, 1, 2), (3, 4)]
    assert clusters(pages, "berendsen", merge_threshold=0.4) == [(0, 1, 2), (3, 4)]


THREE_TOPICS = [
    terms(*range(10 * topic, 10 * topic + 6 + n)) for n in range(3) for topic in range(3)
]


def test_affinity_finds_the_number_of_people_given_enough_rounds():
    assert clusters(THREE_TOPICS, "affinity") == [(0, 3, 6), (1, 4, 7), (2, 5, 8)]
    assert len(clusters(THREE_TOPICS, "affinity", iterations=1)) > 3


@pytest.mark.parametrize("preset", ["binary-kmeans", "divisive-kmeans"])
def test_kmeans_makes_the_groups_asked_for_and_depends_on_its_seed(preset):
    pages = [f"{page} w99" for page in THREE_TOPICS]
    found = [clusters(pages, preset, groups=2, seed=seed) for seed in range(8)]
    assert {len(answer) for answer in found} == {2}
    assert len(set(map(tuple, found))) > 1
    assert found[3] == clusters(pages, preset, groups=2, seed=3)
    assert len(clusters(pages, preset, groups=1)) == 1

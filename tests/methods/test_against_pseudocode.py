"""The fast code against the plain reading in `thesis_by_hand`, on seeded random pages."""

import random
from itertools import product

import pytest

from disambig.algorithms import group_pages
from disambig.config import configure
from tests.methods import thesis_by_hand as by_hand
from tests.methods.made_up import corpus_of, grouping, random_pages

WEIGHTINGS = ("binary", "tf", "tfidf", "zscore")
SIMILARITIES = ("cosine", "jaccard")
LANGUAGES = ("none", "comparable", "balanced")
SOCIAL = ("none", "one-in-one", "same-network", "vocabulary")
CENTROIDS = ("plain", "truncated", "dficf")


def random_grams(draw):
    size = draw.randint(1, 4)
    grams = {"ngram": size, "capitalised": draw.random() < 0.5}
    return grams | ({"skip": draw.choice([0, 0, 1, 4])} if size > 1 else {})


@pytest.mark.parametrize("centroid", CENTROIDS)
@pytest.mark.parametrize("languages", LANGUAGES)
def test_every_phase_of_atc(centroid, languages):
    merging = [0, 0, 0]
    for weighting, similarity, social in product(WEIGHTINGS, SIMILARITIES, SOCIAL):
        seed = f"{centroid} {languages} {weighting} {similarity} {social}"
        draw, pages = random.Random(seed), random_pages(seed)
        config = configure(
            "atc",
            **random_grams(draw),
            links=draw.choice(["direct", "indirect"]),
            people_search=draw.random() < 0.5,
            social_links=draw.choice(["as-social", "as-social", *SOCIAL[:3]]),
            weighting=draw.choice(WEIGHTINGS),
            centroid=centroid,
            centroid_weighting=weighting,
            similarity=similarity,
            social=social,
            languages=languages,
        )
        expected = by_hand.atc(pages, config)
        stages = group_pages(corpus_of(*pages), config).stages
        assert [sorted(stage.clusters) for stage in stages] == expected, seed
        counts = [len(pages), *map(len, expected)]
        merging = [n + (counts[phase + 1] < counts[phase]) for phase, n in enumerate(merging)]
    assert min(merging) >= 3, "each phase must have had something to decide"


@pytest.mark.parametrize("weighting", WEIGHTINGS)
@pytest.mark.parametrize("similarity", SIMILARITIES)
def test_recorded_similarities_and_thresholds(weighting, similarity):
    for languages, social in product(LANGUAGES, ("none", "vocabulary")):
        seed = f"{weighting} {similarity} {languages} {social}"
        pages, grams = random_pages(seed), random_grams(random.Random(seed))
        measures = {"weighting": weighting, "similarity": similarity}
        config = configure("upnd", **grams, **measures, languages=languages, social=social)
        (stage,) = group_pages(corpus_of(*pages), config).stages
        space = by_hand.page_space(pages, config)
        expected = [space.compare_pages(i, j) for i, j in zip(stage.left, stage.right, strict=True)]
        assert stage.score.tolist() == pytest.approx([s for s, _ in expected], abs=1e-6), seed
        assert stage.threshold.tolist() == pytest.approx([t for _, t in expected], abs=1e-6), seed


@pytest.mark.parametrize("linkage", ["single", "average", "complete"])
def test_hac(linkage):
    for social, threshold, languages in product(SOCIAL, (0, 0.1, 0.3), LANGUAGES):
        seed = f"{linkage} {social} {threshold} {languages}"
        pages = random_pages(seed)
        settings = {"social": social, "threshold": threshold, "languages": languages}
        config = configure("hac", linkage=linkage, **settings)
        found = group_pages(corpus_of(*pages), config).clusters
        assert sorted(found) == by_hand.hac(pages, config, social), seed


@pytest.mark.parametrize("penalty", [0, 0.5, 1])
def test_berendsen(penalty):
    merged = 0
    for seed, limit in product(range(8), (0.1, 0.3)):
        pages, config = random_pages(seed), configure("berendsen", penalty=penalty)
        config = configure(config, merge_threshold=limit)
        found = group_pages(corpus_of(*pages), config)
        assert sorted(found.clusters) == by_hand.berendsen(pages, config), seed
        merged += len(found.clusters) < len(found.stages[0].clusters)
    assert merged >= 4


@pytest.mark.parametrize("language", ["en", "es"])
def test_atmc_equals_atc_in_one_language(language):
    for seed in range(15):
        pages = random_pages(seed, [language])
        stages = (grouping(pages, preset).stages for preset in ("atc", "atmc"))
        for plain, multilingual in zip(*stages, strict=True):
            assert plain.clusters == multilingual.clusters
            assert plain.score.tolist() == multilingual.score.tolist()
            assert plain.threshold.tolist() == multilingual.threshold.tolist()

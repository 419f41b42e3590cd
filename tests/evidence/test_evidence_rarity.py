import numpy as np
import pytest
import wordfreq

from disambig.algorithms.evidence.rarity import rarities


@pytest.mark.parametrize(
    ("language", "listed_as", "words"),
    [
        ("en", "en", ["the", "Surgeon", "topsham"]),
        ("ru", "ru", ["и", "Хирург", "кардиология"]),
        ("no", "nb", ["og", "sykepleier"]),
        ("xx", "en", ["surgeon"]),
    ],
)
def test_rarity_follows_the_frequency_that_wordfreq_gives(language, listed_as, words):
    zipf = np.array([wordfreq.zipf_frequency(word, listed_as) for word in words])
    expected = np.clip(6.5 - zipf, 0.2, 5)
    assert rarities(words, language, thorough=True) == pytest.approx(expected, abs=0.011)


def test_odd_words_and_no_words_have_rarities_too():
    found = rarities(["", "two words", "qzxjkw", "\ud800x", "1987"], "en", thorough=False)
    assert found == pytest.approx([5, 5, 5, 2.5, 2.02], abs=0.01)
    assert not len(rarities([], "ru", thorough=False))

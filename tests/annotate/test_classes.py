import random
from collections import defaultdict
from itertools import combinations

import pytest

from disambig.annotate import SlotIndex, word_classes
from disambig.annotate.classes import pairing
from disambig.annotate.classes.pairing import cluster_pairs
from disambig.errors import InputError


def test_a_query_lists_fillers_with_counts_and_texts():
    texts = [
        "At Yale University",
        "",
        "at Yale university; at Tufts University",
        "at Bath. University",
    ]
    fillers = SlotIndex(texts).fillers("at * UNIVERSITY")
    assert [(f.word, f.count, f.texts) for f in fillers] == [
        ("Yale", 2, (0, 2)),
        ("Tufts", 1, (2,)),
    ]
    assert SlotIndex(texts).fillers("near * University") == []


@pytest.mark.parametrize("query", ["at University", "* and *", "*", ""])
def test_a_query_needs_one_wildcard(query):
    with pytest.raises(InputError, match="exactly one"):
        SlotIndex(["a b c"]).fillers(query)


def test_pair_counts_match_a_plain_count(monkeypatch):
    monkeypatch.setattr(pairing, "_ROWS_AT_ONCE", 4)
    rng = random.Random(0)
    sentences = [rng.choices("abcdefghijk", k=rng.randint(1, 9)) for _ in range(300)]
    slots = defaultdict(set)
    for words in sentences:
        for size in (3, 4, 5):
            for gram in zip(*(words[i:] for i in range(size)), strict=False):
                for hole in range(1, size - 1):
                    slots[gram[:hole], gram[hole + 1 :]].add(gram[hole])
    expected = defaultdict(int)
    for fillers in slots.values():
        for pair in combinations(fillers, 2) if len(fillers) <= 6 else ():
            expected[frozenset(pair)] += 1

    index = SlotIndex([". ".join(map(" ".join, sentences))])
    pairs = pairing._pairs(pairing._fills(index, 6)[0], 3).T.tolist()
    found = {frozenset((index.spellings[a], index.spellings[b])): n for a, b, n in pairs}
    assert len(found) > 20
    assert found == {pair: count for pair, count in expected.items() if count >= 3}


def test_a_tie_leaves_a_pair_out_and_frequent_ties_merge():
    pairs = [(1, 2), (3, 4), (2, 5), (1, 3), (2, 4)]
    assert cluster_pairs(pairs, 0.1) == [[1, 2, 5], [3, 4]]
    assert [sorted(words) for words in cluster_pairs([*pairs, (5, 3)], 0.1)] == [[1, 2, 3, 4, 5]]
    assert len(cluster_pairs([*pairs, (5, 3)], 0.9)) == 2


def test_planted_classes_come_out_and_a_capital_tells_may_from_may():
    frames = {
        ("May", "June", "July"): ["born in {} that year", "since last {} it", "each {} brings"],
        ("may", "will", "must"): ["so you {} go home", "prices {} rise", "they {} not"],
    }
    text = ". ".join(
        frame.format(w) for words, own in frames.items() for frame in own for w in words
    )
    found = word_classes(
        SlotIndex(
            [text, "one chance phrase red of many words. one chance phrase big of many words"]
        )
    )
    assert {frozenset(each.words) for each in found} == set(map(frozenset, frames))


@pytest.mark.parametrize("texts", [[], [""], ["word"], ["a b c"]])
def test_too_little_text_gives_no_class(texts):
    assert word_classes(SlotIndex(texts)) == []

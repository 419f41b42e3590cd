"""Pair words that fill the same slots, filter the pairs and cluster them (Nazar 2013, 4.2-4.4)."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, triu

from disambig.annotate.classes.slots import Numbers, SlotIndex
from disambig.records import fold
from disambig.text.language import stop_words

_ROWS_AT_ONCE = 5_000  # the paper too counts pairs in parts, to bound memory
_MIN_DISPUTES = 3  # pairs between two clusters, before they can merge
_NAME_BONUS = 2  # A capitalised word makes a class this many times as interesting.


@dataclass(frozen=True)
class ClassOptions:
    """`min_shared` is the paper's. It leaves the other values to be set by trial."""

    min_shared: int = 3  # slots that two words must share to be a pair
    max_fillers: int = 100  # "the * of" says nothing, and its pairs would grow as the square
    max_partners: int = 1000  # words with more are dropped: the, that, this
    best_partners: int = 12  # a pair stays if each word is among this many of the other's best
    merge_share: float = 0.1  # of the possible pairs between two clusters, disputed before a merge


@dataclass(frozen=True, kw_only=True)
class WordClass:
    words: tuple[str, ...]  # commonest first
    counts: tuple[int, ...]
    slot: str  # the slot that most of them fill, such as "at * University"

    def __contains__(self, word: str) -> bool:
        return fold(word.strip()) in map(fold, self.words)


def word_classes(index: SlotIndex, options: ClassOptions | None = None) -> list[WordClass]:
    """Classes of words that are used alike; those with most names and content words first."""
    options = options or ClassOptions()
    fills, examples = _fills(index, options.max_fillers)
    pairs = _informative(_pairs(fills, options.min_shared), options)
    classes = []
    for members in cluster_pairs(pairs[:2].T.tolist(), options.merge_share):
        slots = np.concatenate([fills.indices[slice(*fills.indptr[w : w + 2])] for w in members])
        distinct, filled = np.unique(slots, return_counts=True)
        counts: Counter[str] = Counter()
        spelling: dict[str, str] = {}
        for word in sorted(members, key=lambda word: -index.frequency[word]):
            written = index.spellings[word]
            counts[spelling.setdefault(fold(written), written)] += int(index.frequency[word])
        # One chance phrase fills up to six slots, but only one of them is a 3-gram's.
        contexts = (examples[distinct[filled > 1], 1:] == 1).all(axis=1).sum()
        if len(counts) > 1 and contexts > 1:
            words, numbers = zip(*counts.most_common(), strict=True)
            slot = index.pattern(*examples[distinct[filled.argmax()]].tolist())
            classes.append(WordClass(words=words, counts=numbers, slot=slot))
    dull = stop_words(index.language)
    return sorted(classes, key=lambda found: -_interest(found, dull))


def _interest(found: WordClass, dull: frozenset[str]) -> float:
    """Higher for a class of frequent content words and names, and lower as stop words dilute it."""
    weights = [
        math.log(1 + count) * (_NAME_BONUS if word[0].isupper() else 1)
        for word, count in zip(found.words, found.counts, strict=True)
        if len(word) > 2 and word.isalpha() and fold(word) not in dull
    ]
    return sum(weights) * len(weights) / len(found.words)


def _fills(index: SlotIndex, max_fillers: int) -> tuple[csr_array, Numbers]:
    """Which word (row) fills which slot (column), and an example of each slot.

    An example is a row of the filler's position and the numbers of words before and after it.
    """
    words, slots, examples, total = [], [], [], 0
    for slot, places, shape in index.fillings():
        telling = np.bincount(slot)[slot] <= max_fillers
        places = places[telling]
        _, firsts, slot = np.unique(slot[telling], return_index=True, return_inverse=True)
        words.append(index.filler[places])
        slots.append(slot + total)
        examples.append(np.column_stack([places[firsts], np.tile(shape, (len(firsts), 1))]))
        total += len(firsts)
    where = np.concatenate(words), np.concatenate(slots)
    ones = np.ones(len(where[0]), np.int32)
    return csr_array((ones, where), shape=(len(index.spellings), total)), np.vstack(examples)


def _pairs(fills: csr_array, min_shared: int) -> Numbers:
    """Rows of first word, second word and slots shared; the most shared pair comes first."""
    by_slot, parts = fills.T.tocsr(), []
    for start in range(0, fills.shape[0], _ROWS_AT_ONCE):
        shared = triu(fills[start : start + _ROWS_AT_ONCE] @ by_slot, start + 1)
        often = shared.data >= min_shared
        parts.append(np.stack([shared.row + start, shared.col, shared.data])[:, often])
    first, second, count = pairs = np.hstack(parts).astype(np.int64)
    return pairs[:, np.lexsort((second, first, -count))]


def _informative(pairs: Numbers, options: ClassOptions) -> Numbers:
    """The pairs in which neither word goes with everything, and each is among the other's best."""
    partners = np.bincount(pairs[:2].ravel())
    pairs = pairs[:, (partners[pairs[:2]] <= options.max_partners).all(axis=0)]
    words = pairs[:2].T.ravel()
    order = np.argsort(words, kind="stable")  # a word's pairs stay best first
    rank = np.empty_like(order)
    rank[order] = np.arange(len(words)) - np.searchsorted(words[order], words[order])
    return pairs[:, (rank.reshape(-1, 2) < options.best_partners).all(axis=1)]


def cluster_pairs(pairs: Iterable[tuple[int, int]], merge_share: float) -> list[list[int]]:
    """The paper's overlap rule, for pairs given strongest first.

    A pair joins the cluster that holds more of its words than any other, or starts one if none
    holds any. A tie leaves it out, and clusters that tie often are merged.
    """
    cluster_of: dict[int, int] = {}
    members: dict[int, list[int]] = {}
    disputes: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for pair in pairs:
        holders = sorted({cluster_of[word] for word in pair if word in cluster_of})
        if len(holders) < 2:
            cluster = holders[0] if holders else pair[0]
            newcomers = [word for word in pair if word not in cluster_of]
            members.setdefault(cluster, []).extend(newcomers)
            cluster_of.update(dict.fromkeys(newcomers, cluster))
            continue
        small, large = sorted(holders, key=lambda cluster: len(members[cluster]))
        disputes[small][large] += 1
        disputes[large][small] += 1
        possible = len(members[small]) * len(members[large])
        if disputes[small][large] >= max(_MIN_DISPUTES, merge_share * possible):
            cluster_of.update(dict.fromkeys(members[small], large))
            members[large] += members.pop(small)
            for rival, count in disputes.pop(small).items():
                del disputes[rival][small]
                if rival != large:
                    disputes[large][rival] += count
                    disputes[rival][large] += count
    return list(members.values())

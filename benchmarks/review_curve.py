"""How much error the review queue removes when the gold answers it, on names unseen in training.

Usage: python benchmarks/review_curve.py weps1-train.zip weps2-text.jsonl.gz weps1-test
"""

import random
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

import numpy as np

from disambig import load
from disambig.corrections.applying import correct
from disambig.corrections.records import Correction, PairConstraints, different, same
from disambig.corrections.review import next_question
from disambig.decisions import Grouping
from disambig.evaluation.scores import score
from disambig.features.corpus import Corpus
from disambig.records import Collection, Gold
from disambig.training.validation import held_out

SHOWN = (0, 1, 2, 3, 5, 7, 10)
RANDOM_RUNS = 3

Pair = tuple[str, str]
Chooser = Callable[[Corpus, Grouping, Sequence[Correction]], Pair | None]


def queue(corpus: Corpus, now: Grouping, said: Sequence[Correction]) -> Pair | None:
    assert now.probability is not None
    asked = next_question(corpus, now.clusters, now.probability, said)
    return (asked.left, asked.right) if asked else None


def at_random(corpus: Corpus, seed: int) -> Chooser:
    pairs = list(combinations(corpus.ids, 2))
    random.Random(seed).shuffle(pairs)
    return lambda corpus, now, said: pairs[len(said)] if len(said) < len(pairs) else None


def gold_answer(gold: Gold, pair: Pair, said: Sequence[Correction]) -> Correction:
    """Unsure for a page that the gold discards, or one about two people who would clash."""
    if gold.pages.issuperset(pair):
        one_person = any(person.issuperset(pair) for person in gold.people)
        answer = (same if one_person else different)(*pair)
        if not PairConstraints([*said, answer]).conflict():
            return answer
    return Correction("unsure", pair)


def curve(corpus: Corpus, gold: Gold, found: Grouping, choose: Chooser) -> list[float]:
    """B-Cubed F after each number of answers in SHOWN. An unsure answer counts as one."""
    ids, now, scores = corpus.ids, found, []
    said: list[Correction] = []
    for answers in range(SHOWN[-1] + 1):
        if answers in SHOWN:
            scores.append(score([{ids[p] for p in one} for one in now.clusters], gold).bcubed_f)
        if answers < SHOWN[-1] and (pair := choose(corpus, now, said)):
            said.append(gold_answer(gold, pair, said))
            now = correct(corpus, found, said)
    return scores


def row(title: str, way: str, curves: Sequence[Sequence[float]]) -> str:
    """With the share of the error that ten answers remove, and its 95% interval over names."""
    table, ten = np.array(curves), SHOWN.index(10)
    drawn = np.random.default_rng(0).integers(len(table), size=(2000, len(table)))
    means = np.vstack([table.mean(axis=0), table[drawn].mean(axis=1)])
    removed = (means[:, ten] - means[:, 0]) / (1 - means[:, 0])
    low, high = np.percentile(removed[1:], [2.5, 97.5])
    scores = " | ".join(f"{f:.3f}" for f in means[0])
    return f"| {title} | {way} | {scores} | {removed[0]:.0%} ({low:.0%} to {high:.0%}) |"


def report(sets: Sequence[Collection], names: Iterable[tuple[Corpus, Gold, Grouping]]) -> None:
    curves: dict[tuple[str, str], list[list[float]]] = {}
    for corpus, gold, found in names:
        title = next(one.title for one in sets if one.gold.get(corpus.name) is gold)
        runs = [curve(corpus, gold, found, at_random(corpus, seed)) for seed in range(RANDOM_RUNS)]
        ways = {
            "queue": curve(corpus, gold, found, queue),
            "random": np.mean(runs, axis=0).tolist(),
        }
        for way, scores in ways.items():
            for within in (title, "all"):
                curves.setdefault((within, way), []).append(scores)
    print("| set | pairs |", " | ".join(map(str, SHOWN)), "| error removed by ten |")
    print("|---" * (len(SHOWN) + 3) + "|")
    for title, way in sorted(curves):
        print(row(f"{title} ({len(curves[title, way])} names)", way, curves[title, way]))


if __name__ == "__main__":
    collections = [load(path) for path in sys.argv[1:]]
    report(collections, held_out(collections, "english", skip=["George Clinton"]))

"""How much error the review queue removes when the gold answers it, on names unseen in training.

python -m benchmarks.review_curve DATA --work FOLDER
"""

import random
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import combinations

import numpy as np

from benchmarks.study import WEB_SETS, Study
from disambig.corrections.answers import answer, following
from disambig.corrections.applying import correct
from disambig.corrections.claims import Claims
from disambig.corrections.messages import Contradiction
from disambig.corrections.records import Correction, different, same
from disambig.corrections.review import next_question
from disambig.decisions import Grouping
from disambig.evaluation.scores import score
from disambig.features.corpus import Corpus, read_search
from disambig.records import Collection, Gold

SHOWN = (0, 1, 2, 3, 5, 7, 10)
RANDOM_RUNS = 3

Pair = tuple[str, str]
# Given the people and the corrections so far, the next answer; None if there is nothing to ask.
Answerer = Callable[[Grouping, Sequence[Correction]], Correction | None]


def is_one_person(gold: Gold, pair: Pair) -> bool | None:
    """None for a page that the gold discards."""
    if not gold.pages.issuperset(pair):
        return None
    return any(person.issuperset(pair) for person in gold.people)


def queue(
    corpus: Corpus, gold: Gold, now: Grouping, said: Sequence[Correction]
) -> Correction | None:
    assert now.probability is not None
    if not (asked := next_question(corpus, now.clusters, now.probability, said)):
        return None
    truth = is_one_person(gold, asked.pair)
    return answer(asked, "unsure" if truth is None else "yes" if truth else "no")


def at_random(corpus: Corpus, gold: Gold, seed: int) -> Answerer:
    pairs = list(combinations(corpus.ids, 2))
    random.Random(seed).shuffle(pairs)

    def next_answer(now: Grouping, said: Sequence[Correction]) -> Correction | None:
        if not pairs:
            return None
        truth = is_one_person(gold, pair := pairs.pop())
        given = same(*pair) if truth else different(*pair)
        try:
            Claims([*said, given])
        except Contradiction:  # a page about two people
            truth = None
        return Correction("unsure", pair) if truth is None else given

    return next_answer


def curve(corpus: Corpus, gold: Gold, found: Grouping, next_answer: Answerer) -> list[float]:
    """B-Cubed F after each number of answers in SHOWN. An unsure answer counts as one."""
    assert found.probability is not None
    ids, now, scores = corpus.ids, found, []
    said: list[Correction] = []
    for answers in range(SHOWN[-1] + 1):
        if answers in SHOWN:
            scores.append(score([{ids[p] for p in one} for one in now.clusters], gold).bcubed_f)
        if answers < SHOWN[-1] and (given := next_answer(now, said)):
            said.append(given)
            said += following(corpus, found, found.probability, said)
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
        draws = (at_random(corpus, gold, seed) for seed in range(RANDOM_RUNS))
        runs = [curve(corpus, gold, found, draw) for draw in draws]
        ways = {
            "queue": curve(corpus, gold, found, partial(queue, corpus, gold)),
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
    study = Study.from_command_line(__doc__)
    web = [study.collections[title] for title in WEB_SETS]
    report(
        web,
        (
            (corpus, one.gold[search.name], study.held_out(corpus, search.name))
            for one in web
            for search in one.labelled()
            for corpus in [read_search(search)]
        ),
    )

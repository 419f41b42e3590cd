"""Recover Wikipedia's own links in short sentences of articles that the base has not seen.

Usage: python benchmarks/annotate_entities.py enwiki-sample.xml.bz2
"""

import random
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import astuple, replace
from pathlib import Path

import numpy as np

from disambig.annotate.entities.build import index_pages
from disambig.annotate.entities.dump import WikiPage, is_index_title, read_dump, to_prose
from disambig.annotate.entities.knowledge import KnowledgeBase
from disambig.annotate.entities.linker import LinkOptions, link_entities
from disambig.annotate.entities.neel import Pair, score_links
from disambig.annotate.match_counts import MatchCounts
from disambig.records import name_key

FOLDS = 5
METHODS = {
    "commonness alone": LinkOptions(method="commonness"),
    "TagMe": LinkOptions(method="tagme", min_shared_links=1),
    "Jaccard, as published": LinkOptions(min_shared_links=1),
    "Jaccard, default": LinkOptions(),
}
THRESHOLDS = (0.0, 0.025, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3)
SENTENCE = re.compile(r"(?:^|(?<=[a-z]{2}\. ))[A-Z].*?[a-z0-9)]{2}\.(?= +[A-Z]| *$)", re.M)


def posts(page: WikiPage, base: KnowledgeBase) -> Iterator[tuple[str, list[Pair]]]:
    """The page's sentences of 40 to 140 characters that have a link."""
    prose = to_prose(page)
    for sentence in SENTENCE.finditer(prose.text):
        links = [
            (prose.text[start:end], base.resolve(title))
            for start, end, title in prose.links
            if sentence.start() <= start and end <= sentence.end() and not is_index_title(title)
        ]
        if links and 40 <= len(sentence[0]) <= 140:
            yield sentence[0], links


def answer(text: str, base: KnowledgeBase, options: LinkOptions) -> list[Pair]:
    return [(link.mention, link.entity) for link in link_entities(text, base, options)]


def main(dump: Path) -> None:
    pages = list(read_dump(dump))
    articles = [page for page in pages if page.is_entity]
    random.Random(0).shuffle(articles)
    # counts[method, threshold, article] = correct, found, expected
    counts = np.zeros((len(METHODS), len(THRESHOLDS), len(articles), 3), int)
    sentences = reachable = ambiguous = 0
    chosen_well = dict.fromkeys(METHODS, 0)
    started = time.process_time()
    for fold in range(FOLDS):
        held_out = {page.title for page in articles[fold::FOLDS]}
        with tempfile.TemporaryDirectory() as folder:
            kept = (page for page in pages if page.title not in held_out)
            base = index_pages(kept, dump.name, Path(folder) / "base", lambda *_: None)
            for number in range(fold, len(articles), FOLDS):
                gold = dict(posts(articles[number], base))
                sentences += len(gold)
                for m, t in np.ndindex(counts.shape[:2]):
                    options = replace(list(METHODS.values())[m], min_score=THRESHOLDS[t])
                    found = {text: answer(text, base, options) for text in gold}
                    counts[m, t, number] = astuple(score_links(gold, found))
                for text, pair in [(post, link) for post in gold for link in gold[post]]:
                    anchor = base.anchors([name_key(pair[0])]).get(name_key(pair[0]))
                    senses = [sense.title for sense in anchor.senses] if anchor else []
                    reachable += pair[1] in senses
                    if pair[1] in senses and len(senses) > 1:
                        ambiguous += 1
                        for method in METHODS:
                            options = replace(METHODS[method], prune=False)
                            chosen_well[method] += pair in answer(text, base, options)

    links = counts[0, 0, :, 2].sum()
    print(f"{len(articles)} articles, {sentences} sentences, {links} links")
    print(f"{reachable / links:.1%} of the links are in the base; {ambiguous} have rival senses\n")
    print("| method | precision | recall | F1 | F1 less commonness's (95%) | right among rivals |")
    print("|---|---|---|---|---|---|")
    held = [cross_validated(by_threshold) for by_threshold in counts]
    draws = np.random.default_rng(0).integers(len(articles), size=(2000, len(articles)))
    for method, by_article in zip(METHODS, held, strict=True):
        scores = total(by_article)
        gains = [total(by_article[draw]).f1 - total(held[0][draw]).f1 for draw in draws]
        low, high = np.percentile(gains, [2.5, 97.5])
        print(
            f"| {method} | {scores.precision:.3f} | {scores.recall:.3f} | {scores.f1:.3f} "
            f"| {low:+.3f} to {high:+.3f} | {chosen_well[method]} of {ambiguous} |"
        )
    print("\nthe default by pruning threshold:")
    for threshold, by_article in zip(THRESHOLDS, counts[-1], strict=True):
        scores = total(by_article)
        print(f"  {threshold:<6} P {scores.precision:.3f} R {scores.recall:.3f} F1 {scores.f1:.3f}")
    print(f"{time.process_time() - started:.0f} s of CPU")


def total(by_article: np.ndarray) -> MatchCounts:
    correct, found, expected = by_article.sum(axis=0).tolist()
    return MatchCounts(correct=correct, found=found, expected=expected)


def cross_validated(by_threshold: np.ndarray) -> np.ndarray:
    """Each fold's counts at the pruning threshold that is best on the other folds."""
    counts = by_threshold[0].copy()
    for fold in range(FOLDS):
        own = np.arange(len(counts)) % FOLDS == fold
        counts[own] = max(by_threshold, key=lambda by_article: total(by_article[~own]).f1)[own]
    return counts


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""Prints the three largest cards of every name, with the passages needed to judge their labels.

Usage: python -m benchmarks.labels SOURCE... [--config NAME] [--gold] [--passages N]

A label misleads if a reader would take it to say something of the person that their pages do not.
With --gold the people are the right ones, so that only the labels are judged.
"""

import argparse
from collections.abc import Iterator

from disambig import disambiguate, load
from disambig.config import DEFAULT
from disambig.features.corpus import Corpus, read_search
from disambig.features.page_facts import facts_of
from disambig.profiles.labels import label_people
from disambig.records import Collection, Search, name_key

CARDS = 3
WIDTH = 170  # characters of a passage


def largest(
    collection: Collection, search: Search, options: argparse.Namespace
) -> Iterator[tuple[str, list[int]]]:
    corpus = read_search(search)
    position = {page: number for number, page in enumerate(corpus.ids)}
    if not options.gold:
        for person in disambiguate(search, options.config).people[:CARDS]:
            yield person.label, [position[page] for page in person.pages]
        return
    people = (
        sorted(position[p] for p in pages if p in position)
        for pages in collection.gold[search.name].people
    )
    groups = sorted(filter(None, map(tuple, people)), key=len, reverse=True)
    yield from zip(
        label_people(corpus, groups[:CARDS], among=groups), map(list, groups), strict=False
    )


def sources(corpus: Corpus, label: str, pages: list[int]) -> list[str]:
    """One quotation for each part of the label."""
    facts = [fact for page in pages for fact in facts_of(corpus)[page].facts if fact.value]
    key = name_key(label)
    used = (f for f in facts if f.kind != "gender" and (name_key(f.text) in key or f.value in key))
    return list(dict.fromkeys({fact.kind: fact.quote for fact in reversed(list(used))}.values()))[
        :2
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+")
    parser.add_argument("--config", default=DEFAULT)
    parser.add_argument("--gold", action="store_true")
    parser.add_argument("--passages", type=int, default=3)
    options = parser.parse_args()
    for collection in map(load, options.sources):
        for search in collection:
            corpus = read_search(search)
            for label, pages in largest(collection, search, options):
                print(f"{search.name}, {len(pages)} pages: {label}")
                spread = pages[:: max(len(pages) // max(options.passages, 1), 1)][
                    : options.passages
                ]
                passages = [
                    f"{corpus.listings[p].title[:50]} | {corpus.listings[p].passage}"
                    for p in spread
                ]
                for mark, texts in (("from", sources(corpus, label, pages)), ("page", passages)):
                    for text in texts:
                        print(f"    {mark}: {' · '.join(text.splitlines())[:WIDTH]}")


if __name__ == "__main__":
    main()

"""How well facts are read, against the WePS-2 attribute gold.

Usage: python -m benchmarks.facts weps1-train.zip weps-attributes [--development]

The rules were written with the development names in view. The others are for the report.
"""

import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from disambig import load
from disambig.facts import read_facts
from disambig.features.corpus import Corpus, read_search
from disambig.records import Collection, Fact, name_key

DEVELOPMENT = (
    "Allan Hanbury",
    "Christine Borgman",
    "Edward Fox",
    "Gregory Crane",
    "John Kennedy",
    "Paul Clough",
)
ATTRIBUTES = {
    "born": ("Date of birth",),
    "occupation": ("Occupation",),
    "organisation": ("Affiliation", "School"),
    "place": ("Birthplace", "Location"),
    "family": ("Relatives",),
}


class Annotated(NamedTuple):
    corpus: Corpus
    position: int
    facts: Sequence[Fact]
    gold: dict[str, list[str]]  # by kind


def annotated_pages(collection: Collection, files: Sequence[Path]) -> Iterator[Annotated]:
    for file in files:
        gold: dict[int, dict[str, list[str]]] = {}
        for line in filter(str.strip, file.read_text(encoding="latin-1").splitlines()):
            rank, attribute, *values = line.split("\t")
            kinds = gold.setdefault(int(rank), {kind: [] for kind in ATTRIBUTES})
            for kind in (kind for kind in ATTRIBUTES if attribute.strip() in ATTRIBUTES[kind]):
                kinds[kind] += filter(name_key, values)
        corpus = read_search(collection[file.stem])
        for position, page in enumerate(corpus.ids):
            if int(page) in gold:
                facts = read_facts(corpus.documents[position], corpus.name).facts
                yield Annotated(corpus, position, facts, gold[int(page)])


def is_right(fact: Fact, gold: Sequence[str]) -> bool:
    """A date is right by its year; other words must contain a gold value's, or be within them."""
    if fact.kind == "born":
        return any(fact.value[:4] in value for value in gold)
    found = set(name_key(fact.text).split())
    return any(
        found <= words or words <= found for words in (set(name_key(v).split()) for v in gold)
    )


def score(pages: Sequence[Annotated], kind: str) -> tuple[float, float, int, int]:
    """Precision, the share of pages with a right value, and the counts that each is out of."""
    marks = [[is_right(f, page.gold[kind]) for f in page.facts if f.kind == kind] for page in pages]
    found, having = sum(map(len, marks)), sum(bool(page.gold[kind]) for page in pages)
    return sum(map(sum, marks)) / max(found, 1), sum(map(any, marks)) / having, found, having


def gold_files(folder: Path, *, development: bool) -> list[Path]:
    files = sorted(folder.glob("*.txt"))
    return [f for f in files if (f.stem.replace("_", " ") in DEVELOPMENT) == development]


def main(source: str, folder: str, *options: str) -> None:
    collection = load(source)
    files = gold_files(Path(folder), development="--development" in options)
    pages = list(annotated_pages(collection, files))
    print(
        "| kind | precision | pages with a right value | values found | pages with the attribute |"
    )
    print("|---|---|---|---|---|")
    for kind in ATTRIBUTES:
        print("| {} | {:.2f} | {:.2f} | {} | {} |".format(kind, *score(pages, kind)))
    stated = [
        page._replace(facts=[fact for fact in page.facts if fact.relation != "age"])
        for page in pages
    ]
    print("| born, not from an age | {:.2f} | {:.2f} | {} | {} |".format(*score(stated, "born")))
    corpora = [read_search(search) for search in collection]
    start = time.process_time()
    read = [
        read_facts(document, corpus.name) for corpus in corpora for document in corpus.documents
    ]
    print(f"\n{len(read):,} pages in {time.process_time() - start:.1f} CPU-seconds")


if __name__ == "__main__":
    main(*sys.argv[1:])

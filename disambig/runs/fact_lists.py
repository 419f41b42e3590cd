"""The facts on each page of a name or a collection, without clustering."""

from collections.abc import Iterator

from disambig.errors import Failure
from disambig.facts import FACTS_VERSION
from disambig.facts.listed import NameFacts
from disambig.features.corpus import read_search
from disambig.features.page_facts import facts_of
from disambig.records import Collection, Search, digest
from disambig.runs.resume import resumable
from disambig.text.documents import READER_VERSION


def find_facts(search: Search) -> NameFacts:
    """What each of a name's pages states about its bearer."""
    corpus = read_search(search)
    return NameFacts(
        name=corpus.name,
        pages=dict(zip(corpus.ids, facts_of(corpus), strict=True)),
        listings=dict(zip(corpus.ids, corpus.listings, strict=True)),
    )


def find_all_facts(
    collection: Collection, *, jobs: int | None = None, scheduler: str | None = None
) -> Iterator[NameFacts | Failure]:
    """Each name's facts as they arrive. An interrupted batch resumes."""
    key = digest("facts", str(READER_VERSION), str(FACTS_VERSION))
    return resumable(key, find_facts, collection.searches, jobs, scheduler)

"""The facts of a name's pages, read when first needed and cached page by page."""

from collections.abc import Collection
from dataclasses import replace

from disambig import cache, limits
from disambig.facts import FACTS_VERSION, PageFacts, read_facts
from disambig.features.corpus import Corpus
from disambig.records import digest
from disambig.text.documents import Document


def facts_of(corpus: Corpus) -> tuple[PageFacts, ...]:
    """One for each page, in the corpus's order."""
    return tuple(facts_of_pages(corpus, range(len(corpus))).values())


def facts_of_pages(corpus: Corpus, pages: Collection[int]) -> dict[int, PageFacts]:
    """By the positions given. No other page's facts are read."""
    known: dict[int, PageFacts] = corpus.remember("page facts", dict)
    if missing := {page for page in pages if page not in known}:
        known.update(_read(corpus, missing))
    return {page: known[page] for page in pages}


def replace_facts(corpus: Corpus, page: int, facts: PageFacts) -> None:
    """For this corpus only, where the caller knows better than the rules."""
    known: dict[int, PageFacts] = corpus.remember("page facts", dict)
    known[page] = facts


def _read(corpus: Corpus, pages: Collection[int]) -> dict[int, PageFacts]:
    entry = cache.CacheEntry(corpus.name, f"facts {FACTS_VERSION}")
    stored: dict[str, PageFacts] = entry.read() or {}
    found = {}
    for page in pages:
        listing, document = corpus.listings[page], corpus.documents[page]
        key = digest(corpus.name, listing.id, listing.url, _document_key(document))
        found[key] = stored.get(key) or read_facts(
            document, corpus.name, page=listing.id, url=listing.url
        )
    if not found.keys() <= stored.keys():
        # Other searches for the name keep their pages too, as far as there is room.
        entry.write(dict(list((found | stored).items())[: limits.PAGES_PER_NAME]))
    return dict(zip(pages, found.values(), strict=True))


def _document_key(document: Document) -> str:
    """It covers every field. The long ones are kept out of `repr`, which is slow."""
    rest = replace(document, text="", links=())
    return digest(document.text, "\n".join(document.links), repr(rest))

"""The facts of a name's pages, read when first needed and cached page by page."""

from dataclasses import replace

from disambig import cache, limits
from disambig.facts import FACTS_VERSION, PageFacts, read_facts
from disambig.features.corpus import Corpus
from disambig.records import digest
from disambig.text.documents import Document


def facts_of(corpus: Corpus) -> tuple[PageFacts, ...]:
    """One for each page, in the corpus's order."""
    return corpus.remember("page facts", lambda: _read(corpus))


def _read(corpus: Corpus) -> tuple[PageFacts, ...]:
    entry = cache.CacheEntry(corpus.name, f"facts {FACTS_VERSION}")
    stored: dict[str, PageFacts] = entry.read() or {}
    found = {}
    for listing, document in zip(corpus.listings, corpus.documents, strict=True):
        key = digest(corpus.name, listing.id, listing.url, _document_key(document))
        found[key] = stored.get(key) or read_facts(
            document, corpus.name, page=listing.id, url=listing.url
        )
    if not found.keys() <= stored.keys():
        # Other searches for the name keep their pages too, as far as there is room.
        entry.write(dict(list((found | stored).items())[: limits.PAGES_PER_NAME]))
    return tuple(found.values())


def _document_key(document: Document) -> str:
    """It covers every field. The long ones are kept out of `repr`, which is slow."""
    rest = replace(document, text="", links=())
    return digest(document.text, "\n".join(document.links), repr(rest))

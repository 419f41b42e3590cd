"""A labelled search as given, and in the poorer forms in which users bring such pages."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import median

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.parts import MOST_AT_ONCE
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.table import compared_pages, read_traits
from disambig.algorithms.evidence.weights import fingerprint
from disambig.features.corpus import Corpus, read_search
from disambig.features.encoder_files import encoder_for
from disambig.records import Gold, Page, Search
from disambig.text.mentions import is_mentioned, passage
from disambig.training.views import Labelled, stacked

AS_GIVEN = "as given"
_SHORT_CHARACTERS = 400
_FEWEST_PAGES = 10  # A search with fewer labelled pages is used only as given.


@dataclass(frozen=True, eq=False, kw_only=True)
class SearchForm:
    kind: str
    name: str
    fingerprint: str
    labelled: Labelled  # The pages that are compared: those with text, and no copies.
    members: Array  # (people, pages of the search)
    row: Array  # (pages of the search,) the row of `labelled` that stands for each, or -1.


def forms_of(search: Search, gold: Gold, *, encoder: str, poorer: bool) -> Iterator[SearchForm]:
    corpus = read_search(search)
    yield _form(AS_GIVEN, corpus, gold, encoder)
    pages = [page for page in search.pages if page.id in gold.pages]
    if poorer and len(pages) >= _FEWEST_PAGES:
        for kind, changed in _poorer(pages, corpus):
            yield _form(kind, read_search(replace(search, pages=tuple(changed))), gold, encoder)


def _poorer(pages: list[Page], corpus: Corpus) -> Iterator[tuple[str, list[Page]]]:
    documents = dict(zip(corpus.ids, corpus.documents, strict=True))
    body = {page.id: documents[page.id].text.partition("\n")[2] for page in pages}
    if _mostly([bool(page.body) for page in pages]):
        yield "text only", [Page(page.id, text=body[page.id]) for page in pages]
    is_long = median(map(len, body.values())) > 2 * _SHORT_CHARACTERS
    if is_long and _mostly([is_mentioned(text, corpus.name) for text in body.values()]):
        short = {id: passage(text, corpus.name, _SHORT_CHARACTERS) for id, text in body.items()}
        yield "passages", [replace(p, body=None, text="", snippet=short[p.id]) for p in pages]
    if _mostly([bool(page.snippet and (page.body or page.text)) for page in pages]):
        yield "snippets only", [replace(page, body=None, text="") for page in pages]


def _mostly(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)


def _form(kind: str, corpus: Corpus, gold: Gold, encoder: str) -> SearchForm:
    reading = SearchReading(corpus, encoder_for(encoder, corpus.languages))
    compared = compared_pages(reading)
    if len(compared) > MOST_AT_ONCE:
        compared = compared[np.random.default_rng(0).permutation(len(compared))[:MOST_AT_ONCE]]
    members = np.array([[id in person for id in corpus.ids] for person in gold.people], bool)
    row = np.full(len(corpus), -1)
    row[compared] = np.arange(len(compared))
    return SearchForm(
        kind=kind,
        name=corpus.name,
        fingerprint=fingerprint(corpus),
        # Stacking drops the items that no page has, which makes every later selection quicker.
        labelled=stacked([Labelled(read_traits(reading), members).take(compared)]),
        members=members,
        row=row[reading.words.original],
    )

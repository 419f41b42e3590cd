"""One name's pages, read once and clustered many times."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, TypeVar

from disambig import cache
from disambig.errors import InputError, naming_memory_errors
from disambig.features.sites import known_sites
from disambig.records import Listing, Page, Search, check_page_count, digest
from disambig.text.copies import original_address
from disambig.text.documents import READER_VERSION, Document, read_page
from disambig.text.mentions import passage
from disambig.text.other_names import with_other_names
from disambig.text.tokens import Tokens, tokenise

T = TypeVar("T")
_REMEMBERED = 12  # results that a corpus keeps in memory
_RECENT_SEARCHES = 3  # for one name, among which pages that were read before are looked for


@dataclass(frozen=True, eq=False, kw_only=True)
class Corpus:
    """`listings` and `documents` run in parallel, in ranking order."""

    name: str
    digest: str
    listings: tuple[Listing, ...]
    documents: tuple[Document, ...]
    tokens: Tokens
    # By its digest, each page as it was read before the other pages had a say in it.
    read_alone: Mapping[str, Document] = field(default_factory=dict, repr=False)
    _memory: dict[Hashable, Any] = field(default_factory=dict, repr=False)

    def __len__(self) -> int:
        return len(self.documents)

    @property
    def ids(self) -> list[str]:
        return [listing.id for listing in self.listings]

    @cached_property
    def urls(self) -> list[str]:
        """Each page's address; for a copy in an archive or a proxy, that of its original."""
        return [original_address(listing.url) for listing in self.listings]

    @property
    def languages(self) -> list[str]:
        return [document.language for document in self.documents]

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Share a result between configurations for as long as this corpus is in memory."""
        key = key, known_sites().digest  # The user may edit `sites.toml` while the app runs.
        value: T | None = self._memory.pop(key, None)
        if value is None:
            value = compute()
        self._memory[key] = value
        for oldest in list(self._memory)[:-_REMEMBERED]:
            self._memory.pop(oldest, None)
        return value


def read_search(search: Search) -> Corpus:
    """Read a search's pages, or take them from the cache."""
    if not isinstance(search, Search):
        kind = type(search).__name__
        raise InputError(f"This needs one name's search, such as collection[name], not a {kind}.")
    check_page_count(search.name, len(search.pages))
    key = digest("read corpus", str(READER_VERSION), search.digest)
    with naming_memory_errors(search.name, len(search.pages)):
        return cache.cached(search.name, key, lambda: _read(search, key))


def tokens_of(name: str, documents: Sequence[Document]) -> Tokens:
    return tokenise(
        [document.text for document in documents],
        [document.language for document in documents],
        name,
        [document.mentions for document in documents],
    )


def _read(search: Search, key: str) -> Corpus:
    earlier = _read_before(search, key)
    read_alone = {
        own: earlier.get(own) or read_page(page, search.all_names)
        for own, page in zip(search.page_digests, search.pages, strict=True)
    }
    documents = [read_alone[own] for own in search.page_digests]
    documents = with_usual_language(with_other_names(documents, search.all_names))
    return Corpus(
        name=search.name,
        digest=key,
        listings=tuple(map(partial(_listing, search.all_names), search.pages, documents)),
        documents=tuple(documents),
        tokens=tokens_of(search.name, documents),
        read_alone=read_alone,
    )


def _read_before(search: Search, key: str) -> Mapping[str, Document]:
    """The documents of the cached corpus that has most of these pages. Enters `key` for next time.

    A file for each page would be simpler, but would slow every first run.
    """
    index = cache.CacheEntry(search.name, digest("recent", str(READER_VERSION), search.all_names))
    recent: dict[str, frozenset[str]] = index.read() or {}
    pages = frozenset(search.page_digests)
    recent.pop(key, None)  # Its corpus is gone from the cache, or we would not be reading.
    index.write(dict([*recent.items(), (key, pages)][-_RECENT_SEARCHES:]))
    sharing = [other for other in recent if recent[other] & pages]
    if not sharing:
        return {}
    nearest = max(sharing, key=lambda other: len(recent[other] & pages))
    corpus: Corpus | None = cache.CacheEntry(search.name, nearest).read()
    return corpus.read_alone if corpus else {}


def with_usual_language(documents: Sequence[Document]) -> list[Document]:
    """A page whose language is unknown is taken to be in that of most of the others."""
    known = Counter(document.language for document in documents if document.language)
    usual = max(sorted(known), key=known.__getitem__, default="en")
    return [one if one.language else replace(one, language=usual) for one in documents]


def _listing(name: str, page: Page, document: Document) -> Listing:
    warning = ""
    if document.problem and (page.body or page.problem):
        if document.text:  # Otherwise the page is set aside, with the problem as the reason.
            used = "the search result" if document.snippet else "its title"
            warning = f"only {used} was used: {document.problem}"
    elif not document.mentioned:
        warning = "never mentions the name"
    elif document.appears_as:
        warning = f"appears as {document.appears_as}"
    around = passage(document.text, name, found=document.mentions)
    return Listing(
        id=page.id,
        url=page.url,
        title=document.title,
        language=document.language,
        passage=around,
        fetched=page.fetched,
        warning=warning,
        appears_as=document.appears_as,
    )

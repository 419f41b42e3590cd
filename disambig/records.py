"""What algorithms work on: pages, what is read from each, searches by name, and gold."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Protocol

import xxhash

from disambig import limits
from disambig.account import Account
from disambig.errors import InputError
from disambig.passwords import without_password, without_passwords
from disambig.wording import counted

ALIAS_SEPARATOR = "|"


def digest(*parts: str | bytes) -> str:
    """A short key that changes when any part does."""
    hasher = xxhash.xxh3_128()
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode(errors="replace")
        hasher.update(b"%d:" % len(data))
        hasher.update(data)
    return hasher.hexdigest()


class Body(Protocol):
    """A page's original bytes, left where they are until needed. Can be pickled."""

    def read(self) -> bytes: ...

    def digest(self) -> str: ...


@dataclass(frozen=True)
class InMemory:
    data: bytes = field(repr=False)

    def read(self) -> bytes:
        return self.data

    def digest(self) -> str:
        return digest(self.data)


@dataclass(frozen=True)
class Page:
    """One search result as its source gave it. `text`, where given, is used instead of `body`."""

    id: str
    url: str = ""
    title: str = ""
    snippet: str = ""
    text: str = field(default="", repr=False)
    language: str = ""
    body: Body | None = None
    content_type: str = ""
    fetched: str = ""  # an ISO date, where known
    problem: str = ""  # why the page itself could not be had, in plain words
    # The other columns of its row: `coauthors`, `affiliation`, `venue` and `year` under those
    # keys, the rest under their own headers. "|" separates several values. None is empty.
    details: Mapping[str, str] = field(default_factory=dict, repr=False, hash=False)
    file_name: str = field(default="", repr=False)  # where the user gave it as a file

    def __post_init__(self) -> None:
        vars(self).update(
            id=without_passwords(str(self.id)),  # People number pages with `enumerate`.
            url=without_password(self.url),
            title=without_passwords(self.title),
            snippet=without_passwords(self.snippet),
            text=without_passwords(self.text),
            details={header: without_passwords(cell) for header, cell in self.details.items()},
        )

    @property
    def is_publication(self) -> bool:
        """A title with co-authors or a venue says enough, without any text."""
        return bool(self.title) and ("coauthors" in self.details or "venue" in self.details)

    def digest(self) -> str:
        described = (self.id, self.url, self.title, self.snippet, self.text, self.language)
        body = self.body.digest() if self.body else ""
        details = (part for pair in sorted(self.details.items()) for part in pair)
        source = (self.content_type, self.fetched, self.problem, self.file_name)
        return digest(*described, *source, body, *details)


@dataclass(frozen=True)
class Search:
    """One name's pages, best-ranked first. It holds no gold, so no algorithm can see any."""

    name: str
    pages: tuple[Page, ...]
    aliases: tuple[str, ...] = ()  # other names of the person, such as a married name
    # The other columns of each row that has the name but no page, as in `Page.details`.
    details: tuple[Mapping[str, str], ...] = field(default=(), kw_only=True, hash=False)
    # What the official WePS scorers expect its answer to be called, where the source shows that.
    answer_file: str = field(default="", kw_only=True, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "pages", tuple(self.pages))
        object.__setattr__(self, "aliases", tidy_aliases(self.aliases, self.name))
        for page, times in Counter(page.id for page in self.pages).most_common(1):
            if times > 1:
                raise InputError(f'{self.name} has {times} pages with the id "{page}".')

    def __repr__(self) -> str:
        return f"<Search {self.name}: {counted(len(self.pages), 'page')}>"

    @property
    def all_names(self) -> str:
        """The name and its aliases, as the functions that read pages take them."""
        return ALIAS_SEPARATOR.join([self.name, *self.aliases])

    @cached_property
    def page_digests(self) -> tuple[str, ...]:
        """Kept, because taking a page's digest may mean reading its file."""
        return tuple(page.digest() for page in self.pages)

    @cached_property
    def digest(self) -> str:
        return digest(self.all_names, *self.page_digests)


def tidy_aliases(aliases: str | Iterable[str], name: str) -> tuple[str, ...]:
    """Each alias once, and not the name itself. In a string, "|" or ";" parts several."""
    joined = aliases if isinstance(aliases, str) else ALIAS_SEPARATOR.join(aliases)
    tidied = dict.fromkeys(" ".join(alias.split()) for alias in re.split(r"[|;\n]", joined))
    kept = tuple(alias for alias in tidied if alias not in ("", name))
    if len(kept) > limits.ALIASES:
        raise InputError(f"{name} has {len(kept):,} aliases; the limit is {limits.ALIASES}.")
    return kept


def check_page_count(name: str, pages: int) -> None:
    if pages > limits.PAGES_PER_NAME:
        raise InputError(
            f"{name} has {pages:,} pages; the limit is {limits.PAGES_PER_NAME:,} a name."
        )


@dataclass(frozen=True)
class Gold:
    """The right answer for one name: each person's page ids. A page may be under several."""

    people: tuple[frozenset[str], ...]
    discarded: frozenset[str] = frozenset()
    file: str = field(default="", repr=False, compare=False)  # its name, if it is a WePS file

    @property
    def pages(self) -> frozenset[str]:
        return frozenset().union(*self.people)


@dataclass(frozen=True)
class Collection:
    title: str
    searches: tuple[Search, ...]
    gold: Mapping[str, Gold] = field(default_factory=dict)  # by name
    notes: tuple[str, ...] = ()  # what the user should know about how it was read
    account: Account = field(default_factory=Account, compare=False)

    def __repr__(self) -> str:
        names, pages = counted(len(self), "name"), counted(sum(len(s.pages) for s in self), "page")
        heading = f"<Collection {self.title}: {names}, {pages}, gold for {len(self.gold)}>"
        return "\n".join([heading, *self.notes])

    @property
    def names(self) -> list[str]:
        return [search.name for search in self.searches]

    def __getitem__(self, name: str) -> Search:
        """The search for a name or an alias, in any letter case, with or without accents."""
        if found := find_name(name, self.names):
            return self.searches[self.names.index(found)]
        by_alias = [search for search in self.searches if find_name(name, search.aliases)]
        if len(by_alias) == 1:
            return by_alias[0]
        shown = ", ".join(self.names[:10]) + (", ..." if len(self.searches) > 10 else "")
        raise InputError(f'{self.title} has no name "{name}"; it has {shown}.')

    def only(self, names: Iterable[str]) -> Collection:
        searches = tuple(self[name] for name in names)
        gold = {s.name: self.gold[s.name] for s in searches if s.name in self.gold}
        return replace(self, searches=searches, gold=gold)

    def labelled(self) -> list[Search]:
        """The searches that can be scored."""
        found = [s for s in self.searches if s.name in self.gold and self.gold[s.name].people]
        if not found:
            raise InputError(f"{self.title} has no gold answers to score against.")
        return found

    def __iter__(self) -> Iterator[Search]:
        return iter(self.searches)

    def __len__(self) -> int:
        return len(self.searches)


def fold(text: str) -> str:
    """Lower case without accents."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    for stroked, plain in _STROKED.items():  # far quicker than `translate`
        bare = bare.replace(stroked, plain)
    return unicodedata.normalize("NFC", bare)


def name_key(name: str) -> str:
    """Equal for `Ana_Ruiz`, `ANA RUÍZ` and `ana-ruiz`."""
    return " ".join(_NAME_WORD.findall(fold(name)))


def spelling_key(name: str) -> str:
    """Equal for names that differ only in case and spacing."""
    spaced = " ".join(name.replace("_", " ").replace("’", "'").split())
    return unicodedata.normalize("NFC", spaced.casefold())


def is_same_name(one: str, other: str) -> bool:
    """True also where one leaves out the other's accents, unless those mark vowels or tones."""
    if name_key(one) != name_key(other):
        return False
    left, right = ("".join(filter(str.isalnum, spelling_key(name))) for name in (one, other))
    if left == right:
        return True
    return (left.isascii() or right.isascii()) and not _TONAL.search(left + right)


def find_name(typed: str, names: Sequence[str]) -> str | None:
    """The one of `names` that `typed` means. Typed without any accents, it fits any with them."""
    if typed in names:
        return typed
    key = name_key(typed)
    alike = [name for name in names if name_key(name) == key]
    same = [name for name in alike if spelling_key(name) == spelling_key(typed)]
    same = same or [name for name in alike if typed.isascii() or is_same_name(name, typed)]
    return same[0] if len(same) == 1 else None


# The vowel signs of South and Southeast Asian scripts, which Python does not count as letters.
VOWEL_SIGNS = "".join(
    sign for sign in map(chr, range(0x900, 0x1800)) if unicodedata.category(sign) in ("Mn", "Mc")
)
_NAME_WORD = re.compile(rf"(?:[^\W_]+|[{VOWEL_SIGNS}]+)++")
_TONAL = re.compile("[ơưǎǐǒǔǖ-ǜ\u1ea0-\u1ef9]")  # letters that only Vietnamese or pinyin has
_ACCENTS = re.compile("[\u0300-\u036f]")
_STROKED = {"ø": "o", "ł": "l", "đ": "d", "ı": "i"}


@dataclass(frozen=True, kw_only=True)
class Listing:
    """What a result says about one page, without its full text."""

    id: str
    url: str
    title: str
    language: str
    passage: str  # the words around the name
    fetched: str = ""
    warning: str = ""  # such as "never mentions the name"
    appears_as: str = ""  # the page's form of the name, where it lacks the name as typed
    # Filled only for reports, by `justify.with_provenance`.
    sha256: str = ""  # of the page as fetched, or of its text where only that was given
    details: Mapping[str, str] = field(default_factory=dict, hash=False)  # the user's own columns


@dataclass(frozen=True)
class Fact:
    """One thing that a page states about the bearer of a name, on a card or as a clue."""

    kind: str  # such as "occupation" or "place"
    text: str  # exactly as the page writes it
    page: str
    _: KW_ONLY
    value: str = ""  # normalised, so that it is equal wherever the same thing is stated
    quote: str = ""  # the words that state it
    start: int = -1  # where `text` is in the page's text; -1 if it comes from elsewhere
    bearer: int = 0  # which bearer of the name, on a page that has several
    approximate: bool = False  # a birth year worked out from an age
    relation: str = ""  # such as "birth" for a place, "education" for a school, "wife" for kin
    defining: bool = False  # stated beside the name, as in "Ana Ruiz, a vet in Leeds"

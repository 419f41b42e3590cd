"""Hard lists from real pages: eight pages of a name, and three people of one trade as namesakes."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from disambig.records import Collection, Gold, InMemory, Page, Search

WRONG_GOLD = "George Clinton"  # Its gold file is all but a copy of John Kennedy's.
PAGES, DRAWS = 8, 5
# The best-known bearers of these names research digital libraries or computational linguistics.
# Each three are given one name. They are of one sex, so that pronouns give nothing away.
TRADES = {
    "Martin Keller": ("Allan Hanbury", "Edward Fox", "Gregory Crane"),
    "Simon Ashford": ("Andrew Powell", "Paul Clough", "Thomas Baker"),
    "Laura Whitman": ("Christine Borgman", "Donna Harman", "Jane Hunter"),
    "Daniel Ferris": ("Benjamin Snyder", "Cheng Niu", "Hao Zhang"),
}

# A search, its gold, and a real name whose pages it has.
HardList = tuple[Search, Gold, str]


def short_lists(collection: Collection) -> Iterator[HardList]:
    chance = random.Random(0)
    for search in collection.labelled():
        gold = collection.gold[search.name]
        labelled = [page for page in search.pages if page.id in gold.pages]
        for _ in range(DRAWS if len(labelled) > PAGES and search.name != WRONG_GOLD else 0):
            pages = chance.sample(labelled, PAGES)
            ids = {page.id for page in pages}
            people = tuple(person & ids for person in gold.people if person & ids)
            yield Search(search.name, tuple(pages)), Gold(people), search.name


def one_trade_lists(collections: Sequence[Collection]) -> Iterator[HardList]:
    chance = random.Random(0)
    source = {name: collection for collection in collections for name in collection.names}
    for shared, names in TRADES.items():
        for _ in range(DRAWS):
            people = [
                [_renamed(page, name, shared) for page in _own_pages(source[name], name, chance)]
                for name in names
            ]
            gold = Gold(tuple(frozenset(page.id for page in own) for own in people))
            yield Search(shared, tuple(page for own in people for page in own)), gold, names[0]


def _own_pages(collection: Collection, name: str, chance: random.Random) -> list[Page]:
    best_known, *others = sorted(collection.gold[name].people, key=len, reverse=True)
    own = [page for page in collection[name].pages if page.id in best_known.difference(*others)]
    return chance.sample(own, min(PAGES, len(own)))


def _renamed(page: Page, old: str, new: str) -> Page:
    words = dict(zip(old.lower().split(), new.split(), strict=True))
    pattern = re.compile(rf"(?<![a-z])(?:{'|'.join(words)})(?![a-z])", re.IGNORECASE | re.ASCII)

    def in_same_case(match: re.Match[str]) -> str:
        word = words[match[0].lower()]
        return word.lower() if match[0].islower() else word.upper() if match[0].isupper() else word

    def renamed(text: str) -> str:
        return pattern.sub(in_same_case, text)

    # Latin-1 maps each byte to one character, so the other bytes stay as they are.
    body = page.body and InMemory(renamed(page.body.read().decode("latin-1")).encode("latin-1"))
    return replace(
        page,
        id=f"{old} {page.id}",
        url=renamed(page.url),
        title=renamed(page.title),
        snippet=renamed(page.snippet),
        text=renamed(page.text),
        body=body,
    )

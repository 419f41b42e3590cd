"""The kinds of name and page that the thesis scores separately (sections 3.3.5, 6.4 and 7.3)."""

from collections import Counter
from collections.abc import Iterable, Sequence

from disambig.features.sites import known_sites
from disambig.records import Gold, Listing

AMBIGUITY_CLASSES = ("not ambiguous", "slightly ambiguous", "very ambiguous")


def ambiguity(gold: Gold) -> str:
    """One of `AMBIGUITY_CLASSES`: one person, up to ten, or more."""
    none, slight, strong = AMBIGUITY_CLASSES
    if len(gold.people) <= 1:
        return none
    return slight if len(gold.people) <= 10 else strong


def multilingualism(languages: Sequence[str]) -> float:
    """The share of a name's pages that are not in its most frequent language (formula 7.5)."""
    return 1 - max(Counter(languages).values()) / len(languages) if languages else 0.0


def highly_multilingual(languages: Sequence[str]) -> bool:
    return multilingualism(languages) >= 0.25


def social_pages(listings: Iterable[Listing]) -> frozenset[str]:
    """The ids of the pages that are on a social network."""
    network = known_sites().network
    return frozenset(listing.id for listing in listings if network(listing.url))

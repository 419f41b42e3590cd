"""How far the facts that a page shares with a subject single a person out.

Each kind of fact has points, in rough proportion to the logarithm of how few people share one
value. An employer is enough, and so is a town with a trade. A town or a school alone is not, nor
a trade with a year of birth.
"""

from collections import Counter
from collections.abc import Iterable, Set
from functools import lru_cache

from disambig.algorithms.evidence.rarity import rarities
from disambig.facts.gazetteer import find_place
from disambig.records import Fact

IDENTIFIES = 8
SUGGESTS = 6  # enough where nothing puts the person elsewhere

_POINTS = {
    "identifier": 16,
    "email": 16,
    "organisation": 10,
    "passage": 10,
    "family": 10,
    "associate": 10,
    "rare name": 7,
    "full date": 8,
    "parent organisation": 7,
    "middle name": 5,
    "school": 5,
    "town": 5,
    "place": 4,
    "middle initial": 3,
    "name": 2,
    "occupation": 3,
    "year": 2,  # as it is often given with a trade, which namesakes share too
    "field": 2,
    "region": 2,
}
# Taken off where the page has only other values of a kind. Many people share a university.
_DOUBTS = {"organisation": 4, "occupation": 4, "place": 2}
_IN_PASSING = 6  # the most for what a page only mentions, while it states another of the kind
_POINTS_BY_RARITY = 2.5  # for an organisation that is only mentioned, which may be "Home"
# A second employer is more evidence, but a second town is often the same one again.
_MOST_COUNTED = {"organisation": 2, "name": 3, "family": 2, "associate": 2}
_YEAR_LENGTH, _SHORTEST_ACRONYM = 4, 3


def identity_points(
    agreeing: Iterable[tuple[Fact, Fact]], stated_kinds: Set[str], other_kinds: Set[str]
) -> int:
    """`agreeing` pairs the subject's fact with the page's."""
    weighed = []
    for ours, theirs in agreeing:
        points = _points(ours, theirs)
        if not theirs.page and ours.kind in stated_kinds & _DOUBTS.keys():
            points = min(points, _IN_PASSING)
        weighed.append((points, ours))
    total, counted, words = 0, Counter[str](), set[str]()
    for points, fact in sorted(weighed, key=lambda pair: -pair[0]):
        # "Ohio" adds nothing to "Ohio State University".
        is_new = not words.issuperset(fact.value.split())
        if is_new and counted[fact.kind] < _MOST_COUNTED.get(fact.kind, 1):
            total += points
            counted[fact.kind] += 1
            words.update(fact.value.split())
    return total - sum(_DOUBTS[kind] for kind in other_kinds)


def begins_with_acronym(whole: Fact, part: Fact) -> bool:
    """Only an acronym can stand for a longer name. "Equine" is rare too, but many firms have it."""
    is_acronym = part.text.isupper() and len(part.value) >= _SHORTEST_ACRONYM
    return is_acronym and part.value in whole.value.split()[:1]


@lru_cache(maxsize=4096)
def _rarity(words: str) -> float:
    """From 0.2 for an everyday word to 5 for the rarest. That of several words is their sum."""
    return float(rarities(words.split(), "en", thorough=True).sum())


def _points(ours: Fact, theirs: Fact) -> int:
    exactness = min(len(ours.value), len(theirs.value))
    match ours.kind:
        case "born" | "died":
            return _POINTS["full date" if exactness > _YEAR_LENGTH else "year"]
        case "middle":
            return _POINTS["middle name" if exactness > 1 else "middle initial"]
        case "name":
            return _POINTS["rare name" if ours.defining else "name"]
        case "place":
            place = find_place(ours.text) or find_place(ours.value.title())
            if place and place.level not in ("city", "town"):
                return _POINTS["region"]
            # A town that is only mentioned, as in "the courts in Leeds", counts for less.
            return _POINTS["town" if place and theirs.page else "place"]
        case "organisation" if find_place(ours.text):  # the end of "State University, Ohio"
            return _POINTS["region"]
        case "organisation" if "unit" in (ours.relation, theirs.relation):
            return _POINTS["field"]  # Every university has a department of history.
        case "organisation" if "education" in (ours.relation, theirs.relation):
            return _POINTS["school"]
        case "organisation" if ours.value != theirs.value and begins_with_acronym(ours, theirs):
            return _POINTS["parent organisation"]
        case "organisation" if not theirs.page:
            return min(round(_POINTS_BY_RARITY * _rarity(ours.value)), _POINTS["organisation"])
    return _POINTS.get(ours.kind, 0)

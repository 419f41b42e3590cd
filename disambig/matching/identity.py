"""How far the facts that a page shares with a subject single a person out.

Each kind of fact has points, in rough proportion to the logarithm of how few people share one
value. An employer is enough, and so is a town with a trade. A town alone is not, nor a trade
with a year of birth.
"""

from collections.abc import Iterable, Set

from disambig.facts.gazetteer import find_place
from disambig.records import Fact

IDENTIFIES = 8
SUGGESTS = 6  # enough only where the algorithm is very sure already

_POINTS = {
    "identifier": 16,
    "email": 16,
    "organisation": 10,
    "family": 10,
    "associate": 10,
    "rare name": 7,
    "full date": 8,
    "middle name": 5,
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
_YEAR_LENGTH = 4


def identity_points(
    agreeing: Iterable[tuple[Fact, Fact]], stated_kinds: Set[str], other_kinds: Set[str]
) -> int:
    """`agreeing` pairs the subject's fact with the page's. Only names add up within their kind."""
    best: dict[str, int] = {}
    for ours, theirs in agreeing:
        so_far, points = best.get(ours.kind, 0), _points(ours, theirs)
        if not theirs.page and ours.kind in stated_kinds & _DOUBTS.keys():
            points = min(points, _IN_PASSING)
        is_name = ours.kind == "name"
        best[ours.kind] = min(so_far + points, IDENTIFIES) if is_name else max(so_far, points)
    return sum(best.values()) - sum(_DOUBTS[kind] for kind in other_kinds)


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
    return _POINTS.get(ours.kind, 0)

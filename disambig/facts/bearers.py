"""Telling apart the bearers of a name within one page, such as a father and his son."""

from collections import Counter
from collections.abc import Sequence

from disambig.facts.claims import Claim
from disambig.text.name_words import is_same_given_name

_MARKS = ("given", "middle", "generation", "born")
Marks = dict[str, str]


def bearers_of(claims: Sequence[Sequence[Claim]]) -> list[int]:
    """The bearer of each mention, given each one's claims. The most mentioned is bearer 0."""
    marks = [{c.kind: c.value for c in reversed(own) if c.kind in _MARKS} for own in claims]
    _mark_the_elder(marks)
    known: list[Marks] = []
    chosen: list[int] = []
    for own in marks:
        # A mention that could be anyone's is about whoever was spoken of last.
        candidates = [*chosen[-1:], *range(len(known))]
        bearer = next((one for one in candidates if not _differ(own, known[one])), len(known))
        if bearer == len(known):
            known.append({})
        for kind, value in own.items():
            known[bearer][kind] = max(known[bearer].get(kind, ""), value, key=len)
        chosen.append(bearer)
    ranks = {bearer: rank for rank, (bearer, _) in enumerate(Counter(chosen).most_common())}
    return [ranks[bearer] for bearer in chosen]


def _mark_the_elder(marks: list[Marks]) -> None:
    """A page that has the plain name first and only later a "Jr." has two people."""
    is_younger = [own.get("generation", "senior") != "senior" for own in marks]
    if any(is_younger) and not is_younger[0] and 2 * sum(is_younger) <= len(marks):
        for own in marks:
            own.setdefault("generation", "senior")


def _differ(first: Marks, second: Marks) -> bool:
    for kind in first.keys() & second.keys():
        one, other = first[kind], second[kind]
        if kind == "born":
            if abs(int(one[:4]) - int(other[:4])) > 1:
                return True
        elif one != other and (kind == "generation" or not is_same_given_name(one, other)):
            return True
    return False

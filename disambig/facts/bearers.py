"""Telling apart the bearers of a name within one page, such as a father and his son."""

from collections import Counter
from collections.abc import Sequence

from disambig.facts.claims import Claim
from disambig.text.name_words import is_known_given_name, is_same_given_name

# The kind of claim which says that the next mention is someone else: "his father, Owen Ruiz".
NAMESAKE = "namesake"
DOUBTFUL = -1  # the bearer of a mention that fits nobody, yet is too slight to be someone else
_MARKS = ("given", "middle", "generation", "born")
# One person may have several of each, so these tell people apart only in a list of namesakes.
_MARKS_IN_LISTS = (*_MARKS, "age", "occupation", "organisation", "place")
_AGE_GAP = 10  # years; a page may gather several seasons of one person's results
Marks = dict[str, str]


def bearers_of(claims: Sequence[Sequence[Claim]], *, is_list: bool, is_own_page: bool) -> list[int]:
    """The bearer of each mention, given each one's claims. The most mentioned is bearer 0.

    `is_list`: the page says that it has several people of the name. `is_own_page`: its title has
    the name, so that unless it is such a list, any other bearer comes up only in passing.
    """
    has_subject = is_own_page and not is_list
    kinds = _MARKS_IN_LISTS if is_list else _MARKS if has_subject else (*_MARKS, "age")
    marks = [
        {c.kind: c.value for c in reversed(own) if c.kind in kinds and c.relation != "death"}
        for own in claims
    ]
    _mark_the_elder(marks)
    known: list[Marks] = []
    chosen: list[int] = []
    latest = 0  # a mention that could be anyone's is about whoever was spoken of last
    for own, earlier in zip(marks, [(), *claims], strict=False):
        is_relative = any(claim.kind == NAMESAKE for claim in earlier)
        candidates = sorted(range(len(known)), key=lambda one: one != latest)[is_relative:]
        bearer = next((one for one in candidates if not _differ(own, known[one])), len(known))
        if not (is_relative or has_subject):
            latest = bearer
        if bearer == len(known):
            known.append({})
        for kind, value in own.items():
            known[bearer][kind] = max(known[bearer].get(kind, ""), value, key=len)
        chosen.append(bearer)
    main, *others = [bearer for bearer, _ in Counter(chosen).most_common()] or [0]
    plain = [one for one in others if _is_plain(one, chosen, claims)]
    ranks = {bearer: rank for rank, bearer in enumerate([main, *plain])}
    return [ranks.get(bearer, DOUBTFUL) for bearer in chosen]


def _is_plain(bearer: int, chosen: list[int], claims: Sequence[Sequence[Claim]]) -> bool:
    """One mention among many, with an odd initial or given name and nothing else, may be a slip."""
    own = [listed for one, listed in zip(chosen, claims, strict=True) if one == bearer]
    kinds = {claim.kind for listed in own for claim in listed}
    given = [claim.value for listed in own for claim in listed if claim.kind == "given"]
    if given and not any(map(is_known_given_name, given)):
        return False
    is_rare = len(own) == 1 and len(chosen) > 2 * len(set(chosen)) - 1
    return not is_rare or not kinds <= {"given", "middle", "variant"}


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
        elif kind == "age":
            if abs(int(one) - int(other)) > _AGE_GAP:
                return True
        elif one != other and not (kind in ("given", "middle") and is_same_given_name(one, other)):
            return True
    return False

"""Whether two facts can be true of one person."""

import re
from functools import lru_cache

from disambig.facts.lifetimes import LONGEST_LIFE
from disambig.records import Fact
from disambig.text.name_words import is_same_given_name

_SMALL_WORDS = {"of", "for", "the", "and", "at", "de", "la", "s"}
# An official name has these words, and its everyday form drops them. "State" and "Southern" are
# not among them, as they make another body.
_OFFICIAL = re.compile(
    r"(?:univ[ez]rs|uniwers|[ck]linic|klini|municipal|munitsipal|gorodsk|oblastn|regional)\w*"
    r"|generale?|teaching|memorial"
)
_SHORTEST_ACRONYM = 3
_SLIP = 1  # years by which sources often disagree on one person's date
_AGE_SLIP = 3  # the same where a year comes from an age and a page's date


def conflict(first: Fact, second: Fact) -> bool:
    """A change of job or town is no conflict, so only what lasts a lifetime can be one."""
    if {first.kind, second.kind} == {"born", "died"}:
        born, died = (first, second) if first.kind == "born" else (second, first)
        return not -_AGE_SLIP <= _year(died) - _year(born) <= LONGEST_LIFE + _AGE_SLIP
    if first.kind != second.kind:
        return False
    if first.kind in ("born", "died"):
        slip = _AGE_SLIP if first.approximate or second.approximate else _SLIP
        return abs(_year(first) - _year(second)) > slip
    if first.kind in ("middle", "given"):
        return not is_same_given_name(first.value, second.value)
    return first.kind in ("generation", "gender") and first.value != second.value


def agree(first: Fact, second: Fact) -> bool:
    """Whether they say the same, one perhaps more exactly: "1968" and "1968-03"."""
    if first.kind != second.kind:
        return False
    if first.kind in ("born", "died") and (first.approximate or second.approximate):
        return abs(_year(first) - _year(second)) <= _SLIP
    shorter, longer = sorted((first.value, second.value), key=len)
    if first.kind in ("born", "died"):
        return longer.startswith(shorter)
    if first.kind in ("middle", "given"):
        return is_same_given_name(shorter, longer)
    if first.kind == "organisation" and " " in longer:
        return _is_same_body(shorter, longer)
    return shorter == longer


@lru_cache(maxsize=65536)
def _is_same_body(shorter: str, longer: str) -> bool:
    """True also of an acronym and its full name, and of the same words in another order."""
    own, other = _telling_words(shorter), _telling_words(longer)
    if " " in shorter:
        is_part = f" {shorter} " in f" {longer} "
        return is_part or set(own) == set(other) or _is_everyday_form(own, other)
    is_acronym = len(shorter) >= _SHORTEST_ACRONYM and shorter == "".join(w[0] for w in other)
    return is_acronym or other == [shorter, "university"]


def _is_everyday_form(own: list[str], official: list[str]) -> bool:
    """As "Hospital La Paz" is of "Hospital Universitario La Paz de Madrid"."""
    kept = [word for word in official if word in own or not _OFFICIAL.fullmatch(word)]
    is_shortened = len(own) > 1 and kept != official
    return is_shortened and f" {' '.join(own)} " in f" {' '.join(kept)} "


def _telling_words(body: str) -> list[str]:
    words = body.replace("technical", "technology").split()
    return [word for word in words if word not in _SMALL_WORDS]


def _year(fact: Fact) -> int:
    return int(fact.value[:4])

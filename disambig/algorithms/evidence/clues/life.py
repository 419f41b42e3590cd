"""Facts that last a lifetime, so that two pages which differ on one are about two people.

docs/results.md has how often each kind of conflict is right. Only the reliable ones forbid.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from disambig.algorithms.evidence.bags import Array, Bag, bag_of
from disambig.algorithms.evidence.clues.clue import (
    FORBIDDING,
    STRONG,
    Clue,
    Comparison,
    Measure,
    Sign,
    any_shared,
    none_shared,
    quoting,
)
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.traits import Traits
from disambig.facts import PageFacts, agree, conflict
from disambig.records import Fact

_DATES = ("born", "died")
_KINDS = (*_DATES, "age", "middle", "given", "generation", "gender")
_YEAR, _MONTH = len("1968"), len("1968-03")
_OTHER_SEX = -5.0  # A pronoun is too often meant for someone else to forbid anything.
_YEARS_BETWEEN_PAGES = 15  # Undated pages about one person are seldom written further apart.


def _read(reading: SearchReading) -> dict[str, Bag | Array]:
    stated = np.empty(len(reading.corpus), object)
    for page, facts in enumerate(reading.facts):
        stated[page] = tuple(map(_bare, facts.of(*_KINDS)))
    birthdays = list(map(_birthdays, reading.facts))
    months = [[birthday[_YEAR:] for birthday in own] for own in birthdays]
    return {"life": stated, "birthday": bag_of(birthdays), "birth month": bag_of(months)}


def _bare(fact: Fact) -> Fact:
    """Without what differs between two statements of one fact, so that few are distinct."""
    value = fact.value[:_YEAR] if fact.kind in _DATES else fact.value
    return Fact(fact.kind, "", "", value=value, approximate=fact.approximate)


def _birthdays(facts: PageFacts) -> list[str]:
    return [fact.value[:_MONTH] for fact in facts.of("born") if len(fact.value) >= _MONTH]


def _is_exact(fact: Fact) -> bool:
    """Neither an initial, nor a year that was worked out from an age."""
    return len(fact.value) > 1 and not fact.approximate


@dataclass(frozen=True)
class _Related:
    """Whether a relation holds between some facts of two pages, of the kinds given."""

    kinds: tuple[str, ...]
    relation: Callable[[Fact, Fact], bool]
    only_exact: bool = False

    def __call__(self, traits: Traits) -> Array:
        numbers: dict[Fact, int] = {}
        cells = [
            (page, numbers.setdefault(fact, len(numbers)))
            for page, facts in enumerate(traits.array("life"))
            for fact in facts
            if fact.kind in self.kinds and (_is_exact(fact) or not self.only_exact)
        ]
        if len(cells) < 2:
            return np.zeros((traits.pages, traits.pages), bool)
        states = np.zeros((traits.pages, len(numbers)), np.float32)
        states[tuple(zip(*cells, strict=True))] = 1
        related = np.array([[self.relation(a, b) for b in numbers] for a in numbers], np.float32)
        holds: Array = states @ related @ states.T > 0
        return holds


def _same(kind: str, *, only_exact: bool = False) -> Comparison:
    return _Related((kind,), agree, only_exact)


def _differs(kind: str, *, only_exact: bool = False) -> Comparison:
    """A page may give two middle names, so two pages differ only if none of theirs fit."""
    clash = _Related((kind,), conflict, only_exact)
    fit = _Related((kind,), lambda first, second: not conflict(first, second))
    return lambda traits: clash(traits) & ~fit(traits)


def _times_stated(traits: Traits, kind: str) -> Array:
    return np.array([sum(fact.kind == kind for fact in facts) for facts in traits.array("life")])


def _once(kind: str) -> Comparison:
    def compare(traits: Traits) -> Array:
        given = _times_stated(traits, kind) > 0
        return np.not_equal.outer(given, given)

    return compare


def _several_middle_names(traits: Traits) -> Array:
    several = _times_stated(traits, "middle") > 1
    return np.logical_or.outer(several, several)


def _only_birthdays_differ(traits: Traits) -> Array:
    """A slip changes the year or the day, but seldom the month."""
    only: Array = none_shared("birth month")(traits) & ~_differs("born")(traits)
    return only


def _lifetimes_conflict(first: Fact, second: Fact) -> bool:
    return first.kind != second.kind and conflict(first, second)


def _ages_apart(first: Fact, second: Fact) -> bool:
    return abs(int(first.value) - int(second.value)) > _YEARS_BETWEEN_PAGES


def _conflict(key: str, compare: Comparison, says: str, *, prior: float) -> Measure:
    return Measure(key, compare, Sign.AGAINST, says=says, prior=prior)


def _tie(key: str, compare: Comparison, says: str, *, prior: float = 0) -> Measure:
    return Measure(key, compare, Sign.FOR, says=says, identifies=True, prior=prior)


def _clue(kinds: tuple[str, ...], *measures: Measure, group: str = "facts") -> Clue:
    return Clue(group=group, read=_read, quote=quoting(*kinds), measures=measures)


BIRTH = _clue(
    ("born",),
    _conflict(
        "born.differs",
        _differs("born", only_exact=True),
        "Different years of birth",
        prior=FORBIDDING,
    ),
    _conflict("born.age_differs", _differs("born"), "The ages do not fit", prior=-STRONG),
    _conflict("born.month_differs", _only_birthdays_differ, "Different birthdays", prior=-STRONG),
    _tie("born.date_same", any_shared("birthday"), "Same date of birth", prior=STRONG),
    Measure("born.year_same", _same("born"), Sign.FOR, says="Born in the same year"),
)

AGE = _clue(
    ("age",),
    _conflict("age.differs", _Related(("age",), _ages_apart), "Very different ages", prior=-STRONG),
    Measure("age.same", _same("age"), Sign.FOR, says="Same age"),
)

DEATH = _clue(
    ("died", "born"),
    _conflict(
        "lifetime.differs",
        _Related(_DATES, _lifetimes_conflict),
        "The lifetimes do not fit",
        prior=FORBIDDING,
    ),
    _conflict("died.differs", _differs("died"), "Different years of death", prior=-STRONG),
    _tie("died.same", _same("died"), "Died in the same year"),
)

GENDER = _clue(
    ("gender",),
    _conflict(
        "gender.differs", _differs("gender"), "One page says he, the other she", prior=_OTHER_SEX
    ),
)

MIDDLE_NAME = _clue(
    ("middle",),
    _conflict(
        "middle.name_differs",
        _differs("middle", only_exact=True),
        "Different middle names",
        prior=FORBIDDING,
    ),
    _conflict("middle.initial_differs", _differs("middle"), "Different middle initials", prior=-1),
    _tie("middle.name_same", _same("middle", only_exact=True), "Same middle name"),
    Measure("middle.initial_same", _same("middle"), Sign.FOR, says="Same middle initial"),
    Measure(
        "middle.initial_once", _once("middle"), Sign.AGAINST, says="Only one gives a middle name"
    ),
    Measure("focus.namesakes", _several_middle_names, Sign.EITHER),
    group="names",
)

# These facts exist where the name that is searched for is a surname alone.
GIVEN_NAME = _clue(
    ("given",),
    _conflict("given.differs", _differs("given"), "Different given names", prior=-STRONG),
    _tie("given.name_same", _same("given", only_exact=True), "Same given name", prior=1),
    Measure("given.initial_same", _same("given"), Sign.FOR, says="Same initial"),
    group="names",
)

GENERATION = _clue(
    ("generation",),
    _conflict(
        "generation.suffix_differs",
        _differs("generation"),
        "Different Jr., Sr. or numeral",
        prior=FORBIDDING,
    ),
    Measure(
        "generation.suffix_same", _same("generation"), Sign.FOR, says="Same Jr., Sr. or numeral"
    ),
    Measure(
        "generation.suffix_once",
        _once("generation"),
        Sign.AGAINST,
        says="Only one has Jr., Sr. or a numeral",
    ),
    group="names",
)

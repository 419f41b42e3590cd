"""Full dates of birth, which tell apart namesakes whose years of birth do not."""

import re
from collections.abc import Iterable
from itertools import product

from disambig.facts import entered_facts
from disambig.records import Fact

_FULL = len("1968-03-12")
_DOTTED = re.compile(r"\d\d?\. ?\d\d?\. ?\d{4}")
_DAY_FIRST = "de"  # a language in which the day always comes before the month
_PLACEHOLDER = "-01-01"  # Registers write this where they know only the year.


def unambiguous(typed: str) -> str:
    """Only with slashes or dashes may the month come first, so "12.03.1968" is in March."""
    dates = entered_facts("born", typed, language=_DAY_FIRST) if _DOTTED.match(typed) else ()
    return next((date.value for date in dates), typed)


def other_birthdays(known: Iterable[Fact], stated: Iterable[Fact]) -> list[tuple[Fact, Fact]]:
    """The pairs of full dates of birth, unless one of them can be the same day."""
    pairs = list(product(filter(_readings, known), filter(_readings, stated)))
    return [] if any(_readings(ours) & _readings(theirs) for ours, theirs in pairs) else pairs


def may_be_slip(ours: Fact, theirs: Fact) -> bool:
    """Whether one mistake explains two dates: day and month swapped, or one part mistyped."""
    return any(_is_slip(*pair) for pair in product(_readings(ours), _readings(theirs)))


def _is_slip(one: str, other: str) -> bool:
    differing = sum(a != b for a, b in zip(one.split("-"), other.split("-"), strict=True))
    is_placeholder = one.endswith(_PLACEHOLDER) or other.endswith(_PLACEHOLDER)
    return differing == 1 or one == _swapped(other) or is_placeholder


def _readings(fact: Fact) -> set[str]:
    """The days that a date of birth can mean: none for a year, and two for "03/11/1979"."""
    if fact.kind != "born" or fact.approximate:
        return set()
    if len(fact.value) == _FULL:
        return {fact.value}
    dates = (one.value for one in entered_facts("born", fact.text, language=_DAY_FIRST))
    return {day for date in dates if len(date) == _FULL for day in (date, _swapped(date))}


def _swapped(date: str) -> str:
    year, month, day = date.split("-")
    return f"{year}-{day}-{month}"

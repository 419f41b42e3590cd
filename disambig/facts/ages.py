"""A year of birth from an age, where the page says when that age was."""

import re
from dataclasses import replace

from disambig.records import Fact

_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")
_BESIDE_DEATH = 300  # characters, within which an obituary gives the age and the date
_MIDYEAR = "07"


def birth_from_age(ages: list[Fact], died: Fact | None, published: str) -> Fact | None:
    """Just the age, where the page has no sure date to count back from."""
    if died:
        # A life story also tells how old they were on other days.
        final = (a for a in ages if a.relation or abs(a.start - died.start) < _BESIDE_DEATH)
        age = max(final, key=lambda age: age.relation == "death", default=None)
        return age and _counted_back(age, died.value)
    if not ages:
        return None
    # A bare year may be the site's and not the page's.
    if len(published) < len("1970-05-03"):
        return ages[0]
    is_history = any(int(year) < int(published[:4]) - 1 for year in _YEAR.findall(ages[0].quote))
    return ages[0] if is_history else _counted_back(ages[0], published)


def _counted_back(age: Fact, date: str) -> Fact:
    """The likelier of two years: before July, most people's birthday is still to come."""
    year, _, month = date.partition("-")
    born = int(year) - int(age.value)
    if month and month < _MIDYEAR:
        born -= 1
    return replace(age, kind="born", value=str(born), approximate=True, relation="age")

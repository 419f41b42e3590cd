"""Dates as pages write them."""

import re
from typing import NamedTuple

from disambig.facts.lexicon import Lexicon

_YEAR = r"(?P<year>1\d{3}|20\d\d)(?!\d)"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th|er|[.º°]|-?го)?"
_MONTH = r"(?P<month>[^\W\d_]{3,10})\.?"
_NEARBY_YEAR = re.compile(r"[12]\d\d\d")
_LONGEST_DATE = 32  # characters
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_YEAR} ?[-/.年] ?(?P<month>[01]?\d)(?!\d)"
        r"(?: ?[-/.月] ?(?P<day>[0-3]?\d)(?!\d)日?|月|(?<=-\d\d))",
        rf"(?P<day>[0-3]?\d)(?P<mark>[-/.]) ?(?P<month>[0-3]?\d)(?P=mark) ?{_YEAR}",
        rf"{_DAY}[ -](?:de |of )?{_MONTH},?[ -](?:del? )?{_YEAR}",
        rf"{_MONTH} {_DAY}(?:, ?| ){_YEAR}",
        rf"{_MONTH},? (?:del? |of )?{_YEAR}",
        rf"{_YEAR}(?:年|(?![\w%]))",
    )
]


class Date(NamedTuple):
    value: str  # "1968", "1968-03" or "1968-03-12"
    end: int


def date_at(text: str, start: int, words: Lexicon) -> Date | None:
    if not _NEARBY_YEAR.search(text, start, start + _LONGEST_DATE):
        return None
    for form in _FORMS:
        if (found := form.match(text, start)) and (value := _value(found.groupdict(""), words)):
            return Date(value, found.end())
    return None


def _value(parts: dict[str, str], words: Lexicon) -> str:
    year, month, day = parts["year"], parts.get("month", ""), parts.get("day", "")
    if month and not month.isdigit():
        cue = words.look_up(month)
        if cue is None or cue.kind != "month":
            return ""
        month = cue.value
    if "mark" in parts and int(month) > 12:
        day, month = month, day
    elif "mark" in parts and int(day) <= 12 and day != month and words.language == "en":
        return year  # English puts either the day or the month first.
    if month and not (1 <= int(month) <= 12 and 1 <= int(day or 1) <= 31):
        return ""
    return "-".join([year, *(f"{int(part):02}" for part in (month, day) if part)])

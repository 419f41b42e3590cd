"""Where sentences end. A line is a sentence too, unless the next one plainly carries on."""

import re

from disambig.text.names import given_names

CAPITAL = "A-ZÀ-ÞĀ-ŽА-ЯЁІЇЄ"
_NOT_AFTER_SHORT_FORM = (
    r"(?!(?<=\d\.) \w+ \d{4})(?<!\b[^\W\d].)(?<!\b[A-Zdimp][a-z].)"
    r"(?<!\b(?:Mrs|Dra|Sra|Rev|Rep|Sen|Hon|Gen|Gov|Col|Sgt|Maj|Adm|Cpl|Pvt|Abt|geb|род|drs|ing|Sig|Avv).)"
    r"(?<!Prof.|prof.|Univ.|Dept.|Capt.|Cmdr.|Brig.|Supt.|Ph\.D.|Dott.|dott.)"
)
SENTENCE_END = re.compile(
    r"[\n.!?。！？…](?:(?<=\n)(?![a-z]+ [a-z])|(?<=[。！？…])|(?<=\.)\.\.| (?=(?:S?[Hh]e|The|In) )"
    rf"|{_NOT_AFTER_SHORT_FORM}[\"”’)»]?(?:\[\d+\])* (?=[{CAPITAL}\"“«]))"
)
WORD = re.compile(r"[^\W\d_]+")
TWO_NAMES = re.compile(rf"([{CAPITAL}]\w+) (?=(?:[{CAPITAL}]\.? )?[{CAPITAL}]\w)")
_LONGEST_HEADING = 80  # characters
_BEFORE, _AFTER = 120, 330  # the most characters of a sentence that are read around a point


def title_end(text: str) -> int:
    """Without a title, a heading on the first line serves as one. 0 if there is neither."""
    if not text.startswith("\n"):
        return max(text.find("\n"), 0)
    end = text.find("\n", 1, _LONGEST_HEADING)
    return end if end > 0 and text[end - 1] not in ".!?" else 0


def names_someone(text: str, start: int, end: int) -> bool:
    return not given_names().isdisjoint(TWO_NAMES.findall(text, start, end))


def sentence_start(text: str, at: int) -> int:
    floor = max(at - _BEFORE, 0)
    start = (text.find(" ", floor, at) + 1 or floor) if floor else 0
    for stop in SENTENCE_END.finditer(text, floor, at + 1):
        start = min(stop.end(), at)
    return start


def sentence_end(text: str, at: int) -> int:
    if stop := SENTENCE_END.search(text, at, at + _AFTER):
        return stop.start()
    return len(text) if len(text) <= at + _AFTER else max(at, text.rfind(" ", at, at + _AFTER))

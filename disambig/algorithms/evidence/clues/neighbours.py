"""What stands right next to the name: a title, a second surname, a role, or years."""

import re

from disambig.algorithms.evidence.bags import Array, Bag, bag_of
from disambig.algorithms.evidence.clues.clue import Clue, Measure, Sign, given_once, none_shared
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.traits import Traits
from disambig.records import fold

_NEXT_WORD = re.compile(r"[ -]([^\W\d_]{2,})")
_LAST_WORD = re.compile(r"\b([^\W\d_]{2,})\.? $")
_YEAR = re.compile(r"\b1[5-9]\d\d\b")
_BEFORE, _AFTER = 25, 50  # This many characters are looked at.


def _sides(reading: SearchReading) -> list[list[tuple[str, str]]]:
    """For each page, the text before and after each mention."""
    texts = (document.text for document in reading.corpus.documents)
    return [
        [(text[max(m.start - _BEFORE, 0) : m.start], text[m.end : m.end + _AFTER]) for m in own]
        for text, own in zip(texts, reading.mentions, strict=True)
    ]


def _capitalised(matches: list[re.Match[str] | None]) -> list[str]:
    return [fold(match[1]) for match in matches if match and match[1].istitle()]


def _read_words(reading: SearchReading) -> dict[str, Bag]:
    pages = _sides(reading)
    before = [_capitalised([_LAST_WORD.search(text) for text, _ in own]) for own in pages]
    after = [_capitalised([_NEXT_WORD.match(text) for _, text in own]) for own in pages]
    return {"before": bag_of(before, proper=False), "after": bag_of(after, proper=False)}


def _read_years(reading: SearchReading) -> dict[str, Bag]:
    pages = _sides(reading)
    years = [[year for _, text in own for year in _YEAR.findall(text)[:2]] for own in pages]
    return {"years beside": bag_of(years)}


def _same_and_differs(key: str, part: str) -> tuple[Measure, Measure]:
    def same(traits: Traits) -> Array:
        bag = traits.bag(part)
        return bag.cosine(bag.count)

    return (
        Measure(f"{key}_same", same, Sign.FOR),
        Measure(f"{key}_differs", none_shared(part), Sign.AGAINST),
    )


WORDS_BESIDE = Clue(
    group="names",
    read=_read_words,
    says_for="The titles and words next to the name fit",
    says_against="The titles and words next to the name do not match",
    measures=(
        *_same_and_differs("beside.before", "before"),
        Measure("beside.before_once", given_once("before"), Sign.EITHER),
        *_same_and_differs("beside.after", "after"),
        Measure("beside.after_once", given_once("after"), Sign.EITHER),
    ),
)

YEARS_BESIDE = Clue(
    group="years",
    read=_read_years,
    says_for="The years next to the name fit",
    says_against="The years next to the name differ",
    measures=_same_and_differs("years.life", "years beside"),
)

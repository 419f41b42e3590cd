"""What the person does, where and with whom. These change in a life, so none of them forbids."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from disambig.algorithms.evidence.bags import Array, Bag, bag_of, codes_of
from disambig.algorithms.evidence.clues.clue import (
    STRONG,
    Clue,
    Comparison,
    Measure,
    Sign,
    amount_shared,
    by_presence,
    likeness,
    none_shared,
    of_both,
    quoting,
)
from disambig.algorithms.evidence.rarity import rarities
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.traits import Traits
from disambig.text.tokens import split_words

_TRADE = ("occupation", "field", "office")
_PARTICULARS = ("organisation", "place", "family", "associate")
_CONTACTS = ("identifier", "email")
_NEAR = 20
_UNSTATED = 0.15  # The weight of a word that is near the name but in no fact.


def _values(reading: SearchReading, *kinds: str) -> list[list[str]]:
    return [[fact.value for fact in page.of(*kinds) if fact.value] for page in reading.facts]


def _weighed_by_rarity(values: list[list[str]], *, proper: bool = True) -> Bag:
    """Sharing "Wei Wang" or "London" says less than sharing "Eivind Aadland" or "Topsham"."""
    distinct = sorted({value for own in values for value in own})
    words = [value.split() for value in distinct]
    each = rarities([word for own in words for word in own], "en", thorough=True)
    owner = np.repeat(np.arange(len(words)), [len(own) for own in words])
    bag = bag_of(values, proper=proper)
    rarity = np.zeros(len(bag.items), np.float32)
    place = np.searchsorted(bag.items.code, codes_of(distinct))
    rarity[place] = np.sqrt(np.bincount(owner, each**2, len(words)))
    return replace(bag, items=replace(bag.items, rarity=rarity))


def _stated_words(reading: SearchReading, kinds: tuple[str, ...], *, proper: bool) -> Bag:
    """The words of some facts, and more faintly the like words near the name.

    One page's fact then also counts where the other page has it without a cue.
    """
    words, numbers = reading.words, reading.spelling_numbers
    stated = [
        page * len(words.spellings) + numbers[word]
        for page, facts in enumerate(reading.facts)
        for fact in facts.of(*kinds)
        for word in split_words(fact.text)
        if word in numbers
    ]
    in_fact = np.isin(words.spelling, np.array(stated, np.int64) % len(words.spellings))
    places = np.flatnonzero(in_fact)  # Only these few can be in a fact of their own page.
    on_page = words.page[places] * len(words.spellings) + words.spelling[places]
    in_fact[places] = np.isin(on_page, stated)
    nearby = np.where(words.items.proper[words.term] == proper, words.nearness(_NEAR), 0)
    return words.as_roots(words.bag(in_fact + _UNSTATED * nearby))


def _reader(part: str, *kinds: str) -> Callable[[SearchReading], dict[str, Bag]]:
    return lambda reading: {part: _weighed_by_rarity(_values(reading, *kinds))}


def _read_trade(reading: SearchReading) -> dict[str, Bag]:
    return {
        "trade": _weighed_by_rarity(_values(reading, *_TRADE), proper=False),
        "office": _weighed_by_rarity(_values(reading, "office")),
        "trade words": _stated_words(reading, _TRADE, proper=False),
    }


def _read_organisations(reading: SearchReading) -> dict[str, Bag]:
    values = _values(reading, "organisation")
    return {
        "organisation": _weighed_by_rarity(values),
        "organisation words": _weighed_by_rarity([" ".join(own).split() for own in values]),
    }


def _read_publication(reading: SearchReading) -> dict[str, Bag | Array]:
    years = [int(own[0][:4]) if own else 0 for own in _values(reading, "year")]
    return {"venue": _weighed_by_rarity(_values(reading, "venue")), "year": np.array(years)}


def _organisations_differ(traits: Traits) -> Array:
    given = traits.bag("organisation").given
    unlike: Array = (1 - likeness("organisation words", by_presence)(traits)) ** 2
    return np.where(np.outer(given, given), unlike, 0)


def _number_shared(part: str) -> Comparison:
    return amount_shared(part, lambda bag: bag.count, scale=1)


def _associates(traits: Traits) -> Array:
    return np.log1p(np.bincount(traits.bag("associate").page, minlength=traits.pages))


def _both_dated(traits: Traits) -> Array:
    dated = traits.array("year") > 0
    return np.outer(dated, dated)


def _years_between(traits: Traits) -> Array:
    year = traits.array("year")
    return np.where(_both_dated(traits), np.log1p(abs(np.subtract.outer(year, year))), 0)


def _shared(part: str, says: str, *, identifies: bool = True, prior: float = 0) -> Measure:
    compare = amount_shared(part, scale=4)
    key = f"{part}.shared"
    return Measure(key, compare, Sign.FOR, says=says, identifies=identifies, prior=prior)


def _differs(part: str, says: str) -> Measure:
    return Measure(f"{part}.differs", none_shared(part), Sign.AGAINST, says=says)


TRADE = Clue(
    group="facts",
    read=_read_trade,
    quote=quoting(*_TRADE),
    says_for="Similar work",
    says_against="No work in common is stated",
    measures=(
        _shared("office", "Same office"),
        _shared("trade", "Same occupation", identifies=False),
        _differs("trade", "Different occupations"),
        Measure("trade.words", likeness("trade words", by_presence), Sign.FOR),
    ),
)

ORGANISATION = Clue(
    group="facts",
    read=_read_organisations,
    quote=quoting("organisation"),
    says_for="Similar organisations",
    measures=(
        _shared("organisation", "Same employer, school or organisation"),
        Measure(
            "organisation.words",
            likeness("organisation words", by_presence),
            Sign.FOR,
            identifies=True,
        ),
        Measure(
            "organisation.differs",
            _organisations_differ,
            Sign.AGAINST,
            says="Different organisations",
        ),
    ),
)

PLACE = Clue(
    group="facts",
    read=_reader("place", "place"),
    quote=quoting("place"),
    measures=(
        _shared("place", "Same place", identifies=False),
        _differs("place", "Different places"),
    ),
)

FAMILY = Clue(
    group="facts",
    read=_reader("family", "family"),
    quote=quoting("family"),
    measures=(_shared("family", "Same relative", prior=1),),
)

ASSOCIATES = Clue(
    group="facts",
    read=_reader("associate", "associate"),
    quote=quoting("associate"),
    measures=(
        _shared("associate", "Same co-author or associate"),
        _differs("associate", "Different co-authors or associates"),
        Measure("associate.same", likeness("associate", by_presence), Sign.FOR, identifies=True),
        Measure("associate.count", _number_shared("associate"), Sign.FOR, identifies=True),
        *of_both("associate.amount", _associates),
    ),
)

CONTACT = Clue(
    group="facts",
    read=_reader("contact", *_CONTACTS),
    quote=quoting(*_CONTACTS),
    measures=(_shared("contact", "Same e-mail address, profile or identifier", prior=STRONG),),
)

STATED_ELSEWHERE = Clue(
    group="facts",
    read=lambda reading: {"particulars": _stated_words(reading, _PARTICULARS, proper=True)},
    says_for="Each page names what the other states of the person",
    says_against="Neither page names what the other states of the person",
    measures=(
        Measure("stated.names", likeness("particulars", by_presence), Sign.FOR, identifies=True),
        Measure("stated.amount", amount_shared("particulars"), Sign.FOR, identifies=True),
    ),
)

PUBLICATION = Clue(
    group="facts",
    read=_read_publication,
    quote=quoting("venue", "year"),
    measures=(
        _shared("venue", "Same journal or conference", identifies=False),
        Measure("year.gap", _years_between, Sign.AGAINST, says="Published years apart"),
        Measure("year.given", _both_dated, Sign.EITHER),
    ),
)

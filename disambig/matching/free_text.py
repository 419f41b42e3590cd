"""What a subject's free text says beyond the facts that the rules read in it.

The rules need sentences, while people type "dentist duluth". But all of the text is about the
subject, and the pages tell which of its words are a trade, an employer or a town.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from disambig.algorithms.evidence.rarity import rarities
from disambig.facts import PageFacts, entered_facts
from disambig.facts.gazetteer import find_place, is_common_word
from disambig.facts.lexicon import lexicon
from disambig.facts.sentences import WORD, sentence_start
from disambig.facts.values import plain
from disambig.matching.surroundings import Surroundings, searchable
from disambig.records import Fact
from disambig.subjects import Subject
from disambig.text.language import detect_language
from disambig.text.mentions import find_mentions

_FEW_WORDS, _SHORTEST_WORD = 12, 4
_MOST_NAMES = 200
_PASSAGE_WORDS = 16  # Fewer may be a stock phrase.
# On the scale of `rarities`: as a word that is one in 8,000, one in 30,000 and one in a million.
_TELLING, _UNCOMMON, _RARE = 1.4, 2, 3.5
_RECOGNISED = ("place", "organisation", "occupation")
# "Dept. of" is rare as a word and says nothing, and a journal is only a topic.
_ABBREVIATION = re.compile(r"\w{2,7}\.(?:,| [a-z&]| \w{2,7}\.)")
_VENUE_WORDS = {"journal", "transactions", "proceedings", "conference", "symposium", "workshop"}
_GENERATIONS = {"jr", "sr", "junior", "senior"}
_NAME_WORD = r"[A-ZÀ-ÞА-Я][\w'’-]+"
_CAPITALISED = re.compile(rf"{_NAME_WORD}(?:(?: (?:of|the|de|for|&))* {_NAME_WORD})*")
_QUOTES = ' "“„«'
_POSSESSIVE = re.compile(r"['’]s$")


def is_few_words(text: str) -> bool:
    return len(text.split()) <= _FEW_WORDS


class Vocabulary:
    """The trades, organisations and places that a name's pages state."""

    def __init__(self, pages: Iterable[PageFacts]) -> None:
        readings: dict[str, list[Fact]] = {}
        for fact in (fact for page in pages for fact in page.facts if fact.kind in _RECOGNISED):
            for spelling in {searchable(fact.text), searchable(fact.value)}:
                readings.setdefault(spelling, []).append(fact)
        self._facts = {spelling: _usual(facts) for spelling, facts in readings.items()}

    def facts_in(self, text: str) -> list[Fact]:
        """The longest first, so that "Ipswich Town" is a club and not also a place."""
        passage, left = Surroundings(text), searchable(text)
        words, is_short, found = set(left.split()), is_few_words(text), []
        present = (one for one in self._facts if one.strip() and words.issuperset(one.split()))
        for spelling in sorted(present, key=lambda one: (-len(one), one)):
            fact = self._facts[spelling]
            writings = [written for written, _ in passage.find(spelling)]
            if not is_short:  # There a trade may be someone else's, and a name has its capitals.
                is_name = fact.kind != "occupation"
                writings = [written for written in writings if is_name and not written.islower()]
            if writings and spelling in left:
                left = left.replace(spelling, " | ")
                found.append(
                    Fact(fact.kind, writings[0], "", value=fact.value, relation=fact.relation)
                )
        return found


def _usual(readings: Sequence[Fact]) -> Fact:
    """Of the facts that pages have read in the same words, the commonest, or else a place."""
    counts = Counter((fact.kind, fact.value) for fact in readings)
    return max(readings, key=lambda fact: (counts[fact.kind, fact.value], fact.kind == "place"))


def loose_facts(subject: Subject, known: Sequence[Fact]) -> list[Fact]:
    """The names in the text and, if it has few, its other words. None repeats a `known` fact."""
    language = (subject.about and detect_language(subject.about)) or "en"
    names = list(_names(subject, known, language))
    if not is_few_words(subject.about):
        return names
    used = set(plain(" ".join([subject.name, *(fact.text for fact in (*known, *names))])).split())
    used.update(fact.kind for fact in known)  # "born" only introduces the year.
    words = [word for word in plain(subject.about).split() if word not in used]
    for word, rarity in zip(words, rarities(words, "en", thorough=True), strict=True):
        if find_place(word.title()) and not is_common_word(word):
            names += entered_facts("place", word.title())
        elif len(word) >= _SHORTEST_WORD and rarity >= _TELLING:
            names.append(Fact("word", word, "", value=word))
    return names


def _names(subject: Subject, known: Sequence[Fact], language: str) -> Iterator[Fact]:
    """Places, books, projects and people. One rare enough to identify someone is `defining`."""
    own = set(plain(" ".join([subject.name, *subject.aliases])).split())
    taken = set(plain(" ".join(fact.text for fact in known if fact.kind != "variant")).split())
    for found in islice(_CAPITALISED.finditer(subject.about), _MOST_NAMES):
        text = _POSSESSIVE.sub("", found[0])
        words = searchable(plain(text)).split()
        is_abbreviation = len(words) == 1 and _ABBREVIATION.match(subject.about, found.start())
        if is_abbreviation or _VENUE_WORDS.intersection(words):
            continue
        new = [word for word in words if word not in taken]
        if new and _is_named_after(subject, words):
            yield Fact("name", text, "", value=plain(text), defining=True)
        if own.intersection(words) or not new:
            continue
        if is_common_word(text):  # "Publisher" has its capital from its place in the line.
            continue
        if language != "en" and _may_be_plain_word(found, language):
            continue
        written = [word for word in WORD.findall(text) if plain(word) in new] or new
        rarity = float(np.linalg.norm(_rarities(written, language)))
        if find_place(text):
            yield from entered_facts("place", text)
        elif rarity >= _UNCOMMON:
            yield Fact("name", text, "", value=plain(text), defining=rarity >= _RARE)


def _rarities(words: list[str], language: str) -> NDArray[np.float64]:
    """A word is rare only if it is so in English too, as a short text's language is unsure."""
    each = [rarities(words, one, thorough=True) for one in dict.fromkeys((language, "en"))]
    return np.asarray(np.min(each, axis=0))


def _may_be_plain_word(found: re.Match[str], language: str) -> bool:
    """Whether a single word of some prose would have its capital without being a name."""
    if " " in found[0] or is_few_words(found.string):
        return False
    opens = not found.string[sentence_start(found.string, found.start()) : found.start()].strip(
        _QUOTES
    )
    return opens or lexicon(language).capitalises_nouns


def _is_named_after(subject: Subject, words: Sequence[str]) -> bool:
    """Whether they are the surname and then other words, as a family's firm is."""
    own = plain(subject.name).split()
    first, *rest = words
    is_other = not {*own, *_GENERATIONS}.intersection(rest)
    return own[-1:] == [first] and is_other and len("".join(rest)) >= _SHORTEST_WORD


def own_passage(subject: Subject, name: str) -> Iterator[Fact]:
    """Words around the name, by which a page is known to hold the biography that was pasted."""
    words = subject.about.split()
    if len(words) >= _PASSAGE_WORDS and (mentions := find_mentions(subject.about, name)):
        before = len(subject.about[: mentions[0].start].split())
        start = max(min(before - _PASSAGE_WORDS // 4, len(words) - _PASSAGE_WORDS), 0)
        text = " ".join(words[start : start + _PASSAGE_WORDS])
        yield Fact("passage", text, "", value=plain(text))


def longer_names(subject: Subject, name: str, known: Sequence[Fact]) -> Iterator[Fact]:
    """The subject's names that add a surname to `name`, which was searched for."""
    own = set(plain(name).split())
    middles = {fact.value for fact in known if fact.kind == "middle"}
    for full in (subject.name, *subject.aliases):
        words = set(plain(full).split())
        if words > own and any(len(word) >= _SHORTEST_WORD for word in words - own - middles):
            yield Fact("name", full, "", value=plain(full), defining=True)

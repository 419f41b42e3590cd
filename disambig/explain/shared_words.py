"""A comparison's shared phrases, as each of two pages writes them.

A feature leaves out stop words, the name and perhaps lower-case words, and is made of stems. So two
pages can share one in quite different words, and the evidence spells it as only one page does.
"""

from collections.abc import Sequence, Set
from dataclasses import dataclass

import numpy as np

from disambig.decisions import Group
from disambig.text.tokens import DROPPED, Tokens

GAP = " … "
_MOST_CANDIDATES = 8  # pages of a group that are searched for the phrases

Phrase = Sequence[Set[int]]  # for each word that has a stem, its terms: one in each language


@dataclass(frozen=True, kw_only=True)
class SharedWords:
    pages: tuple[int, int]  # one from each side, chosen to show the phrases
    phrases: tuple[str, ...]  # with `GAP` for any words that only one of the pages has
    marks: tuple[tuple[str, ...], tuple[str, ...]]  # the stretches to mark on each page


def shared_words(
    tokens: Tokens, texts: Sequence[str], sides: tuple[Group, Group], preferred: tuple[int, int]
) -> SharedWords:
    """Each side is shown by its preferred page if that has a phrase, or else by its best one."""
    phrases = _phrases(tokens, texts)
    left, right = (
        _telling_page(tokens, phrases, *one) for one in zip(sides, preferred, strict=True)
    )
    spelt: list[str] = []
    marks: tuple[list[str], list[str]] = ([], [])
    for text, phrase in zip(texts, phrases, strict=True):
        found = [_occurrence(tokens, phrase, page) for page in (left, right)]
        terms = [set(tokens.term[words].tolist()) for words in found if words]
        common = set.intersection(*terms) if terms else set()
        places = [[word for word in own if tokens.term[word] in common] for own in found]
        spelt.append(_in_common(tokens, *places) or text)
        for own, words in zip(marks, places, strict=True):
            own.extend(_runs(tokens, words))
    return SharedWords(
        pages=(left, right),
        phrases=tuple(dict.fromkeys(spelt)),
        marks=(tuple(dict.fromkeys(marks[0])), tuple(dict.fromkeys(marks[1]))),
    )


def _phrases(tokens: Tokens, texts: Sequence[str]) -> list[Phrase]:
    terms: dict[str, set[int]] = {word: set() for text in texts for word in text.split()}
    wanted = np.fromiter(map(terms.__contains__, tokens.spellings), bool)
    places = np.flatnonzero(wanted[tokens.spelling] & (tokens.term != DROPPED))
    pairs = zip(tokens.spelling[places].tolist(), tokens.term[places].tolist(), strict=True)
    for spelling, term in set(pairs):
        terms[tokens.spellings[spelling]].add(term)
    return [[terms[word] for word in text.split() if terms[word]] for text in texts]


def _telling_page(tokens: Tokens, phrases: Sequence[Phrase], side: Group, preferred: int) -> int:
    def held(page: int) -> int:
        return sum(bool(_occurrence(tokens, phrase, page)) for phrase in phrases)

    if len(side) == 1:
        return side[0]
    if preferred in side and (not phrases or held(preferred)):
        return preferred
    terms = {term for phrase in phrases for word in phrase for term in word}

    def terms_held(page: int) -> int:
        return len(terms.intersection(_terms_of(tokens, page)))

    return max(sorted(side, key=terms_held, reverse=True)[:_MOST_CANDIDATES], key=held)


def _terms_of(tokens: Tokens, page: int) -> list[int]:
    terms: list[int] = tokens.term[tokens.starts[page] : tokens.starts[page + 1]].tolist()
    return terms


def _occurrence(tokens: Tokens, phrase: Phrase, page: int) -> list[int]:
    """The places of the phrase's words on a page; empty if it lacks the phrase.

    An occurrence leads from the first word to the last within a sentence. The best has the most
    of the words between, and then is the shortest.
    """
    if not phrase:
        return []
    start, end = tokens.starts[page : page + 2]
    terms = [term for word in phrase for term in word]
    places = start + np.flatnonzero(np.isin(tokens.term[start:end], terms))
    term, sentence = tokens.term[places].tolist(), tokens.sentence[places].tolist()
    best, merit = [], (0, 0)
    for first in (n for n, own in enumerate(term) if own in phrase[0]):
        for last in range(first + min(len(phrase), 3) - 1, min(first + 2 * len(phrase), len(term))):
            if sentence[last] == sentence[first] and term[last] in phrase[-1]:
                own = len(set(term[first : last + 1])), places[first] - places[last]
                if own > merit:
                    best, merit = places[first : last + 1].tolist(), own
    return best


def _in_common(tokens: Tokens, left: Sequence[int], right: Sequence[int]) -> str:
    """With the stop words between them only if the two pages agree on those."""
    one, other = (GAP.join(_runs(tokens, places)) for places in (left, right))
    if not (one and other) or one.casefold() == other.casefold():
        return one or other
    ours, theirs = (_runs(tokens, places, over_stop_words=False) for places in (left, right))
    return GAP.join(ours if len(ours) >= len(theirs) else theirs)


def _runs(tokens: Tokens, places: Sequence[int], *, over_stop_words: bool = True) -> list[str]:
    """The words as written, joined where they follow each other."""
    runs: list[range] = []
    for place in places:
        between = slice(runs[-1].stop if runs else place, place)
        stop_words = (tokens.term[between] == DROPPED) & ~tokens.in_name[tokens.spelling[between]]
        if runs and (stop_words & over_stop_words).all():
            runs[-1] = range(runs[-1].start, place + 1)
        else:
            runs.append(range(place, place + 1))
    return [" ".join(tokens.spellings[tokens.spelling[word]] for word in run) for run in runs]

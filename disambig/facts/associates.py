"""The people named in one list with the bearer, such as co-authors."""

import re
from collections.abc import Iterator

from disambig.facts.claims import Claim
from disambig.facts.gazetteer import find_place, is_common_word
from disambig.facts.lexicon import Lexicon
from disambig.facts.values import person_value
from disambig.text.names import given_names

_WORD = r"[A-ZÀ-ÞĀ-ŽА-Я][^\W\d_]*(?:[-'’][^\W\d_]+)?"
_NAME = (
    rf"{_WORD}(?:(?:(?<=\b\w)\. ?| )(?:(?:van|de|von|der|den|da|di|el|al) ){{0,2}}{_WORD}){{1,3}}"
)
_JOIN = r"(?: ?[,;] (?:and |& )?| (?:and|&|y|en|und|et|e|и|i|a|in) )"
_NEXT = re.compile(rf"{_JOIN}({_NAME})(?![\w@])")
_PREVIOUS = re.compile(rf"(?<![\w.])({_NAME}){_JOIN}\Z")
_SURNAMES = ("occupation", "employer")  # Baker and Cornell
_LONGEST = 45  # characters of a name and what joins it
_MOST = 6  # on each side; the further names of a long list are not close


def associate_claims(text: str, start: int, end: int, words: Lexicon) -> Iterator[Claim]:
    """`start` and `end` are those of a mention."""
    after: list[re.Match[str]] = []
    before: list[re.Match[str]] = []
    while len(after) < _MOST and (found := _NEXT.match(text, end)):
        after.append(found)
        end = found.end()
    while len(before) < _MOST and text[start - 1 : start] == " ":
        if not (found := _PREVIOUS.search(text, max(start - _LONGEST, 0), start)):
            break
        before.append(found)
        start = found.start()
    names = [found for found in (*before, *after) if _may_be_person(found[1], words)]
    # One evident person shows that it is a list of people.
    if any(_is_person(found[1]) for found in names):
        for found in names:
            yield Claim("associate", *found.span(1), person_value(found[1], words))


def _may_be_person(name: str, words: Lexicon) -> bool:
    parts = name.replace(".", " ").split()
    cues = [words.look_up(part) for part in parts if len(part) > 2 and part[0].isupper()]
    has_cue = any(cue and (cue.kind not in _SURNAMES or at == 0) for at, cue in enumerate(cues))
    has_cue |= parts[0] == "A" and "." not in name  # "A Methodist"
    is_word = len(parts[0]) > 1 and is_common_word(parts[0]) and parts[0] not in given_names()
    return len(parts[-1]) > 1 and not has_cue and not is_word and not find_place(name)


def _is_person(name: str) -> bool:
    opener = name.replace(".", " ").split()[0]
    return len(opener) == 1 or opener in given_names()

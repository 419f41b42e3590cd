"""What a subject's free text says of a relative who may bear their name.

"Son of the shipbuilder Owen Rusk (1921-1988)" would otherwise describe the father, and find him.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from disambig.facts.lexicon import Lexicon, languages, lexicon
from disambig.facts.sentences import WORD, sentence_end, sentence_start
from disambig.subjects import Subject
from disambig.text.language import detect_language
from disambig.text.mentions import find_mentions, is_mentioned
from disambig.text.names import given_names

_WORDS_BEFORE, _WORDS_AFTER = 2, 3  # for "his late father" and "son of the late John"
_VERBS = ("copula", "born", "died", "lives", "works", "studied", "as", "adverb")
_VERB_FOLLOWS = re.compile(r" [a-zà-ÿа-я]")


class _Clause(NamedTuple):
    start: int  # of the word for the relative
    told: int  # where what is said of them starts
    end: int


def part_from_relatives(subject: Subject, name: str) -> tuple[Subject, list[Subject]]:
    """The subject without what is said of such relatives, and each of those as a subject."""
    text = subject.about
    # The language of a few words is easily mistaken, so English is tried too.
    tried = (one for one in (detect_language(text), "en") if one in languages()) if text else ()
    clauses = next(filter(None, (list(_clauses(text, name, lexicon(one))) for one in tried)), [])
    own = text
    for clause in reversed(clauses):
        own = f"{own[: clause.start]}{own[clause.end :]}"
    told = (text[clause.told : clause.end].strip(" ,:") for clause in clauses)
    return replace(subject, about=own), [Subject(name=name, about=one) for one in told if one]


def _clauses(text: str, name: str, words: Lexicon) -> Iterator[_Clause]:
    heirs, end = {word.lower() for word in words.heirs if _kind(word, words) == "kin"}, 0
    for word in WORD.finditer(text):
        if word.start() < end or word[0].lower() not in heirs:
            continue
        clause = _clause_at(text, word, name, words)
        if clause and not _names_another(text[clause.told : clause.end], name):
            end = clause.end
            yield clause


def _kind(word: str, words: Lexicon) -> str:
    cue = words.look_up(word)
    return cue.kind if cue else ""


def _clause_at(text: str, kin: re.Match[str], name: str, words: Lexicon) -> _Clause | None:
    """None where the word is no relative, as in "Rusk & Son" or "Father Owen Rusk"."""
    opening = sentence_start(text, kin.start())
    before = list(WORD.finditer(text, opening, kin.start()))[-_WORDS_BEFORE:]
    limit = sentence_end(text, kin.end())
    limit = semicolon if (semicolon := text.find(";", kin.end(), limit)) >= 0 else limit
    following = WORD.search(text, kin.end(), limit)
    if following is None:
        return None
    if owner := next((one for one in before if _kind(one[0], words) == "possessive"), None):
        return _Clause(owner.start(), kin.end(), _next_pronoun(text, kin.end(), limit, words))
    is_adjacent = following.start() == kin.end() + 1
    is_in_name = bool(before) and kin[0].istitle() and not words.capitalises_nouns
    if is_in_name and before[-1][0].istitle() and _kind(before[-1][0], words) != "article":
        return None
    has_of = is_adjacent and _kind(following[0], words) == "of"
    if has_of or words.has_cases:
        told = following.end() if has_of else kin.end()
        limit = _next_pronoun(text, told, limit, words)
        return _Clause(kin.start(), told, _end_of_aside(text, told, limit, name, words))
    # Notes leave out the "his", as in "father: a printer" and "father was a printer".
    opens = not before or text[opening : kin.start()].rstrip().endswith((",", ";", "("))
    is_told = not is_adjacent or _kind(following[0], words) in (*_VERBS, "occupation")
    return _Clause(kin.start(), kin.end(), limit) if opens and is_told else None


def _next_pronoun(text: str, start: int, limit: int, words: Lexicon) -> int:
    """From there on, the sentence is about the subject again."""
    pronouns = (one for one in WORD.finditer(text, start, limit))
    return next((one.start() for one in pronouns if _kind(one[0], words) == "pronoun"), limit)


def _end_of_aside(text: str, start: int, limit: int, name: str, words: Lexicon) -> int:
    """Where the sentence takes up the subject again after "son of"."""
    mentions = {
        start + one.start: start + one.end for one in find_mentions(text[start:limit], name)
    }
    is_named = False
    for word in WORD.finditer(text, start, limit):
        at, kind = word.start(), _kind(word[0], words)
        after_comma = text.endswith(", ", start, at)
        if at in mentions:
            if after_comma and _VERB_FOLLOWS.match(text, mentions[at]):
                return at
            is_named = True
        elif (after_comma and kind in _VERBS) or (not is_named and kind in ("and", "relative")):
            return at
    return limit


def _names_another(told: str, name: str) -> bool:
    """A relative with another given name is no namesake, and helps to identify the subject."""
    own = name.split()
    first = WORD.findall(told)[:_WORDS_AFTER]
    is_other = any(word in given_names() and word not in own for word in first)
    return is_other and not is_mentioned(told, name)

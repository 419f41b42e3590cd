"""What a person does, from the words around their name."""

import re

from disambig.profiles.window import CAPITAL, PROPER_WORD, WORD, Clue, Window

_TITLES = r"(?:(?:Dra?|Mrs?|Ms|Prof|Sir|Rev|Hon|dr|ir|mr|drs)\.? )"
_JUST_BEFORE = re.compile(rf"(?P<mark>[,:]? |\n){_TITLES}?(?:[{CAPITAL}]\. )?")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|, ?(?:[A-Z][a-z]?\.? ?){2,4}(?=\W)|, \d\d(?=,)")
_SENTENCE_END = re.compile(r"\n|(?<=\w\w\w)[.!?] |\.\.\.")
_PERSON = re.compile(rf"[{CAPITAL}][^\W\d]+ (?:[{CAPITAL}]\. )?[{CAPITAL}][^\W\d]+")
_NAME_FOLLOWS = re.compile(rf" {_TITLES}?[{CAPITAL}]\w* [{CAPITAL}]")
_LEFT = re.compile(r"(?:[^\W\d][\w-]* ){1,4}$")
_SUBJECT = re.compile(
    rf"(?: titular| [Ee]meritus)? (?:of|in|de|en|for) "
    rf"({PROPER_WORD}(?:(?: and| &| del| de| y)? {PROPER_WORD}){{0,2}}|\w+(?: \w+)?)"
)
_NEXT_WORD = re.compile(r" ([^\W\d][\w-]*)")
_SPANISH_ADJECTIVE = ("al", "ista", "ico", "ica", "ivo", "iva", "il", "ario", "aria", "ino", "ina")
_ROLE_SHARE = 0.6  # "director" says less than "architect"


def occupation(window: Window, start: int, end: int) -> Clue | None:
    """The phrase around an occupation's noun, weighed by how surely it describes this person."""
    text, words = window.text, window.words
    noun = text[start:end].lower()
    following = _NEXT_WORD.match(text, end)
    if following and (after := following[1].lower()) in words.cues:
        if after in words.occupations or after in words.roles:
            return None  # "assistant" in "assistant professor"
    first, last = _widen_left(window, start), _widen_right(window, end)
    weight = _certainty(window, first, last)
    if noun in words.roles and (first, last) == (start, end):
        weight *= _ROLE_SHARE
    return Clue("occupation", noun, text[first:last], weight) if weight else None


def _widen_left(window: Window, start: int) -> int:
    """Take in "plastic" before "surgeon", but not a verb or the end of another name."""
    floor = window.end if start >= window.end else 0
    run = _LEFT.search(window.text, max(floor, start - 60), start)
    if not run or window.language == "es":
        return start
    words, taken = window.words, list[str]()
    for word in reversed(run[0].split()):
        lower = word.lower()
        if lower in words.function_words or lower in words.boilerplate or lower.endswith("ed"):
            break
        taken.insert(0, word)
    if len(taken) > 2 or (window.language == "nl" and taken and not taken[-1].endswith("isch")):
        taken = taken[-1:] if taken[-1].lower() in words.cues or taken[-1] in _RANKS else []
    return start - sum(len(word) + 1 for word in taken)


_RANKS = frozenset({"Vice", "vice", "Senior", "senior", "Research", "research", "Head", "head"})


def _widen_right(window: Window, end: int) -> int:
    """Take in "of Law" after "Professor", and "laboralista" after "abogada"."""
    text, words = window.text, window.words
    limit = window.start if end <= window.start else len(text)
    if subject := _SUBJECT.match(text, end, limit):
        lower = subject[1].lower()
        parts = lower.split()
        if lower in words.fields:
            return subject.end()
        if subject[1][0].isupper():
            named = words.organisations.intersection(parts) or parts[0] in words.function_words
            elsewhere = " in " in subject[0] or " en " in subject[0]
            return end if named or (elsewhere and len(parts) == 1) else subject.end()
        if parts[0] in words.fields:
            return subject.start(1) + len(parts[0])
    following = _NEXT_WORD.match(text, end, limit)
    if following and following[1].islower() and following[1] not in words.function_words:
        if window.language == "es" and following[1].endswith(_SPANISH_ADJECTIVE):
            return following.end()
    return end


def _certainty(window: Window, start: int, end: int) -> float:
    gap, words = window.gap(start, end), window.words
    if start < window.end:
        if before := _JUST_BEFORE.fullmatch(gap):
            return {" ": 3, ": ": 2.5, ", ": 1.5}.get(before["mark"], 0.9)
        return 0.6 * window.nearness(start, end)
    if gap.startswith(("'s ", "’s ")) or _NAME_FOLLOWS.match(window.text, end):
        return 0.1  # someone else's
    gap = _ASIDE.sub("", gap)
    between = WORD.findall(gap.lower())
    if all(word in words.function_words or word in words.cues for word in between[:4]):
        if len(between) <= 3 and not {"and", "with", "by", "to", "y", "en"} & set(between[:1]):
            return 2.2 if _SENTENCE_END.search(gap) else 3
    *earlier, sentence = _SENTENCE_END.split(gap)
    between = WORD.findall(sentence.lower())
    same_subject = not earlier or not words.pronouns.isdisjoint(between[:1])
    if same_subject and not words.copulas.isdisjoint(between[-7:]):
        return (3 if not earlier else 2.2) * (0.6 if _PERSON.search(sentence) else 1)
    return (0.4 if _PERSON.search(gap) else 1) * window.nearness(start, end)

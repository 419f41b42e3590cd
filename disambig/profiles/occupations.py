"""What a person does, from the words around their name."""

import re

from disambig.profiles.window import CAPITAL, PROPER_WORD, WORD, Clue, Window

_TITLES = r"(?:(?:Dra?|Mrs?|Ms|Prof|Sir|Rev|Hon|dr|ir|mr|drs)\.? )"
_JUST_BEFORE = re.compile(rf"(?P<mark>[,:]? |\n| [-–|] ){_TITLES}?(?:[{CAPITAL}]\. )?")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|, ?(?:[A-Z][a-z]?\.? ?){2,4}(?=\W)|, \d\d(?=,)")
_SENTENCE_END = re.compile(r"\n|(?<=\w\w\w)[.!?] |\.\.\.")
_PERSON = re.compile(rf"[{CAPITAL}][^\W\d]+ (?:[{CAPITAL}]\. )?[{CAPITAL}][^\W\d]+")
_NAME_FOLLOWS = re.compile(rf" {_TITLES}?[{CAPITAL}]\w* [{CAPITAL}]")
_NOT_THEIRS = re.compile(r"^['’]s |^[,.:] [\"“]")  # "Ruiz's lawyer", or the title of a work
_LEFT = re.compile(r"(?<![\w'’.-])(?:[^\W\d][\w-]* ){1,4}$")
_SUBJECT = re.compile(
    rf"(?: titular| [Ee]meritus)? (?:of|in|de|en|for) "
    rf"({PROPER_WORD}(?:(?: and| &| del| de| y)? {PROPER_WORD}){{0,2}}|\w+(?: \w+)?)"
)
_NEXT_WORD = re.compile(r" ([^\W\d][\w-]*)")
_SPANISH_ADJECTIVE = ("al", "ista", "ico", "ica", "ivo", "iva", "il", "ario", "aria", "ino", "ina")
_RANKS = frozenset({"vice", "senior", "research", "head", "general", "managing"})
# A label does not lead with a faith, a colour or a sexuality.
_PRIVATE = frozenset({"gay", "lesbian", "jewish", "muslim", "catholic", "black", "white"})
_LINKING = frozenset({"and", "with", "by", "to", "y", "en"})
_QUALIFIED_ROLE_SHARE = 0.8
_ROLE_SHARE = 0.55  # "director" says less than "architect"


def occupation(window: Window, start: int, end: int) -> Clue | None:
    """The phrase around an occupation's noun, weighed by how surely it describes this person."""
    text, words = window.text, window.words
    noun = text[start:end].lower()
    following = _NEXT_WORD.match(text, end)
    after = following[1].lower() if following else ""
    if any(after in w for w in (words.occupations, words.roles, words.fields, words.organisations)):
        return None  # it only qualifies: "assistant professor", "tenor saxophone", "Bishop Museum"
    is_heading = text.startswith(":", end)  # "Author:"
    first, last = start if is_heading else _widen_left(window, start), _widen_right(window, end)
    weight = _certainty(window, first, last)
    if noun in words.roles:
        weight *= (
            _ROLE_SHARE
            if (first, last) == (start, end) or noun == "student"
            else _QUALIFIED_ROLE_SHARE
        )
    begins_name = last == end and following and following[1].istitle() and after != "emeritus"
    if (start > window.start and (is_heading or begins_name)) or text.endswith(" on ", 0, first):
        weight /= 4  # "Director: Tom Lee", "Bishop Street", "on tenor"
    return Clue("occupation", noun, text[first:last], weight)


def _widen_left(window: Window, start: int) -> int:
    """Take in "plastic" before "surgeon", but not a verb or the end of another name."""
    floor = window.end if start >= window.end else 0
    run = _LEFT.search(window.text, max(floor, start - 60), start)
    if not run or window.language == "es":
        return start
    words, taken = window.words, list[str]()
    capitalised = window.text[start].isupper()
    for word in reversed(run[0].split()):
        lower = word.lower()
        idle = lower in words.function_words or lower in words.boilerplate or lower.endswith("ed")
        if idle or lower in _PRIVATE or (capitalised and word.islower()) or len(word) < 2:
            break
        taken.insert(0, word)
    if len(taken) > 2 or (window.language == "nl" and taken and not taken[-1].endswith("isch")):
        last = taken[-1].lower()
        taken = taken[-1:] if last in words.cues or last in _RANKS else []
    return start - sum(len(word) + 1 for word in taken)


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
            named = (
                words.organisations.intersection(parts)
                or parts[-1] == "st"
                or parts[0] in words.function_words
            )
            elsewhere = " in " in subject[0] or " en " in subject[0]
            return end if named or (elsewhere and len(parts) == 1) else subject.end()
        if parts[0] in words.fields:
            return subject.start(1) + len(parts[0])
    following = _NEXT_WORD.match(text, end, limit)
    if not following or window.language != "es" or following[1] in words.function_words:
        return end
    return following.end() if following[1].endswith(_SPANISH_ADJECTIVE) else end


def _certainty(window: Window, start: int, end: int) -> float:
    gap, words = window.gap(start, end), window.words
    if start < window.end:
        if before := _JUST_BEFORE.fullmatch(gap):
            return {" ": 3, ": ": 1.6, ", ": 1.5, " - ": 1.6}.get(before["mark"], 0.9)
        return 0.6 * window.nearness(start, end)
    if _NOT_THEIRS.search(gap) or _NAME_FOLLOWS.match(window.text, end):
        return 0.1
    gap = _ASIDE.sub("", gap)
    between = WORD.findall(gap.lower())
    apposed = len(between) <= 3 and _LINKING.isdisjoint(between[:1])
    if apposed and all(word in words.function_words or word in words.cues for word in between):
        stated = not words.copulas.isdisjoint(between)
        return 2.2 if _SENTENCE_END.search(gap) else 4 if stated else 3
    *earlier, sentence = _SENTENCE_END.split(gap)
    between = WORD.findall(sentence.lower())
    same_subject = not earlier or not words.pronouns.isdisjoint(between[:1])
    if same_subject and not words.copulas.isdisjoint(between[-7:]):
        return (3.5 if not earlier else 2.2) * (0.6 if _PERSON.search(sentence) else 1)
    return (0.4 if _PERSON.search(gap) else 1) * window.nearness(start, end)

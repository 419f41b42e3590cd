"""Where a text mentions the name, however either is written."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from disambig.text.content import tidy_lines
from disambig.text.names import PARTICLES, UNSPACED, Name, first_letters, parse_name, word_pattern

_PROSE = 60  # characters on a line besides the name
_SEARCHED = 8_000  # characters in which prose is looked for
_JOINED_SCRIPT = f"{UNSPACED}\uac00-\ud7af"
_LETTER = "[A-Za-zÀ-ÖØ-öø-ɏΆ-ԯא-תء-يḀ-ỿ]"
_CAPITAL = "[A-ZÀ-ÞĀ-ŽΑ-ΩА-Я]"
_SPACE = r"(?:\s{1,3}|[._+\-‐–])"
_PARTICLE = f"(?i:{'|'.join(sorted(PARTICLES, key=len, reverse=True))})"
_PARTICLES = f"(?:{_PARTICLE}[ \\-]?){{0,3}}"
_ANY_LETTER = r"[^\W\d_]"  # also of scripts without spaces, but far quicker to compile
_INITIALS = f"(?:{_ANY_LETTER}\\. ?|{_CAPITAL} ){{0,3}}"
_OTHER_NAME = f"[\"“'(]?{_CAPITAL}{_ANY_LETTER}{{1,20}}[\"”')]?"


def _forms(name: Name) -> list[str]:
    first, *rest = map(word_pattern, name.words)
    if not rest:
        return [first]
    *middle, last = rest
    then = f"{_SPACE}{_INITIALS}{_PARTICLES}"
    between = "".join(f"(?:{then}{word})?" for word in middle)
    surnames = f"{middle[-1]}{_SPACE}{_PARTICLES}{last}" if middle else last
    backwards = f"(?:, ?|{_SPACE}){_INITIALS}{first}(?: {_PARTICLE}(?=[,;)\n]|$))?"
    forms = [
        f"{first}{between}(?:[ \\-]{_OTHER_NAME})??{then}{last}",
        f"{last}(?:[ \\-]{_PARTICLES}{_OTHER_NAME}(?=,))?{backwards}",
    ]
    if middle:
        forms.append(f"{surnames}{backwards}")
        forms.insert(0, f"{last}{then}{first}{then}{middle[0]}")  # typed with the surnames first
    if name.has_two_surnames:
        # The first surname alone, unless a different second one follows.
        given = first + "".join(f"(?:{then}{word})?" for word in middle[:-1])
        forms.append(f"{given}{then}{middle[-1]}(?![ \\-]{_CAPITAL}{_LETTER})")
        forms.append(f"{middle[-1]}, ?{first}")
    return forms


@lru_cache(maxsize=64)
def _pattern(typed: str) -> re.Pattern[str] | None:
    name = parse_name(typed)
    if not name.words:
        return None
    if re.search(f"[{_JOINED_SCRIPT}]", typed):
        orders = ("".join(name.words), "".join(reversed(name.words)))
        spaced = (r"[\s·・]?".join(map(re.escape, order)) for order in orders)
        return re.compile(f"({'|'.join(spaced)})")
    return _whole_words("|".join(_forms(name)), name.words)


@lru_cache(maxsize=64)
def _surname(typed: str) -> re.Pattern[str]:
    name = parse_name(typed)
    word = name.words[-2 if name.has_two_surnames else -1]
    return _whole_words(word_pattern(word), [word])


def forget_names() -> None:
    _pattern.cache_clear()
    _surname.cache_clear()


def _whole_words(pattern: str, openers: Sequence[str]) -> re.Pattern[str]:
    """Has `pattern`, which starts with one of `openers`, as its first group."""
    # `re` skips quickly to a leading set of letters, so the first letter is matched on its own.
    first = "".join(map(first_letters, openers))
    return re.compile(f"[{first}](?<!{_LETTER}.)(?<=(?=({pattern})(?!{_LETTER})).)")


def _matches(pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, int]]:
    at = 0
    while match := pattern.search(text, at):
        at = max(match.end(1), match.end())
        yield match.span(1)


def mentions(text: str, name: str) -> Iterator[tuple[int, int]]:
    """The start and end of each mention, in order."""
    pattern = _pattern(name)
    return _matches(pattern, text) if pattern else iter(())


def is_mentioned(text: str, name: str) -> bool:
    return next(mentions(text, name), None) is not None


def surname_mentions(text: str, name: str) -> Iterator[tuple[int, int]]:
    """The surname with or without the rest, as in "Dr Ruiz" or "A. Ruiz"."""
    return _matches(_surname(name), text) if _pattern(name) else iter(())


def passage(text: str, name: str, width: int = 280) -> str:
    """About `width` characters from where the text below the title first speaks of the name."""
    body = text.partition("\n")[2] or text
    start = _best_mention(body, name)
    line = body.rfind("\n", 0, start) + 1
    begin = max(line, start - width // 4)
    shown = body[begin : begin + width]
    cut_start, cut_end = begin > line, begin + width < len(body)
    # Only a short piece is a broken word; scripts without spaces have long ones.
    if cut_start:
        shown = re.sub(r"^\S{0,20}\s", "", shown)
    if cut_end:
        shown = re.sub(r"\s\S{0,20}$", "", shown)
    shown = re.sub(r"(?<![.!?:;,])\n", " · ", tidy_lines(shown)).replace("\n", " ")
    return "… " * cut_start + shown + " …" * cut_end


def _best_mention(body: str, name: str) -> int:
    """The first in a line of prose, rather than in a menu or heading."""
    first = None
    for start, end in islice(mentions(body[:_SEARCHED], name), 10):
        before = body[max(start - _PROSE, 0) : start].rpartition("\n")[2]
        if len(before) + len(body[end : end + _PROSE].partition("\n")[0]) >= _PROSE:
            return start
        first = start if first is None else first
    if first is not None:
        return first
    return (next(mentions(body, name), None) or next(surname_mentions(body, name), (0, 0)))[0]

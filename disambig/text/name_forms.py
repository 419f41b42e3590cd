"""Whether the words around a surname make it the name that is sought, or someone else's."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from disambig.records import fold
from disambig.text.name_words import (
    GENITIVE,
    STRENGTHS,
    Form,
    Likeness,
    has_initial,
    is_nickname,
    likeness,
)
from disambig.text.names import Name, is_particle, listed

LETTER = "[A-Za-zÀ-ÖØ-öø-ɏ\u0300-\u036fΆ-ԯԱ-ևא-תء-ْٱ-ۓऀ-ॣঀ-෿ა-ჿḀ-ỿ]"

_GAP = r"[\s._+\-‐–\"“”'‘’()«»]"
_LEFTWARDS = re.compile(rf"({_GAP}{{1,3}})({LETTER}+)")
_RIGHTWARDS = re.compile(rf"(,?{_GAP}{{1,3}}|,)({LETTER}{{1,50}})")
_REACH = 80  # characters
_MOST_WORDS = 6
_CLOSING = "\"”'’)»"
_SPACES = (" ", "\xa0", "  ")
# Particles that are far more often "and", "in" or "to".
_CONJUNCTIONS = ("y", "e", "i")
_SMALL_WORDS = (*_CONJUNCTIONS, "in", "op", "te", "do", "v", "zu")
_PATRONYMIC = re.compile("(?:[ое]вич|[оеії]вн|ичн)[а-я]{0,2}$")


class Neighbour(NamedTuple):
    """A word beside the surname."""

    word: str
    gap: str  # what parts it from the next word towards the surname
    reach: int  # characters from the surname to its far end


class NameMatch(NamedTuple):
    form: Form
    before: int = 0  # characters that the mention has before the surname
    after: int = 0
    given: str = ""
    middle: tuple[str, ...] = ()
    needs_cases: bool = False  # it holds only in a language that declines names


def words_before(text: str, start: int) -> tuple[Neighbour, ...]:
    """The run of name-like words that ends at `start`, nearest first."""
    backwards = text[max(start - _REACH, 0) : start][::-1]
    return _run(_LEFTWARDS, backwards, 0, step=-1)


def words_after(text: str, end: int) -> tuple[Neighbour, ...]:
    return _run(_RIGHTWARDS, text, end, step=1)


def _run(pattern: re.Pattern[str], text: str, origin: int, *, step: int) -> tuple[Neighbour, ...]:
    """Ends with the first word in lower case, which counts only in "ana.ruiz" and the like."""
    run: list[Neighbour] = []
    at = origin
    while len(run) < _MOST_WORDS and (match := pattern.match(text, at)):
        at, word = match.end(), match[2][::step]
        run.append(Neighbour(word, match[1][::step], at - origin))
        if word.islower() and not is_particle(word):
            break
    return tuple(run)


def is_initials(word: str) -> bool:
    """As in "W", or "WJ" as in a list of references."""
    return len(word) <= 2 and word.isupper()


def is_name_word(word: str) -> bool:
    """Whether it is capitalised, and neither a title nor a word such as "But"."""
    if not word[0].isupper():
        return False
    lower = fold(word)
    return len(word) == 1 or not (lower in listed("titles") or lower in listed("openers"))


def is_patronymic(word: str) -> bool:
    return bool(_PATRONYMIC.search(word))


def attached_before(before: Sequence[Neighbour]) -> list[Neighbour]:
    """Of the words before a surname, those that could be its bearer's other names."""
    attached = []
    for neighbour in before:
        word, gap, _ = neighbour
        is_joined = gap in _SPACES or gap == "-" or (is_initials(word) and gap in (".", ". ", ".-"))
        if not is_joined or word in _SMALL_WORDS or not (is_name_word(word) or is_particle(word)):
            break
        if not is_particle(word):
            attached.append(neighbour)
    return attached


def match_name(
    name: Name, surname: Likeness, before: Sequence[Neighbour], after: Sequence[Neighbour]
) -> NameMatch | None:
    """The surest reading of the words around a surname as `name`."""
    return (
        _given_first(name, surname, before)
        or _surname_first(name, surname, before, after)
        or _initials_first(name, before)
        or _initials_last(name, before, after)
    )


def _given_first(name: Name, surname: Likeness, before: Sequence[Neighbour]) -> NameMatch | None:
    """As in "Ana M. Ruiz", "Xiao-Ming Luo", "Wm. Brackwater"."""
    middle: list[str] = []
    for place, (word, gap, reach) in enumerate(before):
        ends_sentence = "." in gap and len(gap) > 1 and len(word) > 4
        if ends_sentence or ("\n" in gap and place > 0):
            return None
        match = _with_given(name, surname, word, middle)
        if not match and middle and fold(word[0]) == fold(name.given[0]):
            match = _with_given(name, surname, word + middle[0].lower(), middle[1:])
        is_quoted = gap[0] in _CLOSING and place + 1 < len(before)
        if match and is_quoted and _given_likeness(name, before[place + 1].word):
            match = None  # William "Bill" Brackwater starts a word earlier
        # Across a line or in lower case, a loose form is too often chance.
        if match and (match.form is Form.FULL or not ("\n" in gap or word.islower())):
            return match._replace(before=reach)
        if place == 0 and word in _CONJUNCTIONS and not (name.particles or name.middle):
            return None
        if is_particle(word):
            continue
        middle.insert(0, word)
        is_cut_off = "\n" in gap or ("." in gap and len(word) > 2 and not _is_typed(name, word))
        if is_cut_off or word.islower() or _has_too_many(name, middle[1:]):
            return None
    return None


def _surname_first(
    name: Name, surname: Likeness, before: Sequence[Neighbour], after: Sequence[Neighbour]
) -> NameMatch | None:
    """As in "Ruiz, Ana M.", "RUIZ Ana", "Ruiz Gómez, Ana", "Luo Xiao-Ming"."""
    rest = list(after)
    if not name.middle and _starts_with_second_surname(name, rest):
        rest = rest[1:]
    if not rest or (len(rest[0].gap) > 1 and "." in rest[0].gap):
        return None
    used = 1
    match = _with_given(name, surname, rest[0].word, [])
    if (
        not match
        and len(rest) > 1
        and rest[1].gap in (" ", "-")
        and len(rest[0].word) < len(name.given)
    ):
        used, match = 2, _with_given(name, surname, rest[0].word + rest[1].word.lower(), [])
    if not match or (match.form is not Form.FULL and rest[0].gap not in (*_SPACES, ", ")):
        return None
    middle, reach = [], rest[used - 1].reach
    others = [n for n in attached_before(before) if not _is_typed(name, n.word)]
    for word, gap, end in rest[used:]:
        if gap not in (*_SPACES, ".", ". "):
            break
        if (len(word) == 1 and word.isupper()) or is_patronymic(word) or _is_typed(name, word):
            middle.append(word)
        elif is_name_word(word) and gap in _SPACES and (others or match.form is not Form.FULL):
            return None  # two people in a list: "Eva Ruiz, Ana Soler"
        elif not (is_particle(word) and word in name.particles):
            break
        reach = end
    own = [n.reach for n in before[:1] if n.gap in (" ", "-") and _is_typed(name, n.word)]
    form = Form.OTHER_MIDDLE if _contradicts(name, middle) else match.form
    return match._replace(form=form, before=sum(own), after=reach, middle=tuple(middle))


def _starts_with_second_surname(name: Name, after: Sequence[Neighbour]) -> bool:
    if len(after) < 2 or after[0].gap not in (" ", "-") or "," not in after[1].gap:
        return False
    return is_name_word(after[0].word) and not _given_likeness(name, after[0].word)


def _initials_first(name: Name, before: Sequence[Neighbour]) -> NameMatch | None:
    """As in "W. J. Brackwater", but not "Peter W. Brackwater"."""
    attached = attached_before(before)
    if attached and attached[0].gap == "-" and _is_typed(name, attached[0].word):
        # In "C. Mulvihill-Reyes" the first half of the surname is no middle name.
        name, attached = replace(name, middle=name.middle[:-1]), attached[1:]
    if not attached or not all(is_initials(n.word) for n in attached):
        return None
    if attached[0].word in ("A", "I") and attached[0].gap in _SPACES:
        return None
    match = _with_initials(name, "".join(n.word for n in reversed(attached)))
    return match and match._replace(before=attached[-1].reach)


def _initials_last(
    name: Name, before: Sequence[Neighbour], after: Sequence[Neighbour]
) -> NameMatch | None:
    """As in "Brackwater W", "Brackwater, W. J.", but not "P. Brackwater, W. Jones"."""
    letters, reach = "", 0
    for word, gap, end in after:
        if not is_initials(word) or gap not in ((" ", ".", ". ", ".-") if letters else (" ", ", ")):
            break
        letters, reach = letters + word, end
    if not letters or attached_before(before) or (letters == "I" and after[0].gap == " "):
        return None
    match = _with_initials(name, letters)
    return match and match._replace(after=reach)


def _with_initials(name: Name, letters: str) -> NameMatch | None:
    middle = tuple(letters[1:])
    if not has_initial(name.given, letters[0]) or _contradicts(name, middle):
        return None
    form = Form.FULL if len(name.given) == 1 else Form.INITIALS
    return NameMatch(form, given=letters[0], middle=middle)


def _with_given(
    name: Name, surname: Likeness, word: str, middle: Sequence[str]
) -> NameMatch | None:
    given = _given_likeness(name, word) if len(word) > 1 else None
    if given is None or given.declined_as == GENITIVE or _has_too_many(name, middle):
        return None
    if given.declined_as == "m" and surname.declined_as == "f":
        return None  # Jana Nováková is not Jan Novák
    if given.declined_as == "m" and not surname.declined_as and name.surname[-1] not in "aeiouо":
        return None  # nor is Paula Smith Paul Smith
    form = min(given.form, surname.form, key=STRENGTHS.__getitem__)
    return NameMatch(
        Form.OTHER_MIDDLE if _contradicts(name, middle) else form,
        given=word,
        middle=tuple(middle),
        needs_cases=bool(given.declined_as) != bool(surname.declined_as),
    )


def _given_likeness(name: Name, word: str) -> Likeness | None:
    if len(name.given) == 1:
        is_name = is_name_word(word) and not is_initials(word) and has_initial(word, name.given)
        return Likeness(Form.INITIALS) if is_name else None
    found = likeness(name.given, word)
    if not found and name.middle:
        found = likeness(name.given + name.middle[0].lower(), word)  # Xiaoming for Xiao-Ming
    if (not found or found.declined_as) and is_nickname(name.given, word):
        return Likeness(Form.NICKNAME)
    return found


def _is_typed(name: Name, word: str) -> bool:
    return any(likeness(typed, word) for typed in name.middle)


def _has_too_many(name: Name, middle: Sequence[str]) -> bool:
    """With two unknown words in between, a given name and a surname are seldom one person's."""
    return sum(len(word) > 2 and not _is_typed(name, word) for word in middle) > 1


def _contradicts(name: Name, middle: Sequence[str]) -> bool:
    """Whether the page's middle names leave no room for the typed ones."""
    if not (name.middle and middle):
        return False
    return not any(has_initial(typed, word[0]) for typed in name.middle for word in middle)

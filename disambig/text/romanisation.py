"""Names across scripts: their Latin letters, their case endings, and what they sound like."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

SCHWA = "@"  # Bulgarian ъ, which stands for most unstressed English vowels

# Where `anyascii` drops a sound that other romanisations keep.
_LETTERS = str.maketrans(
    {"č": "ch", "ć": "ch", "š": "sh", "ž": "zh", "ъ": SCHWA, "є": "ye", "ї": "yi", "ј": "y"}
    | {"ш": "sh", "ة": "", "ع": "", "ء": ""}
)
_NO_LETTER = re.compile(f"[^a-z{SCHWA}]")
_Rules = list[tuple[re.Pattern[str], str]]


def _rules(listed: str) -> _Rules:
    """Each rule is a pattern, ">" and what replaces it."""
    pairs = (rule.rsplit(">", 1) for rule in listed.split())
    return [(re.compile(pattern), replacement) for pattern, replacement in pairs]


def _rewritten(word: str, rules: _Rules) -> str:
    for pattern, replacement in rules:
        word = pattern.sub(replacement, word)
    return word


def script(word: str) -> str:
    """Either "latin", "abjad" for Hebrew and Arabic, which leave vowels out, or "other"."""
    last = word[-1:]
    if last < "\u0370" or "\u1e00" <= last <= "\u2019":
        return "latin"
    return "abjad" if "\u0590" <= last <= "\u06ff" else "other"


def romanised(word: str) -> str:
    """In lower-case ASCII letters."""
    word = word.lower()
    if not word.isascii():
        word = anyascii(unicodedata.normalize("NFC", word).translate(_LETTERS)).lower()
    return word if word.isalpha() else _NO_LETTER.sub("", word)


# The choices in which English, German, French and Polish romanisations differ. The rules with a
# length keep short Chinese names apart, such as Jing and Ying.
_ROMANISATIONS = _rules(
    r"t?sch|tch|cz>ch sz>sh kh>h ph>f x>ks ck|q(?!i)|c(?=[aou])>k w>v ff$>v ee>i oo|ou>u "
    r"^[jy](?=e...)> ^j(?=u...)|(?<=.)j|y>i (?<=[aeiou])i(?=e)> (?<=[^aeiou])i(?=[eu]...)> "
    r"(?<=...[^aeiou])i(?=[eu].)> (?<=[ou])e(?=...)> dh>d (.)\1+>\1"
)


@lru_cache(maxsize=4096)
def common_spelling(latin: str) -> str:
    """Equal for `sergei`, `sergey` and `sergej`, but not for `miller` and `muller`."""
    return _rewritten(latin, _ROMANISATIONS)


_CONSONANTS = _rules(
    r"^[jy](?=e[^aeiou][aeiou])> d?zh|dj|^j>J t?sch|t?ch|sh|cz|sz|ts|tz|z|c(?=[eiy])>s ph>f x>ks "
    rf"[cq]>k kh>h (?<=.)h> (?<=[aeo])w(?![aeiou])>u w|^u(?=[aeio])>v [aeiouyj{SCHWA}]+>a (.)\1+>\1"
)


def sound(latin: str) -> str:
    """The consonants of a romanised word by their sound, with "a" for each run of vowels."""
    return _rewritten(latin, _CONSONANTS).lower()


_WEAK_LETTERS = _rules(r"j>g p>b f>b [av]|h$> (.)\1+>\1")


def consonants(latin: str) -> str:
    """What Arabic or Hebrew script keeps of a romanised word."""
    return _rewritten(sound(latin), _WEAK_LETTERS)


def _choices(listed: str) -> dict[str, list[str]]:
    pairs = (entry.split(":") for entry in listed.split())
    return {letters: choices.split(",") for letters, choices in pairs}


# How Latin letters come back from a script that writes names by ear, such as Cyrillic.
_BY_EAR = _choices(
    "a:e,ey,ya,@ e:i,ye,@ i:y,ay,@,yi o:ou,@ u:a,yu,@,y y:i,ay,iy,yy,yi ae:e,ey,@, ai:e,ey "
    "ay:e,ey au:o,ou aw:o ea:i,e,iy ee:i,iy ei:i,ay ey:i ew:yu eu:yu,oy eo:e ia:iya,ya,ye ie:i,e "
    "io:o,yo oa:o,ou oe:o,e,ou ou:u,au,a ow:ou,au,o ue:yu,u ya:aya,ay@,iya ye:e ir:er or:er "
    "ur:er ii:iy,y ij:iy,y,ey oo:u,o ool:ul al:ol wa:uo,vo owe:aue,au@,ou se:z "
    "c:k,s,ts,ch ch:k,kh,sh,h ck:k cz:ch dg:dzh g:dzh,zh,h ge:dzh,zh gh:g, h:kh,g, j:dzh,zh,y,kh,i "
    "ph:f q:k qu:k,kv s:z,sh sch:sh sz:sh tch:ch th:t,f,s tz:ts v:f w:v,u wo:u,vu x:ks z:s,ts ff:v"
)


def is_heard_as(latin: str, heard: str) -> bool:
    """Whether `heard`, romanised from another script, can be `latin`: `khant` can be `hunt`."""
    reached = {(0, 0)}
    waiting = [(0, 0)]
    while waiting:
        at, heard_at = waiting.pop()
        for length, choice in _renderings(latin, at):
            step = (at + length, heard_at + len(choice))
            if heard.startswith(choice, heard_at) and step not in reached:
                reached.add(step)
                waiting.append(step)
    return (len(latin), len(heard)) in reached


def _renderings(latin: str, at: int) -> Iterator[tuple[int, str]]:
    """How many letters from `at` on can be heard as what."""
    if at == len(latin):
        return
    letter = latin[at]
    yield 1, letter
    yield 1, letter * 2
    is_doubled = at > 0 and latin[at - 1] == letter
    is_silent_e = letter == "e" and at > 2 and len(latin) - at <= 2
    if is_doubled or is_silent_e:
        yield 1, ""
    for length in range(1, min(3, len(latin) - at) + 1):
        for choice in _BY_EAR.get(latin[at : at + length], ()):
            yield length, choice


class Base(NamedTuple):
    word: str
    gender: str  # that the ending implies: "m" or "f"


# Romanised Slavic case endings, by what replaces them in the nominative.
_ENDINGS = [
    ("", "m", "a u e i y em iem om ovi owi ie ym im ya yu ja ju jem ego emu ho mu m ey"),
    ("", "f", "ova ove ovou ovo ovi"),  # Czech and Slovene add these to a woman's surname
    ("a", "f", "y i e u o ou oy ey ie ej iej oyi oyu"),
    ("ya", "f", "i yu ey ye"),
    ("aya", "f", "oy uyu"),
    ("y", "m", "ya yu em e yem ego emu eho"),
    ("i", "m", "iego iemu"),
    ("iy", "m", "ogo omu im om"),
    ("o", "m", "a u em om ovi"),
]
_SHORTEST_NAME = 3
_LONGEST_ENDING = 4


def _by_ending() -> dict[str, list[tuple[str, str]]]:
    found: dict[str, list[tuple[str, str]]] = {}
    for nominative, gender, endings in _ENDINGS:
        for ending in endings.split():
            found.setdefault(ending, []).append((nominative, gender))
    return found


_BY_ENDING = _by_ending()


def bases(latin: str) -> Iterator[Base]:
    """The nominatives of which a romanised word may be another case."""
    for cut in range(len(latin) - 1, max(len(latin) - _LONGEST_ENDING, 2) - 1, -1):
        stem = latin[:cut]
        for nominative, gender in _BY_ENDING.get(latin[cut:], ()):
            if len(stem + nominative) >= _SHORTEST_NAME:
                yield Base(stem + nominative, gender)
            if not nominative and not {stem[-1], stem[-2]} & set("aeiouy"):
                yield Base(f"{stem[:-1]}e{stem[-1]}", gender)  # Pavla is of Pavel

"""A typed name taken apart, and the ways in which each of its words may be spelt."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from disambig.records import fold

PARTICLES = (  # noqa: SIM905
    "de del della di da das do dos du des la las le los y e i van von vd der den het ten ter te "
    "op in 't zu af al el bin ibn ben"
).split()
# Scripts whose words are not set off by spaces, or take endings without one.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"

_TITLES = {"dr", "dra", "prof", "mr", "mrs", "ms", "sr", "sra", "jr", "phd", "ii", "iii", "drs"}
# After these, two words of three are not yet a name: "Ana María" is not "Ana María Ruiz".
_SECOND_GIVEN = set(
    "maria jose luis carlos antonio manuel miguel angel javier francisco ignacio pablo alberto "  # noqa: SIM905
    "ramon jesus isabel carmen teresa luisa elena belen cristina paula pilar fernando enrique "
    "marie pierre paul claude jan willem peter ann anne jane lee louise john james".split()
)
_DIGRAPHS = {"ae": "äæ", "oe": "öøœ", "ue": "ü", "aa": "å", "ss": "ß", "ij": "ĳy"}
_SPELT_OUT = str.maketrans(
    {"ä": "ae", "æ": "ae", "ö": "oe", "ø": "oe", "œ": "oe", "ü": "ue", "å": "aa"}
)
_APOSTROPHES = "'’`´"
_WORD = re.compile(r"[^\s,.;_\-‐–\"“”()·・]+")


@dataclass(frozen=True)
class Name:
    words: tuple[str, ...]  # given names first; without particles, middle initials and titles

    @property
    def has_two_surnames(self) -> bool:
        return len(self.words) > 2 and fold(self.words[-2]) not in _SECOND_GIVEN


def parse_name(name: str) -> Name:
    surname, _, given = unicodedata.normalize("NFC", name[:200]).partition(",")
    typed = _WORD.findall(f"{given} {surname}")
    words = [word for word in typed if fold(word) not in _TITLES]
    words = words if len(words) > 1 else typed
    inner = [w for w in words[1:-1] if fold(w) not in PARTICLES and (len(w) > 1 or w > "\u0e00")]
    return Name((*words[:1], *inner[:4], *words[1:][-1:]))


def spellings(word: str) -> set[str]:
    """Folded: `muller` and `mueller` for `Müller`."""
    return {fold(word), fold(word.lower().translate(_SPELT_OUT))}


def tidy_name(name: str) -> str:
    """`Marieke de Jong` for `MARIEKE_DE_JONG`; a name in mixed case keeps it."""
    name = " ".join(name.replace("_", " ").strip('"“” ').split())
    if not (name.isupper() or name.islower()):
        return name
    words = name.title().split()
    inner = [word.lower() if word.lower() in PARTICLES else word for word in words[1:-1]]
    return " ".join([*words[:1], *inner, *words[1:][-1:]])


@cache
def _accented() -> dict[str, str]:
    """For each plain letter, the letters that fold to it."""
    letters: dict[str, str] = {}
    for code in (*range(0x41, 0x250), *range(0x370, 0x530), *range(0x1E00, 0x1F00)):
        if (letter := chr(code)).isalpha():
            letters[fold(letter)] = letters.get(fold(letter), "") + letter
    return letters


def _letters(letter: str) -> str:
    return _accented().get(letter) or re.escape(letter + letter.upper())


def letter_class(letter: str) -> str:
    return f"[{_letters(letter)}]"


def first_letters(word: str) -> str:
    """What a match of `word_pattern` can start with, to go between square brackets."""
    starts = {spelt.lstrip(_APOSTROPHES)[:2] or "'" for spelt in spellings(word)}
    joined = "".join(_DIGRAPHS.get(start, "") for start in starts)
    return "".join(_letters(start[0]) for start in starts) + joined + joined.upper()


def word_pattern(word: str) -> str:
    """Matches the word in any case, with or without accents."""
    return f"(?:{'|'.join(map(_spelling_pattern, sorted(spellings(word))))})"


def _spelling_pattern(word: str) -> str:
    ending = ""
    if re.fullmatch("[а-я]{3,}", word):  # Russian declines names
        word, ending = word.rstrip("аяиь") or word, "(?i:[аяиыуюеьй]|[оеы][мй])?"
    parts = []
    for unit in re.findall(f"{'|'.join(_DIGRAPHS)}|.", word):
        if unit in _APOSTROPHES:
            parts.append(f"[{_APOSTROPHES} ]?")
        elif unit in _DIGRAPHS:
            plain = "".join(map(letter_class, unit))
            parts.append(f"(?:{plain}|(?i:[{_DIGRAPHS[unit]}]))")
        else:
            parts.append(letter_class(unit))
    return "[\u0300-\u036f]?".join([*parts, ending])

"""A stretch of text cut into words and marks, each with the part that it plays."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from disambig.facts.lexicon import Cue, Lexicon

# Full stops are left out: a stretch is one sentence, so they end only abbreviations.
_LEXEME = re.compile(
    r"[,\n]|[A-Za-z][a-z]*+(?=[ ,\n])|\d++(?=[ ,\n])"  # the commonest, for speed
    r"|[\w.+-]{1,40}+@[\w.-]+|(?:https?://|www\.)\S+"
    r"|(?:[lLd]|dell|all|nell|dall)['’](?=\w\w)|[Pp]h\.D|[^\W\d_](?:\.[^\W\d_]\b)+"
    r"|[A-Z][A-Z]?\d[A-Z\d]? \d[A-Z]{2}\b|-(?:based|born)\b"
    r"|[^\W\d_][\w&]*(?:-(?!based\b|born\b)[^\W\d_]\w*|['’`‘](?![sS]\b)\w+)*"
    r"(?:\.(?:com|org|net|edu|gov|fr)\b)?|\d+|['’][sS]\b|[^\w .]"
)
_ADDRESS = re.compile(r"@|\.[a-z]{2}")
_MARKS = {
    ",": "comma", ";": "semicolon", ":": "colon", "(": "open", "[": "open", ")": "close",
    "]": "close", "\n": "line", "|": "dash", "·": "dash", "•": "dash", "-": "dash", "–": "dash",
    "—": "dash", "/": "and", "'s": "owner", "’s": "owner", "'S": "owner", "*": "born", "†": "died",
    '"': "quote", "“": "quote", "”": "quote", "«": "quote", "»": "quote", "„": "quote",
}  # fmt: skip
_MOST_REMEMBERED = 50_000
_ABBREVIATED = ("born", "died", "kin_of", "circa")


@dataclass(slots=True)
class Phrase:
    """`kind` is a cue's, a mark's, or one of `word`, `number`, `date`, `address`, `person`,
    `body` (an organisation's name), `place` and `name` (of something unknown)."""

    kind: str
    start: int
    end: int
    # A cue's value, a date or a place's level. Of a name: "given", "personal" (it may be a
    # person's), "common" (its words are everyday ones) or "".
    value: str = ""
    gender: str = ""


@dataclass(slots=True)
class Lexeme(Phrase):
    """A word, a mark or a cue of several words. Outside a name or a date, it is a phrase too."""

    text: str = ""
    cue: Cue | None = None
    is_capitalised: bool = False


class _Entry(NamedTuple):
    """What a word is wherever it stands."""

    kind: str
    value: str
    gender: str
    cue: Cue | None
    is_capitalised: bool
    depends: bool  # what follows may make it something else


def lexemes_of(text: str, start: int, end: int, words: Lexicon) -> list[Lexeme]:
    lexemes: list[Lexeme] = []
    taken, known = start, _entries(words)
    for found in _LEXEME.finditer(text, start, end):
        first, last = found.span()
        if first < taken:
            continue
        word = found[0]
        kind, value, gender, cue, is_capitalised, depends = known(word)
        if depends:
            cue, last = _in_context(text, found, end, words)
            kind, value, gender = cue or (_plain_kind(word), "", "")
            taken = last
            if word == "/" and text.startswith(" ", last):
                kind = "dash"
        lexemes.append(Lexeme(kind, first, last, value, gender, word, cue, is_capitalised))
    return lexemes


@cache
def _entries(words: Lexicon) -> Callable[[str], _Entry]:
    @lru_cache(maxsize=_MOST_REMEMBERED)
    def entry(word: str) -> _Entry:
        cue, plain = words.look_up(word), _plain_kind(word)
        is_capitalised = plain == "word" and word[0].isupper()
        depends = word.lower() in words.longer or word == "/" or (is_capitalised and len(word) == 1)
        return _Entry(*(cue or (plain, "", "")), cue, is_capitalised, depends)

    return entry


def _in_context(
    text: str, found: re.Match[str], end: int, words: Lexicon
) -> tuple[Cue | None, int]:
    """The longest cue that starts with the word, and where it ends."""
    word, (first, last) = found[0], found.span()
    if longer := words.longer_cue(text, first, last, end):
        return longer
    cue = words.look_up(word)
    if word == "U" and text.startswith((". of ", " of "), last):
        return words.look_up("university"), last
    # A capital is an initial before a full stop, and in a table "M" is "male" and not "married".
    is_letter = text.startswith(".", last) or (cue is not None and cue.kind in _ABBREVIATED)
    return None if is_letter and len(word) == 1 and word.isupper() else cue, last


def _plain_kind(word: str) -> str:
    if word in _MARKS:
        return _MARKS[word]
    if word.isalpha():
        return "word"
    if _ADDRESS.search(word):
        return "address"
    if word.isdigit() or " " in word:  # Only a postcode has a space.
        return "number"
    return "word" if word[0].isalpha() else "mark"

"""A stretch of text cut into words and marks, each with the part that it plays."""

import re
from dataclasses import dataclass
from functools import lru_cache

from disambig.facts.lexicon import Cue, Lexicon

# Full stops are left out: a stretch is one sentence, so they end only abbreviations.
_LEXEME = re.compile(
    r"[a-z]++(?=[ ,])|[\w.+-]{1,40}+@[\w.-]+|(?:https?://|www\.)\S+"
    r"|(?:[lLd]|dell|all|nell|dall)['’](?=\w\w)|[Pp]h\.D|[^\W\d_](?:\.[^\W\d_]\b)+"
    r"|[A-Z][A-Z]?\d[A-Z\d]? \d[A-Z]{2}\b|-(?:based|born)\b"
    r"|[^\W\d_][\w&]*(?:-(?!based\b|born\b)[^\W\d_]\w*|['’`‘](?![sS]\b)\w+)*"
    r"(?:\.(?:com|org|net|edu|gov)\b)?|\d+|['’][sS]\b|[^\w .]"
)
_ADDRESS = re.compile(r"@|\.[a-z]{2}")
_MARKS = {
    ",": "comma", ";": "semicolon", ":": "colon", "(": "open", "[": "open", ")": "close",
    "]": "close", "\n": "line", "|": "dash", "·": "dash", "•": "dash", "-": "dash", "–": "dash",
    "—": "dash", "/": "and", "'s": "owner", "’s": "owner", "'S": "owner", "*": "born", "†": "died",
    '"': "quote", "“": "quote", "”": "quote", "«": "quote", "»": "quote", "„": "quote",
}  # fmt: skip
_ABBREVIATED = ("born", "died", "kin_of", "circa")


@dataclass(slots=True)
class Lexeme:
    text: str
    start: int
    end: int
    cue: Cue | None
    kind: str  # the cue's, a mark's, or one of "word", "number", "address" and "mark"
    is_capitalised: bool


def lexemes_of(text: str, start: int, end: int, words: Lexicon) -> list[Lexeme]:
    """A cue of several words is one lexeme."""
    lexemes: list[Lexeme] = []
    taken = start
    for found in _LEXEME.finditer(text, start, end):
        first, last = found.span()
        if first < taken:
            continue
        word = found[0]
        cue, kind, is_capitalised, depends = _in_isolation(word, words)
        if depends:
            cue, taken = _in_context(text, found, end, words)
            last = taken
            kind = cue.kind if cue else _plain_kind(word)
            if word == "/" and text.startswith(" ", last):
                kind = "dash"
        lexemes.append(Lexeme(word, first, last, cue, kind, is_capitalised))
    return lexemes


@lru_cache(maxsize=100_000)
def _in_isolation(word: str, words: Lexicon) -> tuple[Cue | None, str, bool, bool]:
    """A word's cue, its kind, whether it is capitalised, and whether what follows may matter."""
    cue, kind = words.look_up(word), _plain_kind(word)
    depends = word.lower() in words.longer or word == "/" or (len(word) == 1 and word.isupper())
    return cue, cue.kind if cue else kind, word[0].isupper() and kind == "word", depends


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
    if _ADDRESS.search(word):
        return "address"
    if word.isdigit() or " " in word:  # Only a postcode has a space.
        return "number"
    return "word" if word[0].isalpha() else "mark"

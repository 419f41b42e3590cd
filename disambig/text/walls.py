"""Pages that stand in for the one asked for: consent and login walls, robot checks, soft 404s.

They look alike whoever was searched for, so left in they would form a person. A wall's wording
alone proves nothing, since real pages carry the same banners: there must be little else.
"""

import re
import tomllib
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from ahocorasick import Automaton

from disambig.records import fold
from disambig.text.content import Content, beyond_ascii
from disambig.text.mentions import is_mentioned, mentions, surname_mentions

_LONGEST = 6_000  # characters; no wall says more
_LONGEST_SENTENCE = 500  # beyond it, this is a whole page without punctuation
_FEW_ACCENTS = 30  # characters for each one
_PROSE = 5  # words; shorter lines are menus and buttons
_SENTENCE_END = re.compile(r"[\n。]|[.!?](?<=\w\w\w.)\s")
_TITLE_PARTS = re.compile(r" [-|–—·•/] |: |[!|]")
_WORDS = re.compile(r"[\u3040-\u9fff]{1,2}|\w+")
_NOT_ASCII = re.compile(r"[^\x00-\x7f][^\x00-\x7f]*")
_NOT_LITERAL = re.compile(r"(?:\((?:[^()]|\([^()]*\))*\)|\\.|\.)(?:[?+*]|\{.*?\})?|.\?")


class _Wall(NamedTuple):
    reason: str
    title: re.Pattern[str]


class _Wording:
    def __init__(self, listed: dict[str, Any]) -> None:
        self.furniture = re.compile(listed["furniture"].replace("\n", ""))
        self.walls = {
            kind: _Wall(wall["reason"], re.compile("|".join(wall["titles"])))
            for kind, wall in listed["walls"].items()
        }
        # A phrase is tried only where its longest literal part is; one pass finds all of those.
        self._cues = Automaton()
        for kind, wall in listed["walls"].items():
            for phrase in wall["phrases"]:
                cue = max(_NOT_LITERAL.split(phrase), key=len)
                self._cues.add_word(cue, (*self._cues.get(cue, ()), (kind, phrase)))
        self._cues.make_automaton()

    def spoken_in(self, folded: str) -> list[str]:
        """The kinds of wall that have a phrase in the text, in the order of the file."""
        cued = chain.from_iterable({phrases for _, phrases in self._cues.iter(folded)})
        spoken = {kind for kind, phrase in cued if re.search(phrase, folded)}
        return [kind for kind in self.walls if kind in spoken]

    def titles_in(self, title: str) -> list[str]:
        parts = [part.strip(" .…?") for part in _TITLE_PARTS.split(fold(title[:300]))]
        parts = list(filter(None, parts))
        return [kind for kind, wall in self.walls.items() if any(map(wall.title.fullmatch, parts))]


@cache
def _wording() -> _Wording:
    return _Wording(tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")))


def wall_reason(content: Content, name: str) -> str:
    """What the page is instead of a page about somebody; "" for a real page."""
    if len(content.text) > _LONGEST:
        return ""
    walls, titled = _wording().walls, _wording().titles_in(content.title)
    folded = _folded(content.text)
    kind = next(iter(titled or _wording().spoken_in(folded)), None)
    if kind is None:
        is_shell = content.scripted and len(_WORDS.findall(folded[:200])) < 4
        return walls["script"].reason if is_shell and not is_mentioned(content.text, name) else ""

    if any(_says_much_of(name, sentence) for sentence in _SENTENCE_END.split(content.text)):
        return ""
    own = [
        sentence for sentence in _SENTENCE_END.split(content.text) if not _is_wall_talk(sentence)
    ]
    lengths = [len(_WORDS.findall(sentence)) for sentence in own]
    words, prose = sum(lengths), sum(length for length in lengths if length >= _PROSE)
    if any(next(surname_mentions(sentence, name), None) for sentence in own):
        # A banner is on every page of a site, so a name with a few words beside it is enough.
        is_banner = not titled and kind in ("consent", "script")
        is_real = prose >= (8 if titled else _PROSE) or words >= (
            len(name.split()) + 2 if is_banner else 60
        )
    elif titled:
        is_real = prose >= 150
    elif is_mentioned(content.title, name):
        is_real = prose >= 10
    else:
        is_real = words >= 150 or prose >= max(20, len(_WORDS.findall(folded)) / 3)
    return "" if is_real else walls[kind].reason


def _folded(text: str) -> str:
    """As `fold`, but quick for a long text with few accents."""
    if len(beyond_ascii(text)) > len(text) // _FEW_ACCENTS:
        return fold(text)
    return _NOT_ASCII.sub(lambda run: fold(run[0]), text).lower()


def _says_much_of(name: str, sentence: str) -> bool:
    """Even with a wall's words in it, as about the author of a book called "Access Denied"."""
    start, end = next(mentions(sentence, name), (1, 0))
    goes_on = start == 0 and len(sentence[end:].split()) >= 8
    return goes_on and not _wording().furniture.search(fold(sentence))


def _is_wall_talk(sentence: str) -> bool:
    if len(sentence) > _LONGEST_SENTENCE:
        return False
    folded = fold(sentence)
    return bool(_wording().furniture.search(folded) or _wording().spoken_in(folded))


def without_banners(text: str, name: str) -> str:
    """The text without cookie notices, whose shared wording would tie strangers together."""
    if "ookie" not in text:
        return text
    return "\n".join(
        line
        for line in text.split("\n")
        if "ookie" not in line
        or len(line) > 1000
        or "consent" not in _wording().spoken_in(fold(line))
        or is_mentioned(line, name)
    )

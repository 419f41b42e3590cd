"""Pages that stand in for the one asked for: consent and login walls, robot checks, soft 404s.

They look alike whoever was searched for, so left in they would form a person. A wall's wording
alone proves nothing, since real pages carry the same banners: there must be little else.
"""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from disambig.records import fold
from disambig.text.content import Content
from disambig.text.mentions import is_mentioned, mentions, surname_mentions

_LONGEST = 6_000  # characters; no wall says more
_LONGEST_SENTENCE = 500  # beyond it, this is a whole page without punctuation
_PROSE = 5  # words; shorter lines are menus and buttons
_SENTENCE_END = re.compile(r"[\n。]|[.!?](?<=\w\w\w.)\s")
_TITLE_PARTS = re.compile(r" [-|–—·•/] |: |[!|]")
_WORDS = re.compile(r"[\u3040-\u9fff]{1,2}|\w+")
_NOT_ASCII = re.compile(r"[^\x00-\x7f][^\x00-\x7f]*")
_NOT_LITERAL = re.compile(r"(?:\((?:[^()]|\([^()]*\))*\)|\\.|\.)(?:[?+*]|\{.*?\})?|.\?")


@dataclass(frozen=True)
class _Wall:
    reason: str
    title: re.Pattern[str]
    phrases: list[tuple[str, str]]  # each after its longest literal part, which is quick to find

    def speaks_in(self, folded: str) -> bool:
        return any(re.search(phrase, folded) for cue, phrase in self.phrases if cue in folded)


@cache
def _wording() -> tuple[dict[str, _Wall], re.Pattern[str]]:
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    walls = {
        kind: _Wall(
            wall["reason"],
            re.compile("|".join(wall["titles"])),
            [(max(_NOT_LITERAL.split(phrase), key=len), phrase) for phrase in wall["phrases"]],
        )
        for kind, wall in listed["walls"].items()
    }
    return walls, re.compile(listed["furniture"].replace("\n", ""))


def wall_reason(content: Content, name: str) -> str:
    """What the page is instead of a page about somebody; "" for a real page."""
    if len(content.text) > _LONGEST:
        return ""
    walls, _ = _wording()
    parts = [part.strip(" .…?") for part in _TITLE_PARTS.split(fold(content.title[:300]))]
    titled = [w for w in walls.values() if any(w.title.fullmatch(part) for part in parts if part)]
    folded = _folded(content.text)
    wall = next(iter(titled), None) or next(
        (w for w in walls.values() if w.speaks_in(folded)), None
    )
    if wall is None:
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
        is_banner = not titled and wall in (walls["consent"], walls["script"])
        is_real = prose >= (8 if titled else _PROSE) or words >= (
            len(name.split()) + 2 if is_banner else 60
        )
    elif titled:
        is_real = prose >= 150
    elif is_mentioned(content.title, name):
        is_real = prose >= 10
    else:
        is_real = words >= 150 or prose >= max(20, len(_WORDS.findall(folded)) / 3)
    return "" if is_real else wall.reason


def _folded(text: str) -> str:
    """As `fold`, but quick for a long text with few accents."""
    return _NOT_ASCII.sub(lambda run: fold(run[0]), text).lower()


def _says_much_of(name: str, sentence: str) -> bool:
    """Even with a wall's words in it, as about the author of a book called "Access Denied"."""
    start, end = next(mentions(sentence, name), (1, 0))
    return (
        start == 0 and len(sentence[end:].split()) >= 8 and not _wording()[1].search(fold(sentence))
    )


def _is_wall_talk(sentence: str) -> bool:
    if len(sentence) > _LONGEST_SENTENCE:
        return False
    walls, furniture = _wording()
    folded = fold(sentence)
    return bool(furniture.search(folded)) or any(wall.speaks_in(folded) for wall in walls.values())


def without_banners(text: str, name: str) -> str:
    """The text without cookie notices, whose shared wording would tie strangers together."""
    if "ookie" not in text:
        return text
    consent = _wording()[0]["consent"]
    return "\n".join(
        line
        for line in text.split("\n")
        if "ookie" not in line
        or len(line) > 1000
        or not consent.speaks_in(fold(line))
        or is_mentioned(line, name)
    )

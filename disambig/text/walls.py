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
from disambig.text.mentions import is_mentioned, surname_mentions

_LONGEST = 6_000  # characters; no wall says more
_LONGEST_SENTENCE = 500  # beyond it, this is a whole page without punctuation
_PROSE = 5  # words; shorter lines are menus and buttons
_SENTENCES = re.compile(r"(?<=\w\w\w[.!?])\s|[\n。]")
_TITLE_PARTS = re.compile(r" [-|–—·•/] |: |[!|]")
_WORDS = re.compile(r"[\u3040-\u9fff]{1,2}|\w+")


@dataclass(frozen=True)
class _Wall:
    reason: str
    title: re.Pattern[str]
    phrase: re.Pattern[str]


@cache
def _wording() -> tuple[list[_Wall], re.Pattern[str]]:
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    walls = [
        _Wall(
            wall["reason"],
            re.compile("|".join(wall["titles"])),
            re.compile("|".join(wall["phrases"])),
        )
        for wall in listed["walls"]
    ]
    return walls, re.compile(listed["furniture"].replace("\n", ""))


def wall_reason(content: Content, name: str) -> str:
    """What the page is instead of a page about somebody; "" for a real page."""
    if len(content.text) > _LONGEST:
        return ""
    walls, furniture = _wording()
    parts = [part.strip(" .…?") for part in _TITLE_PARTS.split(fold(content.title))]
    titled = [w for w in walls if any(w.title.fullmatch(part) for part in parts if part)]
    sentences = _SENTENCES.split(content.text)
    if not titled and _speaks_of_name(sentences, name, walls, furniture):
        return ""
    folded = fold(content.text)
    found = titled or [wall for wall in walls if wall.phrase.search(folded)]
    if not found:
        is_shell = content.scripted and len(_WORDS.findall(folded[:200])) < 4
        is_shell = is_shell and not is_mentioned(content.text, name)
        return next(w.reason for w in walls if "JavaScript" in w.reason) if is_shell else ""

    own = [s for s in sentences if not _is_wall_talk(s, walls, furniture)]
    lengths = [len(_WORDS.findall(sentence)) for sentence in own]
    prose = sum(length for length in lengths if length >= _PROSE)
    if any(next(surname_mentions(sentence, name), None) for sentence in own):
        # A banner is on every page of a site, so a name with a few words beside it is enough.
        is_banner = not titled and found[0] is walls[-1]
        is_real = prose >= 8 or (is_banner and sum(lengths) >= len(name.split()) + 2)
    elif titled:
        is_real = prose >= 150
    elif is_mentioned(content.title, name):
        is_real = prose >= 10
    else:
        is_real = (prose >= 20 and prose * 3 >= len(_WORDS.findall(folded))) or sum(lengths) >= 150
    return "" if is_real else found[0].reason


def _is_wall_talk(sentence: str, walls: list[_Wall], furniture: re.Pattern[str]) -> bool:
    if len(sentence) > _LONGEST_SENTENCE:
        return False
    folded = fold(sentence)
    return bool(furniture.search(folded)) or any(wall.phrase.search(folded) for wall in walls)


def _speaks_of_name(
    sentences: list[str], name: str, walls: list[_Wall], furniture: re.Pattern[str]
) -> bool:
    """Whether a sentence of the page's own says something of the name, as on most real pages."""
    enough = len(name.split()) + 3
    return any(
        len(sentence.split()) >= enough
        and is_mentioned(sentence, name)
        and not _is_wall_talk(sentence, walls, furniture)
        for sentence in sentences
    )


def without_banners(text: str, name: str) -> str:
    """The text without cookie notices, whose shared wording would tie strangers together."""
    if "ookie" not in text:
        return text
    consent = _wording()[0][-1].phrase
    return "\n".join(
        line
        for line in text.split("\n")
        if "ookie" not in line
        or len(line) > 1000
        or not consent.search(fold(line))
        or is_mentioned(line, name)
    )

"""The employer that a staff page names only in its title: "Our team | Acme Freight"."""

import re

from disambig.facts.claims import Claim
from disambig.facts.lexicon import Lexicon
from disambig.facts.phrases import phrases_of
from disambig.facts.sentences import title_end
from disambig.facts.values import organisation_value

_PART = re.compile(r"(?:[^\n|:·•>»–—-]|(?<=\w)-(?=\w))+")
_WORD = re.compile(r"\w+")
_LONGEST_HEADING = 3  # words


def employer_in_title(text: str, words: Lexicon) -> Claim | None:
    """The title must have a part such as "Staff", and another that is a name and nothing else."""
    parts = list(_PART.finditer(text, 0, title_end(text)))
    others = [part for part in parts if not _is_staff_heading(part[0], words)]
    if len(others) == len(parts):
        return None
    names = []
    for part in others:
        phrases = [p for p in phrases_of(text, *part.span(), words) if p.kind != "article"]
        if len(phrases) == 1 and phrases[0].kind in ("body", "name"):
            names.append(phrases[0])
    # Of several names, only a word such as "Hospital" shows which is the employer's.
    bodies = [name for name in names if name.kind == "body" or len(others) == 1]
    if not bodies:
        return None
    start, end = bodies[-1].start, bodies[-1].end
    return Claim("organisation", start, end, organisation_value(text[start:end], words))


def _is_staff_heading(part: str, words: Lexicon) -> bool:
    heading = _WORD.findall(part.lower())
    return len(heading) <= _LONGEST_HEADING and not words.staff_headings.isdisjoint(heading)

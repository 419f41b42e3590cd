"""Find references to Argentine legal instruments, and put them in normal form.

Each further number of a list ("Leyes 12.345 y 34.567") is a reference of its own.
"""

import re
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass

from disambig.annotate.legal import patterns
from disambig.annotate.marks import Mark, without_overlaps

_DETERMINER_REACH = 12  # characters before a type word in which an article is looked for
_HEADING_REACH = 24  # characters on either side that tell a heading from a citation
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50}


@dataclass(frozen=True, slots=True)
class Reference:
    """One cited instrument or article: where it stands in the text, and which one it is."""

    start: int
    end: int
    type: str
    number: str
    _: KW_ONLY
    year: str = ""  # as written: two, three or four digits
    issuer: str = ""  # an office or province that numbers its own instruments
    decree_law: bool = False
    url: str = ""

    @property
    def normal(self) -> str:
        """The paper's normal form: lower case, no N°, no dots, a two-digit year."""
        kind = "decreto-ley" if self.decree_law else self.type
        return f"{kind} {self.number}" + (f"/{self.year[-2:]}" if self.year else "")

    @property
    def mark(self) -> Mark:
        return Mark(self.start, self.end, self.normal, self.url)


def find_references(text: str) -> list[Reference]:
    """The references in `text`, in order. An article's own heading is not a reference."""
    found = [
        ref for word in patterns.TYPE_WORD.finditer(text) for ref in _read_citation(text, word)
    ]
    return without_overlaps(sorted(found, key=lambda reference: reference.start))


def read_number(text: str, start: int, end: int, kind: str) -> Reference | None:
    """Normalise a span that something else has recognised as a reference of type `kind`."""
    words = list(re.finditer(r"\b(?:\d|[IVXL]+\b)", text[start:end]))
    number = words and patterns.NUMBERS.get(kind, patterns.DOCUMENT).match(
        text, start + words[0].start(), end
    )
    if not number:
        return None
    decree_law = kind == "decreto" and "ley" in text[start:end].lower()
    return _reference(text, start, number, kind, issuer="", decree_law=decree_law)[0]


def _read_citation(text: str, word: re.Match[str]) -> Iterator[Reference]:
    """The references that one type word introduces."""
    kind, position = word.lastgroup or "", word.end()
    decree_law = word[0].lower() in ("dl", "dle")
    if kind == "decreto" and (law := patterns.DECREE_LAW.match(text, position)):
        decree_law, position = True, law.end()
    number, issuer = _first_number(text, word, position)
    if not number or (kind == "artículo" and _is_heading(text, word, number)):
        return
    plural = word[0].lower().rstrip(".").endswith("s") and word[0].lower().rstrip(".") != "res"
    start = word.start()
    while True:
        reference, position = _reference(
            text, start, number, kind, issuer=issuer, decree_law=decree_law
        )
        yield reference
        following = _next_in_list(text, position, kind, plural)
        if not following:
            return
        start, number = following


def _next_in_list(
    text: str, position: int, kind: str, plural: bool
) -> tuple[int, re.Match[str]] | None:
    """Where the list's next reference starts, and its number."""
    joint = patterns.NEXT.match(text, position)
    number = _number_at(text, joint.end(), kind) if joint else None
    if not (joint and number and (plural or _continues_singular(joint, number, kind))):
        pattern = patterns.NEXT_AFTER_WORDS.get(kind) if plural or kind == "artículo" else None
        joint = pattern.match(text, position) if pattern else None
        number = _number_at(text, joint.end(), kind) if joint else None
    if not (joint and number):
        return None
    return joint.start("marker") if joint["marker"] else number.start(), number


def _first_number(
    text: str, word: re.Match[str], position: int
) -> tuple[re.Match[str] | None, str]:
    """The number after a type word, and the issuer named between the two."""
    kind = word.lastgroup or ""
    # No title or issuer stands between "artículo" and its number.
    openings = patterns.OPENINGS[:1] if kind == "artículo" else patterns.OPENINGS
    for pattern in openings:
        opening = pattern.match(text, position)
        if not opening or not (number := _number_at(text, opening.end(), kind)):
            continue
        title = opening.groupdict().get("title") or ""
        if patterns.TYPE_WORD.search(title):  # "disposiciones de la Ley 17.319" cites only the law
            continue
        is_clipped = word[f"{kind}_short"] or word[0].endswith(".")
        if is_clipped and ("\n" in opening[0] or title != title.upper()):  # "Visual Arts.\n1996"
            continue
        marked = bool(opening["marker"]) or _is_document_number(number)
        if title and not marked:
            continue
        if word[f"{kind}_short"] and not marked and not _follows_determiner(text, word):
            continue
        if kind == "ley" and not re.search(r"(?i)provinc|municip", title):
            title = ""  # a law's title is its subject, not who issued it
        return number, opening.groupdict().get("issuer") or " ".join(title.split())
    return None, ""


def _number_at(text: str, position: int, kind: str) -> re.Match[str] | None:
    number = patterns.NUMBERS.get(kind, patterns.DOCUMENT).match(text, position)
    return None if not number or patterns.NOT_A_NUMBER.match(text, number.end()) else number


def _is_document_number(number: re.Match[str]) -> bool:
    return bool(re.search(r"\d\.\d\d|/", number[0]))


def _continues_singular(joint: re.Match[str], number: re.Match[str], kind: str) -> bool:
    """Writers often leave the type word singular: "Ley 18.037 y 18.038", "artículo 4 y 5"."""
    if kind != "artículo":
        return bool(joint["marker"]) or _is_document_number(number)
    closes_item = number.string.startswith(")", number.end())  # "artículo 11, 1)" is a paragraph
    listed = joint["joint"].strip() in ("y", ",") and number[0][0].isdigit()
    return listed and not joint["aside"] and not closes_item


def _follows_determiner(text: str, word: re.Match[str]) -> bool:
    before = text[max(0, word.start() - _DETERMINER_REACH) : word.start()]
    return bool(re.search(r"(?i)\b(?:el|del|la|los|las)\s*$", before))


def _is_heading(text: str, word: re.Match[str], number: re.Match[str]) -> bool:
    before = text[max(0, word.start() - _HEADING_REACH) : word.start()]
    if word[0].islower() or word[0].lower().rstrip(".").endswith("s"):
        return False
    if patterns.BEFORE_CITATION.search(before):
        return False
    if patterns.LINE_START.search(before) or word[0].isupper():
        after = text[number.end() : number.end() + _HEADING_REACH].partition("\n")[0]
        return not patterns.AFTER_CITATION.match(after)
    return bool(patterns.HEADING_END.match(text, number.end()))


def _reference(
    text: str, start: int, match: re.Match[str], kind: str, *, issuer: str, decree_law: bool
) -> tuple[Reference, int]:
    """Build the reference; also return where a list may go on, past any date."""
    parts = match.groupdict()
    number, year, end = parts["number"].lower(), parts.get("year") or "", match.end()
    if kind == "artículo":
        number = _article_number(number)
    else:
        number, year = re.sub(r"[. ]", "", number), year.replace(".", "")
        if len(year) == 1 or (len(year) == 3 and year[0] not in "089"):  # as in 69/319, not a year
            number, year = f"{number}/{year}", ""
        date = patterns.DATE.match(text, end)
        if date:
            end = date.end()
            if not year and not (kind == "ley" and date["day"]):
                year = date["year"].replace(".", "")
        if kind == "ley" and len(number) > 3:  # Argentina numbers its laws in one series
            year = ""
        if kind in ("ley", "decreto") and patterns.PROVINCE.match(text, end):
            issuer = issuer or "provincial"
    if parts.get("suffix"):
        number += " " + parts["suffix"].strip().lower().replace("á", "a")
    return Reference(
        start, match.end(), kind, number, year=year, issuer=issuer, decree_law=decree_law
    ), end


def _article_number(written: str) -> str:
    if written in patterns.ORDINALS:
        return str(patterns.ORDINALS.index(written) + 1)
    if written[0].isdigit():
        return re.sub(r"\.(?=\d{3})", "", written)
    values = [_ROMAN[letter] for letter in written]
    # A Roman digit counts against the total if a larger one follows it.
    return str(sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0], strict=True)))

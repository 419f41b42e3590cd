"""Facts that come with their kind: a table's cell, a form's field, a page's structured data."""

import re
from collections.abc import Iterator
from dataclasses import replace

from disambig.facts.contacts import identifier_value
from disambig.facts.dates import date_at
from disambig.facts.lexicon import Lexicon, languages, lexicon
from disambig.facts.phrases import phrases_of
from disambig.facts.values import organisation_value, person_value, place_value, plain
from disambig.records import Fact
from disambig.text.documents import Document

_WORD_START = re.compile(r"\b\w")
_LONGEST = 300
# The kind of fact, and its relation, in each property of a Person and each column of a table.
_PROPERTIES = {
    **{kind: (kind, "") for kind in (
        "born", "died", "gender", "occupation", "organisation", "place", "family", "associate",
        "email", "identifier", "variant", "venue", "year", "middle",
    )},
    **dict.fromkeys(("jobTitle", "hasOccupation"), ("occupation", "")),
    **dict.fromkeys(("worksFor", "affiliation", "memberOf"), ("organisation", "")),
    **dict.fromkeys(("homeLocation", "workLocation", "address"), ("place", "")),
    **dict.fromkeys(("coauthor", "colleague"), ("associate", "")),
    **dict.fromkeys(("url", "sameAs"), ("identifier", "")),
    **{kin: ("family", kin) for kin in ("spouse", "children", "parent", "sibling")},
    "relatedTo": ("family", ""),
    "alumniOf": ("organisation", "education"),
    "birthDate": ("born", ""),
    "deathDate": ("died", ""),
    "birthPlace": ("place", "birth"),
    "deathPlace": ("place", "death"),
    "additionalName": ("middle", ""),
    "alternateName": ("variant", "alias"),
    "publisher": ("venue", ""),
}  # fmt: skip


def property_facts(document: Document, page: str) -> Iterator[Fact]:
    """The facts in a page's structured data, and in the columns of its row."""
    for stated in document.properties:
        if stated.key in _PROPERTIES:
            kind, relation = _PROPERTIES[stated.key]
            for fact in entered_facts(kind, stated.value, page, document.language):
                start = document.text.find(fact.text)
                yield replace(fact, start=start, bearer=stated.bearer, relation=relation)


def entered_facts(kind: str, text: str, page: str = "", language: str = "") -> list[Fact]:
    """The facts in a value of a known kind: none for a date that is no date, two for "Leeds, UK".

    Every language's words are tried for a date or an occupation, those of `language` first.
    """
    text = " ".join(text[:_LONGEST].split())
    tried = [language or "en", "en", *sorted(languages())]
    worded = tried if kind in ("born", "died", "occupation") else tried[:1]
    found = next(filter(None, (_recognised(kind, text, lexicon(one)) for one in worded)), [])
    if not found and kind not in ("born", "died", "year", "gender"):
        found = [(part, _value(kind, part, lexicon(tried[0]))) for part in _parts(kind, text)]
    return [
        Fact(kind, written, page, value=value, quote=text, defining=True)
        for written, value in found
        if value
    ]


def _recognised(kind: str, text: str, words: Lexicon) -> list[tuple[str, str]]:
    if kind in ("born", "died", "year"):
        text = text.partition("T")[0] if text[:4].isdigit() else text  # an ISO date's time
        starts = (found.start() for found in _WORD_START.finditer(text))
        date = next(filter(None, (date_at(text, start, words) for start in starts)), None)
        return [(text, date.value[:4] if kind == "year" else date.value)] if date else []
    if kind == "gender":
        gender = re.search(r"\b(?:fe)?male\b", text.lower())
        return [(text, gender[0])] if gender else []
    if kind != "occupation":
        return []
    phrases = phrases_of(text.lower(), 0, len(text), words)
    kinds = [phrase.kind for phrase in phrases]
    heads = [
        phrase.value
        for phrase, following in zip(phrases, [*kinds[1:], ""], strict=False)
        if phrase.kind == "occupation" and following != "occupation"
    ]
    return [(text, head) for head in heads]


def _parts(kind: str, text: str) -> list[str]:
    if kind in ("place", "organisation"):
        return [part.strip() for part in re.split(r"[,;](?! ?(?:Inc|Ltd|LLC)\b)", text)]
    return [text]


def _value(kind: str, text: str, words: Lexicon) -> str:
    match kind:
        case "organisation":
            return organisation_value(text, words)
        case "place":
            return place_value(text, words)
        case "family" | "associate":
            return person_value(text, words)
        case "identifier":
            return identifier_value(text)
        case "email":
            return text.lower().removeprefix("mailto:")
    return plain(text)

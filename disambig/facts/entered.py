"""Facts that come with their kind: a table's cell, a form's field, a page's structured data."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from disambig.facts.contacts import identifier_value
from disambig.facts.dates import date_at
from disambig.facts.lexicon import Lexicon, languages, lexicon
from disambig.facts.phrases import phrases_of
from disambig.facts.values import known_place, organisation_value, person_value, place_value, plain
from disambig.records import Fact
from disambig.text.documents import Document

_WORD_START = re.compile(r"\b\w")
_PART_BREAK = re.compile(r"[,;](?! ?(?:Inc|Ltd|LLC)\b)")
_POSTCODE = re.compile(r"^\S*\d\S*| \S*\d.*$")
_NO_NAME = re.compile(r"^\d|@")  # a street or a mailbox
_UNIT = re.compile(
    r"(?:Dep(?:t|artment|artamento)|Div|Fac|Sch(?:ool)?|Coll(?:ege)?)\w*\.? (?:of|de)"
    r"|.* Dep(?:t\.?|artment)$"
)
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


class _Stated(NamedTuple):
    kind: str
    text: str
    value: str
    relation: str = ""


def property_facts(document: Document, page: str) -> Iterator[Fact]:
    """The facts in a page's structured data, and in the columns of its row."""
    for stated in document.properties:
        if stated.key in _PROPERTIES:
            kind, relation = _PROPERTIES[stated.key]
            for fact in entered_facts(kind, stated.value, page, document.language):
                start = document.text.find(fact.text)
                yield replace(
                    fact, start=start, bearer=stated.bearer, relation=relation or fact.relation
                )


def entered_facts(kind: str, text: str, page: str = "", language: str = "") -> list[Fact]:
    """The facts in a value of a known kind: none for a date that is no date, two for "Leeds, UK".

    Every language's words are tried for a date or an occupation, those of `language` first.
    """
    text = " ".join(text[:_LONGEST].split())
    tried = [language or "en", "en", *sorted(languages())]
    worded = tried if kind in ("born", "died", "occupation") else tried[:1]
    found = next(filter(None, (_recognised(kind, text, lexicon(one)) for one in worded)), [])
    stated = [_Stated(kind, written, value) for written, value in found]
    if kind in ("organisation", "place"):
        stated = list(_address(kind, text, lexicon(tried[0])))
    elif not found and kind not in ("born", "died", "year", "gender"):
        stated = [_Stated(kind, text, _value(kind, text, lexicon(tried[0])))]
    return [
        Fact(
            one.kind,
            one.text,
            page,
            value=one.value,
            quote=text,
            relation=one.relation,
            defining=True,
        )
        for one in stated
        if one.value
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


def _address(kind: str, text: str, words: Lexicon) -> Iterator[_Stated]:
    """An affiliation goes from its department to its country, with a comma after each part."""
    parts = [part.strip() for part in _PART_BREAK.split(text) if part.strip()]
    for number, part in enumerate(parts):
        town = _POSTCODE.sub("", part).strip(" .")
        is_first_body = kind == "organisation" and number == 0
        cues = (words.look_up(word) for word in re.findall(r"\w+", part))
        has_noun = any(cue and cue.kind in ("organisation", "legal_form") for cue in cues)
        if not is_first_body and (kind == "place" or known_place(town, words)):
            yield _Stated("place", town, place_value(town, words))
        elif is_first_body or (has_noun and not _NO_NAME.search(part)):
            relation = "unit" if _UNIT.match(part) else ""
            yield _Stated("organisation", part, organisation_value(part, words), relation)


def _value(kind: str, text: str, words: Lexicon) -> str:
    match kind:
        case "family" | "associate":
            return person_value(text, words)
        case "identifier":
            return identifier_value(text)
        case "email":
            return text.lower().removeprefix("mailto:")
    return plain(text)

"""What the user knows about a subject, checked and written out as one more page."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from disambig.algorithms.evidence.rarity import rarities
from disambig.errors import InputError
from disambig.facts import PageFacts, entered_facts
from disambig.facts.gazetteer import find_place
from disambig.facts.values import plain
from disambig.records import Fact, InMemory, Page, Search
from disambig.subjects import Subject
from disambig.text.content import Property
from disambig.text.documents import Document, read_page
from disambig.text.mentions import is_mentioned
from disambig.text.urls import is_web_address, url_key

_FEW_WORDS, _SHORTEST_WORD = 12, 4
_MOST_NAMES = 200
# On the scale of `rarities`: as a word that is one in 30,000, and one in a million.
_UNCOMMON, _RARE = 2, 3.5
# "Dept. of" is rare as a word and says nothing, and a journal is only a topic.
_ABBREVIATION = re.compile(r"\w{2,7}\.(?:,| [a-z&]| \w{2,7}\.)")
_VENUE_WORDS = {"journal", "transactions", "proceedings", "conference", "symposium", "workshop"}
_NAME_WORD = r"[A-ZÀ-ÞА-Я][\w'’-]+"
_CAPITALISED = re.compile(rf"{_NAME_WORD}(?:(?: (?:of|the|de|for|&))* {_NAME_WORD})*")
_PAGE_NUMBER = re.compile(r"page (\S+)", re.IGNORECASE)


def birth_problem(subject: Subject) -> str:
    """Why the date of birth cannot be used, or else ""."""
    if subject.born and not entered_facts("born", subject.born):
        return f'The date of birth "{subject.born}" needs a year of four digits.'
    return ""


def text_of_cv(file_name: str, data: bytes) -> str:
    document = read_page(Page("cv", body=InMemory(data)))
    if not document.text:
        raise InputError(f"{file_name} could not be read: {document.problem}.")
    return document.text.strip()


def typed_subject(name: str, typed: str) -> Subject:
    """From one box, which takes a few words, the address of a page, or "page 12"."""
    if is_web_address(typed) or typed.startswith("www.") or _PAGE_NUMBER.fullmatch(typed):
        return Subject(name=name, pages=(typed,))
    return Subject(name=name, about=typed)


def known_pages(subject: Subject, search: Search) -> tuple[list[str], list[str]]:
    """The ids of the subject's known pages, and those of them that the search does not have."""
    ids = {page.id for page in search.pages}
    found: list[str] = []
    missing = []
    for given in subject.pages:
        id_ = number[1] if (number := _PAGE_NUMBER.fullmatch(given)) else given
        at_address = [page.id for page in search.pages if url_key(page.url) == url_key(given)]
        if id_ in ids or at_address:
            found += [id_] if id_ in ids else at_address
        else:
            missing.append(given)
    return found, missing


def _stated(subject: Subject) -> dict[str, tuple[str, ...]]:
    """By kind of fact."""
    return {
        "occupation": subject.occupation,
        "organisation": subject.organisation,
        "place": subject.place,
        "born": (subject.born,) if subject.born else (),
    }


def known_facts(subject: Subject, read: PageFacts) -> list[Fact]:
    """Those that the user gave, those `read` from the subject's page, and a few typed words."""
    stated = _stated(subject)
    given = [fact for kind in stated for one in stated[kind] for fact in entered_facts(kind, one)]
    # The given values were also read from their lines, and a given birth date overrules a CV's.
    settled = {"born"} & {fact.kind for fact in given}
    if not subject.about:
        settled.update(stated)
    facts = [*given, *(fact for fact in read.facts if fact.kind not in settled)]
    facts += _rare_names(subject, facts)
    typed = plain(subject.about).split()
    if len(typed) <= _FEW_WORDS:
        used = set(plain(" ".join([subject.name, *(fact.text for fact in facts)])).split())
        words = (word for word in typed if word not in used and len(word) >= _SHORTEST_WORD)
        facts += (Fact("word", word, "", value=word) for word in words)
    return facts


def _rare_names(subject: Subject, read: Sequence[Fact]) -> Iterator[Fact]:
    """The books, projects and people that free text names, and that no rule has read as facts.

    One that is rare enough to identify someone is `defining`.
    """
    own = set(plain(" ".join([subject.name, *subject.aliases])).split())
    taken = {plain(fact.text) for fact in read}
    for found in islice(_CAPITALISED.finditer(subject.about), _MOST_NAMES):
        text, words = found[0], plain(found[0]).split()
        is_abbreviation = len(words) == 1 and _ABBREVIATION.match(subject.about, found.start())
        if is_abbreviation or _VENUE_WORDS.intersection(words):
            continue
        if not words or own.intersection(words) or plain(text) in taken or find_place(text):
            continue
        rarity = float(np.linalg.norm(rarities(words, "en", thorough=True)))
        if rarity >= _UNCOMMON:
            yield Fact("name", text, "", value=" ".join(words), defining=rarity >= _RARE)


def _with_capitals(about: str) -> str:
    """People type a search in lower case, but the clues know a name only by its capitals."""
    words = about.split()
    if not about.islower() or len(words) > _FEW_WORDS:
        return about
    return " ".join(word.capitalize() if len(word) >= _SHORTEST_WORD else word for word in words)


def as_document(subject: Subject, search: Search) -> Document:
    """The clues weigh words by their distance from the name, so each line begins with it."""
    stated = _stated(subject)
    name = subject.name if is_mentioned(subject.name, search.all_names) else search.name
    lines = [f"{name}, {', '.join(values)}." for values in stated.values() if values]
    if subject.about:
        about = _with_capitals(subject.about)
        lines.append(about if is_mentioned(about, search.all_names) else f"{name}, {about}")
    page = Page("", title=name, text="\n".join([*lines, *subject.aliases]))
    given = (Property(key=kind, value=one) for kind, values in stated.items() for one in values)
    return replace(read_page(page, search.all_names), properties=tuple(given))

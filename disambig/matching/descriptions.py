"""What the user knows about a subject, checked and written out as one more page."""

import re
from collections.abc import Sequence
from dataclasses import replace

from disambig.errors import InputError
from disambig.facts import PageFacts, entered_facts
from disambig.facts.values import plain
from disambig.matching.birthdays import unambiguous
from disambig.matching.employers import employer_in
from disambig.matching.free_text import (
    Vocabulary,
    is_few_words,
    longer_names,
    loose_facts,
    own_passage,
)
from disambig.records import Fact, InMemory, Page, Search
from disambig.subjects import Subject
from disambig.text.content import Property
from disambig.text.documents import Document, read_page
from disambig.text.mentions import is_mentioned
from disambig.text.names import parse_name
from disambig.text.urls import is_web_address, url_key

_PAGE_NUMBER = re.compile(r"page (\S+)", re.IGNORECASE)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


def birth_problem(subject: Subject) -> str:
    """Why the date of birth cannot be used, or else ""."""
    if subject.born and not entered_facts("born", subject.born):
        return f'The date of birth "{subject.born}" needs a year of four digits.'
    return ""


def unused_details(subject: Subject) -> list[str]:
    """A sentence on each that cannot be used."""
    statuses = (one for one in subject.organisation if not employer_in(one))
    problems = [birth_problem(subject), *(f'"{one}" is no organisation.' for one in statuses)]
    return [f"{one} {subject.name} was looked for without it." for one in problems if one]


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
        "organisation": tuple(filter(None, map(employer_in, subject.organisation))),
        "place": subject.place,
        "born": (unambiguous(subject.born),) if subject.born else (),
    }


def known_facts(
    subject: Subject, read: PageFacts, *, name: str, vocabulary: Vocabulary
) -> list[Fact]:
    """Those that the user gave, those `read` from the subject's page, and more from free text."""
    stated = _stated(subject)
    given = [fact for kind in stated for one in stated[kind] for fact in entered_facts(kind, one)]
    # The given values were also read from their lines, and a given birth date overrules a CV's.
    settled = {"born"} & {fact.kind for fact in given}
    if not subject.about:
        settled.update(stated)
    recognised = vocabulary.facts_in(subject.about)
    # The pages know better than one sentence whether a name is a firm's or a town's.
    values = {fact.value for fact in recognised}
    rest = (fact for fact in read.facts if fact.kind not in settled and fact.value not in values)
    facts = [*given, *recognised, *(one for one in rest if not _is_alias_initial(one, subject))]
    loose = (*loose_facts(subject, facts), *longer_names(subject, name, facts))
    return [*facts, *loose, *own_passage(subject, name)]


def _is_alias_initial(fact: Fact, subject: Subject) -> bool:
    """Whether it is only from a name with another surname, as the J of "M. J. Ellery-Watts" is."""
    if fact.kind != "middle" or len(fact.value) > 1:
        return False
    surname = plain(_given_name_first(subject.name)).split()[-1:]
    others = [
        one for one in subject.aliases if plain(_given_name_first(one)).split()[-1:] != surname
    ]
    texts = (subject.name, subject.about, *subject.aliases)
    sources = {text for text in texts if fact.value in plain(text).split()}
    return bool(sources) and sources.issubset(others)


def without_assumed_gender(read: PageFacts) -> PageFacts:
    """A form may say "abogado" of a woman, and "banker" is also German for a man."""
    trades = {word for fact in read.of("occupation") for word in fact.text.split()}
    assumed = [fact for fact in read.of("gender") if fact.value == "male" and fact.text in trades]
    return replace(read, facts=tuple(fact for fact in read.facts if fact not in assumed))


def last_year_alive(subject: Subject, known: Sequence[Fact]) -> int:
    """The latest year in the text on someone who is not said to have died, or else 0."""
    if any(fact.kind in ("died", "deceased") for fact in known):
        return 0
    return max(map(int, _YEAR.findall(subject.about)), default=0)


def _given_name_first(name: str) -> str:
    """After "Ruiz, Ana", a middle name would not be read as part of the name."""
    surname, _, rest = name.partition(",")
    is_inverted = parse_name(name).given in rest.replace(".", " ").split()
    return f"{rest.strip()} {surname}" if is_inverted else name


def as_document(subject: Subject, search: Search, vocabulary: Vocabulary) -> Document:
    """The clues weigh words by their distance from the name, so each line begins with it."""
    stated = _stated(subject)
    if is_few_words(subject.about):
        for fact in vocabulary.facts_in(subject.about):
            # People type a search in lower case, but the clues know a name only by its capitals.
            is_typed_name = fact.kind != "occupation" and fact.text.islower()
            stated[fact.kind] += (fact.text.title() if is_typed_name else fact.text,)
    name = _given_name_first(subject.name)
    name = name if is_mentioned(name, search.all_names) else search.name
    lines = [f"{name}, {', '.join(values)}." for values in stated.values() if values]
    if about := subject.about:
        lines.append(about if is_mentioned(about, search.all_names) else f"{name}, {about}")
    page = Page("", title=name, text="\n".join([*lines, *subject.aliases]))
    given = (Property(key=kind, value=one) for kind, values in stated.items() for one in values)
    return replace(read_page(page, search.all_names), properties=tuple(given))

"""Words that every kind of result shares."""

import re
from textwrap import shorten

from disambig.config import preset_summary
from disambig.matching.verdicts import Matching
from disambig.records import Clustering, digest
from disambig.subjects import Subject
from disambig.wording import counted

_NOT_IN_FILE_NAMES = re.compile(r"[^\w-]+")
_LONGEST_NAME = 60  # characters, of up to four bytes; file systems allow 255 bytes
FACT_HEADINGS = {
    "variant": "Also written",
    "occupation": "Occupation",
    "field": "Subject",
    "organisation": "Organisations",
    "place": "Places",
    "dates": "Life dates",
    "family": "Family",
    "keyword": "Keywords",
}
VERDICT_MEANINGS = {
    "match": "Something that identifies a person, such as an employer, ties these pages to yours.",
    "possible": "These pages fit your person, but could also be a namesake's. Check them.",
    "unknown": "These pages say too little to tell either way.",
    "different": "What these pages say points to someone else of the same name.",
}
_LONGEST_LABEL = 60
_LONGEST_ABOUT = 400  # characters of free text that a report repeats


def file_stem(name: str) -> str:
    """`Ana_Ruiz`: safe as the name of a file, whatever the name holds."""
    return _NOT_IN_FILE_NAMES.sub("_", name).strip("_-")[:_LONGEST_NAME] or digest(name)[:8]


def overview(result: Clustering) -> str:
    """What was found, in plain words."""
    aside, people = len(result.set_aside), len(result.people)
    pages = len(result.pages) - aside
    if not people:
        return f"None of the {counted(aside, 'page')} could be put under a person."
    who = f"belong to {people:,} different people" if people > 1 else "be about one person"
    found = (
        f"{pages:,} pages for this name seem to {who}" if pages > 1 else "One page has this name"
    )
    if aside:
        return f"{found}; {aside:,} more {'was' if aside == 1 else 'were'} set aside."
    return f"The {found}." if pages > 1 else f"{found}."


def method(result: Clustering | Matching) -> str:
    """The configuration that really ran, in plain words and by name."""
    words = preset_summary(result.config.partition(" ")[0])
    return f"{result.config}. {words}" if words else result.config


def shown_confidence(confidence: float) -> float:
    """No algorithm is certain of a page's place."""
    return min(confidence, 0.99)


def shown_probability(probability: float) -> float:
    """Kept from rounding to 0% or 100%, since only a user's own answer is certain."""
    return probability if probability in (0, 1) else min(max(probability, 0.01), 0.99)


def percent(probability: float) -> str:
    return f"{shown_probability(probability):.0%}"


def subject_title(subject: Subject) -> str:
    return f"{subject.name} ({subject.ref})" if subject.ref else subject.name


def short_description(subject: Subject) -> str:
    """Enough to tell two subjects of one name apart."""
    told = (*subject.occupation[:1], *subject.organisation[:1], *subject.place[:1], subject.born)
    words = ", ".join(filter(None, (subject.ref, *told))) or subject.about
    return shorten(words or " ".join((*subject.aliases, *subject.pages)), _LONGEST_LABEL) or "?"


def known_about(subject: Subject) -> dict[str, str]:
    """What the user said of a subject, under a heading for each kind, even if it is empty."""
    cut = " …" if len(subject.about) > _LONGEST_ABOUT else ""
    return {
        "Also known as": "; ".join(subject.aliases),
        "Born": subject.born,
        "Occupation": "; ".join(subject.occupation),
        "Organisations": "; ".join(subject.organisation),
        "Places": "; ".join(subject.place),
        "About": subject.about[:_LONGEST_ABOUT] + cut,
        "Known pages": "; ".join(subject.pages),
    }


def names_own(result: Clustering) -> dict[str, str]:
    """The user's columns that have one value for the whole name, such as a client reference."""
    values: dict[str, set[str]] = {}
    for page in result.pages.values():
        for heading, value in page.details.items():
            values.setdefault(heading, set()).add(value)
    return {heading: min(given) for heading, given in values.items() if len(given) == 1}

"""Words that every kind of result shares."""

import re
from textwrap import shorten

from disambig.clustering import Clustering
from disambig.config import preset_summary
from disambig.matching.verdicts import Matching
from disambig.records import Fact, digest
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
    "born": "Born",
    "died": "Died",
    "family": "Family",
    "associate": "Named with",
    "email": "E-mail",
    "identifier": "Online",
    "keyword": "Keywords",
}
_CONFLICTS = {
    "born": "years of birth",
    "died": "years of death",
    "middle": "middle names",
    "given": "given names",
    "generation": "generations",
    "gender": "genders",
}
ONLY_RESEMBLES = (
    "The topic is similar, but nothing such as an employer or a relative shows that this is the "
    "same person. It may be a namesake."
)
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


def fact_words(fact: Fact) -> str:
    """The page's words, with what they mean where they would not say it alone."""
    if fact.relation == "age":
        return f"about {fact.value} (aged {fact.text})"
    if fact.kind == "gender":
        return f"{fact.value} (“{fact.text}”)"
    is_relation = fact.kind == "family" and fact.relation.isascii() and len(fact.relation) > 1
    if is_relation and fact.relation.endswith((" of", " to", "married")):
        return f"{fact.relation} {fact.text}"
    return " ".join(fact.text.split())


def conflict_words(first: Fact, second: Fact) -> str:
    if first.kind != second.kind:
        return "a birth and a death that do not fit one life"
    return f"different {_CONFLICTS[first.kind]}"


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

"""How well `match` finds a known person, on real gold.

Usage: python benchmarks/matching.py SOURCE [--records FOLDER] [--doubt NAME]...

A subject is made from one page of a person who has several, and that page is removed. Each
subject is then tried twice, alone: once as is, and once with all their pages removed. With
`--records` the subject is that page's record in the WePS attribute gold, or else its opening.
Every other name, in alphabetical order, is in the half on which the rules were developed.
"""

import argparse
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from pathlib import Path
from statistics import mean
from typing import Any

from disambig import load
from disambig.config import DEFAULT, configure
from disambig.errors import Failure
from disambig.features.corpus import read_search
from disambig.features.page_facts import facts_of
from disambig.matching.deciding import decide
from disambig.matching.descriptions import birth_problem
from disambig.matching.verdicts import Matching, PageVerdict
from disambig.matching.weighing import Weighing, weigh
from disambig.records import Gold, Search
from disambig.runs.parallel import for_each
from disambig.subjects import Subject

OPENING = 600  # characters
ATTRIBUTES = {
    "Other name": "aliases",
    "Occupation": "occupation",
    "Affiliation": "organisation",
    "School": "organisation",
    "Location": "place",
    "Birthplace": "place",
    "Date of birth": "born",
    **dict.fromkeys(("Work", "Award", "Relatives", "Mentor", "Major", "Email"), "about"),
}
LEAST_VALUES = 2  # in a record, besides other names and what goes into `about`


@dataclass(frozen=True, kw_only=True)
class Trial:
    subject: Subject
    search: Search
    theirs: frozenset[str]  # empty for an absent person
    scored: frozenset[str]  # the pages that the gold gives to anyone


def records(folder: Path, search: Search) -> dict[str, Subject]:
    """By page id."""
    name = search.name
    file = folder / f"{name.replace(' ', '_')}.txt"
    values: dict[str, dict[str, list[str]]] = {}
    for line in file.read_text("latin-1").splitlines() if file.exists() else ():
        page, attribute, *given = [*line.split("\t"), ""]
        if key := ATTRIBUTES.get(attribute):
            values.setdefault(str(int(page)), {}).setdefault(key, []).extend(filter(None, given))
    subjects = {}
    for page, known in values.items():
        born, about = [*known.get("born", ()), ""][0], "; ".join(known.get("about", ()))
        subject = Subject.from_dict({**known, "name": name, "born": born, "about": about})
        if birth_problem(subject):  # a birthday without a year
            subject = replace(subject, born="")
        stated = [*subject.occupation, *subject.organisation, *subject.place, subject.born]
        if len(list(filter(None, stated))) >= LEAST_VALUES:
            subjects[page] = subject
    return subjects


def openings(search: Search) -> dict[str, Subject]:
    """By page id: the text from the line that first has the name, below the title."""
    corpus, subjects = read_search(search), {}
    for page, document in zip(corpus.ids, corpus.documents, strict=True):
        text = document.text
        starts = [one.start for one in document.mentions if one.start > text.find("\n")]
        if starts or (text and not document.mentioned):
            first = starts[0] if starts else 0
            start = max(text.rfind("\n", 0, first) + 1, first - OPENING // 3)
            subjects[page] = Subject(name=search.name, about=text[start : start + OPENING])
    return subjects


def extracts(search: Search) -> dict[str, Subject]:
    """By page id: a record of the facts that Disambig reads, for sets without attribute gold."""
    corpus, subjects = read_search(search), {}
    for page, facts in zip(corpus.ids, facts_of(corpus), strict=True):
        kinds = ("occupation", "organisation", "place")
        known: dict[str, Any] = {kind: [one.text for one in facts.of(kind)[:3]] for kind in kinds}
        if sum(map(bool, known.values())) >= LEAST_VALUES:
            born = "".join(one.value for one in facts.of("born") if not one.approximate)
            subjects[page] = Subject(name=search.name, born=born, **known)
    return subjects


def trials(
    search: Search,
    gold: Gold,
    subjects: Mapping[str, Subject],
    *,
    most: int,
    draws: int,
    pages: int | None = None,
) -> Iterator[Trial]:
    """`subjects` are by page. With `pages`, each trial has a sample of so many."""
    chance = random.Random(search.name)
    people = sorted(sorted(person) for person in gold.people if len(person) > 1)
    chance.shuffle(people)
    shared = {page for page in gold.pages if sum(page in person for person in gold.people) > 1}
    usable = [(p, [page for page in p if page in subjects and page not in shared]) for p in people]
    for person, own in [one for one in usable if one[1]][:most]:
        sources = chance.sample(own, min(draws, len(own)))
        for source, absent in product(sources, (False, True)):
            left = gold.pages - set(person) if absent else gold.pages - {source}
            if pages:
                kept = chance.sample(sorted(left), min(pages, len(left)))
                left = frozenset(kept)
                if not absent and left.isdisjoint(person):
                    left = frozenset([*kept[1:], min(set(person) - {source})])
            # The pages that the gold discards stay in a full list, and are not scored.
            removed = {page.id for page in search.pages} - left if pages else gold.pages - left
            yield Trial(
                subject=subjects[source],
                search=replace(search, pages=tuple(p for p in search.pages if p.id not in removed)),
                theirs=left.intersection(person),
                scored=left,
            )


@dataclass(frozen=True, kw_only=True)
class Tally:
    pages: int  # of the person
    right: int
    wrong: int
    possible: int  # of the person's pages
    denied: int
    strangers: int
    dismissed: int  # strangers' pages called different
    to_check: int  # all pages called possible


def tally(trial: Trial, result: Matching) -> Tally:
    matched, possible, different = (
        {page.page for page in result.having(verdict)} & trial.scored
        for verdict in ("match", "possible", "different")
    )
    return Tally(
        pages=len(trial.theirs),
        right=len(matched & trial.theirs),
        wrong=len(matched - trial.theirs),
        possible=len(possible & trial.theirs),
        denied=len(different & trial.theirs),
        strangers=len(trial.scored - trial.theirs),
        dismissed=len(different - trial.theirs),
        to_check=len(possible),
    )


def run(
    gold: Mapping[str, Gold], options: argparse.Namespace, search: Search
) -> list[tuple[Tally, Tally]]:
    """Each trial's tally, with that of the baseline."""
    if options.records:
        subjects = records(options.records, search)
    else:
        subjects = extracts(search) if options.extracts else openings(search)
    sizes = {"most": options.people, "draws": options.draws, "pages": options.pages}
    every = trials(search, gold[search.name], subjects, **sizes)
    tallies = []
    for trial in every:
        weighing = weigh(trial.search, [trial.subject], configure(options.config))
        tallies.append((tally(trial, decide(weighing)[0]), tally(trial, as_a_page(weighing))))
    return tallies


def as_a_page(weighing: Weighing) -> Matching:
    """The baseline: every page in the cluster of the subject's page is a match."""
    ids = [page.id for page in weighing.search.pages]
    own = {page for one in weighing.grouping.clusters if len(ids) in one for page in one}
    pages = (PageVerdict(page=ids[p], verdict="match", probability=1) for p in own - {len(ids)})
    return Matching(subject=weighing.subjects[0], pages=tuple(pages))


def figures(tallies: Sequence[Tally]) -> dict[str, float]:
    present = [one for one in tallies if one.pages]
    absent = [one for one in tallies if not one.pages]

    def total(key: str) -> int:
        return sum(getattr(one, key) for one in tallies)

    return {
        "subjects": len(present),
        "precision": total("right") / max(total("right") + total("wrong"), 1),
        "matched": total("right") / total("pages"),
        "matched, mean by person": mean(one.right / one.pages for one in present),
        "match or possible": (total("right") + total("possible")) / total("pages"),
        "wrongly different": total("denied") / total("pages"),
        "absent with a match": mean(one.wrong > 0 for one in absent),
        "strangers different": total("dismissed") / total("strangers"),
        "possible a subject": total("to_check") / len(tallies),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("--records", type=Path)
    parser.add_argument("--extracts", action="store_true", help="records of extracted facts")
    parser.add_argument("--pages", type=int, help="cut each list down to so many")
    parser.add_argument("--doubt", action="append", default=[], help="also report without a name")
    parser.add_argument("--people", type=int, default=8, help="the most for one name")
    parser.add_argument("--draws", type=int, default=2, help="the most subjects from one person")
    parser.add_argument("--config", default=DEFAULT)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    collection = load(options.source, fetch="none")
    searches = sorted(collection.labelled(), key=lambda search: search.name)
    found = {}
    work = partial(run, collection.gold, options)
    for search, tallies in zip(searches, for_each(work, searches, options.jobs), strict=True):
        if isinstance(tallies, Failure):
            raise SystemExit(f"{tallies.name}: {tallies.reason}")
        found[search.name] = tallies
    halves = {"development": [*found][::2], "other half": [*found][1::2], "all": [*found]}
    for left_out in dict.fromkeys([(), tuple(options.doubt)]):
        for half, names in halves.items():
            pairs = [pair for name in names if name not in left_out for pair in found[name]]
            title = f"{half}, without {len(left_out)} names" if left_out else half
            for label, own in zip((title, "  as a page"), zip(*pairs, strict=True), strict=True):
                print(f"{label}: " + "; ".join(f"{k} {v:.3g}" for k, v in figures(own).items()))


if __name__ == "__main__":
    main()

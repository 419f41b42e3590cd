"""A short entry for each person, in which everything is quoted from one of their pages."""

import re
from dataclasses import replace
from itertools import islice

from disambig.clustering import Clustering, Person
from disambig.decisions import Group
from disambig.facts import agree, conflict
from disambig.features.corpus import Corpus
from disambig.profiles.keywords import keywords
from disambig.profiles.summary import best_sentence
from disambig.profiles.topics import Topic, topics_of
from disambig.profiles.votes import Findings, conflicts, leading, sample, trusts, vote
from disambig.records import Fact

# How many of each kind an entry holds.
_MOST = {
    "occupation": 3, "field": 2, "organisation": 3, "place": 3, "born": 1, "died": 1,
    "family": 3, "associate": 3, "variant": 3, "email": 1, "identifier": 2,
}  # fmt: skip
_KEYWORDS = 5
# What a summary gains by stating the first fact of a kind, and any other.
_FOR_TRADE, _FOR_LEADING, _FOR_OTHER = 2.0, 1.0, 0.4


class Profiles:
    """The entries of one clustering's people, each made when it is first asked for."""

    def __init__(self, corpus: Corpus, clustering: Clustering) -> None:
        self.corpus, self.clustering = corpus, clustering
        self.position = {page: position for position, page in enumerate(corpus.ids)}
        self._trust = trusts(corpus, [self.group(person) for person in clustering.people])
        self._topics: dict[tuple[str, ...], list[Topic]] = {}
        self._made: dict[tuple[str, ...], Person] = {}

    def group(self, person: Person) -> Group:
        return tuple(self.position[page] for page in person.pages)

    def of(self, person: Person) -> Person:
        """The person with their facts, and any conflicts among their pages."""
        if person.pages not in self._made:
            self._made[person.pages] = self._described(person)
        made = self._made[person.pages]
        return replace(person, facts=made.facts, conflicts=made.conflicts)

    def topics(self, person: Person) -> list[Topic]:
        if person.pages not in self._topics:
            self._topics[person.pages] = topics_of(self.corpus, person)
        return self._topics[person.pages]

    def _described(self, person: Person) -> Person:
        group = self.group(person)
        pages = sample(group, self._trust)
        found = vote(self.corpus, pages, self._trust)
        stated = _stated(found)
        summary = best_sentence(self.corpus, pages, self._trust, _telling(stated))
        said = {word for fact in stated for word in re.findall(r"\w+", fact.text.lower())}
        fresh = (word for word in keywords(self.corpus, group) if word.value not in said)
        dates = (replace(fact, kind="dates") for fact in stated if _is_stated_date(fact))
        facts = (*filter(None, [summary]), *stated, *dates, *islice(fresh, _KEYWORDS))
        return replace(person, facts=facts, conflicts=tuple(conflicts(found)))


def _stated(found: Findings) -> list[Fact]:
    """The best of each kind, leaving out what an earlier one already says or rules out."""
    kept: list[Fact] = []
    for kind, most in _MOST.items():
        for finding in leading(found, kind):
            fact, own = finding.fact, [other for other in kept if other.kind == kind]
            is_said = kind == "field" and any(fact.text in other.text for other in kept)
            is_said |= any(agree(fact, other) or fact.text in other.text for other in own)
            if len(own) < most and not is_said and not any(conflict(fact, o) for o in kept):
                kept.append(fact)
    return kept


def _is_stated_date(fact: Fact) -> bool:
    return fact.kind in ("born", "died") and fact.relation != "age"


def _telling(stated: list[Fact]) -> dict[str, float]:
    """The summary should bear out the label, which is made of the best of each kind."""
    weights, seen = {}, set()
    for fact in stated:
        if fact.kind in ("occupation", "organisation", "place", "born", "field"):
            first = _FOR_TRADE if fact.kind == "occupation" else _FOR_LEADING
            weights[fact.text.lower()] = _FOR_OTHER if fact.kind in seen else first
            seen.add(fact.kind)
    return weights


def with_profiles(corpus: Corpus, clustering: Clustering) -> Clustering:
    """The same people, each with their `facts` and `conflicts`."""
    profiles = Profiles(corpus, clustering)
    return replace(clustering, people=tuple(map(profiles.of, clustering.people)))

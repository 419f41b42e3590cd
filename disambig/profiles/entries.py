"""A short entry for each person, in which everything is quoted from one of their pages."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from disambig.decisions import Group
from disambig.features.corpus import Corpus
from disambig.profiles.summary import best_sentence
from disambig.profiles.terms import held_by, terms_of
from disambig.profiles.votes import Findings, trusts, vote
from disambig.profiles.window import WORD
from disambig.records import Clustering, Fact, Person, name_key
from disambig.text.mentions import mentions
from disambig.text.urls import host

# How many of each kind an entry holds.
_MOST = {"occupation": 3, "field": 2, "organisation": 3, "place": 3, "dates": 2, "family": 2}
_VARIANTS, _KEYWORDS = 4, 6
_PAGES_READ = 40
_BEFORE_NAME = re.compile(r"(?<![\w-])[^\W\d]{2,15} $")


class Profiles:
    """The entries of one clustering's people, each made when it is first asked for."""

    def __init__(self, corpus: Corpus, clustering: Clustering) -> None:
        self.corpus, self.clustering, self._ids = corpus, clustering, corpus.ids
        self.position = {page: position for position, page in enumerate(self._ids)}
        self._trust = trusts(corpus, [self.group(person) for person in clustering.people])
        self._made: dict[tuple[str, ...], tuple[Fact, ...]] = {}

    def group(self, person: Person) -> Group:
        return tuple(self.position[page] for page in person.pages)

    def of(self, person: Person) -> Person:
        """The person with their facts."""
        if person.pages not in self._made:
            self._made[person.pages] = tuple(self._facts(self.group(person)))
        return replace(person, facts=self._made[person.pages])

    def _facts(self, group: Group) -> Iterator[Fact]:
        pages = sorted(group, key=lambda page: -self._trust[page])[:_PAGES_READ]
        found = vote(self.corpus, pages, self._trust)
        stated = [*_stated(found), *(("variant", *one) for one in self._variants(pages))]
        said = {word for _, text, _ in stated for word in WORD.findall(text.lower())}
        keywords = list(islice(self._keywords(group, said), _KEYWORDS))
        telling = {w for w in said if len(w) > 3} | {word.lower() for word, _ in keywords}
        sources = ((page, self.corpus.documents[page], self._trust[page]) for page in pages)
        if summary := best_sentence(sources, self.corpus.name, telling):
            stated.insert(0, ("summary", *summary))
        stated += [("keyword", *keyword) for keyword in keywords]
        return (Fact(kind, text, self._ids[page]) for kind, text, page in stated)

    def _variants(self, pages: Sequence[int]) -> list[tuple[str, int]]:
        """Other forms of the name. A word before it counts when several sites nearly always add it."""
        name, own = self.corpus.name, sorted(name_key(self.corpus.name).split())
        first: dict[str, tuple[str, int]] = {}
        times, sites, total = Counter[str](), dict[str, set[str]](), 0
        for page in pages:
            text = self.corpus.documents[page].text
            for start, end in islice(mentions(text, name) if self._trust[page] == 1 else (), 5):
                total += 1
                before = _BEFORE_NAME.search(text, max(0, start - 17), start)
                longer = [before.start()] if before and before[0].istitle() else []
                for form in (text[begin:end] for begin in (start, *longer)):
                    key = name_key(form)
                    if sorted(key.split()) != own and "\n" not in form and not form.islower():
                        first.setdefault(key, (form, page))
                        times[key] += 1
                        hosts = sites.setdefault(key, set())
                        hosts.add(host(self.corpus.listings[page].url))
                        if len(form) == end - start:
                            hosts.update("ab")
        usual = (k for k, n in times.most_common() if len(sites[k]) > 2 and n >= 0.1 * total)
        return [first[key] for key in islice(usual, _VARIANTS)]

    def _keywords(self, group: Group, said: set[str]) -> Iterator[tuple[str, int]]:
        """Words near the name on several of these pages, and on few others."""
        if len(group) < 2:
            return
        terms = terms_of(self.corpus)
        near, held = held_by(terms.near, group), held_by(terms.anywhere, group)
        shared = np.flatnonzero(near >= 2)
        everywhere = (len(self.corpus) + 1) / np.exp(terms.rarity[shared]) - 0.5
        merit = near[shared] * (held[shared] / everywhere) ** 2
        for term in shared[np.argsort(-merit, kind="stable")][: 4 * _KEYWORDS].tolist():
            word, page = terms.spell(term, group)
            if word.lower() not in said and word in self.corpus.documents[page].text:
                yield word, page


def _stated(found: Findings) -> Iterator[tuple[str, str, int]]:
    """The best of each kind, leaving out what an earlier one already says."""
    said: list[str] = []
    for kind, most in _MOST.items():
        fresh = (f for f in found.get(kind, []) if not any(name_key(f.text) in s for s in said))
        for finding in islice(fresh, most):
            said.append(name_key(finding.text))
            yield kind, finding.text, finding.page


def with_profiles(corpus: Corpus, clustering: Clustering) -> Clustering:
    """The same people, each with their `facts`."""
    profiles = Profiles(corpus, clustering)
    return replace(clustering, people=tuple(map(profiles.of, clustering.people)))

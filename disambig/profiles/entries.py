"""A short entry for each person, in which everything is quoted from one of their pages."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from disambig.decisions import Group
from disambig.features.corpus import Corpus
from disambig.profiles.summary import best_sentence
from disambig.profiles.terms import held_by, terms_of
from disambig.profiles.topics import Topic, topics_of
from disambig.profiles.vocabulary import vocabulary
from disambig.profiles.votes import Findings, sample, trusts, vote
from disambig.profiles.window import WORD
from disambig.records import Clustering, Fact, Person, name_key
from disambig.text.mentions import mentions
from disambig.text.urls import host

# How many of each kind an entry holds.
_MOST = {"occupation": 3, "field": 2, "organisation": 3, "place": 3, "dates": 2, "family": 2}
_VARIANTS, _KEYWORDS = 3, 5
_BEFORE_NAME = re.compile(r"(?<![\w-])[^\W\d]{2,15} $")


class Profiles:
    """The entries of one clustering's people, each made when it is first asked for."""

    def __init__(self, corpus: Corpus, clustering: Clustering) -> None:
        self.corpus, self.clustering, self._ids = corpus, clustering, corpus.ids
        self.position = {page: position for position, page in enumerate(self._ids)}
        self._trust = trusts(corpus, [self.group(person) for person in clustering.people])
        self._site = [host(url) or str(page) for page, url in enumerate(corpus.urls)]
        self._topics: dict[tuple[str, ...], list[Topic]] = {}
        self._made: dict[tuple[str, ...], tuple[Fact, ...]] = {}

    def group(self, person: Person) -> Group:
        return tuple(self.position[page] for page in person.pages)

    def of(self, person: Person) -> Person:
        """The person with their facts."""
        if person.pages not in self._made:
            self._made[person.pages] = tuple(self._facts(self.group(person)))
        return replace(person, facts=self._made[person.pages])

    def topics(self, person: Person) -> list[Topic]:
        if person.pages not in self._topics:
            self._topics[person.pages] = topics_of(self.corpus, person)
        return self._topics[person.pages]

    def _facts(self, group: Group) -> Iterator[Fact]:
        pages = sample(group, self._trust)
        found = vote(self.corpus, pages, self._trust)
        stated = [*_stated(found), *(("variant", *one) for one in self._variants(pages))]
        said = {word for _, text, _ in stated for word in WORD.findall(text.lower())}
        keywords = list(islice(self._keywords(group, said), _KEYWORDS))
        # The sentence should bear out the label, which is made of the best of each kind.
        leading = " ".join(listed[0].text for listed in found.values() if listed).lower()
        telling = dict.fromkeys([*said, *(word.lower() for word, _ in keywords)], 0.4)
        telling |= dict.fromkeys(WORD.findall(leading), 1.1)
        telling = {word: weight for word, weight in telling.items() if len(word) > 3}
        sources = ((page, self.corpus.documents[page], self._trust[page]) for page in pages)
        if summary := best_sentence(sources, self.corpus.name, telling):
            stated.insert(0, ("summary", *summary))
        stated += [("keyword", *keyword) for keyword in keywords]
        return (Fact(kind, text, self._ids[page]) for kind, text, page in stated)

    def _variants(self, pages: Sequence[int]) -> list[tuple[str, int]]:
        """Other forms of the name; one with a word before it only if several sites agree."""
        name = self.corpus.name
        own = sorted(name_key(name).split())
        seen: dict[str, list[tuple[str, int]]] = {}
        sites: dict[str, set[str]] = {}  # of each form with a word before it
        for page in (page for page in pages if self._trust[page] == 1):
            text = self.corpus.documents[page].text
            for start, end in islice(mentions(text, name), 3):
                before = _BEFORE_NAME.search(text, max(0, start - 17), start)
                if before and before[0].istitle() and _may_be_name(before[0], self.corpus, page):
                    longer = text[before.start() : end]
                    sites.setdefault(name_key(longer), set()).add(self._site[page])
                    seen.setdefault(name_key(longer), []).append((longer, page))
                seen.setdefault(name_key(text[start:end]), []).append((text[start:end], page))
        usual = 0.1 * sum(map(len, seen.values()))
        return [
            forms[0]
            for key, forms in sorted(seen.items(), key=lambda item: -len(item[1]))
            if sorted(key.split()) != own and len(forms) >= usual and forms[0][0].isprintable()
            if key not in sites or len(sites[key]) > 2
        ][:_VARIANTS]

    def _keywords(self, group: Group, said: set[str]) -> Iterator[tuple[str, int]]:
        """Words near the name on several of these pages, and on few others."""
        if len(group) < 2:
            return
        terms = terms_of(self.corpus)
        near, held = held_by(terms.near, group), held_by(terms.anywhere, group)
        shared = np.flatnonzero(near >= 2)
        everywhere = (len(self.corpus) + 1) / np.exp(terms.rarity[shared]) - 0.5
        one_a_site = list({self._site[page]: page for page in reversed(group)}.values())
        sites = held_by(terms.near, one_a_site)[shared]  # what one site repeats is its menu
        merit = (sites + 0.2 * near[shared]) * (held[shared] / everywhere) * terms.telling[shared]
        for term in shared[np.argsort(-merit, kind="stable")][: 4 * _KEYWORDS].tolist():
            word, page = terms.spell(term, group)
            if word.lower() not in said and word in self.corpus.documents[page].text:
                yield word, page


def _may_be_name(word: str, corpus: Corpus, page: int) -> bool:
    lower, words = word.strip().lower(), vocabulary(corpus.documents[page].language)
    return not (lower in words.cues or lower in words.function_words or lower in words.boilerplate)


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

"""Where a page about several namesakes speaks of one of them.

A sentence is about the person whose telling words it has: the names of places and bodies, and the
words of a label, that stand on that person's other pages and hardly on anyone else's.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from textwrap import shorten

from disambig.clustering import Clustering, Person
from disambig.features.corpus import Corpus
from disambig.features.page_facts import facts_of
from disambig.features.sites import known_sites
from disambig.records import fold
from disambig.text.documents import Document

_WORD = re.compile(r"[^\W\d_]{4,}")
_SENTENCE_END = re.compile(r"(?<=\w{3}[.!?])\s|(?<=[。！？])")  # not after an initial or "Dr."
_READ = 20_000  # characters of each page
_QUOTED = 280  # characters
_TELLING_SHARE = 0.8  # of the other pages with a word, that must be one person's
_PLAINLY_ANOTHER = 2  # telling words, for a sentence to show that its page is about a namesake too


def own_passages(corpus: Corpus, result: Clustering, person: Person) -> dict[str, str]:
    """For each of their pages that is also about a namesake, what it says of them alone.

    That is empty where no sentence is plainly theirs.
    """
    words, sites, facts = _TellingWords(corpus, result), known_sites(), facts_of(corpus)
    passages = {}
    for position, listing in enumerate(corpus.listings):
        if listing.id not in person.pages:
            continue
        best, most = "", 0
        is_mixed = (
            listing.id in words.shared
            or sites.is_people_search(listing.url)
            or facts[position].bearers > 1
        )
        for statement in _statements(corpus.documents[position]):
            votes = words.votes(statement, listing.id)
            own = votes.pop(person.id, [])
            another = max(map(len, votes.values()), default=0)
            # Someone with one page has no telling words, so every sentence would seem another's.
            if len(person.pages) > 1:
                is_mixed |= another >= _PLAINLY_ANOTHER and another > len(own)
            if not another and sum(own) > most:
                best, most = statement, sum(own)
        if is_mixed:
            passages[listing.id] = shorten(best, _QUOTED, placeholder=" …")
    return passages


def _statements(document: Document) -> Iterator[str]:
    """From each sentence that has the name to the next such sentence, or to the end of the line."""
    text, starts = document.text[:_READ], dict[int, None]()
    for mention in (one for one in document.mentions if one.end <= len(text)):
        line = text.rfind("\n", 0, mention.start) + 1
        ends = _SENTENCE_END.finditer(text, line, mention.start)
        starts[max((end.end() for end in ends), default=line)] = None
    for start, following in pairwise([*starts, len(text)]):
        yield text[start:following].partition("\n")[0].strip()


class _TellingWords:
    def __init__(self, corpus: Corpus, result: Clustering) -> None:
        under = Counter(page for person in result.people for page in person.pages)
        self.shared = {page for page, people in under.items() if people > 1}
        self._owner = {p: one.id for one in result.people for p in one.pages if under[p] == 1}
        self._in_labels = set(_WORD.findall(fold(" ".join(one.label for one in result.people))))
        self._name = set(_WORD.findall(fold(corpus.name)))
        self._holders: dict[str, Counter[str]] = defaultdict(Counter)  # by word, then by person
        for page, document in zip(corpus.ids, corpus.documents, strict=True):
            if page in self._owner:
                for word in set(_WORD.findall(fold(document.text[:_READ]))):
                    self._holders[word][self._owner[page]] += 1

    def votes(self, statement: str, page: str) -> dict[str, list[int]]:
        """By person id, on how many other pages each of their words in the statement stands."""
        telling = set()
        for written in _WORD.finditer(statement):
            opens_sentence = statement[: written.start()].rstrip()[-1:] in ".!?"
            is_name = written[0][0].isupper() and not opens_sentence
            if is_name or fold(written[0]) in self._in_labels:
                telling.add(fold(written[0]))
        votes = defaultdict(list)
        itself = Counter([self._owner[page]] if page in self._owner else [])
        for word in telling - self._name:
            holders = self._holders.get(word, Counter()) - itself
            for person, pages in holders.most_common(1):
                if pages >= _TELLING_SHARE * holders.total():
                    votes[person].append(pages)
        return votes

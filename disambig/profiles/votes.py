"""What a person's pages agree on."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from disambig.decisions import Group
from disambig.features.corpus import Corpus
from disambig.features.sites import known_sites
from disambig.profiles.clues import page_clues
from disambig.profiles.vocabulary import vocabulary
from disambig.profiles.window import WORD, Clue
from disambig.records import fold
from disambig.text.mentions import mentions

# The least support at which a clue is worth stating, and how it must compare with the best one.
_ENOUGH = {"occupation": 1.3, "field": 0.7, "organisation": 0.7, "place": 0.7}
_SHARE_OF_BEST = 0.3
_MIXED_PAGE = 0.3  # what a page counts for when it may be describing a namesake
_TITLE_BREAK = re.compile(r"\s[-–—|:·•»>/]+\s|[:|;()\[\]«»“”\"]|\.\.\.|…|--")


@dataclass(frozen=True)
class Finding:
    text: str
    key: str
    page: int  # where it is written so
    support: float


Findings = dict[str, list[Finding]]  # by kind, best first


@dataclass(eq=False)
class _Reader:
    """Reads each page of a corpus once, however often its people are described."""

    corpus: Corpus
    clues: dict[int, list[Clue]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        spellings = self.corpus.tokens.spellings
        self.known = set(spellings)
        languages = set(self.corpus.languages)
        fields = frozenset().union(*(vocabulary(language).fields for language in languages))
        forms = self.known.intersection(chain(fields, map(str.capitalize, fields)))
        self.is_field = np.fromiter(map(forms.__contains__, spellings), bool, len(spellings))

    def read(self, page: int) -> list[Clue]:
        if page not in self.clues:
            document, name = self.corpus.documents[page], self.corpus.name
            near = page_clues(document.text, name, document.language, self.known)
            self.clues[page] = [*near, *self._subject(page), *self._title_parts(page)]
        return self.clues[page]

    def _subject(self, page: int) -> Iterator[Clue]:
        """The field that a page keeps naming, as opposed to those in its menus."""
        tokens = self.corpus.tokens
        words = tokens.spelling[tokens.starts[page] : tokens.starts[page + 1]]
        named = [tokens.spellings[word] for word in words[self.is_field[words]].tolist()]
        for key, count in Counter(map(str.lower, named)).most_common(1):
            if count >= 2 and count >= 0.3 * len(named) and count * 600 >= len(words):
                text = next(word for word in named if word.lower() == key)
                yield Clue("field", key, text, min(0.5 + count / 6, 1.5))

    def _title_parts(self, page: int) -> Iterator[Clue]:
        document = self.corpus.documents[page]
        words = vocabulary(document.language)
        title = document.text[:200].partition("\n")[0] if document.title else ""
        for start, end in reversed(list(mentions(title, self.corpus.name))):
            title = f"{title[:start]}|{title[end:]}"
        for part in _TITLE_BREAK.split(title):
            found = list(WORD.finditer(part))
            idle = [w[0].lower() in words.function_words or w[0] == "s" for w in found]
            kept = [w for w, skip in zip(found, idle, strict=True) if not skip][:6]
            telling = [w[0] for w in kept if _tells(w[0].lower(), words.boilerplate)]
            if len(telling) * 2 > len(kept) and not re.search(r"\w[./\\_]\w\w", part):
                text = part[kept[0].start() : kept[-1].end()]
                yield Clue("phrase", fold(text), text, min(len(telling), 3) / 3)


def _tells(word: str, boilerplate: frozenset[str]) -> bool:
    return len(word) > 1 and word not in boilerplate and not word.isdigit()


def trusts(corpus: Corpus, clusters: Sequence[Group]) -> list[float]:
    """For each page, how far what it says can be put down to the person that it is under."""
    sites, under = known_sites(), Counter(chain.from_iterable(clusters))
    return [
        _MIXED_PAGE if under[page] > 1 or sites.is_people_search(url) else 1
        for page, url in enumerate(corpus.urls)
    ]


def vote(corpus: Corpus, pages: Sequence[int], trust: Sequence[float]) -> Findings:
    """Each page gives a clue its strongest weight; of its wordings, the best supported stands."""
    reader = corpus.remember("clues", lambda: _Reader(corpus))
    support: dict[tuple[str, str], dict[int, float]] = {}
    wordings: dict[tuple[str, str], dict[str, tuple[float, int]]] = {}
    for page in pages:
        for kind, key, text, weight in reader.read(page):
            weight *= trust[page]
            votes = support.setdefault((kind, key), {})
            votes[page] = max(weight, votes.get(page, 0))
            written = wordings.setdefault((kind, key), {})
            total, source = written.get(text, (0, page))
            written[text] = (total + weight**2, source)
    found: Findings = {}
    for (kind, key), votes in support.items():
        # One page that says it outright outweighs several on which it is merely near.
        total = (sum(votes.values()) + max(votes.values())) / 2
        if total >= _ENOUGH.get(kind, 0.3):
            written = wordings[kind, key]
            text = max(written, key=lambda t: written[t][0] * (2.5 if " " in t else 1))
            found.setdefault(kind, []).append(Finding(text, key, written[text][1], total))
    for kind, listed in found.items():
        listed.sort(key=lambda finding: -finding.support)
        found[kind] = [f for f in listed if f.support >= _SHARE_OF_BEST * listed[0].support]
    return found

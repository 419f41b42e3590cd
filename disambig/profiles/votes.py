"""What a person's pages agree on."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

import numpy as np

from disambig.decisions import Group
from disambig.features.corpus import Corpus
from disambig.features.sites import known_sites
from disambig.profiles.clues import page_clues
from disambig.profiles.vocabulary import vocabulary
from disambig.profiles.window import WORD, Clue
from disambig.text.mentions import mentions
from disambig.text.urls import host

# The least support at which a clue is worth stating, and how it must compare with the best one.
_ENOUGH = {"occupation": 1.1, "field": 0.7, "organisation": 0.6, "place": 0.7, "phrase": 0.1}
_SHARE_OF_BEST = 0.35
_CHECKED = 4  # clues of each kind that are looked for in the rest of the pages
_CHECKED_CHARACTERS = 6000
_MIXED_PAGE = 0.3  # what a page counts for when it may be describing a namesake
_TITLE_BREAK = re.compile(r"(?<=\w{4})\. |\s[-–—|:·•»>/]+\s|[:|;()\[\]«»“”\"]|\.\.\.|…|--")


@dataclass(frozen=True)
class Finding:
    text: str
    key: str
    page: int  # where it is written so
    support: float
    pages: Set[int]  # all that were read and have it


Findings = dict[str, list[Finding]]  # by kind, best first


@dataclass(eq=False)
class _Reader:
    """Reads each page of a corpus once, however often its people are described."""

    corpus: Corpus
    clues: dict[int, list[Clue]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        spellings = self.corpus.tokens.spellings
        times = np.bincount(self.corpus.tokens.spelling, minlength=len(spellings)).tolist()
        self.known = dict(zip(spellings, times, strict=True))
        languages = Counter(self.corpus.languages)
        # Social sites wrap a person's own words in English menus, which sway the page's language.
        self.usual = max(languages, key=languages.__getitem__)
        fields = frozenset().union(*(vocabulary(language).fields for language in languages))
        forms = {*fields, *map(str.capitalize, fields)}
        self.is_field = np.fromiter(map(forms.__contains__, spellings), bool, len(spellings))

    def read(self, page: int) -> list[Clue]:
        if page not in self.clues:
            document, name = self.corpus.documents[page], self.corpus.name
            near = page_clues(document, name, vocabulary(document.language, self.usual), self.known)
            subject = list(self._subject(page))
            # A field near the name may be a menu's, unless the page keeps to it.
            borne_out = {clue.key for clue in subject}
            near = [c._replace(weight=2 * c.weight) if c.key in borne_out else c for c in near]
            self.clues[page] = [*near, *subject, *self._title_parts(page)]
        return self.clues[page]

    def opening(self, page: int) -> str:
        """The start of a page, in lower case."""
        return self.corpus.documents[page].text[:_CHECKED_CHARACTERS].lower()

    def _subject(self, page: int) -> Iterator[Clue]:
        """The field that a page keeps naming, as opposed to those in its menus."""
        tokens = self.corpus.tokens
        words = tokens.spelling[tokens.starts[page] : tokens.starts[page + 1]]
        named = [tokens.spellings[word] for word in words[self.is_field[words]].tolist()]
        for key, count in Counter(map(str.lower, named)).most_common(1):
            if count >= 2 and count >= 0.35 * len(named) and count * 500 >= len(words):
                text = next(word for word in named if word.lower() == key)
                yield Clue("field", key, text, 0.55 if count < 8 else 0.9)

    def _title_parts(self, page: int) -> Iterator[Clue]:
        document = self.corpus.documents[page]
        words = vocabulary(document.language)
        site = host(self.corpus.listings[page].url)
        title = document.text[:200].partition("\n")[0]
        for start, end in reversed(list(mentions(title, self.corpus.name))):
            title = f"{title[:start]}|{title[end:]}"
        for part in _TITLE_BREAK.split(title):
            found = list(WORD.finditer(part))
            idle = [w[0].lower() in words.function_words or w[0] == "s" for w in found]
            kept = [w for w, skip in zip(found, idle, strict=True) if not skip][:6]
            kept = kept[1:] if kept and kept[0][0].lower() in words.boilerplate else kept
            telling = [w[0] for w in kept if _tells(w[0].lower(), words.boilerplate)]
            if len(telling) * 2 > len(kept) and not re.search(r"\w[./\\_]\w\w", part):
                text = part[kept[0].start() : kept[-1].end()]
                if len(kept) > 1 or not (text.lower() in self.known or text.lower() in site):
                    yield Clue("phrase", text.lower(), text, min(len(telling), 3) / 3)


def _tells(word: str, boilerplate: frozenset[str]) -> bool:
    return len(word) > 1 and word not in boilerplate and not word.isdigit()


def trusts(corpus: Corpus, clusters: Sequence[Group]) -> list[float]:
    """For each page, how far what it says can be put down to the person that it is under."""
    sites, under = known_sites(), Counter(chain.from_iterable(clusters))
    return [
        _MIXED_PAGE if under[page] > 1 or sites.is_people_search(url) else 1
        for page, url in enumerate(corpus.urls)
    ]


def sample(cluster: Group, trust: Sequence[float]) -> list[int]:
    """The best-ranked pages that can be trusted; the rest seldom change what is found."""
    return sorted(cluster, key=lambda page: -trust[page])[: min(12 + len(cluster) // 6, 40)]


def vote(corpus: Corpus, pages: Sequence[int], trust: Sequence[float]) -> Findings:
    """Each page gives a clue its strongest weight; a site's further pages count ever less."""
    reader = corpus.remember("clues", lambda: _Reader(corpus))
    tallies: dict[str, dict[str, _Tally]] = {}
    seen = Counter[str]()
    for page in pages:
        site = host(corpus.listings[page].url) or str(page)
        seen[site] += 1
        voice = trust[page] / seen[site] ** 0.5
        for kind, key, text, weight in reader.read(page):
            of_kind = tallies.setdefault(kind, {})
            if key not in of_kind:
                of_kind[key] = _Tally(key, {}, {})
            # "Is a musician" on one page should beat "Artist:" in several shops.
            stressed = max(weight, weight**2 / 2.5) if kind == "occupation" else weight
            of_kind[key].add(page, text, stressed * voice)
    texts = {page: reader.opening(page) for page in pages} if len(pages) > 1 else {}
    return {kind: _elect(kind, of_kind.values(), texts) for kind, of_kind in tallies.items()}


class _Tally(NamedTuple):
    key: str
    votes: dict[int, float]  # by page
    wordings: dict[str, tuple[float, int]]  # their support, and a page that has them

    def add(self, page: int, text: str, weight: float) -> None:
        self.votes[page] = max(weight, self.votes.get(page, 0))
        total, source = self.wordings.get(text, (0, page))
        self.wordings[text] = (total + weight**2, source)

    def support(self) -> float:
        """One page that says it outright outweighs several on which it is merely near."""
        return (sum(self.votes.values()) + max(self.votes.values())) / 2


def _elect(kind: str, tallies: Iterable[_Tally], texts: Mapping[int, str]) -> list[Finding]:
    """The well-supported clues. What only one of many pages has at all is probably a stray."""
    found = []
    for tally in sorted(tallies, key=_Tally.support, reverse=True)[:_CHECKED]:
        support, written = tally.support(), tally.wordings
        having = {*tally.votes, *(page for page, text in texts.items() if tally.key in text)}
        if texts:
            support *= 0.3 + 0.7 * min(1, (len(having) - 0.5) / (0.5 * len(texts)))
        if support >= _ENOUGH.get(kind, 0.7):
            text = max(written, key=lambda t: written[t][0] * (2.5 if " " in t else 1))
            found.append(Finding(text, tally.key, written[text][1], support, having))
    found.sort(key=lambda finding: -finding.support)
    return [finding for finding in found if finding.support >= _SHARE_OF_BEST * found[0].support]

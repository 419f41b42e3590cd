"""Why two pages got their probability, in plain words."""

from collections import defaultdict
from itertools import chain

import numpy as np
from scipy.sparse import csr_array

from disambig.algorithms.evidence.clues import Table
from disambig.algorithms.evidence.matrices import Matrix, distinctiveness, reweighted
from disambig.algorithms.evidence.weights import Weights
from disambig.algorithms.evidence.word_clues import phrases_of
from disambig.algorithms.evidence.words import read_words
from disambig.decisions import Evidence
from disambig.features.corpus import Corpus
from disambig.features.link_graph import links_of

START = "Before looking at the pages"
REST = "Smaller clues together"
_WORTH_NAMING = 0.15
_MOST_WORDS = 20

# By topic: what to say when it speaks for one person, and when against.
_WORDING = {
    "meaning": ("Similar subject around the name", "Different subjects around the name"),
    "near": ("Same words near the name", "Few words in common near the name"),
    "page": ("Similar words across both pages", "Few telling words in common"),
    "phrases": ("Shared names and phrases", "Few shared names or phrases"),
    "years": ("The years mentioned fit", "The years mentioned do not fit"),
    "direct": ("Allowance for how these clues combine",) * 2,
    "others": ("Other pages connect the two", "Other pages do not connect the two"),
    "groups": ("Their closest pages go together", "Their closest pages form separate groups"),
    "list": ("Few people seem to have this name", "Many people seem to have this name"),
    "typical": ("How well each fits the other results",) * 2,
    "focus": ("How much each page says about the person",) * 2,
    "beside": ("Titles and words next to the name",) * 2,
}
# Topics that are matters of fact: the words for the first measure that holds, or else the last.
_FACTS = {
    "middle": {
        "initial_same": "Same middle initial",
        "initial_differs": "Different middle initials",
        "initial_once": "Only one gives a middle name",
        "": "Neither gives a middle name",
    },
    "generation": {
        "suffix_same": "Same Jr., Sr. or numeral",
        "suffix_differs": "Different Jr., Sr. or numeral",
        "suffix_once": "Only one has Jr., Sr. or a numeral",
    },
    "site": {
        "profiles": "Separate pages for the name on one large website",
        "own_same": "Same personal website",
        "country": "Websites of one country",
    },
    "meaning": {"unread": "The language model cannot read one of the pages"},
    "language": {"differs": "Different languages, so fewer words can match"},
    "links": {"direct": "One page links to the other", "common": "Both link to the same pages"},
    "email": {"same": "Same e-mail address"},
}


def weighed_clues(weights: Weights, table: Table, pair: int, alone: bool) -> list[Evidence]:
    """The starting point, the direct clues, then the rest. They add up to the pair's log-odds.

    A pair that is judged `alone` gets nothing from the other pages.
    """
    start, direct = weights.direct.parts(table, pair)
    shift, context = (0.0, {}) if alone else weights.context.parts(table, pair)
    own: defaultdict[str, float] = defaultdict(float)
    for key, part in direct.items():
        own[key.partition(".")[0]] += part
    # What the second step adds to a direct clue is kept apart, so that the clue's words stay true.
    wider: defaultdict[str, float] = defaultdict(float)
    for key, part in context.items():
        wider["direct" if key in direct else key.partition(".")[0]] += part
    # Mostly it trusts them all less, which reads better as shorter bars than as one bar back.
    if total := sum(own.values()):
        change = float(np.clip(wider["direct"] / total, -0.75, 0.5))
        wider["direct"] -= change * total
        own.update({topic: weight * (1 + change) for topic, weight in own.items()})
    clues, rest = [Evidence(START, start + shift, "clue")], 0.0
    ranked = (sorted(step.items(), key=lambda item: -abs(item[1])) for step in (own, wider))
    for topic, weight in chain.from_iterable(ranked):
        if abs(weight) >= _WORTH_NAMING and (words := _words(topic, weight, table, pair)):
            clues.append(Evidence(words, weight, "clue"))
        else:
            rest += weight
    return [*clues, Evidence(REST, rest, "clue")]


def _words(topic: str, weight: float, table: Table, pair: int) -> str:
    for measure, words in _FACTS.get(topic, {}).items():
        if not measure or table[f"{topic}.{measure}"][pair]:
            return words
    return _WORDING.get(topic, ("", ""))[weight < 0]


class Shared:
    """The words, phrases and links that two pages have in common, to highlight."""

    def __init__(self, corpus: Corpus) -> None:
        self._words = words = read_words(corpus)
        self._phrases = phrases = phrases_of(words)
        nearness = 0.15 + np.exp(-words.distance / 30)
        self._terms = _telling(words.bag(nearness), words.rarity)
        self._pairs = _telling(phrases.bag(words, nearness), phrases.rarity * 1.5)

    def between(self, corpus: Corpus, left: int, right: int) -> list[Evidence]:
        links = links_of(corpus)
        hubs = links.hubs(left, right)[:_MOST_WORDS]
        return self._in_common(left, right) + links.direct(left, right) + hubs

    def _in_common(self, left: int, right: int) -> list[Evidence]:
        words, phrases = self._words, self._phrases
        own = np.flatnonzero(words.page == left)
        parts = {}
        for term, part in _strongest(self._terms, left, right):
            parts[self._spell(own[words.term[own] == term][0])] = part
        for phrase, part in _strongest(self._pairs, left, right):
            second = phrases.example[phrase]
            parts[f"{self._spell(second - 1)} {self._spell(second)}"] = part
        strongest, total = sorted(parts, key=parts.__getitem__, reverse=True), sum(parts.values())
        return [Evidence(text, parts[text] / total) for text in strongest[:_MOST_WORDS]]

    def _spell(self, place: int) -> str:
        return str(self._words.spellings[self._words.spelling[place]])


def _telling(bag: csr_array, rarity: Matrix) -> csr_array:
    return reweighted(bag, np.log1p(bag.data), rarity * np.sqrt(distinctiveness(bag)))


def _strongest(rows: csr_array, left: int, right: int) -> list[tuple[int, float]]:
    both = rows[[left]] * rows[[right]]
    best = np.argsort(-both.data)[:_MOST_WORDS]
    return list(zip(both.indices[best].tolist(), both.data[best].tolist(), strict=True))

"""What the tables measure on one name. Equal measures are taken once, whichever tables ask."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from disambig.algorithms import group_pages
from disambig.algorithms.hac import HacConfig
from disambig.algorithms.shared_settings import FeatureConfig, VectorConfig
from disambig.config import Config, configure
from disambig.evaluation.scores import Scores, page_f_scores, score, score_on
from disambig.evaluation.sweep import threshold_curve
from disambig.evaluation.traits import social_pages
from disambig.features.corpus import Corpus, read_search
from disambig.features.networks import networks_of
from disambig.features.similarity import one_hot
from disambig.features.sites import known_sites
from disambig.records import Gold, Search
from disambig.text.tokens import DROPPED


class TableMeasure(Protocol):
    def take(self, corpus: Corpus, gold: Gold) -> Any: ...


Results = Mapping[str, Mapping[TableMeasure, Any]]  # by name


def take_all(
    measures: Iterable[TableMeasure], gold: Mapping[str, Gold], corpus: Corpus
) -> dict[TableMeasure, Any]:
    return {one: one.take(corpus, gold[corpus.name]) for one in dict.fromkeys(measures)}


def read_and_take(
    measures: Iterable[TableMeasure], gold: Mapping[str, Gold], search: Search
) -> dict[TableMeasure, Any]:
    return take_all(measures, gold, read_search(search))


@dataclass(frozen=True, kw_only=True)
class RunScores:
    all_pages: Scores
    social: Scores | None  # None if the gold assigns no social page
    page_f: Sequence[float]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class ScoredRun:
    config: Config

    def take(self, corpus: Corpus, gold: Gold) -> RunScores:
        grouping, ids = group_pages(corpus, self.config), corpus.ids
        clusters = [{ids[page] for page in group} for group in grouping.clusters]
        return RunScores(
            all_pages=score(clusters, gold),
            social=score_on(clusters, gold, social_pages(corpus.listings)),
            page_f=page_f_scores(clusters, gold),
            notes=grouping.notes,
        )


@dataclass(frozen=True)
class ThresholdCurve:
    config: Config

    def take(self, corpus: Corpus, gold: Gold) -> list[Scores]:
        return threshold_curve(corpus, self.config.as_a(HacConfig), gold)


@dataclass(frozen=True)
class Coverage:
    config: Config

    def take(self, corpus: Corpus, gold: Gold) -> tuple[int, int, int]:
        """The numbers of pages with a feature, of all pages, and of features."""
        counts = self.config.as_a(FeatureConfig).page_features(corpus).counts
        return int(np.count_nonzero(np.diff(counts.indptr))), len(corpus), counts.shape[1]


@dataclass(frozen=True)
class MeanSimilarities:
    config: Config

    def take(self, corpus: Corpus, gold: Gold) -> dict[str, float]:
        """The mean similarity for each kind of pair of pages that this name has."""
        similarity, _ = self.config.as_a(VectorConfig).page_vectors(corpus)[1].compare()
        kinds = {kind: np.triu(pairs, 1) for kind, pairs in _kinds_of_pair(corpus).items()}
        return {
            kind: float(similarity[pairs].mean()) for kind, pairs in kinds.items() if pairs.any()
        }


def _kinds_of_pair(corpus: Corpus) -> dict[str, NDArray[np.bool_]]:
    """A (pages, pages) mask for each kind."""
    networks, languages = networks_of(corpus.urls), one_hot(corpus.languages)
    social = networks.sum(axis=1) > 0
    both_social = social[:, None] & social
    same_network, same_language = networks @ networks.T, languages @ languages.T
    return {
        "all": np.ones_like(both_social),
        "neither social": ~social[:, None] & ~social,
        "one social": social[:, None] ^ social,
        "both social": both_social,
        "same network": same_network,
        "different networks": both_social & ~same_network,
        "same language": same_language,
        "different languages": ~same_language,
    }


@dataclass(frozen=True)
class VocabularyOverlap:
    config: Config
    server: str

    def take(self, corpus: Corpus, gold: Gold) -> tuple[float, float] | None:
        """The shared percentage of the original and of the translated features (7.1 and 7.2)."""
        translating = configure(
            self.config, languages="translate-pages", translation_server=self.server
        )
        original, translated = _vocabulary(corpus, self.config), _vocabulary(corpus, translating)
        if not original or not translated:
            return None
        shared = 100 * len(original & translated)
        return shared / len(original), shared / len(translated)


def _vocabulary(corpus: Corpus, config: Config) -> set[tuple[str, ...]]:
    """Each feature as its stems, since a translation numbers its terms differently."""
    features = config.as_a(FeatureConfig).page_features(corpus)
    tokens = features.tokens
    counted = tokens.term != DROPPED
    if config.has("capitalised", True):
        counted &= tokens.capitalised[tokens.spelling]
    spans = (slice(first, last + 1) for first, last in features.examples.tolist())
    return {tuple(tokens.terms[t] for t in tokens.term[span][counted[span]]) for span in spans}


@dataclass(frozen=True, kw_only=True)
class NameTraits:
    pages: int
    social: int
    people_search: int
    languages: Sequence[str]  # of each page that has any text
    gold: Gold

    @property
    def main_language(self) -> str:
        return Counter(self.languages).most_common(1)[0][0]


@dataclass(frozen=True)
class TraitsOfName:
    def take(self, corpus: Corpus, gold: Gold) -> NameTraits:
        return NameTraits(
            pages=len(corpus),
            social=len(social_pages(corpus.listings)),
            people_search=sum(map(known_sites().is_people_search, corpus.urls)),
            languages=[document.language for document in corpus.documents if document.text],
            gold=gold,
        )

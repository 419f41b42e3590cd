"""The page features and vectors that a configuration asks for."""

from disambig.config import PRESETS, Config
from disambig.features.corpus import Corpus
from disambig.features.entities import entity_tokens, whole_sentences
from disambig.features.networks import network_terms, words_with
from disambig.features.ngrams import Features, Marks, ngrams
from disambig.features.similarity import Vectors, languages_of
from disambig.features.translation import translate_pages
from disambig.features.weighting import weigh
from disambig.text.tokens import Tokens


def words_of(corpus: Corpus, config: Config | None = None) -> Features:
    """The bag of words: plain, or after a configuration's translation and social rule."""
    return _features(corpus, config or PRESETS["atc"], (1, False, 0))


def features_of(corpus: Corpus, config: Config) -> Features:
    if config.features == "entities":
        return _features(corpus, config, config.entity_model)
    return _features(corpus, config, (config.ngram, config.capitalised, config.skip))


def vectors_of(corpus: Corpus, config: Config) -> tuple[Features, Vectors]:
    features = features_of(corpus, config)
    languages = languages_of(features.counts, corpus.languages, config.languages)
    weights = weigh(features.counts, config.weighting)
    return features, Vectors(weights, config.similarity, features.length, languages)


def _features(corpus: Corpus, config: Config, kind: tuple[int, bool, int] | str) -> Features:
    """`kind` is the shape of an n-gram or the name of an entity model."""
    if config.has("languages", "translate-pages"):
        corpus = translate_pages(corpus, config.translation_server)
    share = config.network_share if config.uses("network_share") else None

    def banned(tokens: Tokens) -> Marks | None:
        if share is None:
            return None
        return words_with(tokens, network_terms(corpus.tokens, corpus.urls, share))

    def extract() -> Features:
        if isinstance(kind, str):
            tokens = entity_tokens(corpus, kind)
            return whole_sentences(tokens, banned(tokens))
        return ngrams(corpus.tokens, *kind, banned(corpus.tokens))

    return corpus.remember(("features", kind, share), extract)

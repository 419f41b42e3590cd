"""The page features that a configuration asks for."""

from disambig.config import Config
from disambig.features.corpus import Corpus
from disambig.features.ngrams import Features, ngrams


def words_of(corpus: Corpus) -> Features:
    """The plain bag of words."""
    return corpus.remember("words", lambda: ngrams(corpus.tokens, 1))


def features_of(corpus: Corpus, config: Config) -> Features:
    shape = (config.ngram, config.capitalised)
    return corpus.remember(("ngrams", *shape), lambda: ngrams(corpus.tokens, *shape))

"""The features of a corpus's pages, extracted once for all the configurations that want them.

With `network_share`, a word is left out of a social network's pages if that share of them has it.
"""

from disambig.features.corpus import Corpus
from disambig.features.entities import entity_tokens, whole_sentences
from disambig.features.networks import network_terms, words_with
from disambig.features.ngrams import Features, Marks, ngrams
from disambig.text.tokens import Tokens


def words_of(corpus: Corpus) -> Features:
    """The plain bag of words."""
    return ngrams_of(corpus)


def ngrams_of(
    corpus: Corpus,
    *,
    length: int = 1,
    capitalised: bool = False,
    skip: int = 0,
    network_share: float | None = None,
) -> Features:
    def extract() -> Features:
        banned = _network_words(corpus, corpus.tokens, network_share)
        return ngrams(corpus.tokens, length, capitalised=capitalised, skip=skip, banned=banned)

    return corpus.remember(("ngrams", length, capitalised, skip, network_share), extract)


def entities_of(corpus: Corpus, model: str, *, network_share: float | None = None) -> Features:
    def extract() -> Features:
        tokens = entity_tokens(corpus, model)
        return whole_sentences(tokens, _network_words(corpus, tokens, network_share))

    return corpus.remember(("entities", model, network_share), extract)


def _network_words(corpus: Corpus, tokens: Tokens, share: float | None) -> Marks | None:
    if share is None:
        return None
    return words_with(tokens, network_terms(corpus.tokens, corpus.urls, share))

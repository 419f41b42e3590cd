"""Named entities as features: stemmed, and without stop words or the name (thesis 4.1.2)."""

from functools import partial

import numpy as np

from disambig import cache
from disambig.features.corpus import Corpus
from disambig.features.ngrams import Features, Marks, count_features, in_several_pages
from disambig.records import digest
from disambig.text.tokens import DROPPED, SENTENCE_END, Tokens, split_words, tokenise


def entity_tokens(corpus: Corpus, model: str) -> Tokens:
    """Each page as its entities, one to a sentence."""
    from disambig.features.tagger import find_entities, model_version

    version, pages = model_version(model), []
    for document in corpus.documents:
        key = digest("entities", version, document.text)
        found = cache.cached(corpus.name, key, partial(find_entities, model, document.text))
        words = ((w for w in split_words(entity) if w != SENTENCE_END) for entity in found)
        pages.append("\n".join(map(" ".join, words)))
    return tokenise(pages, corpus.languages, corpus.name)


def whole_sentences(tokens: Tokens, banned: Marks | None = None) -> Features:
    """Each sentence's terms as one feature, unless `banned` marks one of its words."""
    kept = tokens.term != DROPPED
    if banned is not None:
        kept &= ~np.isin(tokens.sentence, tokens.sentence[banned])
    words = np.flatnonzero(kept)
    _, starts, lengths = np.unique(tokens.sentence[words], return_index=True, return_counts=True)
    terms = tokens.term[words].tolist()
    numbers: dict[tuple[int, ...], int] = {}  # a feature's number, by its terms
    runs = (tuple(terms[start : start + n]) for start, n in zip(starts, lengths, strict=True))
    feature = np.array([numbers.setdefault(run, len(numbers)) for run in runs], np.intp)
    first, last = words[starts], words[starts + lengths - 1]
    shared = in_several_pages(feature, tokens.page[first])
    length = float(lengths[shared].mean()) if shared.any() else 1
    return count_features(tokens, feature[shared], first[shared], last[shared], length)

"""From a Corpus to clusters of its pages, with the decisions that made them."""

from disambig.algorithms.base import Config
from disambig.decisions import Grouping, singletons
from disambig.errors import naming_memory_errors
from disambig.features.corpus import Corpus


def group_pages(corpus: Corpus, config: Config) -> Grouping:
    if len(corpus) < 2:
        return Grouping(singletons(len(corpus)))
    with naming_memory_errors(corpus.name, len(corpus)):
        return config.group(corpus)

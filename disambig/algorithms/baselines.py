"""The two answers that any method has to beat."""

from disambig.config import Config
from disambig.decisions import Grouping, singletons
from disambig.features.corpus import Corpus


def one_in_one(corpus: Corpus, config: Config) -> Grouping:
    return Grouping(singletons(len(corpus)))


def all_in_one(corpus: Corpus, config: Config) -> Grouping:
    return Grouping([tuple(range(len(corpus)))])

"""The two answers that any method has to beat."""

from disambig.algorithms.base import Config, Preset
from disambig.decisions import Grouping, singletons
from disambig.features.corpus import Corpus


class OneInOneConfig(Config):
    presets = {"one-in-one": Preset(summary="Baseline: every page is a different person")}

    algorithm: str = "one-in-one"

    def group(self, corpus: Corpus) -> Grouping:
        return Grouping(singletons(len(corpus)))


class AllInOneConfig(Config):
    presets = {"all-in-one": Preset(summary="Baseline: all pages are one person")}

    algorithm: str = "all-in-one"

    def group(self, corpus: Corpus) -> Grouping:
        return Grouping([tuple(range(len(corpus)))])

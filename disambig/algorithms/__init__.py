"""From a Corpus to clusters of its pages, with the decisions that made them."""

from dataclasses import replace
from pkgutil import resolve_name

from disambig.config import Config
from disambig.decisions import Grouping, singletons
from disambig.features.corpus import Corpus

# Named, not imported, so that a run loads only the libraries of its own algorithm.
ALGORITHMS = {
    "evidence": "evidence:evidence",
    "atc": "atc:atc",
    "hac": "hac:hac",
    "affinity": "affinity:affinity",
    "berendsen": "berendsen:berendsen",
    "binary-kmeans": "kmeans:binary_kmeans",
    "divisive-kmeans": "kmeans:divisive_kmeans",
    "one-in-one": "baselines:one_in_one",
    "all-in-one": "baselines:all_in_one",
}


def group_pages(corpus: Corpus, config: Config) -> Grouping:
    if len(corpus) < 2:
        return Grouping(singletons(len(corpus)))
    algorithm = resolve_name(f"{__name__}.{ALGORITHMS[config.algorithm]}")
    grouping: Grouping = algorithm(corpus, config)
    if config.uses("translation_server"):
        from disambig.features.translation import translation_notes

        notes = translation_notes(corpus, config.translation_server)
        return replace(grouping, notes=(*grouping.notes, *notes))
    return grouping

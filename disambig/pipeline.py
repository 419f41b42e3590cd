"""The steps for one name, in order: read, group, describe."""

from pathlib import Path

from disambig.algorithms import group_pages
from disambig.config import DEFAULT, Config, configure
from disambig.decisions import Grouping
from disambig.features.corpus import Corpus, read_search
from disambig.profiles.labels import label_people
from disambig.records import Clustering, Person, Search


def disambiguate(search: Search, config: Config | str | Path = DEFAULT) -> Clustering:
    """Separate the people in one name's pages. `config` is a preset, a TOML file or a Config."""
    config = configure(config)
    corpus = read_search(search)
    return describe(corpus, config, group_pages(corpus, config))


def describe(corpus: Corpus, config: Config, grouping: Grouping) -> Clustering:
    """Turn clusters into labelled people, setting aside lone pages that could not be read."""
    ids, documents = corpus.ids, corpus.documents
    unread = {c[0] for c in grouping.clusters if len(c) == 1 and not documents[c[0]].text}
    clusters = sorted((c for c in grouping.clusters if c[0] not in unread), key=len, reverse=True)
    labels = label_people(corpus, clusters)
    people = tuple(
        Person(f"p{number}", label, tuple(ids[page] for page in cluster))
        for number, (label, cluster) in enumerate(zip(labels, clusters, strict=True), 1)
    )
    confidence = grouping.confidence
    return Clustering(
        corpus.name,
        people,
        {ids[page]: documents[page].problem for page in sorted(unread)},
        dict(zip(ids, corpus.listings, strict=True)),
        config.model_copy(update=grouping.ran_with).settings(),
        {} if confidence is None else dict(zip(ids, confidence.round(3).tolist(), strict=True)),
        grouping.notes,
        tuple(grouping.stages),
    )

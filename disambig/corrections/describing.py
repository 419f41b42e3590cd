"""From clusters to labelled people, and the pages that are set aside."""

import re
from collections.abc import Sequence

from disambig.config import Config
from disambig.corrections.identity import Known, chosen_labels, identify
from disambig.corrections.messages import in_words
from disambig.corrections.records import Correction
from disambig.decisions import Group, Grouping
from disambig.features.corpus import Corpus
from disambig.profiles.labels import label_people
from disambig.records import Clustering, CorrectionNote, Person, fold

UNRELATED = "marked as unrelated"


def describe(
    corpus: Corpus, config: Config, grouping: Grouping, corrections: Sequence[Correction] = ()
) -> Clustering:
    """Turn clusters into labelled people, numbered from the largest."""
    return recognise(corpus, config, grouping, corrections, ())[0]


def recognise(
    corpus: Corpus,
    config: Config,
    grouping: Grouping,
    corrections: Sequence[Correction],
    known: Sequence[Known],
) -> tuple[Clustering, list[Known]]:
    """As `describe`, but `known` people keep their ids and labels. Also gives the next `known`."""
    ids, aside = corpus.ids, set_aside(corpus, grouping.clusters, corrections)
    clusters = [cluster for cluster in grouping.clusters if ids[cluster[0]] not in aside]
    clusters.sort(key=len, reverse=True)
    people, known = _people(corpus, clusters, corrections, known)
    titles = {listing.id: listing.title for listing in corpus.listings}
    ran, confidence = config.model_copy(update=grouping.ran_with), grouping.confidence
    clustering = Clustering(
        corpus.name,
        people,
        aside,
        dict(zip(ids, corpus.listings, strict=True)),
        ran.settings(),
        {} if confidence is None else dict(zip(ids, confidence.round(3).tolist(), strict=True)),
        grouping.notes,
        tuple(grouping.stages),
        tuple(
            CorrectionNote(
                in_words(one, titles), one.pages + one.joins + one.leaves, one.made, one.placed
            )
            for one in corrections
            if one.kind != "unsure"
        ),
        ran.name,
    )
    return clustering, known


def set_aside(
    corpus: Corpus, clusters: Sequence[Group], corrections: Sequence[Correction] = ()
) -> dict[str, str]:
    """The reason, by page id, for each lone page that is no evidence of a person."""
    unrelated = {page for one in corrections if one.kind == "unrelated" for page in one.pages}
    called_someone = {
        p for one in corrections if one.kind in ("rename", "split") for p in one.pages
    }
    # Where few pages have the name, it is spelled otherwise or was removed from the text.
    name_expected = 2 * sum(document.mentioned for document in corpus.documents) > len(corpus)
    reasons = {}
    for position in sorted(cluster[0] for cluster in clusters if len(cluster) == 1):
        page, document = corpus.listings[position].id, corpus.documents[position]
        if page in unrelated:
            reasons[page] = UNRELATED
        elif page in called_someone:
            continue
        elif not document.text:
            reasons[page] = document.problem
        elif name_expected and not document.mentioned:
            reasons[page] = document.problem or "never mentions the name"
    return reasons


def _people(
    corpus: Corpus,
    clusters: Sequence[Group],
    corrections: Sequence[Correction],
    known: Sequence[Known],
) -> tuple[tuple[Person, ...], list[Known]]:
    ids = corpus.ids
    pages = [tuple(ids[page] for page in cluster) for cluster in clusters]
    chosen = chosen_labels(pages, corrections)

    def label(needing: list[int], in_use: list[str]) -> list[str]:
        return label_people(corpus, [clusters[cluster] for cluster in needing], in_use)

    def supports(cluster: int, label: str) -> bool:
        missing = set(re.findall(r"\w+", fold(label)))
        for page in clusters[cluster]:
            text = fold(f"{corpus.documents[page].text} {corpus.listings[page].url}")
            if not (missing := {word for word in missing if word not in text}):
                break
        return not missing

    known = identify(pages, known, label, supports)
    people = []
    for cluster, one in enumerate(known[: len(pages)]):
        own = f"{one.label} (p{one.number})" if one.label in chosen.values() else one.label
        people.append(Person(f"p{one.number}", chosen.get(cluster, own), one.pages))
    return tuple(people), known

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
    clusters = [
        cluster for cluster in grouping.clusters if any(ids[p] not in aside for p in cluster)
    ]
    clusters.sort(key=len, reverse=True)
    people, known = _people(corpus, clusters, corrections, known)
    titles = {listing.id: listing.title for listing in corpus.listings}
    ran, confidence = config.as_it_ran(grouping), grouping.confidence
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
                in_words(one, titles),
                one.pages + one.joins + one.leaves,
                one.made,
                one.placed,
                one.who,
            )
            for one in corrections
            if one.kind not in ("unsure", "confirm", "reject")
        ),
        ran.name,
    )
    return clustering, known


def set_aside(
    corpus: Corpus, clusters: Sequence[Group], corrections: Sequence[Correction] = ()
) -> dict[str, str]:
    """The reason, by page id, for the pages of each cluster that is no evidence of a person."""
    unrelated = {page for one in corrections if one.kind == "unrelated" for page in one.pages}
    called_someone = {
        page
        for one in corrections
        if one.kind in ("rename", "split", "same", "merge", "move")
        for page in one.pages + one.joins
    }
    ids, doubts = corpus.ids, _doubts(corpus)
    reasons, kept = {}, set[int]()
    for cluster in clusters:
        if len(cluster) == 1 and ids[cluster[0]] in unrelated:
            reasons[cluster[0]] = UNRELATED
        elif all(page in doubts and ids[page] not in called_someone for page in cluster):
            reasons |= {page: doubts[page] for page in cluster}
        else:
            kept.update(cluster)
    return {ids[page]: reasons[page] for page in sorted(reasons) if page not in kept}


def _doubts(corpus: Corpus) -> dict[int, str]:
    """Why a page cannot by itself show that there is a person of the name, by its position."""
    naming = [document.language for document in corpus.documents if document.mentioned]
    most_name_it, languages = 2 * len(naming) > len(corpus), set(naming)
    doubts = {}
    for position, document in enumerate(corpus.documents):
        # If no page in a language has the name, that language may spell it otherwise.
        name_expected = most_name_it or document.language in languages
        if not document.text:
            doubts[position] = document.problem
        elif name_expected and not document.mentioned:
            doubts[position] = document.problem or "never mentions the name"
    return doubts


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

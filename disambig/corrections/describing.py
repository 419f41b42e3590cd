"""From clusters to labelled people, and the pages that are set aside."""

from collections.abc import Container, Sequence
from dataclasses import replace

from disambig.config import Config
from disambig.corrections.applying import Corrected
from disambig.corrections.claims import Claims
from disambig.corrections.identity import Known, Pages, fresh_labels, identify, relabelled
from disambig.corrections.messages import in_words
from disambig.corrections.records import Correction
from disambig.decisions import Group, Grouping
from disambig.features.corpus import Corpus
from disambig.records import Clustering, CorrectionNote, Person

UNRELATED = "marked as unrelated"
_NOT_ABOUT_PEOPLE = ("unsure", "confirm", "reject")
_CALLING_SOMEONE = ("rename", "split", "same", "join", "merge", "move")


def describe(
    corpus: Corpus,
    config: Config,
    grouping: Grouping,
    corrections: Sequence[Correction] = (),
    roster: Sequence[Known] = (),
) -> Clustering:
    """Turn clusters into labelled people. Those on the `roster` keep their ids and labels."""
    return recognise(corpus, config, grouping, corrections, roster)[0]


def recognise(
    corpus: Corpus,
    config: Config,
    grouping: Grouping,
    corrections: Sequence[Correction],
    roster: Sequence[Known],
) -> tuple[Clustering, list[Known]]:
    """As `describe`, and the roster to keep for when pages are added."""
    aside = set_aside(corpus, grouping.clusters, corrections)
    people, roster = _people(corpus, grouping, aside, roster)
    ran, confidence = config.as_it_ran(grouping), grouping.confidence
    titles = {listing.id: listing.title for listing in corpus.listings}
    sureness = [] if confidence is None else confidence.round(3).tolist()
    clustering = Clustering(
        name=corpus.name,
        people=people,
        set_aside=aside,
        pages={listing.id: listing for listing in corpus.listings},
        settings=ran.settings(),
        confidence=dict(zip(corpus.ids, sureness, strict=False)),
        notes=grouping.notes,
        stages=tuple(grouping.stages),
        corrections=tuple(
            CorrectionNote(
                words=in_words(one, titles),
                pages=one.named,
                made=one.made,
                placed=one.placed,
                who=one.who,
                kind=one.kind,
            )
            for one in corrections
            if one.kind not in _NOT_ABOUT_PEOPLE
        ),
        config=ran.name,
    )
    return clustering, roster


def set_aside(
    corpus: Corpus, clusters: Sequence[Group], corrections: Sequence[Correction] = ()
) -> dict[str, str]:
    """The reason, by page id, for the pages of each cluster that is no evidence of a person."""
    unrelated = Claims(corrections).unrelated
    called_someone = {
        page
        for one in corrections
        if one.kind in _CALLING_SOMEONE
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
    corpus: Corpus, grouping: Grouping, aside: Container[str], roster: Sequence[Known]
) -> tuple[tuple[Person, ...], list[Known]]:
    """The people, largest first, and the next roster."""
    if isinstance(grouping, Corrected):
        at_first = _as_first_known(corpus, grouping.found, grouping.created, roster)
        origins, chosen = grouping.origins, grouping.labels
    else:
        at_first = _as_first_known(corpus, grouping.clusters, (), roster)
        origins, chosen = range(len(grouping.clusters)), {}
    shown = {
        origin: pages
        for origin, pages in sorted(zip(origins, _ids(corpus, grouping.clusters), strict=True))
        if any(page not in aside for page in pages)
    }
    changing = [(at_first[origin], pages) for origin, pages in shown.items()]
    present = relabelled(corpus, changing, taken=[one.label for one in at_first])
    people = []
    for origin, one in zip(shown, present, strict=True):
        own = f"{one.label} (p{one.number})" if one.label in chosen.values() else one.label
        people.append(Person(f"p{one.number}", chosen.get(origin, own), one.pages))
    position = {page: place for place, page in enumerate(corpus.ids)}
    people.sort(key=lambda person: (-len(person.pages), position[person.pages[0]]))
    absent = {one.number: replace(one, present=False) for one in (*roster, *at_first) if one.label}
    return tuple(people), list((absent | {one.number: one for one in present}).values())


def _as_first_known(
    corpus: Corpus, found: Sequence[Group], created: Sequence[Group], roster: Sequence[Known]
) -> list[Known]:
    """Everyone before the corrections changed them: as on the roster, or else as they were found.

    Numbers and labels start from here, so they are the same wherever the corrections are applied.
    """
    aside, pages = set_aside(corpus, found), _ids(corpus, [*found, *created])
    is_aside = [all(page in aside for page in cluster) for cluster in pages[: len(found)]]
    order = sorted(range(len(found)), key=lambda one: (is_aside[one], -len(found[one])))
    known = identify([pages[one] for one in order], pages[len(found) :], roster)
    by_origin = dict(zip([*order, *range(len(found), len(known))], known, strict=True))
    unlabelled = [origin for origin, one in by_origin.items() if not one.label]
    new = [origin for origin in unlabelled if origin >= len(found) or not is_aside[origin]]
    taken = [one.label for one in (*known, *roster)]
    # The algorithm's people are labelled together and first, as they are without corrections.
    labels = fresh_labels(corpus, [pages[one] for one in new if one < len(found)], taken)
    labels += fresh_labels(corpus, [pages[one] for one in new[len(labels) :]], taken + labels)
    for origin, label in zip(new, labels, strict=True):
        by_origin[origin] = replace(by_origin[origin], label=label, pages=pages[origin])
    return [by_origin[origin] for origin in range(len(known))]


def _ids(corpus: Corpus, clusters: Sequence[Group]) -> list[Pages]:
    ids = corpus.ids
    return [tuple(ids[page] for page in cluster) for cluster in clusters]

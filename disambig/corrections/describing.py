"""From clusters to labelled people, and the pages that are set aside."""

from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import compress

from disambig.clustering import Clustering, CorrectionNote, Person
from disambig.config import Config
from disambig.corrections.applying import Corrected
from disambig.corrections.claims import Claims
from disambig.corrections.identity import Known, Labeller, Pages, identify
from disambig.corrections.messages import in_words
from disambig.corrections.records import Correction
from disambig.decisions import Group, Grouping
from disambig.features.corpus import Corpus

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
    *,
    labels: bool = True,
) -> tuple[Clustering, list[Known]]:
    """As `describe`, and the roster to keep for when pages are added."""
    aside = set_aside(corpus, grouping.clusters, corrections)
    people, roster = _people(corpus, grouping, aside, roster, labels=labels)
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
        only_resembles=_only_resembling(corpus, grouping, people),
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
    claims = Claims(corrections)
    called_someone = claims.label_of.keys() | {
        page
        for one in corrections
        if one.kind in _CALLING_SOMEONE
        for page in one.pages + one.joins
    }
    ids, doubts = corpus.ids, _doubts(corpus)
    reasons, kept = {}, set[int]()
    for cluster in clusters:
        if len(cluster) == 1 and ids[cluster[0]] in claims.unrelated:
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


def _only_resembling(
    corpus: Corpus, grouping: Grouping, people: Sequence[Person]
) -> frozenset[str]:
    """A page that a correction left alone has nobody to resemble."""
    if grouping.only_resembles is None:
        return frozenset()
    placed = (page for person in people if len(person.pages) > 1 for page in person.pages)
    return frozenset(compress(corpus.ids, grouping.only_resembles)).intersection(placed)


def _people(
    corpus: Corpus,
    grouping: Grouping,
    aside: Container[str],
    roster: Sequence[Known],
    *,
    labels: bool,
) -> tuple[tuple[Person, ...], list[Known]]:
    """The people, largest first, and the next roster."""
    if not isinstance(grouping, Corrected):
        clusters = grouping.clusters
        grouping = Corrected(clusters, found=clusters, origins=range(len(clusters)))
    labeller, chosen = Labeller(corpus, grouping.found, describes=labels), grouping.labels
    at_first = _as_first_known(labeller, grouping.created, roster)
    now = dict(zip(grouping.origins, _ids(corpus, grouping.clusters), strict=True))
    # Those changed last choose their label last, so that no one else's changes with them.
    turns = {origin: turn for turn, origin in enumerate(grouping.changed)}
    shown = [origin for origin in sorted(now) if any(page not in aside for page in now[origin])]
    shown.sort(key=lambda origin: turns.get(origin, -1))
    taken = [one.label for one in (*at_first, *roster)]
    present = labeller.updated([(at_first[origin], now[origin]) for origin in shown], taken)
    people = []
    for origin, one in zip(shown, present, strict=True):
        own = f"{one.label} (p{one.number})" if one.label in chosen.values() else one.label
        people.append(Person(f"p{one.number}", chosen.get(origin, own), one.pages))
    position = {page: place for place, page in enumerate(corpus.ids)}
    people.sort(key=lambda person: (-len(person.pages), position[person.pages[0]]))
    absent = {one.number: replace(one, present=False) for one in (*roster, *at_first) if one.label}
    return tuple(people), list((absent | {one.number: one for one in present}).values())


def _as_first_known(
    labeller: Labeller, created: Sequence[Group], roster: Sequence[Known]
) -> list[Known]:
    """Everyone before the corrections changed them: as on the roster, or else as they were found.

    Numbers and labels start from here, so they are the same wherever the corrections are applied.
    """
    corpus, found = labeller.corpus, labeller.found
    aside, pages = set_aside(corpus, found), _ids(corpus, found)
    is_aside = [all(page in aside for page in cluster) for cluster in pages]
    order = sorted(range(len(found)), key=lambda one: (is_aside[one], -len(found[one])))
    known = identify([pages[one] for one in order], _ids(corpus, created), roster)
    by_origin = dict(zip([*order, *range(len(found), len(known))], known, strict=True))
    new = [origin for origin in order if not (is_aside[origin] or by_origin[origin].label)]
    labels = labeller.fresh([pages[origin] for origin in new], [one.label for one in roster])
    for origin, label in zip(new, labels, strict=True):
        by_origin[origin] = replace(by_origin[origin], label=label, pages=pages[origin])
    return [by_origin[origin] for origin in range(len(known))]


def _ids(corpus: Corpus, clusters: Sequence[Group]) -> list[Pages]:
    ids = corpus.ids
    return [tuple(ids[page] for page in cluster) for cluster in clusters]

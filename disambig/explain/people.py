"""Several clusterings of one name, lined up so that a person has the same id in each."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import count

from disambig.clustering import Person
from disambig.corrections.describing import set_aside
from disambig.corrections.identity import match
from disambig.decisions import Group
from disambig.features.corpus import Corpus
from disambig.profiles.labels import label_people


def homes(people: Iterable[Person]) -> dict[str, list[Person]]:
    """Page id -> the people it is under."""
    found = defaultdict(list)
    for person in people:
        for page in person.pages:
            found[page].append(person)
    return dict(found)


def positions(clusters: Iterable[Iterable[str]], ids: Sequence[str]) -> list[Group]:
    """Clusters of page ids as positions in `ids`, without the pages that it lacks."""
    position = {page: place for place, page in enumerate(ids)}
    kept = (tuple(sorted(position[p] for p in cluster if p in position)) for cluster in clusters)
    return list(filter(None, kept))


def lined_up(corpus: Corpus, clusters: Iterable[Set[str]], known: Sequence[Person]) -> list[Person]:
    """Largest first, each with the id of the known person most like it, or else a new id.

    Pages that the corpus lacks are dropped, and so are those that are set aside.
    """
    ids = corpus.ids
    placed = positions(clusters, ids)
    aside = set_aside(corpus, placed)
    groups = [group for group in placed if any(ids[page] not in aside for page in group)]
    groups.sort(key=lambda group: (-len(group), group))
    pages = [tuple(ids[page] for page in group) for group in groups]
    alike = {n: known[k] for n, k in match(pages, [person.pages for person in known]).items()}
    # A label carries over when at least half the pages on both sides are the same.
    labels = {
        n: person.label
        for n, person in alike.items()
        if 2 * len({*person.pages} & {*pages[n]}) >= max(len(person.pages), len(pages[n]))
    }
    needing = [n for n, group in enumerate(groups) if n not in labels and len(group) > 1]
    fresh_labels = label_people(corpus, [groups[n] for n in needing], list(labels.values()))
    labels |= zip(needing, fresh_labels, strict=True)
    return [
        Person(person, labels.get(n) or corpus.listings[groups[n][0]].title or "Untitled", pages[n])
        for n, person in enumerate(_ids(pages, alike, known))
    ]


def _ids(
    clusters: Sequence[Sequence[str]], alike: Mapping[int, Person], known: Sequence[Person]
) -> list[str]:
    """New people take the lowest ids that no larger person has, whose colours repeat least."""
    taken = {person.id for person in known if len(person.pages) > 1}
    free = (person for number in count(1) if (person := f"p{number}") not in taken)
    ids = {n: person.id for n, person in alike.items() if len(person.pages) > 1}
    ids |= {n: next(free) for n, pages in enumerate(clusters) if n not in ids and len(pages) > 1}
    taken.update(ids.values())
    ids |= {n: person.id for n, person in alike.items() if n not in ids and person.id not in taken}
    taken.update(ids.values())
    return [ids.get(n) or next(free) for n in range(len(clusters))]


SINGLES = "singles"  # stands for all the people who have one page
OTHERS = "others"  # stands for the people beyond the largest few
NOBODY = "nobody"  # stands for the pages that are under no one


@dataclass(frozen=True)
class Flow:
    source: str
    target: str
    pages: tuple[str, ...]


def flows(
    left: Sequence[Person], right: Sequence[Person], pages: Sequence[str], most: int = 12
) -> list[Flow]:
    """How pages pass from one clustering's people to the other's, small people being pooled."""

    def pooled(people: Sequence[Person]) -> dict[str, list[str]]:
        largest = sorted(people, key=lambda person: -len(person.pages))
        pool = {
            person.id: SINGLES if len(person.pages) == 1 else person.id if place < most else OTHERS
            for place, person in enumerate(largest)
        }
        return {page: sorted({pool[p.id] for p in under}) for page, under in homes(people).items()}

    sources, targets, passing = pooled(left), pooled(right), defaultdict(list)
    for page in pages:
        for source in sources.get(page, [NOBODY]):
            for target in targets.get(page, [NOBODY]):
                passing[source, target].append(page)
    return [Flow(*ends, tuple(moved)) for ends, moved in passing.items()]

"""What a user does to the people on the screen, as corrections."""

from collections import Counter
from collections.abc import Iterable, Sequence

from disambig.clustering import Clustering, Person
from disambig.corrections.records import Correction
from disambig.errors import InputError
from disambig.records import fold

LABEL_CHARACTERS = 100
_SURE = 0.8


def surest_first(result: Clustering, pages: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(pages, key=lambda page: -result.confidence.get(page, 0)))


def _shared(result: Clustering) -> set[str]:
    """The pages that are under several people, and so stand for none of them."""
    places = Counter(page for one in result.people for page in one.pages)
    return {page for page, count in places.items() if count > 1}


def _left_behind(result: Clustering, source: Person, going: Sequence[str]) -> tuple[str, ...]:
    """The pages that stand for `source` without those `going`."""
    rest = set(source.pages).difference(going)
    # Pages that also meet under someone else cannot be said to be apart.
    for other in result.people:
        if other.id != source.id and not set(other.pages).isdisjoint(going):
            rest.difference_update(other.pages)
    standing = rest - _shared(result) or rest
    return surest_first(result, filter(standing.__contains__, source.pages))


def move(
    result: Clustering, pages: Sequence[str], source: Person | None, target: Person
) -> list[Correction]:
    """`source` is None for pages that were set aside."""
    joins = surest_first(result, (page for page in target.pages if page not in pages))
    leaves = _left_behind(result, source, pages) if source else ()
    leaves = tuple(page for page in leaves if page not in target.pages)
    was = source.label if source else ""
    if not joins:  # the target has no page but these, so they can only leave
        return take_out(result, pages, source) if source else []
    return [Correction("move", tuple(pages), joins, leaves, label=target.label, was=was)]


def take_out(result: Clustering, pages: Sequence[str], source: Person) -> list[Correction]:
    """Each page on its own, since they need not be about one person."""
    corrections = []
    for done, page in enumerate(pages):
        rest = Person(source.id, "", tuple(p for p in source.pages if p not in pages[:done]))
        if leaves := _left_behind(result, rest, [page]):
            corrections.append(Correction("take out", (page,), leaves=leaves, label=source.label))
    return corrections


def unrelated(result: Clustering, pages: Sequence[str]) -> list[Correction]:
    """Each page on its own, so that each can be put back."""
    corrections = []
    for page in pages:
        sources = [person for person in result.people if page in person.pages]
        if len(sources) == 1:
            leaves, label = _left_behind(result, sources[0], pages), sources[0].label
            corrections.append(Correction("unrelated", (page,), leaves=leaves, label=label))
        else:
            corrections.append(Correction("unrelated", (page,)))
    return corrections


def merge(result: Clustering, person: Person, other: Person) -> list[Correction]:
    """Doubtful pages come along, but are not tied: to merge two people is not to vouch for them."""
    shared, doubtful = _shared(result), []
    pages, joins = surest_first(result, person.pages), surest_first(result, other.pages)
    for side in (pages, joins):
        own = [page for page in side if page not in shared]
        sure = {page for page in own if result.confidence.get(page, 1) >= _SURE} or set(own[:1])
        doubtful += [page for page in side if page not in sure]
    return [
        Correction(
            "merge",
            pages,
            joins,
            label=other.label,
            was=person.label,
            doubtful=tuple(dict.fromkeys(doubtful)),
        )
    ]


def split(result: Clustering, pages: Sequence[str], source: Person) -> list[Correction]:
    if not (rest := _left_behind(result, source, pages)):
        raise InputError("Leave at least one page with this person.")
    return [Correction("split", tuple(pages), leaves=rest, label=source.label)]


def rename(result: Clustering, person: Person, label: str) -> list[Correction]:
    label = " ".join(label.split())
    if not 0 < len(label) <= LABEL_CHARACTERS:
        raise InputError(f"A label needs from 1 to {LABEL_CHARACTERS} characters.")
    if any(fold(one.label) == fold(label) for one in result.people if one.id != person.id):
        raise InputError(f"Someone else is called “{label}”. If they are one person, merge them.")
    pages, shared = surest_first(result, person.pages), _shared(result)
    doubtful = tuple(page for page in pages if page in shared)
    return [Correction("rename", pages, label=label, was=person.label, doubtful=doubtful)]

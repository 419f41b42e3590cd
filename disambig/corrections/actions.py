"""What a user does to the people on the screen, as corrections."""

from collections import Counter
from collections.abc import Sequence

from disambig.corrections.records import Correction
from disambig.errors import InputError
from disambig.records import Clustering, Person, fold

LABEL_CHARACTERS = 100
_SURE = 0.8


def _standing_for(
    result: Clustering, person: Person | None, without: Sequence[str] = ()
) -> tuple[str, ...]:
    """Their pages, surest first. One that is also under someone else stands for neither."""
    gone = set(without)
    pages = [page for page in person.pages if page not in gone] if person else []
    places = Counter(page for one in result.people for page in one.pages)
    own = [page for page in pages if places[page] == 1] or pages
    return tuple(sorted(own, key=lambda page: -result.confidence.get(page, 0)))


def move(
    result: Clustering, pages: Sequence[str], source: Person | None, target: Person
) -> list[Correction]:
    """`source` is None for pages that were set aside."""
    joins = _standing_for(result, target, pages)
    leaves = _standing_for(result, source, [*pages, *target.pages])
    return [Correction("move", tuple(pages), joins, leaves, target.label)]


def take_out(result: Clustering, pages: Sequence[str], source: Person) -> list[Correction]:
    """Each page on its own, since they need not be about one person."""
    others = ((page, _standing_for(result, source, [page])) for page in pages)
    return [Correction("take out", (p,), (), rest, source.label) for p, rest in others if rest]


def unrelated(pages: Sequence[str]) -> list[Correction]:
    return [Correction("unrelated", (page,)) for page in pages]


def merge(result: Clustering, person: Person, other: Person) -> list[Correction]:
    """Doubtful pages come along, but are not tied: to merge two people is not to vouch for them."""

    def sure(pages: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(p for p in pages if result.confidence.get(p, 1) >= _SURE) or pages[:1]

    pages = _standing_for(result, person)
    joins = _standing_for(result, other, pages)
    return [Correction("merge", sure(pages), sure(joins), (), other.label, person.label)]


def split(result: Clustering, pages: Sequence[str], source: Person) -> list[Correction]:
    if not (rest := _standing_for(result, source, pages)):
        raise InputError("Leave at least one page with this person.")
    return [Correction("split", tuple(pages), (), rest, source.label)]


def rename(result: Clustering, person: Person, label: str) -> list[Correction]:
    label = " ".join(label.split())
    if not 0 < len(label) <= LABEL_CHARACTERS:
        raise InputError(f"A label needs from 1 to {LABEL_CHARACTERS} characters.")
    if any(fold(one.label) == fold(label) for one in result.people if one.id != person.id):
        raise InputError(f"Someone else is called “{label}”. If they are one person, merge them.")
    return [Correction("rename", _standing_for(result, person), label=label, was=person.label)]

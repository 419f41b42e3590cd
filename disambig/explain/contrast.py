"""How several answers for one name differ, in a few sentences and a pair of pages that shows it."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from disambig.clustering import Person
from disambig.evaluation.agreement import agreement
from disambig.evaluation.scores import Scores, misplaced
from disambig.records import Gold
from disambig.wording import counted, with_and

Pair = tuple[str, str]


@dataclass(frozen=True, kw_only=True)
class Contrast:
    overview: str
    pair: Pair | None = None  # page ids; None if no answer joins pages that another keeps apart
    about_pair: str = ""


def are_together(people: Sequence[Person], pair: Pair) -> bool:
    return any(pair[0] in person.pages and pair[1] in person.pages for person in people)


def contrast(
    answers: Mapping[str, Sequence[Person]],
    scores: Mapping[str, Scores],
    pages: Sequence[str],
    gold: Gold | None,
) -> Contrast:
    """`answers` and `scores` are by label, and `pages` are ids in ranking order."""
    (first, people), *others = answers.items()
    found = [f"{first} finds {counted(len(people), 'person', 'people')}"]
    sentences = [with_and(found + [f"{label} finds {len(own):,}" for label, own in others]) + "."]
    clusters = {label: _with_lone_pages(own, pages) for label, own in answers.items()}
    furthest = min(
        combinations(answers, 2),
        key=lambda two: agreement(clusters[two[0]], clusters[two[1]]),
        default=(first, first),
    )
    one, other = (clusters[label] for label in furthest)
    pair = _telling_pair(one, other, pages, gold)
    if pair is None:
        sentences += ["They put the same pages together."] if others else []
        return Contrast(overview=" ".join(sentences))
    moved = counted(len(misplaced(one, Gold(tuple(other)))), "page")
    differing = f"The widest gap is between {with_and(furthest)}, which" if others[1:] else "They"
    sentences.append(f"{differing} place {moved} of {len(pages):,} differently.")
    if scores:
        best = max(own.bcubed_f for own in scores.values())
        closest = [label for label, own in scores.items() if own.bcubed_f == best]
        sentences.append(f"Closest to the known answer: {with_and(closest)}.")
    return Contrast(overview=" ".join(sentences), pair=pair, about_pair=_about(pair, answers, gold))


def _with_lone_pages(people: Sequence[Person], pages: Sequence[str]) -> list[frozenset[str]]:
    clusters = [frozenset(person.pages) for person in people]
    placed = frozenset().union(*clusters)
    return clusters + [frozenset([page]) for page in pages if page not in placed]


def _telling_pair(
    one: Sequence[frozenset[str]],
    other: Sequence[frozenset[str]],
    pages: Sequence[str],
    gold: Gold | None,
) -> Pair | None:
    """The leading pages of the two largest parts into which one side splits a cluster of the other.

    Pages that the gold gives to one person come first, so that it can say who is right.
    """
    people_of = Counter(page for person in (gold.people if gold else ()) for page in person)
    judged = {page for page, people in people_of.items() if people == 1}
    order = sorted(pages, key=lambda page: page not in judged)
    place = {page: number for number, page in enumerate(order)}
    splits: list[tuple[bool, int, Pair]] = []
    for joining, splitting in ((one, other), (other, one)):
        homes = defaultdict(set)
        for number, cluster in enumerate(splitting):
            for page in cluster:
                homes[page].add(number)
        for cluster in joining:
            parts = defaultdict(list)
            for page in sorted(cluster, key=place.__getitem__):
                parts[frozenset(homes[page])].append(page)
            largest, *rest = sorted(parts.values(), key=len, reverse=True)
            for part in rest:
                if homes[largest[0]].isdisjoint(homes[part[0]]):
                    pair = largest[0], part[0]
                    splits.append((judged.issuperset(pair), len(largest) * len(part), pair))
    return max(splits, key=lambda split: split[:2])[2] if splits else None


def _about(pair: Pair, answers: Mapping[str, Sequence[Person]], gold: Gold | None) -> str:
    joining = [label for label, people in answers.items() if are_together(people, pair)]
    parting = [label for label in answers if label not in joining]
    words = (
        f"For example, these two pages are about one person according to {with_and(joining)}, "
        f"but not according to {with_and(parting)}."
    )
    same = gold_joins(gold, pair)
    if same is None:
        return words
    return f"{words} The known answer is {'one person' if same else 'two people'}."


def gold_joins(gold: Gold | None, pair: Pair) -> bool | None:
    """None if there is no gold for one of the pages."""
    if not gold or not gold.pages.issuperset(pair):
        return None
    return any(person.issuperset(pair) for person in gold.people)

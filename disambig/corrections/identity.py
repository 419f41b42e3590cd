"""Who is who: people keep their number and label while their pages change."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from disambig.corrections.records import Correction

Pages = tuple[str, ...]


@dataclass(frozen=True)
class Known:
    """Someone who has been shown. The absent are remembered, so that undo brings them back."""

    number: int
    label: str  # the app's own, not the user's
    pages: Pages
    present: bool = True


def _overlaps(
    clusters: Sequence[Iterable[str]], groups: Sequence[Iterable[str]]
) -> Counter[tuple[int, int]]:
    """Pages in common, by (cluster, group)."""
    places = defaultdict(list)
    for number, cluster in enumerate(clusters):
        for page in cluster:
            places[page].append(number)
    return Counter((c, g) for g, pages in enumerate(groups) for p in pages for c in places[p])


def match(clusters: Sequence[Iterable[str]], groups: Sequence[Iterable[str]]) -> dict[int, int]:
    """Each cluster's group, one to one: the largest overlaps first, and of equals the earlier."""
    overlaps, taken = _overlaps(clusters, groups), set()
    matches: dict[int, int] = {}
    for cluster, group in sorted(overlaps, key=lambda pair: (-overlaps[pair], pair[1], pair[0])):
        if cluster not in matches and group not in taken:
            matches[cluster] = group
            taken.add(group)
    return matches


def chosen_labels(clusters: Sequence[Pages], corrections: Iterable[Correction]) -> dict[int, str]:
    """By cluster. A label goes with most of the pages that it was given to; the latest wins."""
    labels: dict[int, str] = {}
    for rename in (one for one in corrections if one.kind == "rename"):
        for (cluster, _), _ in _overlaps(clusters, [rename.pages]).most_common(1):
            labels = {c: label for c, label in labels.items() if label != rename.label}
            labels[cluster] = rename.label
    return labels


def identify(
    clusters: Sequence[Pages],
    known: Sequence[Known],
    label: Callable[[list[int], list[str]], list[str]],
    supports: Callable[[int, str], bool],
) -> list[Known]:
    """One for each cluster, in order, then the absent.

    `label` is given the clusters that need a new label, and the labels in use. `supports` says
    whether a cluster's pages bear out a label.
    """
    known = sorted(known, key=lambda one: (not one.present, one.number))
    matches = match(clusters, [one.pages for one in known])
    matched = {cluster: known[person] for cluster, person in matches.items()}
    absent = sorted(set(range(len(known))) - set(matches.values()))

    # A label is quoted from a person's pages, so it holds until they lose those that say so.
    labels: dict[int, str] = {}
    for cluster, one in sorted(matched.items(), key=lambda pair: not pair[1].present):
        lost_none = set(one.pages) <= set(clusters[cluster])
        if (lost_none or supports(cluster, one.label)) and one.label not in labels.values():
            labels[cluster] = one.label
    if needing := [cluster for cluster in range(len(clusters)) if cluster not in labels]:
        labels |= zip(needing, label(needing, list(labels.values())), strict=True)

    last = max((one.number for one in known), default=0)
    people = []
    for cluster, pages in enumerate(clusters):
        last += cluster not in matched
        number = matched[cluster].number if cluster in matched else last
        people.append(Known(number, labels[cluster], pages))
    return people + [replace(known[person], present=False) for person in absent]

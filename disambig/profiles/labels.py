"""A few words that set each person apart, such as "Plastic surgeon, Miami"."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import count

from disambig.decisions import Group
from disambig.features.corpus import Corpus
from disambig.profiles.vocabulary import vocabulary
from disambig.profiles.votes import Finding, Findings, sample, trusts, vote
from disambig.records import name_key
from disambig.text.urls import host

_LONGEST = 72  # characters; more are added only to tell two people apart
_TELLS_LITTLE = 16  # characters, under which two parts are given a third
# What each kind of finding is worth in the first part of a label, and in the second.
_WHAT = {"occupation": 1, "field": 0.3, "family": 0.9}
_WHERE = {"organisation": 1, "place": 0.75, "dates": 0.7, "phrase": 0.3}
_AFTER_A_ROLE = {"field": 1, "organisation": 1, "place": 0.4, "phrase": 0.8}  # such as "Author"


def label_people(
    corpus: Corpus,
    clusters: Sequence[Group],
    taken: Iterable[str] = (),
    among: Sequence[Group] = (),
) -> list[str]:
    """One label a cluster, each unlike the others and those `taken`. Earlier ones choose first.

    `among` are all the people, where `clusters` are only some of them.
    """
    used = set(map(name_key, taken))
    labels, trust = [], trusts(corpus, among or clusters)
    for cluster in clusters:
        found = vote(corpus, sample(cluster, trust), trust)
        label = next(c for c in _choices(corpus, cluster, found) if name_key(c) not in used)
        used.add(name_key(label))
        labels.append(label)
    return labels


def _choices(corpus: Corpus, cluster: Group, found: Findings) -> Iterator[str]:
    """Ever longer labels, the best first."""
    parts = _parts(found, vocabulary(corpus.documents[cluster[0]].language).roles)
    chosen = parts[:1]
    for part in parts[1:3]:
        so_far = len(", ".join(chosen))
        if so_far + len(part) <= _LONGEST and (len(chosen) < 2 or so_far < _TELLS_LITTLE):
            chosen.append(part)
    listing = corpus.listings[cluster[0]]
    site, named = host(listing.url), corpus.documents[cluster[0]].mentioned
    label = ", ".join(chosen)
    label = label[:1].upper() + label[1:] if label[:2].islower() else label
    if site and len(chosen) < 2 and len(label) < 2 * _TELLS_LITTLE:
        label = f"{label} ({site})" if label else f"{'Named' if named else 'Page'} on {site}"
    if label:
        yield label
        yield from [f"{label}, {part}" for part in parts if part not in chosen][:3]
        if site and site not in label:
            yield f"{label} ({site})"
    numbered = f"{label}, page {listing.id}" if label else f"Page {listing.id}"
    yield numbered
    yield from (f"{numbered} ({number})" for number in count(2))


def _parts(found: Findings, roles: Container[str]) -> list[str]:
    """What the person is, then where, then the rest; none repeating an earlier one's words."""

    def ranked(weights: Mapping[str, float]) -> list[tuple[str, Finding]]:
        best = [(kind, found[kind][0]) for kind in weights if found.get(kind)]
        return sorted(best, key=lambda one: -weights[one[0]] * one[1].support)

    what = ranked(_WHAT)[:1]
    if what:
        # Two things that no page says together may be about two people.
        pages = what[0][1].pages
        found = {kind: [f for f in listed if f.pages & pages] for kind, listed in found.items()}
    is_vague = what and what[0][1].text.lower() in roles
    where = ranked(_AFTER_A_ROLE if is_vague else _WHERE if what else _WHERE | {"phrase": 1})
    more = [("phrase", f) for f in found.get("phrase", [])[1:2] if f.support > 0.5]
    parts: list[str] = []
    said: set[str] = set()
    for kind, finding in [*what, *where[:1], *ranked(_WHAT)[1:], *where[1:], *more]:
        part = _shown(kind, finding)
        words = {word[:5] for word in name_key(part).split() if len(word) > 2} or {name_key(part)}
        if parts and words > said and not found.get("occupation"):
            parts = [part]  # it says all that the others did
        elif not words <= said and (kind == "organisation" or 3 * len(words & said) < len(words)):
            parts.append(part)
        else:
            continue
        said |= words
    return parts


def _shown(kind: str, finding: Finding) -> str:
    if kind == "dates" and finding.key[0].isdigit():
        return finding.key
    shouted = finding.text.isupper() and len(finding.text) > 5
    if kind == "field" or (shouted and kind == "occupation"):
        return finding.text.lower()
    return finding.text.title() if shouted else finding.text

"""A few words that set each person apart, such as "Plastic surgeon, Miami"."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from disambig.decisions import Group
from disambig.features.corpus import Corpus
from disambig.profiles.votes import Finding, Findings, trusts, vote
from disambig.records import name_key
from disambig.text.urls import host

_PAGES_READ = 12  # of each person; more seldom change the label
_LONG_ENOUGH = 60  # characters, after which nothing is added but to tell two people apart


def label_people(corpus: Corpus, clusters: Sequence[Group], taken: Iterable[str] = ()) -> list[str]:
    """One label a cluster, each unlike the others and those `taken`. Earlier ones choose first."""
    used = set(map(name_key, taken))
    labels, trust = [], trusts(corpus, clusters)
    for cluster in clusters:
        found = vote(corpus, sorted(cluster, key=lambda page: -trust[page])[:_PAGES_READ], trust)
        label = next(c for c in _choices(corpus, cluster, found) if name_key(c) not in used)
        used.add(name_key(label))
        labels.append(label)
    return labels


def _choices(corpus: Corpus, cluster: Group, found: Findings) -> Iterator[str]:
    """Ever longer labels, the best first."""
    parts = _parts(found)
    enough = 2 if len(", ".join(parts[:2])) <= _LONG_ENOUGH + 15 else 1
    vague = len(parts) > 2 and len(", ".join(parts[:3])) <= _LONG_ENOUGH - 15
    chosen = parts[: enough + (vague and " " not in parts[0] + parts[1])]
    listing = corpus.listings[cluster[0]]
    site = host(listing.url)
    label = ", ".join(chosen)
    label = label[:1].upper() + label[1:] if label[:2].islower() else label
    if len(chosen) < 2 and site:
        label = f"{label} ({site})" if label else f"Named on {site}"
    if label:
        yield label
        yield from (f"{label}, {part}" for part in parts[len(chosen) :][:3])
        if site and site not in label:
            yield f"{label} ({site})"
    numbered = f"{label}, page {listing.id}" if label else f"Page {listing.id}"
    yield numbered
    yield from (f"{numbered} ({number})" for number in count(2))


def _parts(found: Findings) -> list[str]:
    """What the person is, then where, then the rest; none repeating an earlier one's words."""

    def best(kind: str, weight: float = 1) -> list[tuple[float, str]]:
        return [(weight * f.support, _shown(kind, f)) for f in found.get(kind, [])[:1]]

    what = sorted(best("occupation") + best("field", 0.45) + best("family", 0.9), reverse=True)
    where = sorted(best("organisation") + best("place", 0.8) + best("dates", 0.6), reverse=True)
    titles = [(0.0, _shown("phrase", finding)) for finding in found.get("phrase", [])[:2]]
    ordered = what[:1] + where[:1] + what[1:] + titles[:1] if what else titles[:1] + where[:1]
    if not what and where and where[0][0] > 1.5:
        ordered.reverse()
    parts: list[str] = []
    said: set[str] = set()
    for _, part in [*ordered, *where[1:], *titles[1:]]:
        words = {word[:6] for word in name_key(part).split() if len(word) > 3} or {name_key(part)}
        if 2 * len(words & said) < len(words) or not parts:
            parts.append(part)
            said |= words
    return parts


def _shown(kind: str, finding: Finding) -> str:
    if kind == "dates" and finding.key[0].isdigit():
        return finding.key
    shouted = finding.text.isupper() and len(finding.text) > 5
    if kind == "field" or (shouted and kind == "occupation"):
        return finding.text.lower()
    return finding.text.title() if shouted else finding.text

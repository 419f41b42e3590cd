"""What a person's pages agree on, and where they disagree."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from disambig.decisions import Group
from disambig.facts import PageFacts, agree, conflict
from disambig.facts.gazetteer import is_common_word
from disambig.features.corpus import Corpus
from disambig.features.page_facts import facts_of_pages
from disambig.features.sites import known_sites
from disambig.records import Fact, name_key
from disambig.text.urls import host

# These weights were set by reading cards; nothing was fitted.
_MIXED_PAGE = 0.3  # what a page counts for when it may be describing a namesake
_IN_PASSING = 0.5  # what a fact counts for when it is not in a defining sentence
_SHARE_OF_BEST = 0.35  # of the best support in its kind, below which a fact is left out
_MOST_PAGES = 60  # The rest seldom change what is found, so their facts are not read for it.
_LASTING = ("born", "died", "middle", "given", "generation", "gender")


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One value, as one or more of a person's pages state it."""

    stated: dict[int, Fact]  # by page, best-ranked first
    support: float
    sites: int

    @property
    def fact(self) -> Fact:
        """In its usual wording, the most exact if it is a date."""
        facts = list(self.stated.values())
        if facts[0].kind in ("born", "died"):
            return max(facts, key=lambda fact: (not fact.approximate, len(fact.value)))
        if facts[0].kind == "place":  # "Delft" rather than its adjective
            facts = [fact for fact in facts if name_key(fact.text) == fact.value] or facts
        wordings = Counter(fact.text.lower() for fact in facts)

        def merit(fact: Fact) -> tuple[float, bool, bool]:
            is_narrowed = " " in fact.text  # "military historian" tells more than "historian"
            return (
                wordings[fact.text.lower()] * (1 + is_narrowed),
                fact.defining,
                not fact.text.isupper(),
            )

        return max(facts, key=merit)


Findings = dict[str, list[Finding]]  # by kind, best first


def trusts(corpus: Corpus, clusters: Sequence[Group]) -> list[float]:
    """For each page, how far what it says can be put down to the person that it is under."""
    sites, under = known_sites(), Counter(chain.from_iterable(clusters))
    mixed = {page for page, people in under.items() if people > 1}
    mixed.update(_naming_anothers_employer(corpus, clusters))
    return [
        _MIXED_PAGE if page in mixed or sites.is_people_search(url) else 1
        for page, url in enumerate(corpus.urls)
    ]


def _naming_anothers_employer(corpus: Corpus, clusters: Sequence[Group]) -> Iterator[int]:
    """Pages that alone give their person an organisation that is usually a namesake's."""
    clusters = [cluster[:_MOST_PAGES] for cluster in clusters]
    read = facts_of_pages(corpus, list(chain.from_iterable(clusters)))
    stating: dict[str, dict[int, list[int]]] = {}  # organisation -> person -> pages
    for person, cluster in enumerate(clusters):
        for page in cluster:
            for fact in read[page].of("organisation"):
                stating.setdefault(fact.value, {}).setdefault(person, []).append(page)
    for people in stating.values():
        if any(len(pages) > 1 for pages in people.values()):
            yield from (pages[0] for pages in people.values() if len(pages) == 1)


def sample(cluster: Group, trust: Sequence[float]) -> list[int]:
    """The best-ranked pages, those that can be trusted first."""
    return sorted(cluster[:_MOST_PAGES], key=lambda page: -trust[page])


def vote(corpus: Corpus, pages: Sequence[int], trust: Sequence[float]) -> Findings:
    """Each page has a voice, and a site's further pages ever less of one."""
    site = {page: host(corpus.listings[page].url) or str(page) for page in pages}
    heard, voice = Counter[str](), {}
    for page in pages:
        heard[site[page]] += 1
        voice[page] = trust[page] / heard[site[page]]
    tallies: dict[tuple[str, str], dict[int, Fact]] = {}
    own = list(_own_facts(facts_of_pages(corpus, pages), pages))
    keys = _organisation_keys([fact for _, fact in own if fact.kind == "organisation"])
    for page, fact in own:
        key = fact.value[:4] if fact.kind in ("born", "died") else keys.get(fact.value, fact.value)
        tallies.setdefault((fact.kind, key), {}).setdefault(page, fact)
    found: Findings = {}
    surest = max((trust[page] for page in pages), default=1)
    for (kind, _), stated in tallies.items():
        if all(trust[page] < surest for page in stated):
            continue  # only pages that have a namesake too say it
        weights = (voice[page] * (1 if f.defining else _IN_PASSING) for page, f in stated.items())
        sites = len({site[page] for page in stated})
        found.setdefault(kind, []).append(Finding(stated=stated, support=sum(weights), sites=sites))
    for listed in found.values():
        listed.sort(key=lambda finding: -finding.support)
    return found


def _organisation_keys(facts: list[Fact]) -> dict[str, str]:
    """One key for a name and its longer forms, such as "Acme Freight" and "Acme Freight Group"."""
    distinct = sorted({fact.value: fact for fact in facts}.values(), key=lambda f: len(f.value))
    specific = [fact for fact in distinct if not _is_generic(fact.value)]
    return {
        fact.value: next((one.value for one in specific if agree(fact, one)), fact.value)
        for fact in distinct
    }


def _is_generic(name: str) -> bool:
    """True of "health center", which many longer names end with."""
    return name.count(" ") < 2 and all(map(is_common_word, name.split()))


def leading(found: Findings, kind: str) -> list[Finding]:
    """The findings of a kind that are not far behind the best."""
    listed = found.get(kind, [])
    return [one for one in listed if one.support >= _SHARE_OF_BEST * listed[0].support]


def _own_facts(read: Mapping[int, PageFacts], pages: Sequence[int]) -> Iterator[tuple[int, Fact]]:
    """Of a page with several bearers, only those of the one who fits the person's other pages."""
    plain = [(page, f) for page in pages if read[page].bearers == 1 for f in read[page].facts]
    yield from plain
    known = list({(fact.kind, fact.value): fact for _, fact in plain}.values())
    for page in (page for page in pages if read[page].bearers > 1):
        fit = Counter[int]()
        for fact in read[page].facts:
            fit[fact.bearer] += any(agree(fact, other) for other in known)
            fit[fact.bearer] -= 2 * any(conflict(fact, other) for other in known)
        bearer = max(sorted(fit), key=fit.__getitem__, default=0)
        if fit[bearer] > 0 or not known:
            yield from ((page, fact) for fact in read[page].facts if fact.bearer == bearer)


def conflicts(found: Findings) -> Iterator[tuple[Fact, Fact]]:
    """For each kind of lasting fact, the best-supported one and one that cannot also be true."""
    for kind in _LASTING:
        rivals = found.get(kind, [])[1:] + (found.get("died", []) if kind == "born" else [])
        for best in found.get(kind, [])[:1]:
            clashing = (rival.fact for rival in rivals if conflict(best.fact, rival.fact))
            if rival := next(clashing, None):
                yield best.fact, rival

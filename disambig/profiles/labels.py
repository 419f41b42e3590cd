"""A few words that set each person apart, such as "Plastic surgeon, Miami"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from textwrap import shorten

from disambig.decisions import Group
from disambig.facts.lexicon import lexicon
from disambig.features.corpus import Corpus
from disambig.profiles.description import Description
from disambig.profiles.keywords import keywords
from disambig.profiles.votes import sample, trusts
from disambig.records import name_key
from disambig.text.mentions import mentions
from disambig.text.urls import host

_LONGEST = 72  # characters; more are added only to tell two people apart
_LONGEST_TITLE = 50
_FEW_PAGES = 4  # up to which one page may stand for all
_KEYWORDS = 3
_TITLE_BREAK = re.compile(r"\s[-–—|·•»>/]+\s|\||::")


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
        pages = sample(cluster, trust)
        parts = _parts(corpus, pages, Description(corpus, pages, trust))
        label = next(c for c in _choices(corpus, pages, parts) if name_key(c) not in used)
        used.add(name_key(label))
        labels.append(label)
    return labels


def _parts(corpus: Corpus, pages: Sequence[int], person: Description) -> list[str]:
    if name := person.full_name():
        first, *rest = person.calling() or [""]
        return [f"{name}: {first}" if first else name, *rest]
    return person.calling() or _subjects(corpus, pages) or person.circumstances()


def _subjects(corpus: Corpus, pages: Sequence[int]) -> list[str]:
    """What many pages keep to tells more than a date or a town that one of them gives."""
    if len(pages) <= _FEW_PAGES:
        return []
    words = [word.text for word in islice(keywords(corpus, pages, least_sites=2), _KEYWORDS)]
    return [f"pages that mention {', '.join(words)}"] if len(words) > 1 else []


def _choices(corpus: Corpus, pages: Sequence[int], parts: list[str]) -> Iterator[str]:
    """Ever longer labels, the best first."""
    listing = corpus.listings[pages[0]]
    site = host(listing.url)
    chosen = parts[:2] if len(", ".join(parts[:2])) <= _LONGEST else parts[:1]
    label = ", ".join(chosen) or _whereabouts(corpus, pages)
    label = label[:1].upper() + label[1:] if label[:2].islower() else label
    if label:
        yield label
        yield from (f"{label}, {part}" for part in parts[len(chosen) :])
        if site and site not in label:
            yield f"{label} ({site})"
    numbered = f"{label}, page {listing.id}" if label else f"Page {listing.id}"
    yield numbered
    yield from (f"{numbered} ({number})" for number in count(2))


def _whereabouts(corpus: Corpus, pages: Sequence[int]) -> str:
    """Where the name is found, for someone of whom nothing is stated."""
    verb = "Named" if corpus.documents[pages[0]].mentioned else "Page"
    for page in pages[:_FEW_PAGES]:
        if corpus.documents[page].mentioned and (title := _telling_title(corpus, page)):
            return f"Named in “{shorten(title, _LONGEST_TITLE, placeholder=' …')}”"
    site = host(corpus.listings[pages[0]].url)
    return f"{verb} on {site}" if site else ""


def _telling_title(corpus: Corpus, page: int) -> str:
    """The first part of the title that has two words besides the name and a site's usual ones."""
    document = corpus.documents[page]
    dull = lexicon(document.language).dull_words
    for part in _TITLE_BREAK.split(document.title):
        rest = part
        for start, end in reversed(list(mentions(part, corpus.name))):
            rest = rest[:start] + rest[end:]
        telling = [word for word in re.findall(r"[^\W\d]+", rest.lower()) if word not in dull]
        if len(telling) > 1 and len(part.split()[0]) < _LONGEST_TITLE - 2:
            return part.strip(" :")
    return ""

"""Where two pages are, what they link to and which e-mail addresses they give."""

import re

import numpy as np

from disambig.algorithms.evidence.matrices import (
    Matrix,
    Measures,
    cosine,
    distinctiveness,
    overlap,
    reweighted,
    rows_of,
)
from disambig.algorithms.evidence.name_clues import Mentioned
from disambig.algorithms.evidence.rarity import rarities
from disambig.features.corpus import Corpus
from disambig.features.links import links_of
from disambig.records import name_key
from disambig.text.documents import Document
from disambig.text.urls import host, url_key

_SITE = re.compile(r"(?:^|\.)([^.]+\.(?:[a-z]{2,3}\.[a-z]{2}|[^.]+))$")
_EMAIL_HOST = re.compile(r"@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_EMAIL_USER = re.compile(r"[\w.+-]*")


def emails_of(document: Document) -> set[str]:
    found, text = set(document.emails), document.text
    for match in _EMAIL_HOST.finditer(text):
        backwards = _EMAIL_USER.match(text[max(match.start() - 64, 0) : match.start()][::-1])
        if backwards and backwards[0]:
            found.add((backwards[0][::-1] + match[0]).lower())
    return found


def _equal(labels: list[str]) -> Matrix:
    """(pages, pages); an empty label equals nothing."""
    number = np.unique(["", *labels], return_inverse=True)[1][1:]
    result: Matrix = (number[:, None] == number) & (number > 0)
    return result


def _site(host: str) -> str:
    """`tuwien.ac.at` for `prip.tuwien.ac.at`. A guess is enough for one clue of many."""
    match = _SITE.search(host)
    return match[1] if match else host


def web_clues(corpus: Corpus, pages: list[Mentioned]) -> Measures:
    hosts = list(map(host, corpus.urls))
    sites = [_site(one) for one in hosts]
    same_host, same_site = _equal(hosts), _equal(sites)
    yield "site.same", same_host
    yield "site.domain", same_site
    # A site that everybody has heard of has room for many namesakes, each with a page of their own.
    known = rarities([site.partition(".")[0] for site in sites], "en", True) < 4
    yield "site.known", same_site & known & known[:, None]
    surname = (name_key(corpus.name).split() or ["/"])[-1]
    titled = np.array([p.titled and surname not in h for p, h in zip(pages, hosts, strict=True)])
    yield (
        "site.profiles",
        same_host & known & titled & titled[:, None] & ~_equal(list(map(url_key, corpus.urls))),
    )
    endings = [one.rpartition(".")[2] for one in hosts]
    yield "site.country", _equal([ending if len(ending) == 2 else "" for ending in endings])
    links = links_of(corpus)
    yield "links.direct", links.points_to | links.points_to.T
    outward = rows_of(
        [
            [link for link in document.links if not (own and link.startswith(own))]
            for document, own in zip(corpus.documents, hosts, strict=True)
        ]
    )
    yield "links.common", np.sqrt(cosine(reweighted(outward, 1, distinctiveness(outward))))
    yield "email.same", overlap(rows_of(list(map(emails_of, corpus.documents)))) > 0

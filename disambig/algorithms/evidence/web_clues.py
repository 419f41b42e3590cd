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
from disambig.features.link_graph import links_of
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
    surname = (name_key(corpus.name).split() or ["/"])[-1]
    addresses = list(map(url_key, corpus.urls))
    # Any newspaper or directory has room for many namesakes, so a shared site counts only when it
    # is named after the person, or when the two pages stand in a folder that is.
    folders = [address.partition("?")[0].rpartition("/")[0].lower() for address in addresses]
    homes = [h if surname in h else f * (surname in f) for h, f in zip(hosts, folders, strict=True)]
    yield "site.own_same", _equal(homes)
    known = rarities([_site(one).partition(".")[0] for one in hosts], "en", True) < 4
    profile = known & [page.titled and not home for page, home in zip(pages, homes, strict=True)]
    yield "site.profiles", _equal(hosts) & profile & profile[:, None] & ~_equal(addresses)
    endings = [one.rpartition(".")[2] for one in hosts]
    yield "site.country", _equal([end * (len(end) == 2) for end in endings]) & ~_equal(hosts)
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

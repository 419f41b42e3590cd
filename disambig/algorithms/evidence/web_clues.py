"""Where two pages are, what they link to and which e-mail addresses they give."""

import re

import numpy as np

from disambig.algorithms.evidence.matrices import (
    Measures,
    cosine,
    distinctiveness,
    overlap,
    reweighted,
    rows_of,
)
from disambig.features.corpus import Corpus
from disambig.features.links import links_of
from disambig.text.documents import Document
from disambig.text.urls import host

_EMAIL_HOST = re.compile(r"@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_EMAIL_USER = re.compile(r"[\w.+-]*")


def emails_of(document: Document) -> set[str]:
    found, text = set(document.emails), document.text
    for match in _EMAIL_HOST.finditer(text):
        backwards = _EMAIL_USER.match(text[max(match.start() - 64, 0) : match.start()][::-1])
        if backwards and backwards[0]:
            found.add((backwards[0][::-1] + match[0]).lower())
    return found


def web_clues(corpus: Corpus) -> Measures:
    hosts = list(map(host, corpus.urls))
    yield "site.same", overlap(rows_of([[one] if one else [] for one in hosts]))
    endings = [one.rpartition(".")[2] for one in hosts]
    countries = [[ending] if len(ending) == 2 or ending == "edu" else [] for ending in endings]
    yield "site.country", overlap(rows_of(countries))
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

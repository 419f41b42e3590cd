"""Where two pages are, and what they link to."""

import re

import numpy as np

from disambig.algorithms.evidence.bags import Array, Bag, bag_of, codes_of
from disambig.algorithms.evidence.clues.clue import (
    Clue,
    Measure,
    Sign,
    any_shared,
    equal,
    likeness,
)
from disambig.algorithms.evidence.rarity import rarities
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.traits import Traits
from disambig.records import name_key
from disambig.text.documents import Document
from disambig.text.urls import host, registered_domain, url_key

_WELL_KNOWN = 4  # The name of a large site is no rarer than this in running text.
_NUMERAL = re.compile(r" \(([IVXL]+)\)")
_EMAIL_HOST = re.compile(r"@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_EMAIL_USER = re.compile(r"[\w.+-]*")


def emails_of(document: Document) -> set[str]:
    found, text = set(document.emails), document.text
    for match in _EMAIL_HOST.finditer(text):
        backwards = _EMAIL_USER.match(text[max(match.start() - 64, 0) : match.start()][::-1])
        if backwards and backwards[0]:
            found.add((backwards[0][::-1] + match[0]).lower())
    return found


def _read_sites(reading: SearchReading) -> dict[str, Array]:
    urls = reading.corpus.urls
    hosts, addresses = list(map(host, urls)), list(map(url_key, urls))
    sites = list(map(registered_domain, hosts))
    surname = (name_key(reading.corpus.name).split() or ["/"])[-1]
    homes = [_home(own, address, surname) for own, address in zip(hosts, addresses, strict=True)]
    labels = [site.partition(".")[0] for site in sites]
    # The first number of an IP address would pass for an everyday word.
    is_word = np.array([not label.isdigit() for label in labels], bool)
    well_known = is_word & (rarities(labels, "en", thorough=True) < _WELL_KNOWN)
    endings = [own.rpartition(".")[2] for own in hosts]
    home = codes_of(homes)
    return {
        "address": codes_of(addresses),
        "host": codes_of(hosts),
        "home": home,
        "country": codes_of(ending if len(ending) == 2 else "" for ending in endings),
        "numeral": codes_of(map(_numeral, reading.corpus.documents)),
        "is profile": well_known & reading.titled & (home == 0),
    }


def _home(own_host: str, address: str, surname: str) -> str:
    """The site or folder, if it is named after the person. Any other has room for namesakes."""
    folder = address.partition("?")[0].rpartition("/")[0].lower()
    return next((place for place in (own_host, folder) if surname in place), "")


def _numeral(document: Document) -> str:
    """The IV of a title such as "Ana Ruiz (IV)", by which a catalogue tells namesakes apart."""
    if not document.mentions or document.mentions[0].start > 0:
        return ""
    found = _NUMERAL.match(document.text, document.mentions[0].end)
    return found[1] if found else ""


def _numbered_apart(traits: Traits) -> Array:
    numeral = traits.array("numeral")
    both: Array = np.outer(numeral != 0, numeral != 0) & equal(traits.array("host"))
    return both & ~equal(numeral)


def _separate_profiles(traits: Traits) -> Array:
    profile = traits.array("is profile")
    both: Array = np.outer(profile, profile) & equal(traits.array("host"))
    return both & ~equal(traits.array("address"))


def _same_country(traits: Traits) -> Array:
    same: Array = equal(traits.array("country")) & ~equal(traits.array("host"))
    return same


def _read_links(reading: SearchReading) -> dict[str, Bag]:
    corpus = reading.corpus
    addresses = set(map(url_key, corpus.urls))
    pages = list(zip(corpus.documents, map(host, corpus.urls), strict=True))
    outward = (
        [link for link in document.links if not (own and link.startswith(own))]
        for document, own in pages
    )
    return {
        "links to results": bag_of([addresses.intersection(d.links) for d in corpus.documents]),
        "outward links": bag_of(list(outward)),
        "email": bag_of(list(map(emails_of, corpus.documents))),
    }


def _linked(traits: Traits) -> Array:
    links = traits.bag("links to results")
    points_to = np.zeros((traits.pages, traits.pages), bool)
    cell, target = np.nonzero(np.equal.outer(links.items.code[links.item], traits.array("address")))
    points_to[links.page[cell], target] = True
    return points_to | points_to.T


def _common_links(traits: Traits) -> Array:
    """Two pages of one site have the links of its menu and footer, whoever they are about."""
    alike = likeness("outward links", lambda bag: bag.distinctiveness)(traits)
    return np.where(equal(traits.array("host")), 0, alike)


SITE = Clue(
    group="web",
    read=_read_sites,
    measures=(
        Measure(
            "site.numbered",
            _numbered_apart,
            Sign.AGAINST,
            says="One website numbers them as two people",
            prior=-5,
        ),
        Measure(
            "site.profiles",
            _separate_profiles,
            Sign.AGAINST,
            says="Separate pages for the name on one large website",
        ),
        Measure(
            "site.own_same",
            lambda traits: equal(traits.array("home")),
            Sign.FOR,
            identifies=True,
            says="Same personal website",
        ),
        Measure(
            "site.host", lambda traits: equal(traits.array("host")), Sign.FOR, says="Same website"
        ),
        Measure("site.country", _same_country, Sign.FOR, says="Websites of one country"),
    ),
)

LINKS = Clue(
    group="web",
    read=_read_links,
    measures=(
        Measure(
            "links.direct", _linked, Sign.FOR, identifies=True, says="One page links to the other"
        ),
        Measure("links.common", _common_links, Sign.FOR, says="Both link to the same pages"),
        Measure("email.same", any_shared("email"), Sign.FOR, says="An e-mail address in common"),
    ),
)

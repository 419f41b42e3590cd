"""Corpora whose words, languages and links are exactly as a test gives them."""

import random
from dataclasses import dataclass, replace

from disambig.algorithms import group_pages
from disambig.config import configure
from disambig.features.corpus import Corpus
from disambig.records import Listing, Page, digest
from disambig.text.documents import read_page
from disambig.text.tokens import tokenise
from disambig.text.urls import url_key

NAME = "Ana Ruiz"
STOP_WORDS = {"en": "the", "es": "los", "nl": "het"}
NETWORKS = ("facebook.com", "linkedin.com")
PEOPLE_SEARCH = ("pipl.com", "spokeo.com")


@dataclass(frozen=True)
class Sheet:
    text: str
    url: str = ""
    language: str = "en"
    links: tuple[str, ...] = ()


def corpus_of(*pages):
    """Each page is a Sheet, or just its text."""
    sheets = [Sheet(page) if isinstance(page, str) else page for page in pages]
    blank = read_page(Page("0", text="blank", language="en"))
    documents = tuple(
        replace(blank, text=s.text, language=s.language, links=tuple(map(url_key, s.links)))
        for s in sheets
    )
    listings = tuple(
        Listing(id=str(i), url=s.url, title="", language=s.language, passage="")
        for i, s in enumerate(sheets)
    )
    tokens = tokenise([s.text for s in sheets], [s.language for s in sheets], NAME)
    return Corpus(
        name=NAME,
        digest=digest(repr(sheets)),
        listings=listings,
        documents=documents,
        tokens=tokens,
    )


def grouping(pages, preset, **settings):
    return group_pages(corpus_of(*pages), configure(preset, **settings))


def clusters(pages, preset, **settings):
    return sorted(grouping(pages, preset, **settings).clusters)


def terms(*numbers, capitalised=False):
    """Words that no stemmer changes and no stop list has."""
    return " ".join(f"{'W' if capitalised else 'w'}{number}" for number in numbers)


def random_pages(seed, languages=("en", "es", "nl")):
    """A few people with their own phrases, among noise, social pages and empty pages."""
    draw = random.Random(seed)
    count = draw.randint(8, 22)
    hosts = [*NETWORKS, *NETWORKS, *PEOPLE_SEARCH, *(f"site{n}.example" for n in range(8))]
    urls = [f"http://{draw.choice(hosts)}/{page}" for page in range(count)]
    hubs = [f"http://hub{n}.example/" for n in range(12)]
    pages = []
    for url in urls:
        person, language = draw.randrange(5), draw.choice(languages)
        sentences = [_sentence(draw, person, language) for _ in range(draw.choice([0, 2, 4, 7]))]
        if (host := url.split("/")[2]) in NETWORKS:
            start = 900 + 10 * NETWORKS.index(host)
            sentences.append(terms(*range(start, start + draw.randint(3, 6)), capitalised=True))
        links = draw.sample(urls + hubs, draw.choice([0, 0, 0, 1, 2]))
        pages.append(Sheet(". ".join(sentences), url, language, tuple(links)))
    return pages


def _sentence(draw, person, language):
    start = 20 * person + draw.randrange(16)
    capitalised = draw.random() < 0.6
    words = terms(*range(start, start + draw.randint(1, 5)), capitalised=capitalised).split()
    own_language = 200 + 20 * list(STOP_WORDS).index(language)
    for _ in range(draw.randrange(4)):
        noise = [
            STOP_WORDS[language],
            draw.choice(NAME.split()),
            terms(draw.randrange(120), capitalised=draw.random() < 0.5),
            terms(*range(first := own_language + draw.randrange(8), first + 3), capitalised=True),
        ]
        words.insert(draw.randint(0, len(words)), draw.choice(noise))
    return " ".join(words)

"""What a site calls itself. Two reports in one newspaper share its name, whoever they are about."""

from collections import defaultdict

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.placed_words import PlacedWords
from disambig.features.corpus import Corpus
from disambig.text.tokens import split_words
from disambig.text.urls import host


def site_names(placed: PlacedWords, corpus: Corpus, original: Array) -> Array:
    """(words,) whether in the title or host name of all of a site's pages, and on no other page.

    A site that others speak of, such as an employer's, keeps its name.
    """
    pages_of = defaultdict(list)
    for page, url in enumerate(corpus.urls):
        if original[page] == page and (site := host(url)):
            pages_of[site].append(page)
    site_of, named_by = np.full(len(corpus), -1), {}
    for number, (site, pages) in enumerate(pages_of.items()):
        site_of[pages] = number
        if len(pages) > 1:
            titles = (corpus.documents[page].text.partition("\n")[0] for page in pages)
            own = set.intersection(*(set(split_words(title)) for title in titles))
            named_by[number] = own.union(split_words(site))
    names = set[str]().union(*named_by.values())
    spellings, spelling = placed.tokens.spellings, placed.tokens.spelling
    is_name = np.fromiter(map(names.__contains__, spellings), bool, len(spellings))
    places_of = defaultdict(list)
    for place in np.flatnonzero(is_name.take(spelling) & placed.telling).tolist():
        places_of[spellings[spelling[place]]].append(place)
    found = np.zeros(len(spelling), bool)
    for word, places in places_of.items():
        first, *others = set(site_of[original[placed.page[places]]].tolist())
        found[places] = not others and word in named_by.get(first, ())
    return found

"""Rank people by how well they fit a description, or one page."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from disambig.errors import InputError
from disambig.features.corpus import Corpus
from disambig.profiles.terms import held_by, terms_of
from disambig.profiles.vocabulary import equivalents, vocabulary
from disambig.records import Clustering, Person, fold, name_key
from disambig.text.copies import original_address
from disambig.text.tokens import SENTENCE_END, split_words
from disambig.text.urls import is_web_address, url_key

if TYPE_CHECKING:
    from disambig.features.encoder import Encoder

_MOST_WORDS = 40
_ENCODED = 200  # people, the largest; the rest are found by their words alone
_FAR = 0.4  # what a word counts for when it is nowhere near the name
_CLOSE_IN_MEANING = 0.33  # cosine; unrelated texts stay well below it
_PAGE_NUMBER = re.compile(r"page (\S+)", re.IGNORECASE)


@dataclass(frozen=True)
class Match:
    person: Person
    fit: float  # from 0 to 1; orders matches, and is no probability
    reason: str
    words: tuple[str, ...] = ()  # what matched, as the pages write it
    pages: tuple[str, ...] = ()  # where


def find_people(
    corpus: Corpus, clustering: Clustering, query: str, encoder: Encoder | None = None
) -> list[Match]:
    """The people who fit at all, best first. `query` describes one, is a URL, or is "page 12"."""
    position = {page: number for number, page in enumerate(corpus.ids)}
    people = [(person, [position[page] for page in person.pages]) for person in clustering.people]
    if (page := _page_meant(corpus, query.strip())) is not None:
        matches = _like_page(corpus, people, page)
    else:
        matches = _like_words(corpus, people, query, encoder)
    return sorted(matches, key=lambda match: -match.fit)


People = Sequence[tuple[Person, list[int]]]


def _page_meant(corpus: Corpus, query: str) -> int | None:
    if (number := _PAGE_NUMBER.fullmatch(query)) and number[1] in corpus.ids:
        return corpus.ids.index(number[1])
    addresses = [url_key(url) for url in corpus.urls]
    if (wanted := url_key(original_address(query))) and wanted in addresses:
        return addresses.index(wanted)
    if is_web_address(query) or query.startswith("www."):
        raise InputError("That address is not among these pages. Add it, or describe the person.")
    return None


def _like_page(corpus: Corpus, people: People, page: int) -> list[Match]:
    terms, ids = terms_of(corpus), corpus.ids
    weighted = (terms.running + terms.near).multiply(terms.rarity).tocsr()
    lengths = np.sqrt(weighted.power(2).sum(axis=1)) + 1e-9
    own = weighted[[page]].toarray()[0]
    similarity = weighted @ own / lengths / lengths[page]
    matches = []
    for person, pages in people:
        nearest = max(pages, key=similarity.__getitem__)
        if page in pages:
            matches.append(Match(person, 1, "That page is one of theirs.", (), (ids[page],)))
        elif similarity[nearest] > 0.05:
            shared = own * held_by(terms.running, [nearest])
            best = np.argsort(-shared, kind="stable")[: min(4, np.count_nonzero(shared))]
            words = tuple(terms.spell(term, [nearest])[0] for term in best)
            reason = f"Seems to be someone else, but a page also says {_listed(words, 'and')}."
            matches.append(Match(person, 0.9 * similarity[nearest], reason, words, (ids[nearest],)))
    return matches


def _like_words(corpus: Corpus, people: People, query: str, encoder: Encoder | None) -> list[Match]:
    idle = frozenset(name_key(corpus.name).split()).union(
        [SENTENCE_END], *(vocabulary(one).function_words for one in ("es", "nl"))
    )
    asked = [w for w in dict.fromkeys(split_words(query)) if fold(w) not in idle][:_MOST_WORDS]
    if not asked:
        return []
    places = [_where(corpus, fold(word)) for word in asked]
    strength = np.array([strengths for strengths, _ in places])  # (asked, pages)
    rarity = np.log((len(corpus) + 2) / (np.count_nonzero(strength, axis=1) + 1).clip(2))
    meaning = _meaning(corpus, people, query, encoder) if encoder else np.zeros(len(people))
    matches, ids = [], corpus.ids
    # Mere likeness is offered only where the words themselves point to nobody.
    by_meaning = not any(strength[:, pages].any(axis=1).all() for _, pages in people)
    for (person, pages), closeness in zip(people, meaning.tolist(), strict=True):
        own = strength[:, pages]
        # A word on one of many pages may be chance, or a page that is misplaced.
        support = own.max(axis=1) * (0.6 + 0.4 * own.sum(axis=1) / (own.sum(axis=1) + 1))
        fit = 0.75 * float(support @ rarity / rarity.sum()) + 0.25 * max(closeness, 0)
        hits = [(i, pages[own[i].argmax()]) for i in np.flatnonzero(support)]
        words = tuple(dict.fromkeys(corpus.tokens.spellings[places[i][1][p]] for i, p in hits))
        missing = [asked[i] for i in np.flatnonzero(support == 0)]
        if hits:
            reason = f"Their pages say {_listed(words, 'and')}"
            reason += f", but not {_listed(missing, 'or')}." if missing else "."
        elif by_meaning and closeness >= _CLOSE_IN_MEANING:
            reason = "None of your words is on their pages, but the subject is similar."
        else:
            continue
        best = np.argsort(-(rarity @ own), kind="stable")[: np.count_nonzero(own.any(axis=0))]
        matches.append(Match(person, fit, reason, words, tuple(ids[pages[i]] for i in best)))
    return matches


def _where(corpus: Corpus, word: str) -> tuple[NDArray[np.float64], NDArray[np.int32]]:
    """(pages,) twice: how strongly each has the word or one like it, and in which spelling."""
    tokens, terms = corpus.tokens, terms_of(corpus)
    forms = equivalents(word)
    openings = tuple(form[:4] for form in forms)
    compounds = tuple(form for form in forms if len(form) > 6)  # kinder-fysiotherapeut
    alike = np.array(
        [
            (spelled.startswith(openings) and any(_alike(form, spelled) for form in forms))
            or spelled.endswith(compounds)
            for spelled in terms.folded
        ]
    )
    found = np.flatnonzero(alike[tokens.spelling])
    found = found[np.argsort(terms.is_near[found], kind="stable")]  # so that near ones stand
    pages = np.searchsorted(tokens.starts, found, side="right") - 1
    strength, spelling = np.zeros(len(corpus)), np.zeros(len(corpus), np.int32)
    strength[pages] = np.where(terms.is_near[found], 1, _FAR)
    spelling[pages] = tokens.spelling[found]
    return strength, spelling


def _alike(one: str, other: str) -> bool:
    """Equal but for an ending: Seville and Sevilla, cardiologist and cardióloga."""
    shared = sum(takewhile(bool, map(str.__eq__, one, other)))
    plural = f"{one}s" == other or one == f"{other}s"
    close = shared >= 5 and shared >= 0.66 * max(len(one), len(other))
    return one == other or (one.isalpha() and (close or (plural and shared > 2)))


def _meaning(corpus: Corpus, people: People, query: str, encoder: Encoder) -> NDArray[np.float32]:
    """(people,) the cosine between the query and each one's label and first passage."""
    vectors: dict[str, NDArray[np.float32]] = corpus.remember(("finding", encoder.kind), dict)
    name = re.compile(re.escape(corpus.name), re.IGNORECASE)
    described = (f"{p.label}. {corpus.listings[pages[0]].passage}" for p, pages in people)
    texts = [name.sub("", text) if n < _ENCODED else "" for n, text in enumerate(described)]
    new = [text for text in texts if text not in vectors]
    vectors.update(zip(new, encoder.encode(new, pieces=48), strict=True))
    asked = encoder.encode([name.sub("", query)])[0]
    return np.array([vectors[text] @ asked for text in texts], np.float32)


def _listed(words: Sequence[str], last: str) -> str:
    quoted = [f"“{word}”" for word in words[:6]]
    return f"{', '.join(quoted[:-1])} {last} {quoted[-1]}" if len(quoted) > 1 else quoted[0]

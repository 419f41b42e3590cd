"""More labelled searches from the few there are: the same people, with less or other to go by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from disambig.algorithms.evidence.matrices import Matrix
from disambig.algorithms.evidence.meaning import meanings, reads
from disambig.algorithms.evidence.words import Words, read_words
from disambig.features.corpus import Corpus, read_search
from disambig.records import Gold, Page, Search
from disambig.text.documents import Document
from disambig.text.mentions import passage
from disambig.text.tokens import tokenise

AS_GIVEN, TEXT_ONLY = "as given", "text only"
_FOREIGN = "xx"


@dataclass(frozen=True, eq=False)
class TrainingView:
    kind: str
    corpus: Corpus
    gold: Gold
    words: Words
    meanings: Matrix | None


def views_of(search: Search, gold: Gold, encoder: str) -> Iterator[TrainingView]:
    """The search as given, then the poorer forms in which users bring such pages."""
    corpus = read_search(search)
    yield _view(AS_GIVEN, corpus, gold, encoder)
    pages = [page for page in search.pages if page.id in gold.pages]
    body = {
        id: d.text.partition("\n")[2] for id, d in zip(corpus.ids, corpus.documents, strict=True)
    }
    forms = {}
    if _mostly([bool(page.body) for page in pages]):
        forms[TEXT_ONLY] = [Page(page.id, text=body[page.id]) for page in pages]
        forms["short pages"] = [
            replace(p, body=None, snippet="", text=passage(body[p.id], search.name, 700))
            for p in pages
        ]
    if _mostly([bool(page.snippet and (page.body or page.text)) for page in pages]):
        forms["snippets only"] = [replace(page, body=None, text="") for page in pages]
    for kind, changed in forms.items():
        yield _view(kind, read_search(Search(search.name, tuple(changed))), gold, encoder)


def _mostly(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)


def _view(kind: str, corpus: Corpus, gold: Gold, encoder: str) -> TrainingView:
    words = read_words(corpus)
    return TrainingView(kind, corpus, gold, words, meanings(words, corpus.name, encoder))


def mixture(
    views: Sequence[TrainingView], random: np.random.Generator, few: bool = False
) -> TrainingView:
    """Some pages of some people of several names, as if they all had the first name."""
    people = [(view, own) for view in views for own in _sole_pages(view)]
    if not people:
        return replace(views[0], kind="mixed names")
    # People with several pages are few and teach most, so they are drawn more readily.
    odds = np.array([min(len(own), 10) for _, own in people]) ** random.uniform(0.5, 2)
    wanted = min(len(people), round(np.exp(random.uniform(np.log(2), np.log(40)))))
    most = round(np.exp(random.uniform(np.log(4), np.log(60))))
    if few:  # the real short lists are of rare names, but a user's may be of any
        wanted, most = min(len(people), int(random.integers(2, 9))), int(random.integers(1, 5))
    chosen = [
        (person, people[person][0], page)
        for person in random.choice(len(people), wanted, False, odds / odds.sum())
        for page in random.permutation(people[person][1])[: random.integers(most // 4, most) + 1]
    ]
    name, owners = views[0].corpus.name, [{person} for person, _, _ in chosen]
    documents = [_renamed(view.corpus, page, name) for _, view, page in chosen]
    listings = [view.corpus.listings[page] for _, view, page in chosen]
    vectors = [view.meanings[page] for _, view, page in chosen if view.meanings is not None]
    for parts in _pages_to_splice(owners, random)[: 1 if few else None]:
        text = "\n".join(passage(documents[page].text, name, 600) for page in parts)
        documents.append(Document("", f"\n{text}", (), (), documents[parts[0]].language, ""))
        listings.append(replace(listings[0], url=""))
        owners.append({person for page in parts for person in owners[page]})
        if vectors:
            total = sum(vectors[page] for page in parts)
            vectors.append(total / (np.linalg.norm(total) or 1))
    numbered = tuple(replace(listing, id=str(number)) for number, listing in enumerate(listings))
    tokens = tokenise([d.text for d in documents], [d.language for d in documents], name)
    corpus = Corpus(name, "", numbered, tuple(documents), tokens)
    gold = tuple(
        frozenset(str(page) for page, own in enumerate(owners) if person in own)
        for person in sorted(set().union(*owners))
    )
    meaning = np.array(vectors) if vectors else None
    return TrainingView("mixed names", corpus, Gold(gold), read_words(corpus), meaning)


def _pages_to_splice(owners: list[set[int]], random: np.random.Generator) -> list[list[int]]:
    """For each made-up listing, pages of different people: it must not chain them together."""
    listings = []
    for _ in range(random.choice([0, 1, 1, 2])):
        one_each = {min(owners[page]): int(page) for page in random.permutation(len(owners))}
        listings.append(list(one_each.values())[: random.integers(2, 4)])
    return [pages for pages in listings if len(pages) > 1]


def _sole_pages(view: TrainingView) -> list[list[int]]:
    """For each person, the pages that are about nobody else."""
    owned: dict[int, list[int]] = {}
    for page, id in enumerate(view.corpus.ids):
        owners = [number for number, person in enumerate(view.gold.people) if id in person]
        if len(owners) == 1:
            owned.setdefault(owners[0], []).append(page)
    return list(owned.values())


def _renamed(corpus: Corpus, page: int, name: str) -> Document:
    document, old, new = corpus.documents[page], corpus.name.split(), name.split()
    text, snippet = document.text, document.snippet
    for before, after in ((old[0], new[0]), (old[-1], new[-1])):
        for written in (str.title, str.upper, str.lower):
            text, snippet = (t.replace(written(before), written(after)) for t in (text, snippet))
    return replace(document, text=text, snippet=snippet)


def abroad(view: TrainingView, encoder: str, random: np.random.Generator) -> TrainingView:
    """As if some or all pages were translated: names and numbers stay, and other words change."""
    words, terms = view.words, len(view.words.rarity)
    foreign = random.random(words.pages) < random.choice([0.2, 0.5, 0.8, 1])
    capitals = np.bincount(words.term, words.capitalised, terms) / np.maximum(
        np.bincount(words.term, minlength=terms), 1
    )
    number = np.zeros(terms, bool)
    number[words.term] = np.array([s[0].isdigit() for s in words.spellings])[words.spelling]
    luck = random.random(terms)
    stays = number | ((capitals > 0.8) & (words.rarity > 1.8)) | (luck < 0.05)
    cognate = luck < 0.3
    translated = replace(
        words,
        languages=np.where(foreign, _FOREIGN, words.languages).tolist(),
        rarity=np.tile(words.rarity, 2),
        root=np.r_[words.root, words.root + terms * ~cognate],
        term=words.term + terms * (foreign[words.page] & ~stays[words.term]),
    )
    vectors = view.meanings
    if vectors is not None and not reads(encoder, _FOREIGN):
        vectors = vectors * ~foreign[:, None]
    return TrainingView("translated", view.corpus, view.gold, translated, vectors)


def one_register(view: TrainingView, random: np.random.Generator) -> TrainingView:
    """As if one publisher wrote every page, so that even strangers' pages sound alike."""
    words = view.words
    plain = np.flatnonzero(words.rarity[words.term] < 3)
    if not len(plain):
        return view
    stock = random.choice(np.unique(words.term[plain]), random.integers(20, 200))
    share = random.uniform(0.03, 0.25)
    drawn = stock[(len(stock) * random.random(len(words.term)) ** 2).astype(int)]
    term = np.where(random.random(len(words.term)) < share, drawn, words.term)
    vectors = view.meanings
    if vectors is not None:
        tone = random.standard_normal(vectors.shape[1]) * np.sqrt(share / vectors.shape[1])
        read = vectors.any(axis=1, keepdims=True)
        vectors = (vectors + tone) * read / np.linalg.norm(vectors + tone, axis=1, keepdims=True)
    return TrainingView("one register", view.corpus, view.gold, replace(words, term=term), vectors)

"""The words of a name's pages, each with its rarity and its distance from the name."""

import re
from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from disambig.algorithms.evidence.bags import Array, Bag, Items, codes_of, summed
from disambig.algorithms.evidence.placed_words import PlacedWords, nearness, place_words
from disambig.algorithms.evidence.repeats import Sentences, boilerplate, originals
from disambig.algorithms.evidence.site_names import site_names
from disambig.algorithms.evidence.sounds import Sounds
from disambig.facts.gazetteer import is_common_word
from disambig.features.corpus import Corpus
from disambig.text.name_words import STRENGTHS, Form
from disambig.text.names import UNSPACED

_UNSPACED = re.compile(f"[{UNSPACED}]")
# A term is a proper name if it is seldom in lower case and is no everyday word.
_PROPER_CAPITALS, _PROPER_RARITY = 0.8, 1.2
_UNCASED_PROPER_RARITY = 3
_UNSPACED_PROPER_RARITY = 2.4  # A pair of characters that is no word of the list is just rarer.
_CASED_SHARE = 0.07  # Ordinary prose has at least this share of capitalised words.


@dataclass(frozen=True, eq=False, kw_only=True)
class Words:
    """Without stop words, the name, boilerplate and copies. The (words,) arrays run in parallel."""

    pages: int
    placed: PlacedWords  # It still has those.
    spellings: list[str]
    items: Items  # The terms.
    sounds: Sounds
    page: Array  # (words,)
    term: Array  # (words,)
    spelling: Array  # (words,) an index into `spellings`.
    capitalised: Array  # (words,)
    distance: Array  # (words,) from the nearest mention, in words.
    continues: Array  # (words,) whether in the same sentence as the word before.
    in_named_sentence: Array  # (words,)
    in_title: Array  # (words,) whether it leads up to a mention, as "prime minister" does.
    in_full: Array  # (pages,) mentions of the whole name.
    in_part: Array  # (pages,) mentions of only a word of it.
    original: Array  # (pages,) the page that stands for this one, which is itself unless a copy.

    def nearness(self, reach: float) -> Array:
        """(words,) 1 at a mention, falling to a third at `reach` words from it."""
        return nearness(self.distance, reach)

    def bag(self, counts: Array) -> Bag:
        """Each page's terms, weighed by `counts`, which is (words,)."""
        return summed(self.pages, self.items, page=self.page, item=self.term, count=counts)

    def as_roots(self, terms: Bag) -> Bag:
        return self.sounds.roots(terms)

    def as_letters(self, terms: Bag) -> Bag:
        return self.sounds.letters(terms)


def read_words(corpus: Corpus) -> Words:
    placed = place_words(corpus)
    tokens = placed.tokens
    sentences = Sentences.of(tokens, placed.page, placed.distance, pages=len(corpus))
    original = originals(sentences, corpus)
    is_copy = original != np.arange(len(corpus))
    is_repeated = is_copy.take(placed.page) | boilerplate(sentences, corpus.urls, original)
    is_repeated |= site_names(placed, corpus, original)
    kept = np.flatnonzero(placed.telling & ~_are_forms_of_name(placed) & ~is_repeated)
    # NumPy indexes fastest with its own integers.
    page, spelling = placed.page[kept].astype(np.intp), tokens.spelling[kept].astype(np.intp)
    term = _across_languages(tokens.term[kept].astype(np.intp), spelling, len(tokens.terms))
    rarity = np.full(len(tokens.terms), np.inf, np.float32)
    np.minimum.at(rarity, term, placed.rarity[kept])  # That of the term's commonest spelling.
    rarity[np.isinf(rarity)] = 0
    items = Items(
        code=codes_of(tokens.terms),
        rarity=rarity,
        proper=_proper(placed, page, term, spelling, rarity),
    )
    return Words(
        pages=len(corpus),
        placed=placed,
        spellings=tokens.spellings,
        items=items,
        sounds=Sounds(tokens.terms, items),
        page=page,
        term=term,
        spelling=spelling,
        capitalised=tokens.capitalised[spelling],
        distance=placed.distance[kept].astype(np.float32),
        continues=np.diff(tokens.sentence[kept], prepend=-1) == 0,
        in_named_sentence=sentences.by_word(sentences.nearest == 0)[kept],
        in_title=placed.in_title[kept],
        in_full=placed.in_full,
        in_part=placed.in_part,
        original=original,
    )


def _are_forms_of_name(placed: PlacedWords) -> Array:
    """(words,) whether spelt like a word of any page's mention, which all the pages may share."""
    tokens, strength = placed.tokens, placed.strength
    # A married name is a fact like any other on the page that states it.
    as_sought = (strength > 0) & (strength != np.float32(STRENGTHS[Form.OTHER_NAME]))
    is_form = np.bincount(tokens.spelling[as_sought], minlength=len(tokens.spellings)) > 0
    return is_form.take(tokens.spelling)


def _proper(placed: PlacedWords, page: Array, term: Array, spelling: Array, rarity: Array) -> Array:
    """(terms,) whether each is a proper name or a long number.

    Text in lower case, or in a script without capitals, has only a word's rarity to go by.
    """
    spellings, capitalised = placed.tokens.spellings, placed.tokens.capitalised[spelling]
    cased = (np.bincount(page, capitalised) > _CASED_SHARE * np.bincount(page))[page]
    marked = capitalised | (~cased & (rarity > _UNCASED_PROPER_RARITY)[term])
    unspaced = np.isin(placed.initials, _UNSPACED.findall("".join(set(placed.initials.tolist()))))
    marked |= unspaced[spelling] & (rarity > _UNSPACED_PROPER_RARITY)[term]
    # Headings and the names of firms give capitals to plain words too.
    plain = np.zeros(len(spellings), bool)
    doubtful = np.flatnonzero(np.bincount(spelling[marked])).tolist()
    plain[doubtful] = [is_common_word(spellings[one]) for one in doubtful]
    number = (placed.lengths > 3) & np.strings.isdigit(placed.initials)
    times_marked = np.bincount(term, (marked & ~plain[spelling]) | number[spelling], len(rarity))
    mostly_marked = times_marked > _PROPER_CAPITALS * np.bincount(term, minlength=len(rarity))
    proper: Array = mostly_marked & (rarity > _PROPER_RARITY)
    return proper


def _across_languages(term: Array, spelling: Array, terms: int) -> Array:
    """Each language cuts a name to a different stem, so terms that share a spelling become one."""
    some_term = np.zeros(spelling.max(initial=0) + 1, term.dtype)
    some_term[spelling] = term
    other = some_term[spelling]
    differs = other != term
    if not differs.any():
        return term
    joins = coo_array((np.ones(differs.sum()), (term[differs], other[differs])), (terms, terms))
    _, first, merged = np.unique(
        connected_components(joins, directed=False)[1], return_index=True, return_inverse=True
    )
    return first[merged][term]

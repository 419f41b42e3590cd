"""The words of a name's pages, each with its rarity and its distance from the name."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from disambig.algorithms.evidence.bags import Array, Bag, Items, codes_of, summed
from disambig.algorithms.evidence.rarity import rarities
from disambig.algorithms.evidence.repeats import Sentences, boilerplate, originals
from disambig.algorithms.evidence.sounds import Sounds
from disambig.facts.gazetteer import is_common_word
from disambig.features.corpus import Corpus
from disambig.text.documents import Document
from disambig.text.mentions import find_mentions
from disambig.text.name_words import STRENGTHS, Form
from disambig.text.names import UNSPACED
from disambig.text.tokens import DROPPED, Tokens, tokenise
from disambig.text.urls import url_key

_ADDRESS_WORD = re.compile(r"[^\W\d_]{4,}")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_SURNAME_LAG = 5  # Words beside a later "Dr Ruiz" count as this much farther from the name.
_FAR = 10**7  # No page has this many words.
# A term is a proper name if it is seldom in lower case and is no everyday word.
_PROPER_CAPITALS, _PROPER_RARITY = 0.8, 1.2
_UNCASED_PROPER_RARITY = 3
_UNSPACED_PROPER_RARITY = 2.4  # A pair of characters that is no word of the list is just rarer.
_CASED_SHARE = 0.07  # Ordinary prose has at least this share of capitalised words.


@dataclass(frozen=True, eq=False, kw_only=True)
class Words:
    """Without stop words, the name, boilerplate and copies. The (words,) arrays run in parallel."""

    pages: int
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
        nearness: Array = np.exp(-np.minimum(self.distance / np.float32(reach), 30))
        return nearness

    def bag(self, counts: Array) -> Bag:
        """Each page's terms, weighed by `counts`, which is (words,)."""
        return summed(self.pages, self.items, page=self.page, item=self.term, count=counts)

    def as_roots(self, terms: Bag) -> Bag:
        return self.sounds.roots(terms)

    def as_letters(self, terms: Bag) -> Bag:
        return self.sounds.letters(terms)


def extra_snippet(document: Document) -> str:
    """The search engine's snippet, unless the text has it already."""
    return "" if document.snippet in document.text else document.snippet


def read_words(corpus: Corpus) -> Words:
    extras = list(map(_extra_text, corpus.documents, corpus.urls))
    in_extras = [find_mentions(extra, corpus.name) for extra in extras]
    extra_tokens = tokenise(extras, corpus.languages, corpus.name, in_extras)
    tokens, page = _joined(corpus.tokens, extra_tokens)
    strength = tokens.mention
    whole = strength > STRENGTHS[Form.SURNAME]
    part = (tokens.in_name[tokens.spelling] | (strength > 0)) & ~whole
    firsts = tokens.mention_words[:, 0]
    in_full = np.bincount(page[firsts[whole[firsts]]], minlength=len(corpus))
    in_part = np.bincount(page[part], minlength=len(corpus))
    # On a page that lacks the whole name, any word of it has to do.
    mention = whole | (part & (in_full == 0)[page])
    distance, in_title = _distances(tokens, mention)
    distance = np.minimum(distance, _distances(tokens, mention | (strength > 0))[0] + _SURNAME_LAG)
    sentences = Sentences.of(tokens, page, distance, pages=len(corpus))
    original = originals(sentences, corpus)
    kept = _are_telling(tokens, strength, corpus.name) & (original[page] == page)
    kept &= ~boilerplate(sentences, corpus.urls, original)
    page, spelling = page[kept], tokens.spelling[kept]
    term = _across_languages(tokens.term[kept], spelling, len(tokens.terms))
    continues = np.diff(tokens.sentence[kept], prepend=-1) == 0
    rarity = _rarity(tokens, corpus.languages, page, term, spelling)
    items = Items(
        code=codes_of(tokens.terms),
        rarity=rarity,
        proper=_proper(tokens, page, term, spelling, rarity),
    )
    return Words(
        pages=len(corpus),
        spellings=tokens.spellings,
        items=items,
        sounds=Sounds(tokens.terms, items),
        page=page,
        term=term,
        spelling=spelling,
        capitalised=tokens.capitalised[spelling],
        distance=distance[kept].astype(np.float32),
        continues=continues,
        in_named_sentence=sentences.by_word(sentences.nearest == 0)[kept],
        in_title=in_title[kept],
        in_full=in_full,
        in_part=in_part,
        original=original,
    )


def _are_telling(tokens: Tokens, strength: Array, name: str) -> Array:
    """(words,) neither a stop word nor any form of the name, which all the pages share."""
    # A married name is a fact like any other on the page that states it.
    as_sought = (strength > 0) & (strength != np.float32(STRENGTHS[Form.OTHER_NAME]))
    is_form = np.bincount(tokens.spelling[as_sought], minlength=len(tokens.spellings)) > 0
    telling: Array = (tokens.term != DROPPED) & ~is_form[tokens.spelling]
    if _UNSPACED.search(name):  # The character pairs on either side hold half of the name.
        named = tokens.in_name[tokens.spelling]
        telling &= ~(np.roll(named, 1) | np.roll(named, -1))
    return telling


def _proper(tokens: Tokens, page: Array, term: Array, spelling: Array, rarity: Array) -> Array:
    """(terms,) whether each is a proper name or a long number.

    Text in lower case, or in a script without capitals, has only a word's rarity to go by.
    """
    number = np.array([len(word) > 3 and word[0].isdigit() for word in tokens.spellings], bool)
    # Headings and the names of firms give capitals to plain words too.
    plain = np.fromiter(map(is_common_word, tokens.spellings), bool)
    capitalised = tokens.capitalised[spelling]
    cased = (np.bincount(page, capitalised) > _CASED_SHARE * np.bincount(page))[page]
    marked = np.where(cased | capitalised, capitalised, rarity[term] > _UNCASED_PROPER_RARITY)
    unspaced = np.array(
        [not word.isascii() and bool(_UNSPACED.match(word)) for word in tokens.spellings], bool
    )
    marked |= unspaced[spelling] & (rarity[term] > _UNSPACED_PROPER_RARITY)
    times_marked = np.bincount(term, (marked & ~plain[spelling]) | number[spelling], len(rarity))
    mostly_marked = times_marked > _PROPER_CAPITALS * np.bincount(term, minlength=len(rarity))
    proper: Array = mostly_marked & (rarity > _PROPER_RARITY)
    return proper


def _extra_text(document: Document, url: str) -> str:
    """The snippet, and the words of the address: other pages may name the site."""
    return "\n".join([extra_snippet(document), *_ADDRESS_WORD.findall(url_key(url)[:200])])


def _joined(texts: Tokens, snippets: Tokens) -> tuple[Tokens, Array]:
    """Both as one, the snippets after the texts, and the page of each word."""
    numbers = {term: number for number, term in enumerate(texts.terms)}
    terms = [*(numbers.setdefault(term, len(numbers)) for term in snippets.terms), DROPPED]
    joined = Tokens(
        texts.spellings + snippets.spellings,
        np.r_[texts.capitalised, snippets.capitalised],
        np.r_[texts.in_name, snippets.in_name],
        list(numbers),
        np.r_[texts.spelling, snippets.spelling + len(texts.spellings)],
        np.r_[texts.term, np.array(terms, np.int32)[snippets.term]],
        np.r_[texts.sentence, snippets.sentence + texts.sentence.max(initial=0) + 1],
        np.r_[texts.starts, snippets.starts[1:] + texts.starts[-1]],
        np.r_[texts.mention_words, snippets.mention_words + texts.starts[-1]],
        texts.mention_strengths + snippets.mention_strengths,
    )
    return joined, np.r_[texts.page, snippets.page]


def _distances(tokens: Tokens, mention: Array) -> tuple[Array, Array]:
    """(words,) the distance to the nearest mention, and whether one follows in the sentence.

    A text without the name is taken to be about the person from its start.
    """
    text = tokens.page.astype(np.int64)
    position = np.arange(len(text)) - tokens.starts[text]
    place = position + text * 2 * _FAR
    marks = np.r_[-2 * _FAR, place[mention], np.iinfo(np.int64).max]
    following = np.cumsum(mention) - mention + 1
    ahead, behind = marks[following] - place, place - marks[following - 1]
    distance = np.minimum(ahead, behind)
    same_sentence = np.r_[-1, tokens.sentence[mention], -1][following] == tokens.sentence
    return np.where(distance > _FAR, position + 10, distance), same_sentence & (ahead <= behind)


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


def _rarity(
    tokens: Tokens, languages: list[str], page: Array, term: Array, spelling: Array
) -> Array:
    """(terms,) that of each term's commonest spelling."""
    rarity = np.full(len(tokens.terms), np.inf)
    for language, pages in Counter(languages).items():
        written_in = np.array([one == language for one in languages])[page]
        term_of = np.full(len(tokens.spellings), DROPPED)
        term_of[spelling[written_in]] = term[written_in]
        used = np.flatnonzero(term_of != DROPPED)
        written = [tokens.spellings[i] for i in used.tolist()]
        np.minimum.at(
            rarity, term_of[used], rarities(written, language, thorough=5 * pages > len(languages))
        )
    return np.nan_to_num(rarity, posinf=0).astype(np.float32)

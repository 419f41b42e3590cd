"""The words of a name's pages, each with what its own page says of it. No other page has a say."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.rarity import rarities
from disambig.features.corpus import Corpus
from disambig.text.documents import Document
from disambig.text.mentions import find_mentions
from disambig.text.name_words import STRENGTHS, Form
from disambig.text.names import UNSPACED
from disambig.text.tokens import DROPPED, Tokens, tokenise
from disambig.text.urls import url_key

_ADDRESS_WORD = re.compile(r"[^\W\d_]{4,}")
_HASHTAG = re.compile(r"#([A-Z][a-z]+[A-Z]\w+)")
_WORD_START = re.compile("(?<=[a-z])(?=[A-Z])")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_SURNAME_LAG = 5  # Words beside a later "Dr Ruiz" count as this much farther from the name.
_UNNAMED_LAG = 10  # A text without the name is taken to have it this many words before its start.
# Words farther than this from the name and from their text's start cost time and tell nothing.
_REACH = 2_000
_FAR = 10**9  # No name's pages have this many words.


@dataclass(frozen=True, eq=False, kw_only=True)
class PlacedWords:
    """The pages' texts, and then their snippets and addresses."""

    tokens: Tokens
    initials: Array  # (spellings,) the first character of each.
    lengths: Array  # (spellings,) in characters.
    page: Array  # (words,)
    strength: Array  # (words,) of the mention that it is part of; 0 outside any.
    telling: Array  # (words,) neither a stop word nor a word of the name as typed.
    rarity: Array  # (words,) in the page's language, for those that are telling.
    distance: Array  # (words,) from the nearest mention, in words.
    in_title: Array  # (words,) whether it leads up to a mention, as "prime minister" does.
    in_full: Array  # (pages,) mentions of the whole name.
    in_part: Array  # (pages,) mentions of only a word of it.


def nearness(distance: Array, reach: float) -> Array:
    """1 at a mention, falling to a third at `reach` words from it."""
    near: Array = np.exp(-np.minimum(distance / np.float32(reach), 30))
    return near


def place_words(corpus: Corpus) -> PlacedWords:
    extras = list(map(_extra_text, corpus.documents, corpus.urls))
    in_extras = [find_mentions(extra, corpus.name) for extra in extras]
    extra_tokens = tokenise(extras, corpus.languages, corpus.name, in_extras)
    tokens, page = _joined(corpus.tokens, extra_tokens)
    strength, in_name = tokens.mention, tokens.in_name.take(tokens.spelling)
    whole = strength > STRENGTHS[Form.SURNAME]
    part = (in_name | (strength > 0)) & ~whole
    firsts = tokens.mention_words[:, 0]
    in_full = np.bincount(page[firsts[whole[firsts]]], minlength=len(corpus))
    # On a page that lacks the whole name, any word of it has to do.
    mention = whole | (part & (in_full == 0).take(page))
    distance, in_title = _distances(tokens, mention)
    from_surname, _ = _distances(tokens, mention | (strength > 0))
    telling = tokens.term != DROPPED
    if _UNSPACED.search(corpus.name):  # The character pairs on either side hold half of the name.
        telling &= ~(np.roll(in_name, 1) | np.roll(in_name, -1))
    distance = np.minimum(distance, from_surname + _SURNAME_LAG)
    in_part = np.bincount(page[part], minlength=len(corpus))
    read = _within_reach(tokens, distance)
    tokens, page, telling = tokens.only(read), page[read], telling[read]
    return PlacedWords(
        tokens=tokens,
        initials=np.array(tokens.spellings, "U1"),
        lengths=np.fromiter(map(len, tokens.spellings), np.int32),
        page=page,
        strength=strength[read],
        telling=telling,
        rarity=_rarity(tokens, corpus.languages, page, telling),
        distance=distance[read],
        in_title=in_title[read],
        in_full=in_full,
        in_part=in_part,
    )


def _within_reach(tokens: Tokens, distance: Array) -> Array:
    """The positions of the words that are read."""
    is_read = distance < _REACH
    for start, end in pairwise(tokens.starts.tolist()):
        is_read[start:end][:_REACH] = True
    return np.flatnonzero(is_read)


def _extra_text(document: Document, url: str) -> str:
    """The snippet, and the words inside the address and hashtags, which other pages spell out."""
    snippet = "" if document.snippet in document.text else document.snippet
    tags = (_WORD_START.sub(" ", tag) for tag in _HASHTAG.findall(document.text))
    return "\n".join([snippet, *_ADDRESS_WORD.findall(url_key(url)[:200]), *tags])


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
    """(words,) the distance to the nearest mention, and whether one follows in the sentence."""
    # The words are cut into stretches, each from a mention or a text's start to the next such.
    opens_text = np.zeros(len(mention) + 1, bool)
    opens_text[tokens.starts] = True
    cuts = np.flatnonzero(opens_text | np.append(mention, False)).astype(np.int32)
    first, after = cuts[:-1], cuts[1:]
    ends_at_mention = ~opens_text[after]
    previous = np.where(
        mention[first], first, np.where(ends_at_mention, -_FAR, first - _UNNAMED_LAG)
    )
    following = np.where(ends_at_mention, after, _FAR)
    its_sentence = np.where(ends_at_mention, tokens.sentence.take(after, mode="clip"), -1)
    position, lengths = np.arange(len(mention), dtype=np.int32), after - first
    ahead = np.repeat(following, lengths) - position
    behind = position - np.repeat(previous, lengths)
    leads_up = (np.repeat(its_sentence, lengths) == tokens.sentence) & (ahead <= behind)
    return np.minimum(ahead, behind), leads_up | mention


def _rarity(tokens: Tokens, languages: list[str], page: Array, telling: Array) -> Array:
    """(words,) each spelling is looked up once for each language that it is written in."""
    rarity = np.zeros(len(page), np.float32)
    for language, pages in Counter(languages).items():
        is_written_in = np.array([one == language for one in languages])
        places = np.flatnonzero(telling & is_written_in.take(page))
        spelling = tokens.spelling[places]
        used = np.flatnonzero(np.bincount(spelling))
        written = list(map(tokens.spellings.__getitem__, used.tolist()))
        by_spelling = np.zeros(len(tokens.spellings), np.float32)
        by_spelling[used] = rarities(written, language, thorough=5 * pages > len(languages))
        rarity[places] = by_spelling.take(spelling)
    return rarity

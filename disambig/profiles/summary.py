"""The sentence that best says who a person is."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from disambig.facts.lexicon import lexicon
from disambig.facts.sentences import sentence_end, sentence_start
from disambig.features.corpus import Corpus
from disambig.records import Fact
from disambig.text.documents import Document
from disambig.text.mentions import find_mentions
from disambig.text.name_words import Form

_MOST_PAGES, _MOST_MENTIONS = 20, 6
_TOO_SHORT = 30  # characters besides the name, under which the next lines are quoted too
_MOST_LINES = 3
_OPENING = 25  # characters before the name, up to which it opens its sentence
_WORD = re.compile(r"\w+")
# What a sentence gains for each virtue, besides the weight of the card's facts that it states.
_FOR_DEFINING, _FOR_PROSE, _FOR_OPENING = 1.5, 1.0, 0.5
_ENOUGH = 1.2


def best_sentence(
    corpus: Corpus, pages: Sequence[int], trust: Sequence[float], telling: Mapping[str, float]
) -> Fact | None:
    """`telling` weighs the lower-case texts of the card's facts, which it should bear out."""
    best, highest = None, _ENOUGH
    for page in pages[:_MOST_PAGES]:
        document = corpus.documents[page]
        for before, name, after in _sentences(document, corpus.name):
            merit = trust[page] * _merit(before, after, document.language, telling)
            if merit > highest:
                text = (before + name + after).strip()
                start = document.text.find(text)
                best = Fact("summary", text, corpus.listings[page].id, quote=text, start=start)
                highest = merit
    return best


def _sentences(document: Document, name: str) -> Iterator[tuple[str, str, str]]:
    """The sentence around each mention: what comes before the name, the name, and the rest."""
    text = document.text if document.mentions else document.snippet
    found = document.mentions or find_mentions(text, name)
    for mention in islice((m for m in found if m.form is not Form.SURNAME), _MOST_MENTIONS):
        start, end = sentence_start(text, mention.start), sentence_end(text, mention.end)
        for _ in range(_MOST_LINES):
            is_short = end - start - len(mention.written) < _TOO_SHORT
            if is_short and text.startswith("\n", end):
                end = sentence_end(text, end + 1)
        end += text.startswith((".", "!", "?", "。"), end)
        yield text[start : mention.start], mention.written, text[mention.end : end]


def _merit(before: str, after: str, language: str, telling: Mapping[str, float]) -> float:
    """High for running text that opens with the name and says what the person is."""
    words, written = lexicon(language), _WORD.findall(f"{before} {after}")
    if not written or re.search(r"[<>{]|://", after):
        return 0
    sentence = f"{before} {after}".lower()
    stated = sum(weight for text, weight in telling.items() if text in sentence)
    following = _WORD.findall(re.sub(r"\([^()]*\)", "", after))[:2]
    is_defining = any((cue := words.look_up(word)) and cue.kind == "copula" for word in following)
    is_prose = "\n" not in after and 2 * sum(map(str.islower, written)) >= len(written) > 4
    merit = stated
    if is_defining and stated:
        merit += _FOR_DEFINING
    if is_prose:
        merit += _FOR_PROSE
    if len(before) <= _OPENING:
        merit += _FOR_OPENING
    noise = sum(
        (cue := words.look_up(word)) is not None and cue.kind == "noise" for word in written
    )
    return merit / (1 + noise + after.count("|"))

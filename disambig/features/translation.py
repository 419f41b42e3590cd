"""Pages or single words in a name's most frequent language (thesis 7.2)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from disambig import cache
from disambig.features.corpus import Corpus
from disambig.features.ngrams import Features, Indices
from disambig.records import digest
from disambig.text.tokens import DROPPED, tokenise


def anchor_language(languages: Sequence[str]) -> str:
    """The most frequent language. In a tie, that of the best-ranked page wins."""
    return Counter(languages).most_common(1)[0][0]


def translation_notes(corpus: Corpus, server: str) -> list[str]:
    anchor = anchor_language(corpus.languages)
    return [
        f'The server cannot translate "{code}" into "{anchor}", so that text was used as it is.'
        for code in _untranslatable(corpus, server)
    ]


def _untranslatable(corpus: Corpus, server: str) -> list[str]:
    """The pages' languages that the server cannot translate into the most frequent one."""
    from disambig.features.libretranslate import Translator

    anchor = anchor_language(corpus.languages)
    foreign = sorted(set(corpus.languages) - {anchor})

    def ask() -> list[str]:
        translator = Translator(server, anchor)
        return [language for language in foreign if not translator.knows(language)]

    return corpus.remember(("untranslatable", server), ask) if foreign else []


def translate_pages(corpus: Corpus, server: str) -> Corpus:
    def translate() -> Corpus:
        anchor, documents = anchor_language(corpus.languages), corpus.documents
        texts = _translate(corpus, server, [(d.language, d.text) for d in documents])
        documents = tuple(
            replace(d, text=texts[i], language=anchor) if i in texts else d
            for i, d in enumerate(documents)
        )
        tokens = tokenise([d.text for d in documents], [d.language for d in documents], corpus.name)
        return Corpus(
            name=corpus.name,
            digest=digest(corpus.digest, server),
            listings=corpus.listings,
            documents=documents,
            tokens=tokens,
        )

    return corpus.remember(("translated", server), translate)


def translate_words(corpus: Corpus, words: Features, server: str) -> Indices:
    """For each word, the column that stands for all words with the same translation.

    Only words that no page in the most frequent language uses are translated, each on its own.
    """
    languages, anchor = np.array(corpus.languages), anchor_language(corpus.languages)
    tokens, examples = words.tokens, words.examples[:, 0]
    spoken = np.where(
        words.counts.T @ (languages == anchor), anchor, languages[tokens.page[examples]]
    )
    texts = _translate(corpus, server, [(str(s), words.spell(i)) for i, s in enumerate(spoken)])
    meanings = {column: (tokens.terms[term],) for column, term in enumerate(tokens.term[examples])}
    translated = tokenise(list(texts.values()), [anchor] * len(texts), corpus.name)
    stems = np.split(translated.term, translated.starts[1:-1])
    renamed: dict[int, tuple[str, ...]] = {
        column: tuple(translated.terms[term] for term in own if term != DROPPED)
        for column, own in zip(texts, stems, strict=False)
    }
    # A word that is already in that language stands for the translations that match it.
    standing: dict[tuple[str, ...], int] = {m: c for c, m in meanings.items() if c not in texts}
    columns = [standing.setdefault(renamed.get(c) or own, c) for c, own in meanings.items()]
    return np.array(columns, np.intp)


def _translate(corpus: Corpus, server: str, texts: Sequence[tuple[str, str]]) -> dict[int, str]:
    """By position, the translation of each (language, text) that needs and can have one."""
    from disambig.features.libretranslate import Translator

    anchor = anchor_language(corpus.languages)

    def into_anchor(language: str, own: list[str]) -> list[str]:
        key = digest("translation", server, language, anchor, *own)
        return cache.cached(
            corpus.name, key, lambda: Translator(server, anchor).translate(own, language)
        )

    done: dict[int, str] = {}
    for language in sorted({own for own, _ in texts} - {anchor, *_untranslatable(corpus, server)}):
        chosen = {i: text for i, (own, text) in enumerate(texts) if own == language}
        done |= zip(chosen, into_anchor(language, list(chosen.values())), strict=True)
    return done

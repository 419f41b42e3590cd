"""What a sentence encoder makes of the words around the name."""

import re

import numpy as np

from disambig import cache
from disambig.algorithms.evidence.matrices import Measures
from disambig.algorithms.evidence.name_clues import Mentioned
from disambig.features.encoder import load_encoder
from disambig.records import digest, fold, name_key

# Encoding is most of the algorithm's time, and grows with the word pieces read.
PIECES = 48
_WORD = re.compile(r"\w+")


def gist(page: Mentioned, name: str) -> str:
    """The title, the snippet and the words around the first mentions, without the name."""
    text, end = page.text, page.body_start
    parts = [text[: min(page.title_end, 80)], text[page.title_end : end]]
    for start, stop in [span for span in page.spans if span[0] >= end][:4]:
        parts.append(text[max(end, start - 60) : stop + 140])
        end = stop + 140
    if len(parts) == 2:
        parts.append(text[end : end + 400])
    own = name_key(name).split()
    return " ".join([w for w in _WORD.findall(" ".join(parts)) if fold(w) not in own][:PIECES])


def meaning_clues(pages: list[Mentioned], name: str, encoder: str) -> Measures:
    gists = [gist(page, name) for page in pages]
    key = digest("meaning", encoder, str(PIECES), *gists)
    vectors = cache.cached(name, key, lambda: load_encoder(encoder).encode(gists, PIECES))
    vectors = vectors.astype(np.float64)
    yield "meaning.near", vectors @ vectors.T

"""The few passages of a page that show what it shares with another."""

import re
from collections.abc import Sequence

from disambig.records import name_key

# A line, a sentence or, where those run long, as many whole words as fit.
_PIECE = re.compile(r"\S[^\n]{50,220}?[.!?](?=\s)|\S[^\n]{0,240}(?=\s|\Z)|\S{1,240}")


def _stem(phrase: str) -> str:
    """The phrase as it would start at a word, allowing for another ending."""
    key = name_key(phrase)
    return f" {key[:-2]}" if len(key.rpartition(" ")[2]) > 6 else f" {key} "


def without_parts(phrases: Sequence[str]) -> list[str]:
    """Without those that only repeat part of a longer one."""
    keys = [f" {name_key(phrase)} " for phrase in phrases]
    pairs = zip(phrases, keys, strict=True)
    return [phrase for phrase, key in pairs if not any(key in k and key != k for k in keys)]


def passages_with(text: str, phrases: Sequence[str], besides: str = "", most: int = 3) -> list[str]:
    """The passages that hold most of the phrases not in `besides`, in the page's order.

    Earlier phrases count more.
    """
    shown = f" {name_key(besides)} "
    worth = {_stem(p): 1 / (place + 3) for place, p in enumerate(phrases) if name_key(p)}
    worth = {stem: value for stem, value in worth.items() if stem not in shown}
    if not worth:
        return []
    pieces = _PIECE.findall(text)
    keys = (f" {name_key(piece)} " for piece in pieces)
    held = {
        number: found
        for number, key in enumerate(keys)
        if (found := [stem for stem in worth if stem in key])
    }
    chosen: list[int] = []
    while held and len(chosen) < most:
        chosen.append(max(held, key=lambda n: sum(worth[stem] for stem in held[n])))
        covered = held[chosen[-1]]
        held = {n: new for n, old in held.items() if (new := [s for s in old if s not in covered])}
    return [pieces[number].strip() for number in sorted(chosen)]

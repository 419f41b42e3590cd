"""How much each page says, and whether it is about the person or only lists them."""

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.clues.clue import Clue, Measure, of_both
from disambig.algorithms.evidence.reading import SearchReading

_NEAR = 30
_SAMPLED_CHARACTERS = 500


def _read(reading: SearchReading) -> dict[str, Array]:
    words = reading.words

    def total(values: Array | None) -> Array:
        return np.bincount(words.page, values, words.pages)

    nearness = words.nearness(_NEAR)
    return {
        "length": np.log1p(total(None)) / 5,
        "mentions": np.log1p(words.in_full),
        "partial": np.log1p(words.in_part),
        "capitals": total(nearness * words.capitalised) / (total(nearness) + 1),
        # A search engine's excerpt leaves out what a whole page, however short, would say.
        "excerpt": np.array([bool(page.problem) for page in reading.corpus.documents]),
        "lower_case": np.array([_is_lower_case(page.text) for page in reading.corpus.documents]),
        "title": reading.titled,
        "nearness": total(nearness) / (total(None) + 1),
    }


def _is_lower_case(text: str) -> bool:
    """Whether the text below the title has lost its capitals, as in some research collections."""
    return text.partition("\n")[2][:_SAMPLED_CHARACTERS].islower()


def _measures(part: str) -> tuple[Measure, Measure]:
    return of_both(f"focus.{part}", lambda traits: traits.array(part))


FOCUS = Clue(
    group="focus",
    read=_read,
    says_for="Pages like these can be one person's with little in common",
    says_against="Pages like these need more in common than most",
    measures=tuple(
        measure
        for part in (
            "length",
            "mentions",
            "partial",
            "capitals",
            "excerpt",
            "lower_case",
            "title",
            "nearness",
        )
        for measure in _measures(part)
    ),
)

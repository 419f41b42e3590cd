"""How each page introduces the person: "the Austrian energy minister", "a nurse in Leeds".

Where a page mentions someone in passing, this is all that it says about them.
"""

import numpy as np

from disambig.algorithms.evidence.bags import Bag
from disambig.algorithms.evidence.clues.clue import (
    Clue,
    Measure,
    Sign,
    amount_held,
    amount_shared,
    by_distinctiveness,
    by_presence,
    likeness,
    of_both,
)
from disambig.algorithms.evidence.reading import SearchReading

_REACH, _SENTENCE_REACH = 4, 20
_OTHER_SENTENCE = 0.3  # The weight of words beyond the end of the sentence that has the name.


def _read(reading: SearchReading) -> dict[str, Bag]:
    words = reading.words
    weight = words.nearness(_REACH) * np.where(words.in_named_sentence, 1, _OTHER_SENTENCE)
    beside = words.bag(weight)
    sentence = words.in_named_sentence * words.nearness(_SENTENCE_REACH)
    return {
        "sentence words": words.bag(sentence),
        "sentence phrases": reading.phrases.bag(sentence),
        "role words": words.as_roots(beside),
        "role letters": words.as_letters(beside),
        "title letters": words.as_letters(words.bag(words.in_title * words.nearness(2 * _REACH))),
    }


ROLE = Clue(
    group="words",
    read=_read,
    says_for="The person is introduced in similar words",
    says_against="The person is introduced in different words",
    measures=(
        Measure("role.words", likeness("role words", by_presence), Sign.FOR),
        Measure("role.letters", likeness("role letters", by_presence), Sign.FOR),
        Measure("role.title", likeness("title letters", by_presence), Sign.FOR),
        Measure("role.sentence", likeness("sentence words", by_distinctiveness), Sign.FOR),
        Measure("role.phrases", amount_shared("sentence phrases"), Sign.FOR),
        *of_both("role.amount", amount_held("role words")),
        *of_both("role.title_amount", amount_held("title letters")),
    ),
)

"""The sentence that best says who a person is."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from disambig.profiles.vocabulary import Vocabulary, vocabulary
from disambig.profiles.window import WORD, quotable
from disambig.text.documents import Document
from disambig.text.mentions import mentions

_MENTIONS = 12
_BEFORE, _AFTER = 140, 260  # the most characters quoted around the name
_TOO_SHORT = 45  # characters besides the name, under which the next line is quoted too
# Not after an initial or a short abbreviation: "Dr. Ana M. Ruiz", "St. Louis", "Prof. Ruiz".
_BREAK = re.compile(
    r"\n|\.\.\.|…|。|(?<!\b\w)(?<!\b[A-Zbcdimv][a-z])(?<!Prof|prof)(?<!Mrs|Dra|Rev|Rep|Sen|Hon|Gen)"
    r"[.!?][\"”’)]?(?= [^a-z])"
)


def best_sentence(
    pages: Iterable[tuple[int, Document, float]], name: str, telling: Mapping[str, float]
) -> tuple[str, int] | None:
    """A quotation and its page. Pages come with their trust; `telling` weighs lower-case words."""
    best, highest = None, 0.0
    for page, document, trust in pages:
        for before, mention, after in _sentences(quotable(document), name):
            merit = trust * _merit(before, after, vocabulary(document.language), telling)
            if merit > highest:
                best, highest = ((before + mention + after).lstrip(" .,-\n").rstrip(), page), merit
    return best


def _sentences(text: str, name: str) -> Iterator[tuple[str, str, str]]:
    """The sentence around each mention: what comes before the name, the name, and the rest."""
    for start, end in islice(mentions(text, name), _MENTIONS):
        floor, ceiling = max(0, start - _BEFORE), min(len(text), end + _AFTER)
        first = text.find(" ", floor, start) + 1 or start if floor else 0
        first = max((stop.end() for stop in _BREAK.finditer(text, floor, start + 1)), default=first)
        last = max(end, text.rfind(" ", end, ceiling)) if ceiling < len(text) else ceiling
        for stop in islice(_BREAK.finditer(text, end, ceiling), 3):
            last = stop.end()
            if last - first - (end - start) >= _TOO_SHORT:
                break
        yield text[first:start], text[start:end], text[end:last]


def _merit(before: str, after: str, words: Vocabulary, telling: Mapping[str, float]) -> float:
    """High for running text that opens with the name and says what the person is."""
    written = WORD.findall(f"{before} {after}")
    lower = [word.lower() for word in written]
    if len(lower) < 2 or any(stock in " ".join(lower) for stock in words.stock_phrases):
        return 0
    following = WORD.findall(re.sub(r"\([^()]*\)", "", after).lower())
    defines = not words.copulas.isdisjoint(following[:2]) and "\n" not in after.strip()
    employed = any(w in words.occupations or w in words.roles for w in lower)
    prose = min(sum(word.islower() for word in written) / len(written), 0.5) * 2
    boilerplate = sum(word in words.boilerplate for word in lower) / len(lower)
    merit = (
        0.5
        + 2 * defines
        + employed
        + 2 * prose
        + min(sum(telling.get(w, 0) for w in set(lower)), 6)
    )
    merit += 0.8 * (len(before) < 25) + 0.5 * after.rstrip().endswith(".")
    merit *= 0.85 ** after.strip().count("\n") * min(1, 0.4 + len(lower) / 14)
    return float(merit * (1 - boilerplate) ** 3 * (0.4 if re.search(r"[<>|{]|://", after) else 1))

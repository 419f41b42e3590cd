"""Why two pages got their probability, as clues whose weights add up to its log-odds."""

from collections import defaultdict
from collections.abc import Iterator

from disambig.algorithms.evidence.clues import CLUES, MEASURES
from disambig.algorithms.evidence.clues.clue import Clue, Sign
from disambig.algorithms.evidence.context import WORDING
from disambig.algorithms.evidence.judging import Judgement
from disambig.algorithms.evidence.reading import SearchReading
from disambig.algorithms.evidence.table import pair_number
from disambig.algorithms.evidence.weights import Weights
from disambig.decisions import Evidence

_START = "Before looking at the pages"
_REST = "Smaller clues together"
_WORTH_NAMING = 0.15


def weighed_clues(
    judgement: Judgement,
    weights: Weights,
    reading: SearchReading,
    *,
    rows: tuple[int, int],
    pages: tuple[int, int],
) -> list[Evidence]:
    """The starting point, the direct clues, the context, then the rest.

    `rows` are the two pages' places in the judgement, and `pages` those in the search.
    """
    pair = pair_number(*rows, judgement.table.pages)
    start, direct = weights.direct.contributions(judgement.columns, pair)
    holding = {key for key, values in judgement.table.columns.items() if values[pair] > 0}
    weight_of = dict.fromkeys(MEASURES, 0.0) | direct
    if not judgement.table.with_listing[pair]:
        for key in holding:
            weight_of[key] += MEASURES[key].prior
    own = [_bar(clue, weight_of, holding, reading, pages) for clue in CLUES]
    wider = [_context_bar(judgement, weights, pair)] if judgement.in_context[pair] else []
    named = [*_worth_naming(own), *_worth_naming(wider)]
    rest = sum(bar.weight for bar in (*own, *wider)) - sum(bar.weight for bar in named)
    return [_bookkeeping(_START, start), *named, _bookkeeping(_REST, rest)]


def _context_bar(judgement: Judgement, weights: Weights, pair: int) -> Evidence:
    """All that the second step changes, worded by what pushed hardest that way."""
    shift, contributions = weights.context.contributions(judgement.columns, pair)
    weight = shift + sum(contributions.values())
    by_kind: defaultdict[str, float] = defaultdict(float)
    for key, part in contributions.items():
        by_kind[key.partition(".")[0]] += part
    strongest = max(WORDING, key=lambda kind: by_kind[kind] * weight)
    in_favour, against = WORDING[strongest]
    return Evidence(in_favour if weight > 0 else against, weight, "clue")


def _bar(
    clue: Clue,
    weight_of: dict[str, float],
    holding: set[str],
    reading: SearchReading,
    pages: tuple[int, int],
) -> Evidence:
    """It is worded by the first measure that holds and points the same way as the whole clue."""
    weight = sum(weight_of[measure.key] for measure in clue.measures)
    opposite = Sign.AGAINST if weight > 0 else Sign.FOR
    exact = [m for m in clue.measures if m.says and m.key in holding and m.sign != opposite]
    if exact and abs(weight) >= _WORTH_NAMING:
        return Evidence(exact[0].says, weight, "clue", quotes=clue.quote(reading, *pages))
    return Evidence(clue.says_for if weight > 0 else clue.says_against, weight, "clue")


def _worth_naming(bars: list[Evidence]) -> Iterator[Evidence]:
    ranked = sorted(bars, key=lambda bar: -abs(bar.weight))
    return (bar for bar in ranked if bar.text and abs(bar.weight) >= _WORTH_NAMING)


def _bookkeeping(text: str, weight: float) -> Evidence:
    return Evidence(text, weight, "clue", is_bookkeeping=True)

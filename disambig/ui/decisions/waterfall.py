"""The waterfall of a decision's clues, and the pages' own words for those that are facts."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from disambig.charts.waterfall import percent, waterfall
from disambig.decisions import Decision, Evidence
from disambig.ui.chart import chart
from disambig.ui.text import show

_QUOTES = Markup(
    '<table class="quotes"><tr><th>Fact</th><th>#{} says</th><th>#{} says</th></tr>{}</table>'
)
_QUOTES_ROW = Markup("<tr><td>{}</td><td><q>{}</q></td><td><q>{}</q></td></tr>")


def show_waterfall(decision: Decision, key: str) -> None:
    clues = [one for one in decision.evidence if one.kind == "clue"]
    if len(clues) < 2:
        st.text("".join(f"{clue.text.capitalize()}." for clue in clues))
        return
    chart(
        waterfall(decision),
        key,
        "Bars to the right speak for one person, bars to the left for two. Two groups of pages "
        f"are joined when their pairs average more than {percent(decision.threshold)}, "
        "the dotted line.",
    )


def show_quotes(decision: Decision, ids: Sequence[str], *, flipped: bool) -> None:
    """What each page says for the clues that are facts. `flipped` puts the right page first."""
    quoted = [one for one in decision.evidence if len(one.quotes) == 2]
    if not quoted:
        return
    order = slice(None, None, -1 if flipped else 1)
    pages = (ids[decision.left[0]], ids[decision.right[0]])
    rows = (_QUOTES_ROW.format(_as_argument(one), *one.quotes[order]) for one in quoted)
    show(_QUOTES.format(*pages[order], Markup().join(rows)))


def strongest_clues(decision: Decision) -> list[str]:
    """The clue that speaks most for one person, and the one most against, where there are any."""
    clues = (one for one in decision.evidence if one.kind == "clue" and not one.is_bookkeeping)
    ranked = sorted(clues, key=lambda one: one.weight)
    strongest = [one for one in ranked[-1:] if one.weight > 0]
    strongest += [one for one in ranked[:1] if one.weight < 0]
    return [f"{_as_argument(one)}." for one in strongest]


def _as_argument(clue: Evidence) -> str:
    return f"{'For' if clue.weight > 0 else 'Against'}: {clue.text}"

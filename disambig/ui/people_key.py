"""People as coloured chips, and the gold's people in the same colours as those found."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from disambig.charts.base import shorten
from disambig.clustering import Person
from disambig.explain.people import lined_up
from disambig.export.colours import SYMBOLS, person_colour, person_symbol
from disambig.ui import state
from disambig.ui.controls import segments, view_key
from disambig.ui.text import show
from disambig.wording import counted

_SIGN = Markup('<span style="margin-right:.25em;font-size:1.4em;line-height:.6;color:{}">{}</span>')
_ENTRY = Markup(
    '<div style="display:flex;align-items:baseline;line-height:1.25" title="{2}">{0}'
    '<span style="overflow-wrap:anywhere">{1}</span>'
    '<span style="opacity:.65;padding-left:.5em;margin-left:auto">{3}</span></div>'
)


def _sign(person: Person) -> Markup:
    return _SIGN.format(person_colour(person.id), SYMBOLS[person_symbol(person.id)])


def chip(person: Person) -> Markup:
    return _sign(person) + person.label


def people_key(people: Sequence[Person], most: int = 10, stacked: bool = False) -> None:
    """The largest people, with their numbers of pages."""
    listed = [person for person in people if len(person.pages) > 1][:most]
    entries = [_ENTRY.format(_sign(p), shorten(p.label, 38), p.label, len(p.pages)) for p in listed]
    lone = sum(len(person.pages) == 1 for person in people)
    rest = []
    if more := len(people) - len(listed) - lone:
        rest.append(f"{more} more")
    if lone:
        rest.append(f"{counted(lone, 'person', 'people')} with one page")
    entries.append(Markup('<div style="opacity:.65">{}</div>').format(", and ".join(rest)))
    flow = "column;gap:.4em" if stacked else "row wrap;gap:.15em 1.2em"
    box = Markup('<div style="display:flex;font-size:.875rem;flex-flow:{}">{}</div>')
    show(box.format(flow, Markup().join(entries)))


@st.cache_resource(max_entries=8, show_spinner=False)
def _gold_people(key: str, _view: state.View) -> list[Person]:
    return lined_up(_view.corpus, _view.gold.people if _view.gold else (), _view.clustering.people)


def gold_people(view: state.View) -> list[Person]:
    """Empty without gold."""
    return _gold_people(view_key(view), view)


def colour_picker(view: state.View) -> Sequence[Person]:
    """The people to colour by: those found or, if there is gold and the user asks, its people."""
    options = {"found": "People found", "gold": "Known answer"}
    has_gold = view.gold and view.gold.people
    if has_gold and segments("Colour by", "colour", options) == "gold":
        return gold_people(view)
    return view.clustering.people
